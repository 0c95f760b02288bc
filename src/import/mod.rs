//! From the bytes that a teacher downloaded to attempts, with each export's quirks.

mod answer_file;
mod bundle;
mod formats;
mod identity;
mod input;
mod interner;
mod naming;
mod options;
mod read;
pub mod sites;
mod submissions;
mod tables;
pub mod time;
pub mod words;

pub use formats::decode;
pub use identity::{Directory, Found, Identity};
pub use input::{Input, NamedBytes};
pub use interner::{Interned, Interner};
pub use naming::select;
pub use options::ImportOptions;
pub use read::{is_clutter, read};
pub use submissions::{Attempt, AttemptProblem, Submissions};
pub use tables::{Decision, read_decisions, read_roster};
pub use time::{DateOrder, Moment};
