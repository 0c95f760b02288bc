//! The mistakes behind a wrong value of a finite position or game.

use super::Misconception;
use crate::engine::{Cut, Engine};
use crate::game::{Colour, Player, Rules};
use crate::lower::{Expression, Term};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::{BudgetResult, limits};
use crate::value::{Dyadic, GameId};

/// A student's wrong answer about a finite position or game, and the right one.
pub struct WrongValue<'a> {
    pub subject: &'a Expression,
    pub rules: Rules,
    pub given: GameId,
    pub right: GameId,
}

/// The mistake behind a wrong value of the subject, or `None` if no known mistake gives that value.
pub fn diagnose_value(engine: &mut Engine, wrong: &WrongValue) -> BudgetResult<Option<Misconception>> {
    let Some(position) = wrong.subject.as_finite_drawing() else { return diagnose_game(engine, wrong) };
    let (&WrongValue { given, right, .. }, arena) = (wrong, engine.arena());
    if given == arena.negate(right)? {
        return Ok(Some(Misconception::ColoursSwapped));
    }
    let number = arena.as_number(given).cloned();
    // The student may have written the Grundy number 5 as `*5` or as `5`.
    let grundy_number = arena.as_nimber(given).or_else(|| number.as_ref()?.to_u64());
    if position.is_green() {
        if grundy_number == arena.as_nimber(right) {
            return Ok(Some(Misconception::StarMissing));
        }
        let added = grundy_number == Some(position.edge_count())
            || grundy_number == Some(ordinary_sum_of_parts(engine, position)?);
        return Ok(added.then_some(Misconception::StalksAdded));
    }
    let star = arena.nimber(1)?;
    if position.has_colour(Colour::Green) && arena.add(given, star)? == right {
        let starless = arena.as_closed_form(given).is_none_or(|closed_form| closed_form.star == 0);
        return Ok(Some(if starless { Misconception::StarMissing } else { Misconception::StarTooMany }));
    }
    let Some(number) = number else {
        return Ok(None);
    };
    let count = |colour| {
        Dyadic::whole(position.runs.iter().filter(|run| run.colour == colour).map(|run| run.length).sum::<u64>())
    };
    if wrong.rules == Rules::Normal && number == &count(Colour::Blue) - &count(Colour::Red) {
        return Ok(Some(Misconception::EdgesCounted));
    }
    if !engine.arena().is_number(right) && !position.has_colour(Colour::Green) {
        return Ok(Some(Misconception::NumberForNonNumber));
    }
    Ok((Some(number) == mean_of_best_options(engine, position)?).then_some(Misconception::MeanTaken))
}

/// The mistake behind a number that is wrongly given as the value of a game in braces.
fn diagnose_game(engine: &mut Engine, wrong: &WrongValue) -> BudgetResult<Option<Misconception>> {
    let ([Term::Form(_)], Some(given)) = (&wrong.subject.terms[..], engine.arena().as_number(wrong.given).cloned())
    else {
        return Ok(None);
    };
    if !engine.arena().is_number(wrong.right) {
        return Ok(Some(Misconception::NumberForNonNumber));
    }
    let (options, arena) = (engine.options_of(wrong.subject)?, engine.arena());
    let numbers = options.map(|side| side.iter().map(|&option| arena.as_number(option).cloned()).collect());
    let [Some::<Vec<Dyadic>>(left), Some(right)] = numbers else { return Ok(None) };
    let (low, high) = (left.iter().max(), right.iter().min());
    Ok(Misconception::first_of([
        (low.zip(high).is_some_and(|(low, high)| (low + high).half() == given), Misconception::MeanTaken),
        (low == Some(&given) || high == Some(&given), Misconception::OptionForValue),
        (low.is_none_or(|low| *low < given) && high.is_none_or(|high| given < *high), Misconception::NotSimplest),
    ]))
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
