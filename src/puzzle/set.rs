//! A puzzle file once it is compiled: its settings, its puzzles and their givens.

use super::points::Credit;
use super::question::Question;
use crate::diagnostics::Span;
use crate::game::Outcome;
use crate::i18n::Language;
use crate::lower::{Definitions, Expression};
use crate::position::{Graph, Vertex};

/// A compiled puzzle file. The stated answers are only spans here: `check` parses and proves them.
#[derive(Debug)]
pub struct Set {
    pub title: Option<String>,
    pub language: Language,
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
    pub prompt: Option<String>,
    pub position: Option<Graph>,
    /// Where the position is written.
    pub position_span: Span,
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

/// The value or outcome that the drawing for a `build` question must have.
#[derive(Debug)]
pub enum BuildTarget {
    Value(Expression),
    Outcome(Outcome),
}

/// The point at which `layout` fixes a vertex in pictures. `x` runs to the right, and `y` up from the ground.
#[derive(Clone, Copy, Debug)]
pub struct Pin {
    pub vertex: Vertex,
    pub x: f64,
    pub y: f64,
}
