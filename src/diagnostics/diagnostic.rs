//! The one record for everything that we tell an author about their text.

use super::code::{Code, Severity};
use super::span::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub message: String,
    /// What to type instead.
    pub help: String,
    /// The main place comes first. A problem with a whole file has none.
    pub labels: Vec<Label>,
    /// Text that mends it, in place of the first label's.
    pub fix: Option<Box<str>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub text: String,
}

impl Diagnostic {
    pub fn new(code: Code, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code, message: message.into(), help: help.into(), labels: Vec::new(), fix: None }
    }

    pub fn at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.labels.push(Label { span, text: text.into() });
        self
    }

    pub fn fixed_by(self, text: Option<String>) -> Self {
        Self { fix: text.map(Into::into), ..self }
    }

    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }

    /// The message, the main label and the help, for where the source is not drawn.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let labels = self.labels.iter().take(1).map(|label| label.text.clone());
        std::iter::once(self.message.clone()).chain(labels).chain([format!("help: {}", self.help)])
    }

    pub fn is_broken_input(&self) -> bool {
        self.code.severity() == Severity::BadInput
    }
}

impl From<Diagnostic> for Vec<Diagnostic> {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic]
    }
}
