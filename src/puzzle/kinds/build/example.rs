//! The drawing that `check --fix` offers when the model answer to a `build` question is still `?`.

use super::BuildTask;
use crate::engine::Engine;
use crate::game::Outcome;
use crate::lower::{self, Expression, Scope};
use crate::puzzle::set::BuildTarget;
use crate::syntax::Snippet;

/// Small drawings that are tried whatever the target is. Some are there for their Childish values.
const SMALL_DRAWINGS: [&str; 19] = [
    "b",
    "r",
    "g",
    "b + r",
    "g + g",
    "g2",
    "g2 + g2",
    "b + b",
    "r + r",
    "b + g",
    "r + g",
    "g + g + g",
    "b + b + b",
    "r + r + r",
    "b3",
    "r3",
    "loop(b2 r2)",
    "b (b, r)",
    "r (r, b)",
];
/// Drawings worth zero, which are added to a candidate that lacks a colour, a cycle or a second part.
const ZEROS: [&str; 7] =
    ["0", "b + r", "g + g", "b + r + g + g", "loop(b) + r", "loop(g2)", "loop(b) + loop(r) + loop(g2)"];

/// A simple drawing that earns full marks, in the notation. Returns `None` if no candidate does.
pub fn drawing(task: BuildTask, engine: &mut Engine) -> Option<String> {
    let read = |text: &str| lower::read(Snippet::of_answer(text), Scope::of_student().only_drawings()).ok();
    let mut candidates = Vec::from_iter(worth_target(task, engine));
    candidates.extend(SMALL_DRAWINGS.into_iter().filter_map(read).map(|lowered| lowered.expression));
    // The negative of the position cancels it, which leaves the candidate to meet the target alone.
    if let Some(beside) = task.beside.filter(|beside| !beside.has_values()) {
        let alone = worth_target(BuildTask { beside: None, ..task }, engine);
        candidates.extend(alone.map(|mut sum| {
            sum.add_drawing(&beside.graph, &beside.periods, true);
            sum
        }));
    }
    // A value of 0 can also be met by the drawings that are added below, alone.
    candidates.push(Expression::default());
    let zeros = ZEROS.into_iter().filter_map(read).map(|lowered| lowered.expression.graph);
    let mut sums = zeros.flat_map(|zero| {
        candidates.iter().cloned().map(move |mut sum| {
            sum.add_drawing(&zero, &[], false);
            sum
        })
    });
    let earns_full_marks = |drawing: &Expression| {
        drawing.drawing().check_supported().is_ok()
            && super::broken_conditions(task.conditions, drawing).is_empty()
            && task.is_met_by(drawing, engine) == Ok(true)
    };
    sums.find(earns_full_marks)?.into_drawing().notation()
}

/// The standard drawing that is worth the target less the position beside it, if there is one.
fn worth_target(task: BuildTask, engine: &mut Engine) -> Option<Expression> {
    let zero = Expression::default();
    let target = match task.target {
        BuildTarget::Value(value) => value,
        BuildTarget::Outcome(Outcome::Previous) => &zero,
        BuildTarget::Outcome(_) => return None,
    };
    let needed = engine.exact_difference(target, task.beside.unwrap_or(&zero)).ok()?;
    engine.standard_drawing(&needed)
}
