//! Reads the position that a command is about, from an expression or from a puzzle file.

use crate::api::response::Stop;
use crate::api::settings::Settings;
use crate::diagnostics::{Code, Diagnostic, Source, Span};
use crate::engine::Engine;
use crate::game::Rules;
use crate::i18n::Language;
use crate::lower::{self, Definitions, Expression, Scope};
use crate::position::Drawing;
use crate::puzzle::{self, Pin, Puzzle};
use crate::support::text::{clip, quote, suggest};
use crate::syntax::Snippet;

/// Where the position is written.
pub enum PositionInput {
    /// The whole source is one expression.
    Expression(Source),
    /// The `position` or the `game` of the puzzle with this name, or of the file's only puzzle.
    Puzzle { file: Source, name: Option<String> },
}

/// What an expression may hold. A value such as `1/2` has no edges, so it cannot be cut or drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accept {
    FiniteDrawings,
    Drawings,
    /// Drawings alone, or values alone.
    DrawingsOrValues,
    DrawingsAndValues,
}

/// The expression that a command is about, with the source that its diagnostics point into.
pub struct Subject {
    pub source: Source,
    /// Where the expression is written in `source`.
    pub span: Span,
    pub expression: Expression,
    pub rules: Rules,
    /// The puzzle whose questions `explain` answers, with the author's drawing for each that has one.
    pub puzzle: Option<(Puzzle, Vec<Option<Drawing>>)>,
    /// The coordinates that the puzzle's `layout` fixes for some joints.
    pub pins: Vec<Pin>,
    /// The language in which to explain or describe the position.
    pub language: Language,
    /// The diagnostics to show with the result, such as warnings from reading the expression.
    pub diagnostics: Vec<Diagnostic>,
}

impl Subject {
    /// Parses the input and finds its expression. The language and the rules in `settings` override a puzzle's own.
    pub(in crate::api) fn read(input: PositionInput, accept: Accept, settings: &Settings) -> Result<Self, Stop> {
        let mut subject = match input {
            PositionInput::Expression(source) => of_expression(source, accept),
            PositionInput::Puzzle { file, name } => of_puzzle(file, name.as_deref(), accept),
        }?;
        subject.language = settings.language.unwrap_or(subject.language);
        if let Some(rules) = settings.rules.filter(|&rules| rules != subject.rules) {
            // The puzzle's questions may have no meaning under other rules.
            if subject.puzzle.take().is_some_and(|(puzzle, _)| puzzle.subject.is_none()) {
                return Err(Diagnostic::new(
                    Code::Usage,
                    "this puzzle has no position to play by other rules",
                    "leave out `--rules`",
                )
                .into());
            }
            subject.rules = rules;
        }
        match lower::fit_to_rules(&mut subject.expression, subject.rules, subject.span) {
            Ok(()) => Ok(subject),
            Err(error) => Err(Stop::within(subject.source, vec![error])),
        }
    }

    pub(in crate::api) fn engine(&self, settings: &Settings) -> Engine {
        Engine::playing(self.rules, &settings.budget_limits)
    }
}

/// Reads the whole source as one expression.
fn of_expression(source: Source, accept: Accept) -> Result<Subject, Stop> {
    let span = Span::new(0, source.text.trim_end().len());
    let scope = Scope::of_author(Definitions::none()).with_infinite(accept != Accept::FiniteDrawings);
    let read = |scope| lower::read(Snippet::by_author(&source.text, span), scope);
    let lowered = match accept {
        Accept::FiniteDrawings | Accept::Drawings => read(scope.only_drawings()),
        Accept::DrawingsOrValues => read(scope.only_drawings()).or_else(|errors| match read(scope) {
            Ok(mixed) if !mixed.expression.graph.runs.is_empty() => Err(errors),
            values => values,
        }),
        Accept::DrawingsAndValues => read(scope),
    };
    match lowered {
        Ok(lower::Lowered { expression, warnings: diagnostics, .. }) => {
            let (language, rules) = (Language::ENGLISH, Rules::Normal);
            Ok(Subject { source, span, expression, rules, puzzle: None, pins: Vec::new(), language, diagnostics })
        }
        Err(errors) => Err(Stop::within(source, errors)),
    }
}

/// Takes the position of the named puzzle, or of the file's only puzzle if `name` is `None`. Stated answers are not
/// checked, so a position can be explored before they are right.
fn of_puzzle(source: Source, name: Option<&str>, accept: Accept) -> Result<Subject, Stop> {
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
    let mut puzzle = set.puzzles.swap_remove(index);
    let (is_explained, is_finite_drawing) = (accept == Accept::DrawingsOrValues, puzzle.position().is_some());
    // A puzzle that asks only for a drawing has a solution, but no position.
    let subject = match is_explained {
        true => puzzle.subject.clone().or_else(|| puzzle.target.as_ref().map(|_| Expression::default())),
        false => puzzle.subject.take(),
    };
    let needs_edges = matches!(accept, Accept::FiniteDrawings | Accept::Drawings);
    let Some(expression) = subject.filter(|_| !needs_edges || puzzle.game_text.is_none()) else {
        let message = format!("the puzzle `{}` has no position", puzzle.name);
        return Err(Diagnostic::new(Code::MissingGiven, message, "name a puzzle that has a `position`").into());
    };
    let span = puzzle.subject_span;
    if accept == Accept::FiniteDrawings && !is_finite_drawing {
        return Err(Stop::within(source, vec![lower::infinite_not_allowed_error(span)]));
    }
    let (rules, pins, language) = (puzzle.rules, puzzle.pins.clone(), set.language);
    let models =
        puzzle.questions.iter().filter(|_| is_explained).map(|question| question.model(&source.text, &set.definitions));
    let models: Vec<Option<Drawing>> = models.collect();
    let puzzle = is_explained.then_some((puzzle, models));
    Ok(Subject { source, span, expression, rules, puzzle, pins, language, diagnostics: Vec::new() })
}
