//! One row of a table, whatever kind of file it came from.

use crate::import::words;
use std::borrow::Cow;

#[derive(Default)]
pub struct Row<'a> {
    /// As a spreadsheet would number it.
    pub number: u32,
    pub cells: Vec<Cow<'a, str>>,
    pub spans_lines: bool,
}

impl Row<'_> {
    /// The text of a cell, without the guards that keep a spreadsheet from reading it as a formula or a number.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        let text = self.cells.get(column).map_or("", |cell| words::trim(cell));
        match text.as_bytes() {
            [b'\'', b'=' | b'+' | b'-' | b'@', ..] => &text[1..],
            [b'=', b'"', .., b'"'] => &text[2..text.len() - 1],
            _ => text,
        }
    }

    pub fn get(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column)).filter(|cell| !cell.is_empty())
    }
}
