//! Reads the position that a command is about, from an expression or from a puzzle file.

use crate::api::response::Stop;
use crate::diagnostics::{Code, Diagnostic, Source, Span};
use crate::i18n::Language;
use crate::lower::{self, Definitions, Expression, Scope};
use crate::puzzle::{self, Pin};
use crate::support::text::{clip, quote, suggest};
use crate::syntax::Snippet;

/// Where the position is written.
pub enum PositionInput {
    /// The whole source is one expression.
    Expression(Source),
    /// The `position` of the puzzle with this name, or of the file's only puzzle.
    Puzzle { file: Source, name: Option<String> },
}

/// What an expression may hold. A value such as `1/2` has no edges, so it cannot be cut or drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accept {
    Drawings,
    DrawingsAndValues,
}

/// The expression that a command is about, with the source that its diagnostics point into.
pub struct Subject {
    pub source: Source,
    /// Where the expression is written in `source`.
    pub span: Span,
    pub expression: Expression,
    /// The coordinates that the puzzle's `layout` fixes for some joints.
    pub pins: Vec<Pin>,
    /// The language in which to explain or describe the position.
    pub language: Language,
    /// The diagnostics to show with the result, such as warnings from reading the expression.
    pub diagnostics: Vec<Diagnostic>,
}

impl Subject {
    /// Parses the input and finds its expression. `language` overrides the puzzle file's own.
    pub(in crate::api) fn read(input: PositionInput, accept: Accept, language: Option<Language>) -> Result<Self, Stop> {
        let subject = match input {
            PositionInput::Expression(source) => of_expression(source, accept),
            PositionInput::Puzzle { file, name } => of_puzzle(file, name.as_deref()),
        }?;
        Ok(Self { language: language.unwrap_or(subject.language), ..subject })
    }
}

/// Reads the whole source as one expression.
fn of_expression(source: Source, accept: Accept) -> Result<Subject, Stop> {
    let span = Span::new(0, source.text.trim_end().len());
    let scope = Scope { drawings_only: accept == Accept::Drawings, ..Scope::of_author(Definitions::none()) };
    match lower::read(Snippet::by_author(&source.text, span), scope) {
        Ok(lower::Lowered { expression, warnings: diagnostics, .. }) => {
            Ok(Subject { source, span, expression, pins: Vec::new(), language: Language::ENGLISH, diagnostics })
        }
        Err(errors) => Err(Stop::within(source, errors)),
    }
}

/// Takes the position of the named puzzle, or of the file's only puzzle if `name` is `None`. Stated answers are not
/// checked, so a position can be explored before they are right.
fn of_puzzle(source: Source, name: Option<&str>) -> Result<Subject, Stop> {
    let (mut set, mut errors) = puzzle::compile(&source.text);
    if errors.iter().any(Diagnostic::is_bad_input) {
        errors.sort_by_key(Diagnostic::span);
        return Err(Stop::within(source, errors));
    }
    let names: Vec<&str> = set.puzzles.iter().map(|puzzle| puzzle.name.as_str()).collect();
    let is_meant = |known: &&str| name.map_or(names.len() == 1, |name| name.to_lowercase() == known.to_lowercase());
    let Some(index) = names.iter().position(is_meant) else {
        let file = quote(&source.name);
        let (message, help) = match (name, names.first()) {
            (_, None) => (format!("{file} has no puzzle"), "write one, as in `puzzle name { position: g4 }`".into()),
            (None, Some(first)) => {
                (format!("{file} has several puzzles"), format!("name one, as in `{}#{first}`", source.name))
            }
            (Some(name), _) => {
                (format!("{file} has no puzzle {}", quote(name)), clip(&suggest(name, &names), 400).into_owned())
            }
        };
        return Err(Diagnostic::new(Code::UnknownPuzzle, message, help).into());
    };
    let puzzle = set.puzzles.swap_remove(index);
    let message = format!("the puzzle `{}` has no position", puzzle.name);
    let graph = puzzle
        .position
        .ok_or_else(|| Diagnostic::new(Code::MissingGiven, message, "name a puzzle that has a `position`"))?;
    Ok(Subject {
        source,
        span: puzzle.position_span,
        expression: graph.into(),
        pins: puzzle.pins,
        language: set.language,
        diagnostics: Vec::new(),
    })
}
