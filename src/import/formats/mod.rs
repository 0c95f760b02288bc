//! Turns the bytes of a CSV file, a workbook, a web page or an archive into rows or text.

pub mod archive;
mod content;
mod delimited;
pub mod html;
mod ods;
mod row;
mod sniff;
pub mod workbook;

pub use content::{Content, wrong_file};
pub use delimited::{Delimited, SEPARATORS};
pub use row::Row;
pub use sniff::{decode, describe, sniff};
