//! Who wins a jungle, by playing it out: a yes-or-no search that stops at the first winning move.

mod legs;
#[cfg(test)]
mod tests;

use crate::engine::Engine;
use crate::game::{Colour, Outcome, Player};
use crate::position::{Blocks, GROUND, Graph, Run};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::GameId;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A summand: a value, or a part of the drawing that was too hard to value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Part {
    Drawn(usize),
    Valued(GameId),
}

#[derive(Default)]
struct OutcomeSearch {
    drawn: Vec<Rc<Graph>>,
    parts: FxHashMap<Rc<Graph>, Part>,
    /// Whether the player, moving first, wins the sum.
    known: FxHashMap<(Player, Vec<Part>), bool>,
    /// Bytes to give back when the duel ends.
    reserved: usize,
}

/// The work of the first round. Most jungles are valued within it.
const FIRST_ROUND: u64 = 200_000;
/// The work spent on valuing a part that turns up in play.
const GLANCE: u64 = 400;

impl Engine {
    /// The outcome of `jungle + beside`. Neither values nor play is always the quicker way, so
    /// they take turns with growing shares of work, and each keeps what it has found.
    pub fn jungle_outcome(&mut self, jungle: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let mut duel = OutcomeSearch::default();
        let outcome = self.in_rounds(&mut duel, jungle, beside);
        self.budget().release(duel.reserved);
        outcome
    }

    fn in_rounds(&mut self, duel: &mut OutcomeSearch, jungle: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let mut share = FIRST_ROUND + 16 * jungle.runs.len() as u64;
        loop {
            let last = self.budget().remaining() <= 3 * share;
            let by_value = self.within(share, |engine| {
                let (value, opposite) = (engine.position_value(jungle)?, engine.arena.negate(beside)?);
                engine.arena.compare(value, opposite)
            });
            if by_value.is_ok() {
                return by_value;
            }
            let work = if last { u64::MAX } else { 2 * share };
            let by_play = self.within(work, |engine| duel.outcome(engine, jungle, beside, share));
            if last || by_play != Err(Exhausted::Work) {
                return by_play;
            }
            share *= 4;
        }
    }
}

impl OutcomeSearch {
    fn outcome(&mut self, engine: &mut Engine, jungle: &Graph, beside: GameId, effort: u64) -> BudgetResult<Outcome> {
        let mut sum = self.parts_of(engine, jungle, Some(effort))?;
        sum.push(Part::Valued(beside));
        let left = self.wins(engine, Player::Left, sum.clone())?;
        Ok(Outcome::from_first_moves(left, self.wins(engine, Player::Right, sum)?))
    }

    /// The parts that meet only at the ground. With an `effort`, hard ones are tried again.
    fn parts_of(&mut self, engine: &mut Engine, graph: &Graph, effort: Option<u64>) -> BudgetResult<Vec<Part>> {
        engine.budget().charge(12 + 4 * graph.runs.len() as u64)?;
        let blocks = Blocks::of(graph);
        let each = effort.map_or(GLANCE, |effort| effort / blocks.on(GROUND).len().max(1) as u64);
        let mut parts = Vec::new();
        for runs in blocks.parts() {
            let mut runs = runs.to_vec();
            runs.sort_unstable();
            let graph = Rc::new(graph.extract(&runs, GROUND).0);
            let known = self.parts.get(&graph).copied();
            if let Some(part) = known.filter(|part| effort.is_none() || matches!(part, Part::Valued(_))) {
                parts.push(part);
                continue;
            }
            self.reserve(engine, 160 + size_of_val(&graph.runs[..]))?;
            let part = match engine.within(each + 8 * runs.len() as u64, |engine| engine.position_value(&graph)) {
                Ok(value) => Part::Valued(value),
                Err(_) => known.unwrap_or_else(|| {
                    self.drawn.push(graph.clone());
                    Part::Drawn(self.drawn.len() - 1)
                }),
            };
            self.parts.insert(graph, part);
            parts.push(part);
        }
        Ok(parts)
    }

    fn wins(&mut self, engine: &mut Engine, player: Player, sum: Vec<Part>) -> BudgetResult<bool> {
        engine.budget().charge(4 + sum.len() as u64)?;
        let key = (player, tidy(engine, sum)?);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let settled = match self.on_few_legs(engine, &key.1) {
            Some(jungle) => {
                let verdicts = engine.wins_by_legs(&jungle)?;
                if let Some(wins) = verdicts[player.opponent()] {
                    self.remember(engine, (player.opponent(), key.1.clone()), wins)?;
                }
                verdicts[player]
            }
            None => by_values(engine, player, &key.1)?,
        };
        let wins = match settled {
            Some(wins) => wins,
            None => engine.recurse(|engine| self.has_winning_move(engine, player, &key.1))?,
        };
        self.remember(engine, key, wins)?;
        Ok(wins)
    }

