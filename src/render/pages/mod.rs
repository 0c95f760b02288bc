//! Pages to hand out: worksheets, illustrated solutions, feedback and the class report.

mod explanation;
mod feedback;
mod figure;
mod file_names;
pub mod fragments;
mod html;
mod maths;
mod prose;
mod report;
mod sheet;
mod solution;
mod wording;

pub use explanation::explanation;
pub use feedback::FeedbackPages;
pub use file_names::file_names;
pub use report::report;
pub use sheet::{AnswerTables, Quiz, QuizSite, ScreenSheet, Sheet, SheetContents};
pub use solution::IllustratedSolution;
