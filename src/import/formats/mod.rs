//! Turns the bytes of a CSV file, a workbook, a web page, a document or an archive into rows or text.

pub mod archive;
mod content;
mod decode;
mod delimited;
mod document;
pub mod html;
mod row;
mod sheet;
mod sniff;
pub mod workbook;
mod xml;

pub use content::{CELL_END, FileContent, PICTURE, ROW_END, wrong_file};
pub use decode::{TextEncoding, decode};
pub use delimited::{DelimitedReader, SEPARATORS};
pub use row::TableRow;
pub use sheet::{SheetRow, Worksheet};
pub use sniff::{PUZZLE_FILE, describe_non_table, sniff};
