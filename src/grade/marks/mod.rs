//! Judges the imported answers, allowing for what a course site or a spreadsheet may have done to them.

mod asked;
mod problems;
mod spreadsheet;
mod table;
mod wrong_column;

pub use asked::AskedVariants;
pub use spreadsheet::looks_like_date;
pub use table::MarkTable;
pub use wrong_column::check_columns;
