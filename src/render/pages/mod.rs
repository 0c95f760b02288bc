//! Pages to hand out: worksheets, illustrated solutions, feedback and the class report.

pub mod escape;
mod feedback;
mod figure;
mod file_names;
mod html;
mod legend;
mod maths;
mod prose;
mod report;
mod sheet;
mod strip;
mod symbols;
mod wording;

pub use feedback::FeedbackPages;
pub use file_names::file_names;
pub use report::report;
pub use sheet::Sheet;
pub use strip::{Solution, explanation};
