//! Decides who wins a jungle (a drawing with only green edges on the ground) without finding its value.
//!
//! This is a memoised win-or-lose search, which stops at the first winning move.

mod ground_edges;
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

/// One component of a sum of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Summand {
    /// A drawing that was too hard to value, as an index into [`OutcomeSearch::drawings`].
    Drawn(usize),
    /// A component whose value is known.
    Valued(GameId),
}

/// The caches of one win-or-lose search.
#[derive(Default)]
struct OutcomeSearch {
    /// The components that could not be valued.
    drawings: Vec<Rc<Graph>>,
    /// The summand that stands for each component seen so far.
    summand_cache: FxHashMap<Rc<Graph>, Summand>,
    /// Whether the player, moving first, wins the sum.
    wins_cache: FxHashMap<(Player, Vec<Summand>), bool>,
    /// The memory to give back to the budget when the search ends.
    reserved_bytes: usize,
}

/// The work allowed for valuing the jungle in the first round. It is enough for most jungles.
const FIRST_ROUND_WORK: u64 = 200_000;
/// The work allowed for a quick attempt to value a component that arises during the search.
const QUICK_VALUE_WORK: u64 = 400;
/// The estimated memory of an entry in `summand_cache`, apart from the graph's runs.
const SUMMAND_ENTRY_BYTES: usize = 160;
/// The estimated memory of an entry in `wins_cache`, apart from its summands.
const WINS_ENTRY_BYTES: usize = 128;

impl Engine {
    /// The outcome of `jungle + beside`.
    pub fn jungle_outcome(&mut self, jungle: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let mut search = OutcomeSearch::default();
        let outcome = self.outcome_in_rounds(&mut search, jungle, beside);
        self.budget().release(search.reserved_bytes);
        outcome
    }

    /// The outcome of `jungle + beside`, from the values of the jungle's parts. The last part is compared with the
    /// rest, which is much cheaper than adding it.
    fn outcome_by_parts(&mut self, jungle: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let (blocks, mut sum, mut last) = (Blocks::of(jungle), GameId::ZERO, beside);
        for runs in blocks.parts() {
            let mut runs = runs.to_vec();
            runs.sort_unstable();
            let value = self.position_value(&jungle.extract(&runs, GROUND).0)?;
            sum = self.arena.add(sum, std::mem::replace(&mut last, value))?;
        }
        let opposite = self.arena.negate(sum)?;
        self.arena.compare(last, opposite)
    }

    /// Alternates between computing the value and searching for the winner, because either can be the quicker. Each
    /// round allows more work, and both methods keep their caches between rounds.
    fn outcome_in_rounds(
        &mut self,
        search: &mut OutcomeSearch,
        jungle: &Graph,
        beside: GameId,
    ) -> BudgetResult<Outcome> {
        let mut share = FIRST_ROUND_WORK + 16 * jungle.runs.len() as u64;
        loop {
            // A round gives one share of work to the value and two shares to the search. In the last round, the search
            // gets all that is left.
            let is_last_round = self.budget().remaining() <= 3 * share;
            let by_value = self.with_work_limit(share, |engine| engine.outcome_by_parts(jungle, beside));
            if by_value.is_ok() {
                return by_value;
            }
            let work = if is_last_round { u64::MAX } else { 2 * share };
            let by_search = self.with_work_limit(work, |engine| search.outcome(engine, jungle, beside, share));
            if is_last_round || by_search != Err(Exhausted::Work) {
                return by_search;
            }
            share *= 4;
        }
    }
}

impl OutcomeSearch {
    /// Searches for the outcome of `jungle + beside`, after spending about `effort` on valuing the jungle's components.
    fn outcome(&mut self, engine: &mut Engine, jungle: &Graph, beside: GameId, effort: u64) -> BudgetResult<Outcome> {
        let mut sum = self.summands_of(engine, jungle, Some(effort))?;
        sum.push(Summand::Valued(beside));
        let left = self.wins(engine, Player::Left, sum.clone())?;
        Ok(Outcome::from_first_moves(left, self.wins(engine, Player::Right, sum)?))
    }

