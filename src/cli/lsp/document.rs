//! One version of an open file, and its places as the protocol counts them: in UTF-16 units.

use crate::diagnostics::{Diagnostic, Severity, Source, Span};
use serde_json::{Value, json};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Document {
    /// Its name is the file's URI.
    pub source: Source,
    pub version: Option<i64>,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    /// Whether a newer version has replaced this one.
    pub retired: bool,
    /// The best findings so far.
    pub diagnostics: Option<Vec<Diagnostic>>,
}

impl Document {
    pub fn new(uri: &str, version: Option<i64>, text: &str) -> Self {
        Self { source: Source::new(uri, text), version, state: Mutex::default() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn retire(&self) {
        self.state().retired = true;
    }

    /// A place past the end of its line is the end of the line.
    pub fn offset(&self, position: &Value) -> usize {
        let [line, character] = ["line", "character"].map(|key| position[key].as_u64().unwrap_or(0) as usize);
        let text = &self.source.text;
        let (mut offset, mut units) = (self.source.line_start(line).unwrap_or(text.len()), 0);
        for c in text[offset..].chars().take_while(|c| !matches!(c, '\n' | '\r')) {
            units += c.len_utf16();
            offset += if units <= character { c.len_utf8() } else { 0 };
        }
        offset
    }

    pub fn range(&self, span: Span) -> Value {
        let [start, end] = [span.start, span.end].map(|offset| {
            let (line, start) = self.source.line_at(offset as usize);
            json!({"line": line, "character": self.source.text[start..offset as usize].encode_utf16().count()})
        });
        json!({"start": start, "end": end})
    }

    pub fn location(&self, span: Span) -> Value {
        json!({"uri": self.source.name, "range": self.range(span)})
    }

    pub fn diagnostic(&self, found: &Diagnostic) -> Value {
        let (severity, message) = match found.code.severity() {
            Severity::Undecided => {
                (3, "not proved within the editor's budget; `hackenbush check` searches further".into())
            }
            Severity::Note => (3, found.lines().collect::<Vec<_>>().join("\n")),
            severity => {
                (if severity == Severity::Warning { 2 } else { 1 }, found.lines().collect::<Vec<_>>().join("\n"))
            }
        };
        let related = found
            .labels
            .iter()
            .skip(1)
            .map(|label| json!({"location": self.location(label.span), "message": label.text}));
        json!({
            "range": self.range(found.span().unwrap_or_default()),
            "severity": severity,
            "code": found.code.name(),
            "source": "hackenbush",
            "message": message,
            "relatedInformation": related.collect::<Vec<_>>(),
        })
    }
}
