//! Opens CSV text, a workbook or a web page as tables.

use super::find_header::{TableHead, find_header};
use super::rows::RowReader;
use crate::diagnostics::Diagnostic;
use crate::import::formats::{
    DelimitedReader, FileContent, SEPARATORS, TableRow, TextEncoding, Worksheet, html, sniff, workbook, wrong_file,
};
use crate::import::input::NamedBytes;
use crate::import::ledger::{HEADER, InputKind, Place};
use crate::import::log::ImportLog;
use crate::import::question_matcher::QuestionMatcher;
use crate::support::text::{printable, quote};

/// A table from a CSV file, from one sheet of a workbook, or from a web page.
pub struct InputTable<'a> {
    /// The name for messages: the file's name, followed by the sheet's name if there are several sheets.
    pub name: String,
    pub head: TableHead<'a>,
    /// Whether it is one of several sheets in its file.
    is_sheet: bool,
    pub is_web_page: bool,
}

/// A file that may hold tables.
pub struct TableFile<'a> {
    pub name: String,
    pub content: FileContent<'a>,
    /// The sheets of a workbook, or the tables of a web page.
    sheets: Vec<Worksheet>,
}

impl<'a> TableFile<'a> {
    /// Finds out what kind of file it is, and notes its encoding.
    pub fn sniff(file: &'a NamedBytes, encoding: Option<TextEncoding>, log: &mut ImportLog) -> Self {
        let (name, content) = (printable(&file.name).into_owned(), sniff(&file.bytes, encoding));
        if let FileContent::Text(decoded) = &content {
            log.note_encoding(&name, decoded.encoding);
        }
        Self { name, content, sheets: Vec::new() }
    }

    /// Loads the sheets from the file's `bytes`. A file that cannot hold a table is an error, with `help` as its help.
    pub fn load(&mut self, bytes: &[u8], help: &str) -> Result<(), Diagnostic> {
        let name = &self.name;
        self.sheets = match &self.content {
            FileContent::Text(decoded) if decoded.text.trim_start().starts_with('<') => {
                html::tables(&decoded.text).map_err(|_| workbook::too_large(name))?
            }
            FileContent::Text(_) => Vec::new(),
            FileContent::Workbook => match workbook::sheets(name, bytes)? {
                sheets if sheets.iter().all(|sheet| sheet.rows.is_empty()) => {
                    return Err(wrong_file(name, "an empty workbook", help));
                }
                sheets => sheets,
            },
            FileContent::Document(_) => return Err(wrong_file(name, "a text document", help)),
            FileContent::Archive => return Err(wrong_file(name, "a zip archive", help)),
            FileContent::Other(what) => return Err(wrong_file(name, what, help)),
        };
        Ok(())
    }

    /// The file's text, if it is a text file.
    pub fn text(&self) -> Option<&str> {
        if let FileContent::Text(decoded) = &self.content { Some(&decoded.text) } else { None }
    }

    /// Returns one table for a CSV file, or one for each sheet that is visible and not empty.
    pub fn tables(&self, matcher: Option<&QuestionMatcher>) -> Vec<InputTable<'_>> {
        let table = |name, readers: &[_], is_sheet| {
            let is_web_page = self.text().is_some() && !self.sheets.is_empty();
            Some(InputTable { name, head: find_header(readers, matcher)?, is_sheet, is_web_page })
        };
        if let Some(text) = self.text().filter(|_| self.sheets.is_empty()) {
            let readers = SEPARATORS.map(|separator| RowReader::Text(DelimitedReader::new(text, separator)));
            return Vec::from_iter(table(self.name.clone(), &readers, false));
        }
        let is_one_of_several = self.sheets.iter().filter(|sheet| !sheet.rows.is_empty()).count() > 1;
        let sheet_table = |sheet| {
            let name = if is_one_of_several { self.sheet_name(sheet) } else { self.name.clone() };
            table(name, &[RowReader::Sheet(sheet.rows.iter())], is_one_of_several)
        };
        self.sheets.iter().filter(|sheet| !sheet.is_hidden).filter_map(sheet_table).collect()
    }

    /// The name and the rows of each sheet that is visible and not empty, for a list that has no header.
    pub fn visible_sheets(&self) -> impl Iterator<Item = (String, &Worksheet)> {
        self.sheets
            .iter()
            .filter(|sheet| !sheet.is_hidden && !sheet.rows.is_empty())
            .map(|sheet| (self.sheet_name(sheet), sheet))
    }

    /// Enters in the ledger the sheets that [`Self::tables`] leaves out.
    pub fn skip_other_sheets(&self, kind: InputKind, log: &mut ImportLog) {
        for sheet in &self.sheets {
            if sheet.rows.is_empty() {
                log.skip_source(&self.sheet_name(sheet), kind, "it is empty", None);
            } else if sheet.is_hidden {
                log.skip_source(
                    &self.sheet_name(sheet),
                    kind,
                    "it is hidden",
                    Some("if it should be read, unhide it and save the workbook"),
                );
            }
        }
    }

    fn sheet_name(&self, sheet: &Worksheet) -> String {
        format!("{}, sheet {}", self.name, quote(&sheet.name))
    }
}

impl InputTable<'_> {
    pub fn for_each_row(&self, mut visit: impl FnMut(&TableRow)) {
        let (mut rows, mut row) = (self.head.body.clone(), TableRow::default());
        while rows.read(&mut row) {
            visit(&row);
        }
    }

    /// Enters the table in the ledger, with its header and the rows above that. Returns the table's place.
    pub fn register(&self, kind: InputKind, log: &mut ImportLog) -> Place {
        const ABOVE: &str = "it is above the header";
        let place = log.ledger.add_source(&self.name, kind, self.is_sheet);
        let rows_above = |wanted: bool| {
            self.head.rows_above.iter().filter(move |&&(_, may_be_data)| may_be_data == wanted).map(|&(row, _)| row)
        };
        rows_above(false).for_each(|row| log.ledger.skip(Place { row, ..place }, ABOVE));
        log.skip_rows(
            place,
            &rows_above(true).collect::<Vec<_>>(),
            ABOVE,
            "if that is more than a title, move it below the header",
        );
        self.head.header_rows.iter().for_each(|&row| log.ledger.skip(Place { row, ..place }, HEADER));
        if self.head.may_hold_rows {
            log.warn_of_stray_quotes(place, &self.head.header_rows[..1]);
        }
        place
    }
}
