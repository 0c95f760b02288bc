//! Identifies the common mistake behind a wrong value, by making each known mistake and comparing the results.

use super::feedback::Feedback;
use crate::engine::{Cut, Engine};
use crate::game::{Colour, Player};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::{BudgetResult, limits};
use crate::value::{Dyadic, GameId};

/// A student's wrong value, and the right one.
#[derive(Clone, Copy)]
pub struct GivenAndRight {
    pub given: GameId,
    pub right: GameId,
}

/// The feedback for the mistake behind a wrong value of the position, or `None` if no known mistake gives that value.
pub fn diagnose_value(engine: &mut Engine, position: &Graph, values: GivenAndRight) -> BudgetResult<Option<Feedback>> {
    let (GivenAndRight { given, right }, arena) = (values, engine.arena());
    if given == arena.negate(right)? {
        return Ok(Some(Feedback::ColoursSwapped));
    }
    let number = arena.as_number(given).cloned();
    // The student may have written the Grundy number 5 as `*5` or as `5`.
    let grundy_number = arena.as_nimber(given).or_else(|| number.as_ref()?.to_u64());
    if position.is_green() {
        if grundy_number == arena.as_nimber(right) {
            return Ok(Some(Feedback::StarMissing));
        }
        let added = grundy_number == Some(position.edge_count())
            || grundy_number == Some(ordinary_sum_of_parts(engine, position)?);
        return Ok(added.then_some(Feedback::StalksAdded));
    }
    let star = arena.nimber(1)?;
    if position.has_colour(Colour::Green) && arena.add(given, star)? == right {
        let starless = arena.as_closed_form(given).is_none_or(|closed_form| closed_form.star == 0);
        return Ok(Some(if starless { Feedback::StarMissing } else { Feedback::StarTooMany }));
    }
    let Some(number) = number else {
        return Ok(None);
    };
    let count = |colour| {
        Dyadic::whole(position.runs.iter().filter(|run| run.colour == colour).map(|run| run.length).sum::<u64>())
    };
    if number == &count(Colour::Blue) - &count(Colour::Red) {
        return Ok(Some(Feedback::EdgesCounted));
    }
    Ok((Some(number) == mean_of_best_options(engine, position)?).then_some(Feedback::MeanTaken))
}

/// Adds the Grundy numbers of the position's separate parts as ordinary numbers, as a student who forgot the nim-sum
/// would.
fn ordinary_sum_of_parts(engine: &mut Engine, position: &Graph) -> BudgetResult<u64> {
    let values = Blocks::of(position)
        .parts()
        .map(|runs| engine.position_value(&position.extract(runs, GROUND).0))
        .collect::<BudgetResult<Vec<_>>>()?;
    Ok(values.into_iter().filter_map(|value| engine.arena().as_nimber(value)).sum())
}

/// The mean of Left's best option and Right's best option. Returns `None` if the position has green edges or is too
/// large, or if a player has no move.
fn mean_of_best_options(engine: &mut Engine, position: &Graph) -> BudgetResult<Option<Dyadic>> {
    if position.has_colour(Colour::Green) || position.edge_count() > limits::TABULATED_EDGES {
        return Ok(None);
    }
    // Right's options are negated, so that the best option is the greatest for both players. Subtracting at the end
    // undoes that.
    let mut best: [Option<Dyadic>; 2] = [None, None];
    for Cut { colour, leaves, .. } in engine.legal_cuts(position)? {
        let owner = colour.owner().unwrap_or(Player::Left);
        let number = engine.arena().as_number(leaves).map(|number| number.clone().seen_by(owner));
        best[owner] = best[owner].take().max(number);
    }
    let [left, right] = best;
    Ok(left.zip(right).map(|(left, right)| (&left - &right).half()))
}
