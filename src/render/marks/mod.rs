//! A marked class in each format. What a student typed stays text in all of them.

mod cells;
pub mod gradebook;
pub mod gradescope;
pub mod json;
pub mod review;
pub mod sites;
pub mod table;
pub mod workbook;

pub use cells::sanitize;
