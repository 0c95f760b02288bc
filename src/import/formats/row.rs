//! One row of a table, whatever kind of file it came from.

use crate::import::words;
use std::borrow::Cow;

/// The cells of one row, as text. Readers fill the same value again for each row.
#[derive(Default)]
pub struct TableRow<'a> {
    /// The row number as a spreadsheet would show it, counting from 1.
    pub number: u32,
    pub cells: Vec<Cow<'a, str>>,
    /// Whether a quoted CSV cell in this row contains a line break.
    pub spans_lines: bool,
}

impl TableRow<'_> {
    /// The trimmed text of a cell, or `""` if the row is too short.
    ///
    /// Escapes that stop a spreadsheet from evaluating the cell are removed: `'-1` gives `-1`, and `="007"` gives
    /// `007`.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        let text = self.cells.get(column).map_or("", |cell| words::trim(cell));
        match text.as_bytes() {
            [b'\'', b'=' | b'+' | b'-' | b'@', ..] => &text[1..],
            [b'=', b'"', .., b'"'] => &text[2..text.len() - 1],
            _ => text,
        }
    }

    /// Like [`Self::cell`], for a column that the table may lack. `None` gives `""`.
    pub fn get(&self, column: Option<usize>) -> &str {
        column.map_or("", |column| self.cell(column))
    }

    /// Whether a quoted cell has a later line with nearly as many separators as a row of `width` cells has.
    ///
    /// A separator with a space after it is taken as punctuation, as in `g (g2, g3)`.
    pub fn may_hold_rows(&self, separator: Option<char>, width: usize) -> bool {
        let Some(separator) = separator.filter(|_| self.spans_lines) else { return false };
        let is_row = |line: &str| {
            line.split(separator).skip(1).filter(|cell| !cell.starts_with(' ')).count()
                >= width.saturating_sub(2).max(1)
        };
        self.cells.iter().any(|cell| cell.lines().skip(1).any(is_row))
    }

    /// The text of each cell that is not empty.
    pub fn non_empty_cells(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column)).filter(|cell| !cell.is_empty())
    }
}
