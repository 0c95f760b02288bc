//! Rows of text, from CSV or from a sheet, and the search for their header.

use super::header::Header;
use crate::diagnostics::Diagnostic;
use crate::import::formats::{Content, Delimited, Row, SEPARATORS, sniff, workbook, wrong_file};
use crate::import::input::NamedBytes;
use crate::import::naming::Naming;
use crate::support::text::{printable, quote};
use std::borrow::Cow;

/// How many title rows may stand above a header.
const TITLE_ROWS: usize = 50;

pub struct Table<'a> {
    /// The file, with the sheet if there are several.
    pub name: String,
    pub header: Header,
    pub body: Rows<'a>,
}

/// A file that may hold tables.
pub enum Tabular<'a> {
    Text(Cow<'a, str>),
    Sheets(Vec<workbook::Sheet>),
}

impl<'a> Tabular<'a> {
    /// `needed` says what to give instead, should the file be something else.
    pub fn open(file: &'a NamedBytes, needed: &str) -> Result<Self, Diagnostic> {
        let name = printable(&file.name);
        match sniff(&file.bytes) {
            Content::Text(text) => Ok(Self::Text(text)),
            Content::Workbook => match workbook::sheets(&name, &file.bytes)? {
                sheets if sheets.is_empty() => Err(wrong_file(&name, "an empty workbook", needed)),
                sheets => Ok(Self::Sheets(sheets)),
            },
            Content::Archive => Err(wrong_file(&name, "a zip archive", needed)),
            Content::Other(what) => Err(wrong_file(&name, what, needed)),
        }
    }

    /// One table for each sheet. The separator and the header are those that make the most columns known.
    pub fn tables(&self, name: &str, naming: Option<&Naming>) -> Vec<Table<'_>> {
        let name = printable(name);
        match self {
            Self::Text(text) => {
                let readings = SEPARATORS.map(|separator| Rows::Text(Delimited::new(text, separator)));
                best_table(name.into_owned(), &readings, naming).into_iter().collect()
            }
            Self::Sheets(sheets) => {
                let table = |sheet| {
                    let sheet: &workbook::Sheet = sheet;
                    let suffix =
                        if sheets.len() > 1 { format!(", sheet {}", quote(&sheet.name)) } else { String::new() };
                    best_table(format!("{name}{suffix}"), &[Rows::Sheet(sheet.rows.iter())], naming)
                };
                sheets.iter().filter_map(table).collect()
            }
        }
    }
}

fn best_table<'a>(name: String, readings: &[Rows<'a>], naming: Option<&Naming>) -> Option<Table<'a>> {
    let mut best: Option<((bool, usize, bool), Header, Rows)> = None;
    let mut row = Row::default();
    for reading in readings {
        let mut rows = reading.clone();
        for _ in 0..TITLE_ROWS {
            if !rows.read(&mut row) {
                break;
            }
            let header = Header::new(&row, naming);
            let known = header.known_columns();
            let merit = (known > 1 && header.identifies(), known, row.filled().count() > 1);
            if best.as_ref().is_none_or(|(best, ..)| merit > *best) {
                best = Some((merit, header, rows.clone()));
            }
        }
    }
    best.map(|(_, header, body)| Table { name, header, body })
}

#[derive(Clone)]
pub enum Rows<'a> {
    Text(Delimited<'a>),
    Sheet(std::slice::Iter<'a, workbook::SheetRow>),
}

impl<'a> Rows<'a> {
    /// Fills `row` with the next row that holds anything.
    pub fn read(&mut self, row: &mut Row<'a>) -> bool {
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
            if !found || row.filled().next().is_some() && !is_fence() {
                return found;
            }
        }
    }

    pub fn separator(&self) -> Option<char> {
        match self {
            Self::Text(text) => Some(text.separator.into()),
            Self::Sheet(_) => None,
        }
    }
}
