//! TODO

pub mod archive;
mod delimited;
pub mod html;
mod ods;
mod sniff;
pub mod workbook;

pub use delimited::{Delimited, SEPARATORS};
pub use sniff::{Content, decode, describe, sniff, wrong_file};
