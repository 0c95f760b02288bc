//! Everything that the import has to tell the teacher: the ledger, notes and warnings.

use super::ledger::{InputKind, Ledger, Place};
use super::words;
use crate::diagnostics::{Code, Diagnostic};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct ImportLog {
    pub ledger: Ledger,
    /// Notes on how the input was read, such as which column was used for each question.
    notes: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    /// The names of the files that were read in each encoding other than UTF-8.
    files_by_encoding: BTreeMap<&'static str, Vec<String>>,
}

/// How many sources, entries, notes and warnings a log had at some moment.
pub struct LogLength([usize; 4]);

impl ImportLog {
    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    pub fn warn(&mut self, message: String, help: impl Into<String>) {
        self.warnings.push(Diagnostic::new(Code::Import, message, help));
    }

    /// Records that a file was read in this encoding. `None` stands for UTF-8, which needs no note.
    pub fn note_encoding(&mut self, file: &str, encoding: Option<&'static str>) {
        if let Some(encoding) = encoding {
            self.files_by_encoding.entry(encoding).or_default().push(file.to_owned());
        }
    }

    /// Skips a whole file or sheet. With `help`, it could hold answers, and so it gets a warning.
    pub fn skip_source(&mut self, name: &str, kind: InputKind, reason: &str, help: Option<&str>) {
        let place = self.ledger.add_source(name, kind, false);
        self.ledger.skip(place, reason);
        if let Some(help) = help {
            self.warn(format!("{name} was skipped: {reason}"), help);
        }
    }

    /// Skips rows of the source `table` that could hold a student, with one warning for all of them.
    pub fn skip_rows(&mut self, table: Place, rows: &[u32], reason: &str, help: &str) {
        rows.iter().for_each(|&row| self.ledger.skip(Place { row, ..table }, reason));
        self.warn_of_rows(table, rows, &format!("skipped, as {reason}"), help);
    }

    /// Gives one warning about some rows of the source `table`, unless there are none.
    pub fn warn_of_rows(&mut self, table: Place, rows: &[u32], what: &str, help: &str) {
        if !rows.is_empty() {
            self.warn(format!("{}, {}: {what}", self.ledger.describe(table), words::row_list(rows)), help);
        }
    }

    /// Warns of rows in which a stray quotation mark may have made one cell of the rows below.
    pub fn warn_of_stray_quotes(&mut self, table: Place, rows: &[u32]) {
        self.warn_of_rows(table, rows, "a quoted cell that seems to hold other rows", "look for a stray `\"` there");
    }

    /// Removes and returns the notes. A note may have several lines.
    pub fn take_notes(&mut self) -> Vec<String> {
        let note = |(encoding, files): (&str, Vec<String>)| {
            let files = words::abbreviated_list(files);
            format!("Read as {encoding}: {files}. If names or signs look wrong, give `--encoding`.")
        };
        let encodings = std::mem::take(&mut self.files_by_encoding).into_iter().map(note);
        encodings.chain(std::mem::take(&mut self.notes)).collect()
    }

    pub fn length(&self) -> LogLength {
        LogLength([self.ledger.sources.len(), self.ledger.entries.len(), self.notes.len(), self.warnings.len()])
    }

    /// Forgets what has been logged since the log had this length.
    pub fn truncate(&mut self, LogLength([sources, entries, notes, warnings]): LogLength) {
        self.ledger.sources.truncate(sources);
        self.ledger.entries.truncate(entries);
        self.notes.truncate(notes);
        self.warnings.truncate(warnings);
    }
}
