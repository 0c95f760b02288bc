//! The kinds of file that we tell apart, and the error for a file of the wrong kind.

use crate::diagnostics::{Code, Diagnostic};
use std::borrow::Cow;

pub enum Content<'a> {
    Text(Cow<'a, str>),
    Workbook,
    Archive,
    /// Nothing that holds answers: `a PDF`.
    Other(&'static str),
}

pub fn wrong_file(name: &str, what: &str, help: &str) -> Diagnostic {
    Diagnostic::new(Code::WrongFile, format!("{name} is {what}"), help)
}
