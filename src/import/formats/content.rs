//! The kinds of file that the import tells apart, and the error for a file of the wrong kind.

use crate::diagnostics::{Code, Diagnostic};
use std::borrow::Cow;

/// The kind of a file, as detected from its bytes.
pub enum FileContent<'a> {
    /// A text file, with its decoded text.
    Text(Cow<'a, str>),
    /// A spreadsheet file, such as xlsx, xls or ods.
    Workbook,
    /// A zip archive that is not an office document.
    Archive,
    /// A file that cannot hold answers, with a description for messages, such as `a PDF`.
    Other(&'static str),
}

/// Builds the error `NAME is WHAT`, such as `essay.pdf is a PDF`.
pub fn wrong_file(name: &str, what: &str, help: &str) -> Diagnostic {
    Diagnostic::new(Code::WrongFile, format!("{name} is {what}"), help)
}
