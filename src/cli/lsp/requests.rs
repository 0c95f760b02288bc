//! The requests that the server answers.

use super::document::Document;
use crate::diagnostics::{Code, Span};
use crate::ide::{self, Completion, CompletionKind};
use crate::puzzle;
use crate::support::BudgetLimits;
use crate::support::text::quote;
use crate::syntax::file;
use crate::value::Notation;
use lsp_server::Request;
use serde_json::{Value, json};

pub fn capabilities() -> Value {
    json!({
        "textDocumentSync": {"openClose": true, "change": 1},
        "hoverProvider": true,
        "completionProvider": {"triggerCharacters": ["$", "@", "("]},
        "definitionProvider": true,
        "documentFormattingProvider": true,
        "documentSymbolProvider": true,
        "codeActionProvider": {"codeActionKinds": ["quickfix"]},
    })
}

/// `None` for a method that is not served.
pub fn answer(
    request: &Request,
    document: Option<&Document>,
    budget_limits: &BudgetLimits,
    notation: Notation,
) -> Option<Value> {
    let closed = Document::new("", None, "");
    let document = document.unwrap_or(&closed);
    let (text, offset) = (&document.source.text, document.offset(&request.params["position"]));
    Some(match request.method.strip_prefix("textDocument/")? {
        "hover" => ide::hover(text, offset, budget_limits, notation)
            .map(|(span, value)| json!({"range": document.range(span), "contents": {"kind": "markdown", "value": value}}))
            .into(),
        "definition" => ide::definition(text, offset).map(|span| document.location(span)).into(),
        "completion" => completions(document, offset),
        "formatting" => {
            let changed = ide::format(text).ok().filter(|formatted| formatted != text);
            changed.iter().map(|formatted| edit(document, Span::whole(text), formatted)).collect()
        }
        "documentSymbol" => symbols(document),
        "codeAction" => quick_fixes(document, &request.params["range"], budget_limits),
        _ => return None,
    })
}

fn edit(document: &Document, span: Span, text: &str) -> Value {
    json!({"range": document.range(span), "newText": text})
}

fn completions(document: &Document, offset: usize) -> Value {
    let (typed, choices) = ide::complete(&document.source.text, offset);
    let item = |Completion { text, kind }| {
        // The protocol's numbers for a keyword, a property, an enum member and a variable.
        let kind = match kind {
            CompletionKind::Key => 14,
            CompletionKind::Option => 10,
            CompletionKind::Word => 20,
            CompletionKind::Name => 6,
        };
        json!({"label": text, "kind": kind, "textEdit": edit(document, typed, &text)})
    };
    choices.into_iter().map(item).collect()
}

fn symbols(document: &Document) -> Value {
    const CLASS: u8 = 5;
    const FIELD: u8 = 8;
    const VARIABLE: u8 = 13;
    let text = &document.source.text;
    let symbol = |name: Span, whole: Span, kind: u8, children: Vec<Value>| {
        let (range, selection) = (document.range(whole), document.range(name));
        json!({"name": name.of(text), "kind": kind, "range": range, "selectionRange": selection, "children": children})
    };
    let outline = file::outline(text);
    let definitions =
        outline.definitions.iter().map(|found| symbol(found.name, found.name.to(found.body), VARIABLE, Vec::new()));
    let puzzles = outline.puzzles.iter().filter(|puzzle| !puzzle.name.range().is_empty()).map(|puzzle| {
        let fields = puzzle.fields.iter().map(|field| symbol(field.key, field.span(), FIELD, Vec::new()));
        symbol(puzzle.name, puzzle.span, CLASS, fields.collect())
    });
    definitions.chain(puzzles).collect()
}

/// The fixes for the answers on the lines of `range`.
fn quick_fixes(document: &Document, range: &Value, budget_limits: &BudgetLimits) -> Value {
    let known = document.state().diagnostics.clone();
    let diagnostics = known.unwrap_or_else(|| puzzle::check(&document.source.text, budget_limits).diagnostics);
    let line = |offset: usize| document.source.line_at(offset).0;
    let [first, last] = ["start", "end"].map(|end| line(document.offset(&range[end])));
    let actions = diagnostics.iter().filter_map(|found| {
        let (span, answer) = found.span().zip(found.fix.as_deref())?;
        let verb = if found.code == Code::Unanswered { "Fill in" } else { "Change the answer to" };
        (line(span.start as usize) <= last && first <= line(span.end as usize)).then(|| {
            json!({
                "title": format!("{verb} {}", quote(answer)),
                "kind": "quickfix",
                "isPreferred": true,
                "diagnostics": [document.diagnostic(found)],
                "edit": {"changes": {&document.source.name: [edit(document, span, answer)]}},
            })
        })
    });
    actions.collect()
}