    /// Splits a graph into the components that meet only at the ground, and tries to value each.
    ///
    /// With `Some(effort)`, the components share that much work, and those that failed before are tried again. With
    /// `None`, only new components are tried, and only briefly.
    fn summands_of(&mut self, engine: &mut Engine, graph: &Graph, effort: Option<u64>) -> BudgetResult<Vec<Summand>> {
        engine.budget().charge(12 + 4 * graph.runs.len() as u64)?;
        let blocks = Blocks::of(graph);
        let work_each =
            effort.map_or(QUICK_VALUE_WORK, |effort| effort / blocks.standing_on(GROUND).len().max(1) as u64);
        let mut summands = Vec::new();
        for runs in blocks.parts() {
            let mut runs = runs.to_vec();
            runs.sort_unstable();
            let (component, _) = graph.extract(&runs, GROUND);
            let graph = Rc::new(component);
            let known = self.summand_cache.get(&graph).copied();
            if let Some(summand) = known
                && (effort.is_none() || matches!(summand, Summand::Valued(_)))
            {
                summands.push(summand);
                continue;
            }
            self.reserve(engine, SUMMAND_ENTRY_BYTES + size_of_val(&graph.runs[..]))?;
            let summand = match engine
                .with_work_limit(work_each + 8 * runs.len() as u64, |engine| engine.position_value(&graph))
            {
                Ok(value) => Summand::Valued(value),
                Err(_) => known.unwrap_or_else(|| {
                    self.drawings.push(graph.clone());
                    Summand::Drawn(self.drawings.len() - 1)
                }),
            };
            self.summand_cache.insert(graph, summand);
            summands.push(summand);
        }
        Ok(summands)
    }

    /// Whether `player` wins the sum by moving first.
    fn wins(&mut self, engine: &mut Engine, player: Player, sum: Vec<Summand>) -> BudgetResult<bool> {
        engine.budget().charge(4 + sum.len() as u64)?;
        let key = (player, normalise_sum(engine, sum)?);
        if let Some(&known) = self.wins_cache.get(&key) {
            return Ok(known);
        }
        let (_, sum) = &key;
        // Moves are searched only if neither the ground edges nor the known values settle the question.
        let settled = match self.as_jungle_with_few_ground_edges(engine, sum) {
            Some(jungle) => {
                let wins_first = engine.wins_by_ground_edges(&jungle)?;
                if let Some(wins) = wins_first[player.opponent()] {
                    self.remember(engine, (player.opponent(), sum.clone()), wins)?;
                }
                wins_first[player]
            }
            None => wins_by_values(engine, player, sum)?,
        };
        let wins = match settled {
            Some(wins) => wins,
            None => engine.recurse(|engine| self.has_winning_move(engine, player, sum))?,
        };
        self.remember(engine, key, wins)?;
        Ok(wins)
    }

    /// Caches whether a player wins a sum by moving first.
    fn remember(&mut self, engine: &mut Engine, key: (Player, Vec<Summand>), wins: bool) -> BudgetResult<()> {
        self.reserve(engine, WINS_ENTRY_BYTES + size_of_val(&key.1[..]))?;
        self.wins_cache.insert(key, wins);
        Ok(())
    }

    /// Reserves memory that is given back when the search ends.
    fn reserve(&mut self, engine: &mut Engine, bytes: usize) -> BudgetResult<()> {
        engine.budget().reserve(bytes)?;
        self.reserved_bytes += bytes;
        Ok(())
    }

    /// The sum as one drawing, with a green stalk for each nimber, if it has few enough ground edges for
    /// [`Engine::wins_by_ground_edges`]. `None` also if every summand is valued, or if some value is not a nimber.
    fn as_jungle_with_few_ground_edges(&self, engine: &Engine, sum: &[Summand]) -> Option<Graph> {
        // The sum is sorted with its drawings first, so this tests whether it has any.
        let Summand::Drawn(_) = sum.first()? else { return None };
        let mut jungle = Graph::default();
        for summand in sum {
            match *summand {
                Summand::Drawn(index) => jungle.add(&self.drawings[index], false),
                Summand::Valued(value) => {
                    let (length, to) = (engine.arena.as_nimber(value)?, jungle.new_vertex());
                    jungle.runs.push(Run { from: GROUND, to, colour: Colour::Green, length });
                }
            }
        }
        let few = ground_edges::ground_edges(&jungle).count() <= ground_edges::MOST_GROUND_EDGES;
        few.then_some(jungle)
    }

