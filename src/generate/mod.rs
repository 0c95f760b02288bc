//! New puzzles from a description, and a variant of a set for each student.
//!
//! A candidate is written with `?` for its answers, and then filled in and proved exactly as
//! `check --fix` would. So whatever comes out passes `check`.

mod fresh;
mod manifest;
mod mutate;
mod rng;
mod shapes;
mod variants;

pub use fresh::{Request, fresh};
pub use manifest::{Manifest, ManifestEntry};
pub use shapes::Family;
pub use variants::Variants;

use crate::diagnostics::{Severity, Span};
use crate::ide::{self, Fixes};
use crate::lower::{self, Definitions, Scope};
use crate::position::Graph;
use crate::puzzle;
use crate::support::BudgetLimits;
use crate::syntax::Snippet;

/// The work for one question of one candidate. It is fixed, so that `--budget` changes no puzzle.
const CANDIDATE_WORK: u64 = 1_000_000;

/// The text with every `?` filled in, if it then passes `check` with no error or warning.
fn answered(text: &str) -> Option<String> {
    let check = |text: &str| puzzle::check(text, &BudgetLimits::of(CANDIDATE_WORK)).diagnostics;
    let filled = ide::fix(text, &check(text), Fixes::Unanswered).0;
    check(&filled).iter().all(|found| found.code.severity() == Severity::Note).then_some(filled)
}

/// The drawing as a person would write it, and the graph with the edge numbers of that text.
fn written(graph: &Graph) -> Option<(String, Graph)> {
    let text = graph.notation()?;
    let read =
        lower::read(Snippet::by_author(&text, Span::whole(&text)), Scope::of_author(Definitions::none())).ok()?;
    Some((text, read.expression.graph))
}
