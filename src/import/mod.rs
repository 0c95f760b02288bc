//! Reads the files that a teacher downloaded (tables, archives, students' text files) into attempts ready for grading.
//!
//! [`read()`] is the entry point for answers. Rosters and overrides are read here too.

mod answer_file;
mod bundle;
mod formats;
mod identity;
mod input;
mod interner;
mod options;
mod question_matcher;
mod read;
pub mod sites;
mod submissions;
mod tables;
pub mod time;
pub mod words;

pub use formats::decode;
pub use identity::{Directory, Identity, StudentMatch};
pub use input::{AnswerSource, NamedBytes};
pub use interner::{Interned, Interner};
pub use options::ImportOptions;
pub use question_matcher::select_questions;
pub use read::{is_hidden_or_temporary, read};
pub use submissions::{Attempt, AttemptProblem, Submissions};
pub use tables::{Override, read_overrides, read_roster};
pub use time::{DateOrder, Timestamp};
