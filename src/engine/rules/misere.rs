//! Misère play: the cuts are those of normal play, but a player who has none wins.
//!
//! Positions have outcomes and no values. Parts do not add, so a position that no theorem settles is searched whole.

use super::{RuleSet, exhaustive};
use crate::engine::misere_theorems::{GroundCount, MisereMethod, MisereNim, feet};
use crate::engine::search::MisereSearch;
use crate::engine::trace::Working;
use crate::engine::{Engine, cost_of_pass};
use crate::game::{Colour, Outcome, Player, Rules};
use crate::position::{EdgeSet, Graph, Play};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::GameId;
use rustc_hash::FxHashMap;

/// The memory that is charged for an entry of [`Results`], and for each range of edges in its key.
const ENTRY_BYTES: usize = 64;

pub struct Misere;

/// Whether a player wins by starting on a set of edges.
type Results = FxHashMap<(EdgeSet, Player), bool>;

impl RuleSet for Misere {
    fn has_values(&self) -> bool {
        false
    }

    fn value(&self, _: &mut Engine, _: &Graph) -> BudgetResult<GameId> {
        Err(Exhausted::Undefined)
    }

    fn outcome_of_sum(&self, engine: &mut Engine, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        if beside != GameId::ZERO {
            return Err(Exhausted::Undefined);
        }
        let (play, mut known) = (Play::new(graph), Results::default());
        let left = wins_first(engine, &play, Player::Left, &mut known)?;
        let right = if graph.is_green() { left } else { wins_first(engine, &play, Player::Right, &mut known)? };
        Ok(Outcome::from_first_moves(left, right))
    }

    fn winning_cuts(&self, engine: &mut Engine, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        let (count, legal) = (GroundCount::of(graph), self.legal_edges(graph, player));
        match (count.wins_first(player), count.wins_first(player.opponent())) {
            (Some(false), _) => return Ok(EdgeSet::default()),
            // No cut adds an edge on the ground, so every cut keeps the player ahead.
            (_, Some(false)) => return Ok(legal),
            // The counts are level, and only a cut on the ground tips them.
            _ if count.of_colour(Colour::Green) == 0 => return Ok(own_feet(graph, player)),
            _ => {}
        }
        if let MisereMethod::Nim(heaps) = engine.misere_method(graph)? {
            let position = MisereNim::of(&heaps);
            return engine.green_cuts_with_part_goals(graph, |heap| position.winning_size(heap));
        }
        let mut winning = Vec::new();
        if let Some(mut search) = MisereSearch::new(graph) {
            let searched = legal.edges().try_for_each(|edge| {
                let wins = !search.wins_after(Some(edge), player.opponent(), engine.budget())?;
                winning.extend(wins.then_some(edge..=edge));
                Ok(())
            });
            search.finish(engine.budget());
            return searched.map(|()| EdgeSet::new(winning, false));
        }
        let (play, mut known) = (Play::new(graph), Results::default());
        for edge in legal.edges() {
            if cut_wins(engine, &play, edge, player, &mut known)? {
                winning.push(edge..=edge);
            }
        }
        Ok(EdgeSet::new(winning, false))
    }

    fn name(&self) -> Option<Rules> {
        Some(Rules::Misere)
    }

    fn working(&self, engine: &mut Engine, play: &Play, _needs_value: bool) -> BudgetResult<Working> {
        engine.misere_working(play)
    }
}

/// The edges of the player's colour that touch the ground.
fn own_feet(graph: &Graph, player: Player) -> EdgeSet {
    let own = graph.numbered().filter(|(run, _)| run.colour == player.colour());
    let feet = own.flat_map(|(run, edges)| feet(run).map(move |offset| edges.start() + offset));
    EdgeSet::new(feet.map(|edge| edge..=edge).collect(), false)
}

/// Whether `player` wins by starting: by a theorem if one applies, and otherwise by search.
fn wins_first(engine: &mut Engine, play: &Play, player: Player, known: &mut Results) -> BudgetResult<bool> {
    let graph = play.graph();
    if let Some(wins) = GroundCount::of(graph).wins_first(player) {
        return Ok(wins);
    }
    match engine.misere_method(graph)? {
        MisereMethod::Nim(heaps) => return Ok(MisereNim::of(&heaps).first_player_wins()),
        MisereMethod::Sprigs => {
            let star = engine.arena.nimber(1)?;
            return Ok(engine.under_normal_rules(|engine| engine.outcome_of_sum(graph, star))?.wins_first(player));
        }
        MisereMethod::Search => {}
    }
    let key = (play.standing(), player);
    if let Some(&wins) = known.get(&key) {
        return Ok(wins);
    }
    let wins = match MisereSearch::new(graph) {
        Some(mut search) => {
            let wins = search.wins_after(None, player, engine.budget());
            search.finish(engine.budget());
            wins?
        }
        None => has_winning_cut(engine, play, player, known)?,
    };
    engine.budget().reserve(ENTRY_BYTES * (1 + key.0.ranges().len()))?;
    known.insert(key, wins);
    Ok(wins)
}

/// Tries each cut of a position that is too large for [`MisereSearch`]. A green edge is on the ground, so there is one.
fn has_winning_cut(engine: &mut Engine, play: &Play, player: Player, known: &mut Results) -> BudgetResult<bool> {
    for number in Misere.legal_edges(play.graph(), player).edges() {
        if cut_wins(engine, play, number, player, known)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether `player` wins by cutting the edge that has this number among the standing edges.
fn cut_wins(engine: &mut Engine, play: &Play, number: u64, player: Player, known: &mut Results) -> BudgetResult<bool> {
    engine.budget().charge(2 * cost_of_pass(play.graph()) + u64::from(play.graph().vertices))?;
    let Some(after) = play.id_of(number).and_then(|id| play.cut(id)) else { return Ok(false) };
    Ok(!exhaustive::holding(engine, &after, |engine| wins_first(engine, &after, player.opponent(), known))?)
}
