//! The mistakes behind a wrong value of an infinite position.

use super::Misconception;
use crate::engine::Engine;
use crate::lower::Expression;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{ExactValue, SignExpansion};

/// The most edges that a student is thought to have valued in place of an infinite stalk.
const MOST_TRUNCATED_EDGES: usize = 12;

/// The mistake behind the wrong value `given`, or `None` if no known mistake gives that value.
pub fn diagnose_infinite(
    engine: &mut Engine,
    subject: &Expression,
    given: &ExactValue,
    right: &ExactValue,
) -> BudgetResult<Option<Misconception>> {
    let (Some(given), Some(right), false) = (given.to_number(), right.to_number(), subject.has_values()) else {
        return Ok(None);
    };
    let stalk = SignExpansion::of(&right, engine.budget())?.unwrap_or_default();
    let truncations = stalk.blocks.first().map(|block| block.truncations(MOST_TRUNCATED_EDGES)).unwrap_or_default();
    // The first edge alone is too easy to hit by chance.
    let is_truncation = given.to_dyadic().is_some_and(|given| truncations.iter().skip(1).any(|value| *value == given));
    Ok(Misconception::first_of([
        (given == right.negated(), Misconception::ColoursSwapped),
        (given == right.without_infinitesimals(), Misconception::InfinitesimalMissed),
        (given == right.infinite_part() && given.to_dyadic().is_none(), Misconception::FinitePartMissed),
        (is_truncation, Misconception::Truncated),
    ]))
}
