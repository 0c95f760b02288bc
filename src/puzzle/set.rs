//! A puzzle file once it is compiled: its settings, its puzzles and their givens.

use super::points::Credit;
use super::question::Question;
use crate::diagnostics::Span;
use crate::game::Outcome;
use crate::i18n::Language;
use crate::lower::{Definitions, Expression};
use crate::position::{Graph, Vertex};

/// A puzzle file. Its stated answers have not been read yet: `check` does that.
#[derive(Debug)]
pub struct Set {
    pub title: Option<String>,
    pub language: Language,
    pub puzzles: Vec<Puzzle>,
    /// The credit for an answer that is right but not in its simplest form.
    pub unsimplified: Credit,
    /// The credit for a working that has the right result and no method.
    pub bare_result: Credit,
    pub definitions: Definitions,
}

#[derive(Debug, Default)]
pub struct Puzzle {
    pub name: String,
    pub name_span: Span,
    pub prompt: Option<String>,
    /// A given that has errors is `None`, as if it were missing.
    pub position: Option<Graph>,
    /// Where the position is written.
    pub position_span: Span,
    pub versus: Option<Expression>,
    pub target: Option<Target>,
    /// `versus` and `target` as written, for a sheet.
    pub versus_text: String,
    pub target_text: String,
    pub pins: Vec<Pin>,
    /// `vary: no`: every student gets it as written.
    pub is_fixed: bool,
    pub questions: Vec<Question>,
}

/// What a `build` question asks for.
#[derive(Debug)]
pub enum Target {
    Value(Expression),
    Outcome(Outcome),
}

/// Where `layout` puts a vertex of the position.
#[derive(Clone, Copy, Debug)]
pub struct Pin {
    pub vertex: Vertex,
    pub x: f64,
    pub y: f64,
}
