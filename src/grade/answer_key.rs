//! When two students gave the same answer, for overrides and statistics.

use crate::import::words;
use crate::support::text::{clip, printable};

/// Characters of a long answer that `review.csv` shows. A spreadsheet's cell holds 32,767.
const SHOWN: usize = 8000;

/// The same whatever the case and spacing, and after a trip through `review.csv` and a spreadsheet.
pub fn answer_key(answer: &str) -> String {
    let shown = abridged(answer);
    words::fold(&printable(words::trim(shown.trim_start_matches('\''))))
}

/// An answer that fits a cell. A checksum keeps apart long answers that begin alike.
pub fn abridged(answer: &str) -> String {
    if answer.chars().nth(SHOWN + 100).is_none() {
        return answer.to_owned();
    }
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} [{:016x}]", clip(answer, SHOWN), answer.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
}
