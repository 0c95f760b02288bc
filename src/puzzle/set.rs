//! A puzzle file once it is compiled: its settings, its puzzles and their givens.

use super::points::Credit;
use super::question::Question;
use crate::diagnostics::Span;
use crate::engine::Engine;
use crate::game::{Outcome, Rules};
use crate::i18n::Language;
use crate::lower::{Definitions, Expression};
use crate::position::{Graph, Vertex};
use crate::support::BudgetLimits;

/// A compiled puzzle file. The stated answers are only spans here: `check` parses and proves them.
#[derive(Debug)]
pub struct Set {
    pub title: Option<String>,
    /// The text that opens a sheet.
    pub introduction: Option<String>,
    pub language: Language,
    /// The rules of each puzzle that does not give its own.
    pub rules: Rules,
    pub puzzles: Vec<Puzzle>,
    /// The credit for an answer that is right but not in its simplest form.
    pub unsimplified: Credit,
    /// The credit for a working that has the right result and no method.
    pub bare_result: Credit,
    /// The file's `let` definitions.
    pub definitions: Definitions,
}

/// One `puzzle name { … }` block: its givens and its questions. A given is `None` if it is missing or has errors.
#[derive(Debug, Default)]
pub struct Puzzle {
    pub name: String,
    pub name_span: Span,
    pub title: Option<String>,
    pub prompt: Option<String>,
    pub hint: Option<String>,
    /// The texts of the puzzle and its questions that a variant could make untrue.
    pub descriptions: Vec<Description>,
    pub rules: Rules,
    /// What the questions are about: the `position`, or the `game` that stands in its place.
    pub subject: Option<Expression>,
    /// Where the subject is written.
    pub subject_span: Span,
    /// `game` as the author wrote it, for printing on a sheet. `None` if the subject is a position.
    pub game_text: Option<String>,
    /// The game that a `compare` question compares the position with.
    pub versus: Option<Expression>,
    pub target: Option<BuildTarget>,
    /// `versus` as the author wrote it, for printing on a sheet.
    pub versus_text: String,
    /// `target` as the author wrote it, for printing on a sheet.
    pub target_text: String,
    pub pins: Vec<Pin>,
    /// Whether the puzzle has `vary: no`, so that every student gets it as written.
    pub is_fixed: bool,
    pub questions: Vec<Question>,
}

impl Puzzle {
    /// The title on one line, or else the name.
    pub fn heading(&self) -> String {
        self.title.as_deref().unwrap_or(&self.name).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The subject, if it is a finite drawing and so has numbered edges.
    pub fn position(&self) -> Option<&Graph> {
        self.subject.as_ref()?.as_finite_drawing().filter(|_| self.game_text.is_none())
    }

    /// Whether any given is infinite.
    pub fn is_infinite(&self) -> bool {
        let target = self.target.as_ref().and_then(BuildTarget::as_value);
        self.subject.iter().chain(&self.versus).chain(target).any(Expression::is_infinite)
    }

    /// An engine that plays by the puzzle's rules.
    pub fn engine(&self, budget_limits: &BudgetLimits) -> Engine {
        Engine::playing(self.rules, budget_limits)
    }
}

/// A text that may describe the drawing, and so may be untrue of a variant.
#[derive(Debug)]
pub struct Description {
    /// `title`, `prompt` or `hint`.
    pub key: &'static str,
    /// The text without its placeholders.
    pub text: String,
    pub span: Span,
}

/// The value or outcome that the drawing for a `build` question must have.
#[derive(Debug)]
pub enum BuildTarget {
    Value(Expression),
    Outcome(Outcome),
}

impl BuildTarget {
    pub fn as_value(&self) -> Option<&Expression> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }
}

/// The point at which `layout` fixes a vertex in pictures. `x` runs to the right, and `y` up from the ground.
#[derive(Clone, Copy, Debug)]
pub struct Pin {
    pub vertex: Vertex,
    pub x: f64,
    pub y: f64,
}
