//! Opens CSV text or a workbook as tables, and finds the header row of each table.

use super::header::Header;
use crate::diagnostics::Diagnostic;
use crate::import::formats::{DelimitedReader, FileContent, SEPARATORS, TableRow, sniff, workbook, wrong_file};
use crate::import::input::NamedBytes;
use crate::import::question_matcher::QuestionMatcher;
use crate::support::text::{printable, quote};
use std::borrow::Cow;

/// How many rows are searched for the header, since titles and notes may stand above it.
const HEADER_SEARCH_ROWS: usize = 50;

/// A table from a CSV file or from one sheet of a workbook.
pub struct InputTable<'a> {
    /// The name for messages: the file's name, followed by the sheet's name if there are several sheets.
    pub name: String,
    pub header: Header,
    /// A reader positioned just below the header. Clone it to read the rows.
    pub body: RowReader<'a>,
}

/// The decoded contents of a file that may hold tables.
pub enum TableFile<'a> {
    Text(Cow<'a, str>),
    Sheets(Vec<workbook::Worksheet>),
}

impl<'a> TableFile<'a> {
    /// Decodes a text file or a workbook. Any other file is an error, with `help` as its help text.
    pub fn open(file: &'a NamedBytes, help: &str) -> Result<Self, Diagnostic> {
        let name = printable(&file.name);
        match sniff(&file.bytes) {
            FileContent::Text(text) => Ok(Self::Text(text)),
            FileContent::Workbook => match workbook::sheets(&name, &file.bytes)? {
                sheets if sheets.is_empty() => Err(wrong_file(&name, "an empty workbook", help)),
                sheets => Ok(Self::Sheets(sheets)),
            },
            FileContent::Archive => Err(wrong_file(&name, "a zip archive", help)),
            FileContent::Other(what) => Err(wrong_file(&name, what, help)),
        }
    }

    /// Returns one table for a text file, or one for each sheet. `name` is the file's name.
    pub fn tables(&self, name: &str, matcher: Option<&QuestionMatcher>) -> Vec<InputTable<'_>> {
        let name = printable(name);
        match self {
            Self::Text(text) => {
                let readers = SEPARATORS.map(|separator| RowReader::Text(DelimitedReader::new(text, separator)));
                best_table(name.into_owned(), &readers, matcher).into_iter().collect()
            }
            Self::Sheets(sheets) => {
                let table = |sheet| {
                    let sheet: &workbook::Worksheet = sheet;
                    let suffix =
                        if sheets.len() > 1 { format!(", sheet {}", quote(&sheet.name)) } else { String::new() };
                    best_table(format!("{name}{suffix}"), &[RowReader::Sheet(sheet.rows.iter())], matcher)
                };
                sheets.iter().filter_map(table).collect()
            }
        }
    }
}

/// Chooses the reader (one for each possible separator) and the header row that give the most recognised columns.
///
/// A header that identifies the student is preferred. `None` if there are no rows.
fn best_table<'a>(
    name: String,
    readers: &[RowReader<'a>],
    matcher: Option<&QuestionMatcher>,
) -> Option<InputTable<'a>> {
    let mut best: Option<((bool, usize, bool), Header, RowReader)> = None;
    let mut row = TableRow::default();
    for reader in readers {
        let mut rows = reader.clone();
        for _ in 0..HEADER_SEARCH_ROWS {
            if !rows.read(&mut row) {
                break;
            }
            let header = Header::new(&row, matcher);
            let known = header.known_column_count();
            let score = (known > 1 && header.identifies_student(), known, row.non_empty_cells().count() > 1);
            if best.as_ref().is_none_or(|(best, ..)| score > *best) {
                best = Some((score, header, rows.clone()));
            }
        }
    }
    best.map(|(_, header, body)| InputTable { name, header, body })
}

/// A cursor over the rows of CSV text or of a sheet.
#[derive(Clone)]
pub enum RowReader<'a> {
    Text(DelimitedReader<'a>),
    Sheet(std::slice::Iter<'a, workbook::SheetRow>),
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
