//! An open file in the language server. It converts between byte offsets and the protocol's lines and UTF-16 columns.

use crate::diagnostics::{Diagnostic, Severity, Source, Span};
use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString, Position, Range, TextEdit, Url,
};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// One version of an open file. Each edit makes a new `Document`.
pub struct Document {
    pub uri: Url,
    pub source: Source,
    /// The editor's number for this version, if it gave one.
    pub version: Option<i32>,
    state: Mutex<DocumentState>,
}

/// The part of a document that changes, which the main loop and the checking threads share.
#[derive(Default)]
pub struct DocumentState {
    /// Whether the file has since been changed or closed.
    pub is_outdated: bool,
    /// What the latest check of this version found, or `None` before the first check ends.
    pub diagnostics: Option<Vec<Diagnostic>>,
}

impl Document {
    pub fn new(uri: Url, version: Option<i32>, text: String) -> Self {
        Self { source: Source::new(uri.as_str(), text), uri, version, state: Mutex::default() }
    }

    pub fn state(&self) -> MutexGuard<'_, DocumentState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn mark_outdated(&self) {
        self.state().is_outdated = true;
    }

    /// The byte offset of a position. A position past the end of its line counts as the end of the line.
    pub fn offset(&self, position: Position) -> usize {
        let text = &self.source.text;
        let (mut offset, mut units) = (self.source.line_start(position.line as usize).unwrap_or(text.len()), 0);
        for c in text[offset..].chars().take_while(|c| !matches!(c, '\n' | '\r')) {
            units += c.len_utf16();
            offset += if units <= position.character as usize { c.len_utf8() } else { 0 };
        }
        offset
    }

    /// Converts a span of bytes to the protocol's lines and UTF-16 columns.
    pub fn range(&self, span: Span) -> Range {
        let [start, end] = [span.start, span.end].map(|offset| {
            let (line, start) = self.source.line_at(offset as usize);
            Position::new(line as u32, self.source.text[start..offset as usize].encode_utf16().count() as u32)
        });
        Range { start, end }
    }

    pub fn location(&self, span: Span) -> Location {
        Location::new(self.uri.clone(), self.range(span))
    }

    pub fn edit(&self, span: Span, new_text: &str) -> TextEdit {
        TextEdit::new(self.range(span), new_text.into())
    }

    /// Converts a diagnostic to the protocol's type. Labels after the first become related information.
    pub fn diagnostic(&self, diagnostic: &Diagnostic) -> lsp_types::Diagnostic {
        let severity = match diagnostic.code.severity() {
            Severity::Note | Severity::Undecided => DiagnosticSeverity::INFORMATION,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Wrong | Severity::BadInput => DiagnosticSeverity::ERROR,
        };
        let message = match diagnostic.code.severity() {
            Severity::Undecided => "not proved within the editor's budget; `hackenbush check` searches further".into(),
            _ => diagnostic.lines().collect::<Vec<_>>().join("\n"),
        };
        let related = (diagnostic.labels.iter().skip(1)).map(|label| DiagnosticRelatedInformation {
            location: self.location(label.span),
            message: label.text.clone(),
        });
        lsp_types::Diagnostic {
            range: self.range(diagnostic.span().unwrap_or_default()),
            severity: Some(severity),
            code: Some(NumberOrString::String(diagnostic.code.name().into())),
            source: Some("hackenbush".into()),
            message,
            related_information: Some(related.collect()),
            ..Default::default()
        }
    }
}
