//! Generates new puzzles from a description, and a variant of a set for each student.
//!
//! Each candidate puzzle is written with `?` for its answers, which are then filled in and proved exactly as `check
//! --fix` would do. Every generated file therefore passes `check`.

mod claims;
mod difficulty;
mod games;
mod manifest;
mod mutate;
mod new_puzzles;
mod pinned;
mod request;
mod rng;
mod shapes;
mod variants;
mod varied_field;

pub use difficulty::Spread;
pub use manifest::{Manifest, ManifestEntry};
pub use new_puzzles::generate_puzzles;
pub use request::{GenerateRequest, WantedQuestion};
pub use shapes::DrawingShape;
pub use variants::Variants;

use crate::diagnostics::{Severity, Span};
use crate::game::Rules;
use crate::ide::{self, Fixes};
use crate::lower::{self, Definitions, Expression, Scope};
use crate::puzzle;
use crate::support::BudgetLimits;
use crate::syntax::Snippet;

/// The work budget for one question of one candidate. It is fixed so that `--budget` cannot change the output.
const CANDIDATE_WORK: u64 = 1_000_000;

/// Replaces every `?` in a puzzle with the computed answer. `rules` are those of its file. Returns `None` if `check`
/// then reports an error or a warning.
fn fill_in_answers(puzzle: &str, rules: Rules) -> Option<String> {
    let setting = format!("rules: {}\n", rules.name());
    let text = &format!("{setting}{puzzle}");
    let check = |text: &str| puzzle::check(text, &BudgetLimits::of(CANDIDATE_WORK)).diagnostics;
    let filled = ide::fix(text, &check(text), Fixes::Unanswered).0;
    check(&filled)
        .iter()
        .all(|diagnostic| diagnostic.code.severity() == Severity::Note)
        .then(|| filled[setting.len()..].into())
}

/// Reads a drawing or a value that was just written. Its edge numbers then match the text.
fn read(text: &str) -> Option<Expression> {
    let scope = Scope::of_author(Definitions::none()).with_infinite(true);
    let mut expression = lower::read(Snippet::by_author(text, Span::whole(text)), scope).ok()?.expression;
    // A lone `0` is the empty drawing.
    expression.terms.retain(|_| text != "0");
    Some(expression)
}
