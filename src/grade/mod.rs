//! Turns imported attempts into a marked class: identifies the students, judges their answers, applies overrides,
//! chooses the attempt that counts and computes statistics. [`grade`] is the entry point.

mod attempts;
mod changes;
mod class;
mod mark_table;
mod normalized_answer;
mod options;
mod overrides;
mod people;
mod run;
mod spreadsheet;
mod statistics;
mod variants;

pub use changes::{Change, EarlierResults, Score};
pub use class::{Attendance, Class, Mark, Student};
pub use options::{AttemptPolicy, GradeOptions};
pub use run::grade;
pub use spreadsheet::looks_like_date;
pub use statistics::{ReviewGroup, Statistics, VERDICTS};
pub use variants::{SetVariants, VariantId};
