//! Writes a marked class in each output format.
//!
//! Every format escapes what students typed, so that it cannot act as a formula, as markup or as a terminal command.

mod cells;
pub mod gradebook;
pub mod gradescope;
pub mod json;
pub mod ledger;
pub mod overview;
pub mod review;
pub mod sites;
pub mod table;
pub mod workbook;

pub use cells::sanitize;
