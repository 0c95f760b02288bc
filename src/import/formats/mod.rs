//! Turns the bytes of a CSV file, a workbook, a web page or an archive into rows or text.

pub mod archive;
mod content;
mod delimited;
pub mod html;
mod ods;
mod row;
mod sniff;
pub mod workbook;

pub use content::{FileContent, wrong_file};
pub use delimited::{DelimitedReader, SEPARATORS};
pub use row::TableRow;
pub use sniff::{decode, describe_non_table, sniff};
