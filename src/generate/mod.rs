//! Generates new puzzles from a description, and a variant of a set for each student.
//!
//! Each candidate puzzle is written with `?` for its answers, which are then filled in and proved exactly as `check
//! --fix` would do. Every generated file therefore passes `check`.

mod manifest;
mod mutate;
mod new_puzzles;
mod rng;
mod shapes;
mod variants;

pub use manifest::{Manifest, ManifestEntry};
pub use new_puzzles::{GenerateRequest, generate_puzzles};
pub use shapes::DrawingShape;
pub use variants::Variants;

use crate::diagnostics::{Severity, Span};
use crate::ide::{self, Fixes};
use crate::lower::{self, Definitions, Scope};
use crate::position::Graph;
use crate::puzzle;
use crate::support::BudgetLimits;
use crate::syntax::Snippet;

/// The work budget for one question of one candidate. It is fixed so that `--budget` cannot change the output.
const CANDIDATE_WORK: u64 = 1_000_000;

/// Replaces every `?` with the computed answer. Returns `None` if `check` then reports an error or a warning.
fn fill_in_answers(text: &str) -> Option<String> {
    let check = |text: &str| puzzle::check(text, &BudgetLimits::of(CANDIDATE_WORK)).diagnostics;
    let filled = ide::fix(text, &check(text), Fixes::Unanswered).0;
    check(&filled).iter().all(|diagnostic| diagnostic.code.severity() == Severity::Note).then_some(filled)
}

/// Writes a graph in Hackenbush notation. Also returns the graph parsed back from that text, whose edge numbers match
/// the text.
fn write_drawing(graph: &Graph) -> Option<(String, Graph)> {
    let text = graph.notation()?;
    let read =
        lower::read(Snippet::by_author(&text, Span::whole(&text)), Scope::of_author(Definitions::none())).ok()?;
    Some((text, read.expression.graph))
}
