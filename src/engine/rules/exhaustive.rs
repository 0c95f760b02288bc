//! Solves a drawing under any rule set by trying every line of play. The time is exponential in the edges.

use crate::engine::Engine;
use crate::game::Player;
use crate::position::{EdgeSet, Graph, Play};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{GameId, Options};
use rustc_hash::FxHashMap;

/// The value of each set of standing edges that has been solved.
type ValueCache = FxHashMap<EdgeSet, GameId>;

/// The bytes reserved for each entry of [`ValueCache`], and for each range of edges in the entry's key.
const ENTRY_BYTES: usize = 64;

/// The bytes reserved for each run of a position whose options are being searched.
const HELD_RUN_BYTES: usize = 256;

/// The canonical value of a drawing.
pub fn value(engine: &mut Engine, graph: &Graph) -> BudgetResult<GameId> {
    value_of_play(engine, &Play::new(graph), &mut ValueCache::default())
}

/// The first cuts with which `player` wins, found by trying each edge.
pub fn winning_cuts(engine: &mut Engine, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
    let mut winning = Vec::new();
    for edge in 1..=graph.edge_count() {
        engine.budget().charge(cost_of_cut(graph))?;
        if engine.cut_wins(graph, edge, player)? {
            winning.push(edge..=edge);
        }
    }
    Ok(EdgeSet::new(winning, false))
}

/// The value of a game in progress, computed recursively from the values of its options.
fn value_of_play(engine: &mut Engine, play: &Play, cache: &mut ValueCache) -> BudgetResult<GameId> {
    let standing = play.standing();
    if let Some(&known) = cache.get(&standing) {
        return Ok(known);
    }
    let mut options = [Options::new(), Options::new()];
    let legal = Player::BOTH.map(|player| engine.legal_edges(play.graph(), player));
    // An edge has its `id` in the starting position, and its `number` among the edges that still stand.
    for (number, id) in (1..).zip(standing.edges()) {
        for player in Player::BOTH {
            engine.budget().charge(cost_of_cut(play.graph()))?;
            if legal[player].contains(number)
                && let Some(after) = play.cut(id)
            {
                options[player].push(holding(engine, &after, |engine| value_of_play(engine, &after, cache))?);
            }
        }
    }
    let value = engine.arena().form(options)?;
    engine.budget().reserve(ENTRY_BYTES * (1 + standing.ranges().len()))?;
    cache.insert(standing, value);
    Ok(value)
}

/// Runs one level of a search, and charges the budget for the position that stays in memory meanwhile.
pub fn holding<T>(
    engine: &mut Engine,
    play: &Play,
    search: impl FnOnce(&mut Engine) -> BudgetResult<T>,
) -> BudgetResult<T> {
    let bytes = HELD_RUN_BYTES * play.graph().runs.len();
    engine.budget().reserve(bytes)?;
    let result = engine.recurse(search);
    engine.budget().release(bytes);
    result
}

/// The work charged for making one cut in `graph`.
fn cost_of_cut(graph: &Graph) -> u64 {
    12 + 2 * u64::from(graph.vertices)
}