    /// Tries each move of `player` in the sum until one leaves the opponent losing.
    fn has_winning_move(&mut self, engine: &mut Engine, player: Player, sum: &[Summand]) -> BudgetResult<bool> {
        for (position_in_sum, summand) in sum.iter().enumerate() {
            let sum_with = |moved: &[Summand]| [&sum[..position_in_sum], moved, &sum[position_in_sum + 1..]].concat();
            match *summand {
                Summand::Valued(value) => {
                    for option in engine.arena.options(value, player)? {
                        if !self.wins(engine, player.opponent(), sum_with(&[Summand::Valued(option)]))? {
                            return Ok(true);
                        }
                    }
                }
                Summand::Drawn(index) => {
                    let graph = self.drawings[index].clone();
                    // Cuts at the ground come first: they leave the least to search.
                    let mut runs: Vec<_> =
                        graph.runs.iter().enumerate().filter(|(_, run)| player.may_cut(run.colour)).collect();
                    runs.sort_by_key(|(_, run)| run.from != GROUND && run.to != GROUND);
                    for (run, offset) in
                        runs.into_iter().flat_map(|(index, run)| (0..run.length).map(move |at| (index, at)))
                    {
                        let after_cut = self.summands_of(engine, &graph.cut(run, offset), None)?;
                        if !self.wins(engine, player.opponent(), sum_with(&after_cut))? {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        Ok(false)
    }
}

/// Puts a sum in a standard form for use as a cache key. The summands are sorted, and those with a closed form (a
/// number plus ups plus a nimber) are added into one.
fn normalise_sum(engine: &mut Engine, sum: Vec<Summand>) -> BudgetResult<Vec<Summand>> {
    let (mut closed_total, mut summands) = (GameId::ZERO, Vec::with_capacity(sum.len()));
    for summand in sum {
        match summand {
            Summand::Valued(value) if engine.arena.as_closed_form(value).is_some() => {
                closed_total = engine.arena.add(closed_total, value)?
            }
            _ => summands.push(summand),
        }
    }
    summands.sort_unstable();
    if closed_total != GameId::ZERO {
        summands.push(Summand::Valued(closed_total));
    }
    Ok(summands)
}

/// Whether `player` wins a sum of known values by moving first, decided without adding the values.
///
/// Returns `None` if some summand is not valued, or if neither a comparison nor atomic weights decide it.
fn wins_by_values(engine: &mut Engine, player: Player, sum: &[Summand]) -> BudgetResult<Option<bool>> {
    let arena = &mut engine.arena;
    let valued = |summand: &Summand| if let Summand::Valued(value) = summand { Some(*value) } else { None };
    let Some(values) = sum.iter().map(valued).collect::<Option<Vec<GameId>>>() else {
        return Ok(None);
    };
    // The player wins `a + b` by starting unless the opponent likes `a` at least as much as `-b`.
    if values.len() <= 2 {
        let [a, b] = [0, 1].map(|position_in_sum| values.get(position_in_sum).copied().unwrap_or(GameId::ZERO));
        let opposite = arena.negate(b)?;
        return Ok(Some(!arena.at_least_as_good(player.opponent(), a, opposite)?));
    }
    if !values.iter().all(|&value| arena.is_all_small(value)) {
        return Ok(None);
    }
    // Atomic weights add. A player who is two ahead wins whoever starts, and a player for whom the weight is positive
    // or confused with zero wins by starting.
    let mut weight = GameId::ZERO;
    for value in values {
        let value_weight = arena.atomic_weight(value)?;
        weight = arena.add(weight, value_weight)?;
    }
    let two_behind = arena.number(crate::value::Dyadic::whole(-2).seen_by(player))?;
    if !arena.at_least_as_good(player.opponent(), weight, GameId::ZERO)? {
        return Ok(Some(true));
    }
    Ok(arena.at_least_as_good(player.opponent(), weight, two_behind)?.then_some(false))
}
