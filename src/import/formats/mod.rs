//! Turns the bytes of a CSV file, a workbook, a web page or an archive into rows or text.

pub mod archive;
mod delimited;
pub mod html;
mod ods;
mod sniff;
pub mod workbook;

pub use delimited::{Delimited, SEPARATORS};
pub use sniff::{Content, decode, describe, sniff, wrong_file};
