//! Turns imported attempts into a marked class: identifies the students, judges their answers, applies overrides,
//! chooses the attempt that counts and computes statistics. [`grade`] is the entry point.

mod attempts;
mod changes;
mod class;
mod ledger;
mod marks;
mod normalized_answer;
mod options;
mod overrides;
mod people;
mod run;
mod statistics;
mod variants;

pub use changes::{Change, EarlierResults, Score};
pub use class::{Attendance, Class, Mark, Student};
pub use ledger::{LedgerCounts, LedgerLine};
pub use marks::looks_like_date;
pub use options::{AttemptPolicy, GradeOptions};
pub use run::grade;
pub use statistics::{ReviewGroup, Statistics, VERDICTS};
pub use variants::{SetVariants, VariantId};
