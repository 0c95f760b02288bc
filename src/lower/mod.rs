//! Syntax trees to graphs and unevaluated values, with every check that needs no solving.

mod definitions;
mod expression;
mod heights;
mod pen;
mod term;
mod typos;

pub use definitions::Definitions;
pub use term::{Expression, Term};

use crate::diagnostics::Diagnostic;
use crate::position::Vertex;
use crate::support::limits;
use crate::support::with_stack;
use crate::syntax::{self, Snippet, ast};

/// What an expression may use.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub definitions: &'a Definitions,
    /// Whether whole numbers are heights of green stalks.
    pub heights: bool,
    /// Whether anything but drawings and `0` is an error.
    pub drawings_only: bool,
    pub most_items: u64,
}

impl<'a> Scope<'a> {
    pub fn of_author(definitions: &'a Definitions) -> Self {
        Self { definitions, heights: false, drawings_only: false, most_items: limits::ITEMS }
    }

    /// Students cannot use the set's `$names`.
    pub fn of_student() -> Self {
        Self { most_items: limits::ANSWER_ITEMS, ..Self::of_author(Definitions::none()) }
    }

    pub fn with_heights(self, heights: bool) -> Self {
        Self { heights, ..self }
    }

    pub fn only_drawings(self) -> Self {
        Self { drawings_only: true, ..self }
    }
}

pub struct Lowered {
    pub expression: Expression,
    pub warnings: Vec<Diagnostic>,
    /// The vertex of each named joint of the top-level drawings, in drawn order.
    pub joints: Vec<(ast::Symbol, Vertex)>,
}

/// On failure, the errors come with any warnings.
pub fn lower(tree: &ast::Expression, source: &str, scope: Scope) -> Result<Lowered, Vec<Diagnostic>> {
    with_stack(2 << 20, || expression::lower(tree, source, scope))
}

/// Parses and lowers in one go.
pub fn read(snippet: Snippet, scope: Scope) -> Result<Lowered, Vec<Diagnostic>> {
    lower(&syntax::parse(snippet)?, snippet.source, scope)
}
