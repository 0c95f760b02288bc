//! The one record for everything that we tell an author about their text.

use super::code::{Code, Severity};

/// A range of bytes in a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Sources are far smaller than 4 GiB: see `limits::SOURCE_BYTES`.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn whole(text: &str) -> Self {
        Self::new(0, text.len())
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn of(self, source: &str) -> &str {
        &source[self.range()]
    }

    /// The same text with some of its parts replaced. They are in order.
    pub fn edited(self, source: &str, edits: impl IntoIterator<Item = (Self, impl AsRef<str>)>) -> String {
        let (mut text, mut copied) = (String::with_capacity(self.range().len()), self.start as usize);
        for (span, new) in edits {
            text.extend([&source[copied..span.start as usize], new.as_ref()]);
            copied = span.end as usize;
        }
        text + &source[copied..self.end as usize]
    }
}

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