    fn remember(&mut self, engine: &mut Engine, key: (Player, Vec<Part>), wins: bool) -> BudgetResult<()> {
        self.reserve(engine, 128 + size_of_val(&key.1[..]))?;
        self.known.insert(key, wins);
        Ok(())
    }

    fn reserve(&mut self, engine: &mut Engine, bytes: usize) -> BudgetResult<()> {
        engine.budget().reserve(bytes)?;
        self.reserved += bytes;
        Ok(())
    }

    /// The sum as one drawing, with a stalk for its nimber, if that has few enough legs to count.
    fn on_few_legs(&self, engine: &Engine, sum: &[Part]) -> Option<Graph> {
        let Part::Drawn(_) = sum.first()? else { return None };
        let mut jungle = Graph::default();
        for part in sum {
            match *part {
                Part::Drawn(index) => jungle.add(&self.drawn[index], false),
                Part::Valued(value) => {
                    let (length, to) = (engine.arena.as_nimber(value)?, jungle.new_vertex());
                    jungle.runs.push(Run { from: GROUND, to, colour: Colour::Green, length });
                }
            }
        }
        let few = legs::legs(&jungle).count() <= legs::MOST_LEGS;
        few.then_some(jungle)
    }

    fn has_winning_move(&mut self, engine: &mut Engine, player: Player, sum: &[Part]) -> BudgetResult<bool> {
        for (place, part) in sum.iter().enumerate() {
            let with = |moved: &[Part]| [&sum[..place], moved, &sum[place + 1..]].concat();
            match *part {
                Part::Valued(value) => {
                    for option in engine.arena.options(value, player)? {
                        if !self.wins(engine, player.opponent(), with(&[Part::Valued(option)]))? {
                            return Ok(true);
                        }
                    }
                }
                Part::Drawn(index) => {
                    let graph = self.drawn[index].clone();
                    // Cuts at the ground come first: they leave the least to search.
                    let mut runs: Vec<_> =
                        graph.runs.iter().enumerate().filter(|(_, run)| player.may_cut(run.colour)).collect();
                    runs.sort_by_key(|(_, run)| run.from != GROUND && run.to != GROUND);
                    for (run, offset) in
                        runs.into_iter().flat_map(|(index, run)| (0..run.length).map(move |at| (index, at)))
                    {
                        let left = self.parts_of(engine, &graph.cut(run, offset), None)?;
                        if !self.wins(engine, player.opponent(), with(&left))? {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        Ok(false)
    }
}

/// The sum in a standard order, with its closed forms added into one.
fn tidy(engine: &mut Engine, sum: Vec<Part>) -> BudgetResult<Vec<Part>> {
    let (mut simple, mut parts) = (GameId::ZERO, Vec::with_capacity(sum.len()));
    for part in sum {
        match part {
            Part::Valued(value) if engine.arena.as_simple(value).is_some() => {
                simple = engine.arena.add(simple, value)?
            }
            _ => parts.push(part),
        }
    }
    parts.sort_unstable();
    parts.extend((simple != GameId::ZERO).then_some(Part::Valued(simple)));
    Ok(parts)
}

/// Settles a sum of values without adding them up, where that can be done.
fn by_values(engine: &mut Engine, player: Player, sum: &[Part]) -> BudgetResult<Option<bool>> {
    let arena = &mut engine.arena;
    let valued = |part: &Part| if let Part::Valued(value) = part { Some(*value) } else { None };
    let Some(values) = sum.iter().map(valued).collect::<Option<Vec<GameId>>>() else {
        return Ok(None);
    };
    if values.len() <= 2 {
        let [a, b] = [0, 1].map(|place| values.get(place).copied().unwrap_or(GameId::ZERO));
        let opposite = arena.negate(b)?;
        return Ok(Some(!arena.at_least_as_good(player.opponent(), a, opposite)?));
    }
    if !values.iter().all(|&value| arena.is_all_small(value)) {
        return Ok(None);
    }
    // Atomic weights add. A player who is two ahead wins whoever starts, and one whose weight is
    // above or confused with zero wins by starting.
    let mut weight = GameId::ZERO;
    for value in values {
        let more = arena.weight(value)?;
        weight = arena.add(weight, more)?;
    }
    let two_behind = arena.number(crate::value::Dyadic::whole(-2).seen_by(player))?;
    if !arena.at_least_as_good(player.opponent(), weight, GameId::ZERO)? {
        return Ok(Some(true));
    }
    Ok(arena.at_least_as_good(player.opponent(), weight, two_behind)?.then_some(false))
}
