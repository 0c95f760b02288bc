//! From the bytes that a teacher downloaded to attempts, with each export's quirks.

mod answer_file;
mod archive;
mod bundle;
mod clock;
mod columns;
mod decisions;
mod delimited;
mod header;
mod html;
mod identity;
mod long;
mod naming;
mod ods;
mod owners;
mod read;
mod roster;
mod scan;
mod sniff;
mod submissions;
mod swaps;
mod table;
mod texts;
pub mod time;
mod wide;
pub mod words;
mod workbook;

pub use decisions::{Decision, read_decisions};
pub use identity::{Identity, Submitter};
pub use naming::select;
pub use read::{File, Input, Options, is_clutter, read};
pub use roster::read_roster;
pub use sniff::decode;
pub use submissions::{Attempt, Doubt, Submissions};
pub use texts::{Text, Texts};
pub use time::{DateOrder, Moment};
