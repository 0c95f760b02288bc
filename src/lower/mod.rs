//! Lowers syntax trees to graphs and unevaluated terms, and makes every check that needs no solving.

mod definitions;
mod expression;
mod heights;
mod infinite;
mod pen;
mod rules;
mod term;
mod typos;

pub use definitions::Definitions;
pub use infinite::not_allowed_error as infinite_not_allowed_error;
pub use rules::{NO_MISERE_VALUES, fit_to_rules};
pub use term::{Expression, Term};

use crate::diagnostics::Diagnostic;
use crate::position::Vertex;
use crate::support::limits;
use crate::support::with_stack;
use crate::syntax::{self, Snippet, ast};

/// The stack that is reserved for lowering one tree, whose depth `limits::NESTING` bounds.
const STACK_BYTES: usize = 2 << 20;

/// The names that an expression may use, and the restrictions under which it is lowered.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The drawings that `let` has named.
    pub definitions: &'a Definitions,
    /// Whether a whole number means the height of a green stalk, so that `3` is the nimber `*3`.
    pub heights: bool,
    /// Whether anything but drawings and `0` is an error.
    pub drawings_only: bool,
    /// Whether infinite stalks, ω and fractions such as `2/3` may be terms of the outermost sum.
    pub infinite: bool,
    /// The most items (runs, joints, brackets and so on) that the drawings may have once repeats and names are
    /// expanded.
    pub max_items: u64,
}

impl<'a> Scope<'a> {
    /// The scope for an author's text, which may mix drawings and values and may use `definitions`.
    pub fn of_author(definitions: &'a Definitions) -> Self {
        Self { definitions, heights: false, drawings_only: false, infinite: false, max_items: limits::ITEMS }
    }

    /// The scope for a student's answer, which has a lower size limit and cannot use the set's `$names`.
    pub fn of_student() -> Self {
        Self { max_items: limits::ANSWER_ITEMS, ..Self::of_author(Definitions::none()) }
    }

    pub fn with_heights(self, heights: bool) -> Self {
        Self { heights, ..self }
    }

    pub fn with_infinite(self, infinite: bool) -> Self {
        Self { infinite, ..self }
    }

    pub fn only_drawings(self) -> Self {
        Self { drawings_only: true, ..self }
    }
}

/// The result of lowering an expression that has no errors.
pub struct Lowered {
    pub expression: Expression,
    pub warnings: Vec<Diagnostic>,
    /// Each joint of the top-level drawings with its vertex in the expression's graph, in drawn order.
    pub joints: Vec<(ast::Symbol, Vertex)>,
}

/// Lowers `tree`, which was parsed from `source`. On failure, the list holds the warnings as well as the errors.
pub fn lower(tree: &ast::WholeExpr, source: &str, scope: Scope) -> Result<Lowered, Vec<Diagnostic>> {
    with_stack(STACK_BYTES, || expression::lower(tree, source, scope))
}

/// Parses `snippet` and then lowers it.
pub fn read(snippet: Snippet, scope: Scope) -> Result<Lowered, Vec<Diagnostic>> {
    lower(&syntax::parse(snippet)?, snippet.source, scope)
}
