//! The calls of the page's editor. It counts places in UTF-16 code units, as JavaScript does.

use super::wire::File;
use crate::api::editor::{self, CompletionKind};
use crate::api::{self, Fixes, Response, Settings};
use crate::diagnostics::{Diagnostic, Source, Span};
use crate::support::limits;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct Document {
    text: String,
    #[serde(default)]
    cursor: usize,
}

#[derive(Serialize)]
pub struct Checked {
    problems: Vec<Problem>,
    questions: usize,
    proved: usize,
}

#[derive(Serialize)]
struct Problem {
    range: [usize; 2],
    code: &'static str,
    severity: &'static str,
    message: String,
    help: String,
    /// The title of the fix, and the text that it writes in `range`.
    fix: Option<(String, String)>,
}

#[derive(Serialize)]
pub struct Completions {
    range: [usize; 2],
    /// Each text, with the name that CodeMirror has for its kind.
    options: Vec<(String, &'static str)>,
}

impl Document {
    /// The cursor as an offset in bytes.
    fn offset(&self) -> usize {
        let mut units = 0;
        let reaches_cursor = |&(_, c): &(usize, char)| {
            units += c.len_utf16();
            units > self.cursor
        };
        self.text.char_indices().find(reaches_cursor).map_or(self.text.len(), |(offset, _)| offset)
    }

    fn range(&self, span: Span) -> [usize; 2] {
        [span.start, span.end].map(|offset| self.text[..offset as usize].encode_utf16().count())
    }

    fn source(&self) -> Source {
        Source::new("the set", self.text.as_str())
    }

    fn problem(&self, diagnostic: &Diagnostic) -> Problem {
        Problem {
            range: self.range(diagnostic.span().unwrap_or_default()),
            code: diagnostic.code.name(),
            severity: diagnostic.code.severity().label(),
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone(),
            fix: editor::quick_fix(diagnostic).map(|fix| (fix.title, fix.new_text.into())),
        }
    }
}

/// The text of a puzzle file. The editor shows the text and saves a new file, so it may guess the encoding.
pub fn open(file: File) -> Response<String> {
    api::text_in_any_encoding(file.into()).into()
}

pub fn diagnose(document: Document, settings: &Settings) -> Response<Checked> {
    let report = api::check(document.source(), settings);
    let shown = report.diagnostics.iter().take(limits::SHOWN_DIAGNOSTICS);
    let problems = shown.map(|diagnostic| document.problem(diagnostic)).collect();
    let proved = report.questions.iter().filter(|question| question.proved).count();
    Ok(Checked { problems, questions: report.questions.len(), proved }).into()
}

pub fn complete(document: Document) -> Response<Completions> {
    let (typed, completions) = editor::complete(&document.text, document.offset());
    let options = completions.into_iter().map(|completion| {
        let kind = match completion.kind {
            CompletionKind::Key => "keyword",
            CompletionKind::Option => "property",
            CompletionKind::Word => "constant",
            CompletionKind::Name => "variable",
        };
        (completion.text, kind)
    });
    Ok(Completions { range: document.range(typed), options: options.collect() }).into()
}

pub fn hover(document: Document, settings: &Settings) -> Response<Option<([usize; 2], String)>> {
    let found = editor::hover(&document.text, document.offset(), &settings.budget_limits, settings.notation);
    Ok(found.map(|(span, text)| (document.range(span), text))).into()
}

pub fn picture(document: Document, settings: &Settings) -> Response<Option<(String, String)>> {
    Ok(editor::picture(&document.text, document.offset(), &settings.budget_limits)).into()
}

pub fn format(document: Document) -> Response<String> {
    api::format(&document.source())
}

/// The text with each `?` replaced by the proved answer, if any can be.
pub fn fill_in(document: Document, settings: &Settings) -> Response<Option<String>> {
    Ok(api::fix(&api::check(document.source(), settings), Fixes::Unanswered).map(|(text, _)| text)).into()
}
