//! Normalises answers, so that overrides and statistics can tell when two students gave the same answer.

use crate::import::words;
use crate::support::text::{clip, printable};

/// How many characters of a long answer `review.csv` shows. A spreadsheet cell holds at most 32,767.
const SHOWN_CHARS: usize = 8000;

/// A key for comparing answers. It ignores case and spacing, and survives editing `review.csv` in a spreadsheet.
pub fn normalized_answer(answer: &str) -> String {
    let shown = abridged(answer);
    words::fold(&printable(words::trim(shown.trim_start_matches('\''))))
}

/// Shortens an answer to fit a spreadsheet cell. An FNV-1a hash is appended to tell apart answers that begin alike.
pub fn abridged(answer: &str) -> String {
    if answer.chars().nth(SHOWN_CHARS + 100).is_none() {
        return answer.to_owned();
    }
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} [{:016x}]", clip(answer, SHOWN_CHARS), answer.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
}
