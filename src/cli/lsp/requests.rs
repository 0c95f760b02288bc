//! Answers the editor's requests: hover, definition, completion, formatting, outline and quick fixes.

use super::document::Document;
use crate::api::Settings;
use crate::api::editor::{self, Completion, CompletionKind, OutlineSymbol, SymbolKind};
use crate::diagnostics::Span;
use lsp_types::request::{self, Request as _};
use lsp_types::{self as lsp, OneOf};
use serde::Deserialize;
use serde_json::{Value, json};

/// The parameters that any of the handlers needs. A parameter that a request lacks defaults to the start of the file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RequestParams {
    pub text_document: lsp::TextDocumentIdentifier,
    /// The cursor, for hover, definition and completion.
    #[serde(default)]
    position: lsp::Position,
    /// The selection, for quick fixes.
    #[serde(default)]
    range: lsp::Range,
}

/// A function that answers one kind of request.
pub type Handler = fn(&Document, &RequestParams, &Settings) -> Value;

/// The features that the server announces to the editor when it starts.
pub fn capabilities() -> lsp::ServerCapabilities {
    let sync = lsp::TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(lsp::TextDocumentSyncKind::FULL),
        ..Default::default()
    };
    let trigger_characters = Some(["$", "@", "("].map(String::from).into());
    let code_action_kinds = Some(vec![lsp::CodeActionKind::QUICKFIX]);
    lsp::ServerCapabilities {
        text_document_sync: Some(sync.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(lsp::CompletionOptions { trigger_characters, ..Default::default() }),
        definition_provider: Some(OneOf::Left(true)),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        code_action_provider: Some(lsp::CodeActionOptions { code_action_kinds, ..Default::default() }.into()),
        ..Default::default()
    }
}

/// The handler for a request method, or `None` if the server does not offer it.
pub fn handler(method: &str) -> Option<Handler> {
    Some(match method {
        request::HoverRequest::METHOD => |document, params, settings| json!(hover(document, params.position, settings)),
        request::GotoDefinition::METHOD => |document, params, _| json!(definition(document, params.position)),
        request::Completion::METHOD => |document, params, _| json!(completions(document, params.position)),
        request::Formatting::METHOD => |document, _, _| json!(formatting(document)),
        request::DocumentSymbolRequest::METHOD => {
            |document, _, _| json!(symbols(document, editor::symbols(&document.source.text)))
        }
        request::CodeActionRequest::METHOD => {
            |document, params, settings| json!(quick_fixes(document, params.range, settings))
        }
        _ => return None,
    })
}

fn hover(document: &Document, position: lsp::Position, settings: &Settings) -> Option<lsp::Hover> {
    let offset = document.offset(position);
    let (span, value) = editor::hover(&document.source.text, offset, &settings.budget_limits, settings.notation)?;
    let contents = lsp::HoverContents::Markup(lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value });
    Some(lsp::Hover { contents, range: Some(document.range(span)) })
}

fn definition(document: &Document, position: lsp::Position) -> Option<lsp::Location> {
    editor::definition(&document.source.text, document.offset(position)).map(|span| document.location(span))
}

fn completions(document: &Document, position: lsp::Position) -> Vec<lsp::CompletionItem> {
    let (typed, choices) = editor::complete(&document.source.text, document.offset(position));
    let item = |Completion { text, kind }| lsp::CompletionItem {
        kind: Some(match kind {
            CompletionKind::Key => lsp::CompletionItemKind::KEYWORD,
            CompletionKind::Option => lsp::CompletionItemKind::PROPERTY,
            CompletionKind::Word => lsp::CompletionItemKind::ENUM_MEMBER,
            CompletionKind::Name => lsp::CompletionItemKind::VARIABLE,
        }),
        text_edit: Some(document.edit(typed, &text).into()),
        label: text,
        ..Default::default()
    };
    choices.into_iter().map(item).collect()
}

/// One edit that replaces the whole text, or none if the text is already laid out or cannot be parsed.
fn formatting(document: &Document) -> Vec<lsp::TextEdit> {
    let text = &document.source.text;
    let changed = editor::format(text).ok().filter(|formatted| formatted != text);
    changed.iter().map(|formatted| document.edit(Span::whole(text), formatted)).collect()
}

/// Converts the outline of a file to the protocol's type.
#[expect(deprecated, reason = "`DocumentSymbol` cannot be built without its field `deprecated`")]
fn symbols(document: &Document, list: Vec<OutlineSymbol>) -> Vec<lsp::DocumentSymbol> {
    let convert = |symbol: OutlineSymbol| lsp::DocumentSymbol {
        name: symbol.name.of(&document.source.text).into(),
        kind: match symbol.kind {
            SymbolKind::Definition => lsp::SymbolKind::VARIABLE,
            SymbolKind::Puzzle => lsp::SymbolKind::CLASS,
            SymbolKind::Field => lsp::SymbolKind::FIELD,
        },
        range: document.range(symbol.whole),
        selection_range: document.range(symbol.name),
        children: Some(symbols(document, symbol.children)),
        detail: None,
        tags: None,
        deprecated: None,
    };
    list.into_iter().map(convert).collect()
}

/// The fixes for the answers on the lines of `range`.
fn quick_fixes(document: &Document, range: lsp::Range, settings: &Settings) -> Vec<lsp::CodeAction> {
    // If the background check has not finished, check now with the small budget of a request.
    let known = document.state().diagnostics.clone();
    let diagnostics = known.unwrap_or_else(|| editor::diagnostics(&document.source.text, &settings.budget_limits));
    let line = |offset: usize| document.source.line_at(offset).0;
    let [first, last] = [range.start, range.end].map(|position| line(document.offset(position)));
    let actions = diagnostics.iter().filter_map(|diagnostic| {
        let fix = editor::quick_fix(diagnostic)?;
        (line(fix.span.start as usize) <= last && first <= line(fix.span.end as usize)).then(|| lsp::CodeAction {
            title: fix.title,
            kind: Some(lsp::CodeActionKind::QUICKFIX),
            is_preferred: Some(true),
            diagnostics: Some(vec![document.diagnostic(diagnostic)]),
            edit: Some(lsp::WorkspaceEdit::new(
                [(document.uri.clone(), vec![document.edit(fix.span, fix.new_text)])].into(),
            )),
            ..Default::default()
        })
    });
    actions.collect()
}
