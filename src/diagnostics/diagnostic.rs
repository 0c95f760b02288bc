//! The type that represents every error, warning and note.

use super::code::{Code, Severity};
use super::span::Span;

/// A problem in the user's input, with where it is and how to correct it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    /// What is wrong.
    pub message: String,
    /// Advice on how to correct the problem.
    pub help: String,
    /// The places involved, with the primary one first. The list is empty for a problem with a whole file.
    pub labels: Vec<Label>,
    /// A replacement for the text under the primary label that corrects the problem, if one is known.
    pub fix: Option<Box<str>>,
}

/// A span to underline in the source, with a short caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub text: String,
}

impl Diagnostic {
    pub fn new(code: Code, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { code, message: message.into(), help: help.into(), labels: Vec::new(), fix: None }
    }

    /// Adds a label. The first label that is added is the primary one.
    pub fn at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.labels.push(Label { span, text: text.into() });
        self
    }

    /// Sets the replacement for the text under the primary label. `None` means that no fix is known.
    pub fn with_fix(self, text: Option<String>) -> Self {
        Self { fix: text.map(Into::into), ..self }
    }

    /// The span of the primary label, if there is one.
    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }

    /// The message, the primary label's caption and the help, as lines for output that does not show the source.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let labels = self.labels.iter().take(1).map(|label| label.text.clone());
        std::iter::once(self.message.clone()).chain(labels).chain([format!("help: {}", self.help)])
    }

    /// Whether the input is malformed or cannot be used, as in `value: 1/0` or a drawing with an unclosed bracket.
    ///
    /// A wrong answer is not bad input: `value: 2` for a position worth 1 is understood, and then fails its check.
    /// Warnings, notes and running out of budget are not bad input either.
    pub fn is_bad_input(&self) -> bool {
        self.code.severity() == Severity::BadInput
    }
}

impl From<Diagnostic> for Vec<Diagnostic> {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic]
    }
}
