//! Reads the rows of CSV text or of a sheet in the same way.

use crate::import::formats::{DelimitedReader, SheetRow, TableRow};

/// A cursor over the rows of CSV text or of a sheet.
#[derive(Clone)]
pub enum RowReader<'a> {
    Text(DelimitedReader<'a>),
    Sheet(std::slice::Iter<'a, SheetRow>),
}

impl<'a> RowReader<'a> {
    /// Fills `row` with the next row, skipping empty rows and Markdown code fences. Returns `false` at the end.
    pub fn read(&mut self, row: &mut TableRow<'a>) -> bool {
        loop {
            row.cells.clear();
            row.spans_lines = false;
            let found = match self {
                Self::Text(text) => text.read(row),
                Self::Sheet(rows) => rows.next().is_some_and(|(number, cells)| {
                    row.number = *number;
                    for (column, text) in cells {
                        row.cells.resize(*column, "".into());
                        row.cells.push(text.into());
                    }
                    true
                }),
            };
            let is_fence = || row.cells.len() == 1 && row.cell(0).starts_with("```");
            if !found || row.non_empty_cells().next().is_some() && !is_fence() {
                return found;
            }
        }
    }

    /// The CSV separator, or `None` for a sheet.
    pub fn separator(&self) -> Option<char> {
        match self {
            Self::Text(text) => Some(text.separator.into()),
            Self::Sheet(_) => None,
        }
    }
}
