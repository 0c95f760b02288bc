//! The `birthday`, `left-stop`, `right-stop`, `mean` and `temperature` questions, which measure the canonical form.

use super::KindDescriptor;
use crate::engine::Engine;
use crate::engine::trace::Topic;
use crate::game::Player;
use crate::lower::{Expression, Term};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::{Misconception, WrongValue};
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};
use crate::support::BudgetResult;
use crate::value::{Arena, Dyadic, GameId, Measure};

pub const BIRTHDAY: KindDescriptor = descriptor::<0>();
pub const LEFT_STOP: KindDescriptor = descriptor::<1>();
pub const RIGHT_STOP: KindDescriptor = descriptor::<2>();
pub const MEAN: KindDescriptor = descriptor::<3>();
pub const TEMPERATURE: KindDescriptor = descriptor::<4>();

/// Describes the question for one measure. Here and below, `INDEX` is its place in [`Measure::ALL`].
const fn descriptor<const INDEX: usize>() -> KindDescriptor {
    let measure = Measure::ALL[INDEX];
    let kind = Kind::new(measure.key(), AnswerType::Measure);
    KindDescriptor {
        kind: Kind { own_options: &["form"], topic: Some(Topic::of(measure)), ..kind },
        prove: prove::<INDEX>,
    }
}

/// Checks the author's number, and returns the checker for students' answers.
fn prove<const INDEX: usize>(proof: &mut Proof) -> ProofResult {
    let label = match Measure::ALL[INDEX] {
        Measure::Birthday => "the birthday is",
        Measure::Stop(_) => "the stop is",
        Measure::Mean => "the mean is",
        Measure::Temperature => "the temperature is",
    };
    let compute =
        |arena: &mut Arena, value| arena.measure(value, Measure::ALL[INDEX]).and_then(|size| arena.number(size));
    prove_value(
        proof,
        ValueQuestion { label, compute, diagnose: |engine, wrong| diagnose(engine, wrong, Measure::ALL[INDEX]) },
    )
}

/// The common mistake that gives a wrong number, if there is one.
fn diagnose(engine: &mut Engine, wrong: &WrongValue, measure: Measure) -> BudgetResult<Option<Misconception>> {
    let [Some(given), Some(right)] = [wrong.given, wrong.right].map(|id| engine.arena().as_number(id).cloned()) else {
        return Ok(None);
    };
    let value = engine.value(wrong.subject)?;
    let stops = [engine.arena().stop(value, Player::Left)?, engine.arena().stop(value, Player::Right)?];
    let gap = &stops[Player::Left] - &stops[Player::Right];
    let is_hot = !gap.is_zero();
    let mut gives = |other: Measure| Ok(is_hot && engine.arena().measure(value, other)? == given);
    let candidates = match measure {
        Measure::Birthday => vec![
            (written_birthday(engine, wrong.subject)? == Some(given.clone()), Misconception::BirthdayUnsimplified),
            ([Dyadic::ONE, -Dyadic::ONE].contains(&(&given - &right)), Misconception::BirthdayOffByOne),
        ],
        Measure::Stop(player) => vec![
            (given == stops[player.opponent()], Misconception::OtherStop),
            (
                is_hot && stops_after_two_moves(engine.arena(), value, player)?.contains(&given),
                Misconception::MovedTwice,
            ),
        ],
        Measure::Mean => vec![
            (given == &stops[Player::Right] + &gap.half(), Misconception::MidpointForMean),
            (gives(Measure::Temperature)?, Misconception::MeanAndTemperatureSwapped),
        ],
        Measure::Temperature => vec![
            (right < Dyadic::ZERO && given <= Dyadic::ZERO, Misconception::TemperatureOfNumber),
            (is_hot && given == gap, Misconception::GapNotHalved),
            (is_hot && given == gap.half(), Misconception::HalfGapForTemperature),
            (gives(Measure::Mean)?, Misconception::MeanAndTemperatureSwapped),
        ],
    };
    Ok(Misconception::first_of(candidates))
}

/// How many moves the subject can last as it is given, if it is a drawing or one game in braces.
fn written_birthday(engine: &mut Engine, subject: &Expression) -> BudgetResult<Option<Dyadic>> {
    let [Term::Form(_)] = &subject.terms[..] else {
        return Ok(subject.as_finite_drawing().map(|graph| Dyadic::whole(graph.edge_count())));
    };
    let mut latest = -Dyadic::ONE;
    for option in engine.options_of(subject)?.concat() {
        latest = latest.max(engine.arena().measure(option, Measure::Birthday)?);
    }
    Ok(Some(&latest + &Dyadic::ONE))
}

/// The numbers that `player` reaches by also making the second move.
fn stops_after_two_moves(arena: &mut Arena, game: GameId, player: Player) -> BudgetResult<Vec<Dyadic>> {
    arena.options(game, player)?.into_iter().map(|option| arena.stop(option, player)).collect()
}
