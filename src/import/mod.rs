//! Reads the files that a teacher downloaded (tables, archives, students' own files) into attempts ready for grading.
//!
//! [`read()`] is the entry point for answers. Rosters and overrides are read here too. Every row, sheet and file that
//! is read gets one entry in the [`Ledger`], so that none can be lost in silence.

mod files;
mod formats;
mod header;
mod identity;
mod input;
mod interner;
mod ledger;
mod log;
mod options;
mod problem;
mod question_matcher;
mod read;
pub mod sites;
mod submissions;
mod tables;
pub mod time;
mod titles;
mod versions;
pub mod words;

pub use files::{WrittenAnswer, write_answer_file};
pub use formats::archive::unpack;
pub use formats::{TextEncoding, decode};
pub use identity::{Directory, Identity, Relation, StudentMatch, names_agree};
pub use input::{AnswerSource, NamedBytes, is_hidden_or_temporary};
pub use interner::{Interned, Interner};
pub use ledger::{Content, HEADER, InputKind, Ledger, Place};
pub use log::ImportLog;
pub use options::ImportOptions;
pub use problem::Problem;
pub use question_matcher::select_questions;
pub use read::read;
pub use sites::GradeColumn;
pub use submissions::{Progress, Submissions};
pub use tables::{Override, Roster, read_overrides, read_roster};
pub use time::{DateOrder, Timestamp};
pub use versions::{QuestionCode, Tag, Version, Versions};
