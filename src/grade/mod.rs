//! From attempts to a marked class: who is who, which attempt counts, overrides and statistics.

mod answer_key;
mod attempts;
mod changes;
mod class;
mod marking;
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
pub use statistics::{Doubtful, Statistics, VERDICTS};
pub use variants::{SetVariants, VariantId};
