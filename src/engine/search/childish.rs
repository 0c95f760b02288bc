//! Values a position of Childish Hackenbush by a memoised search over its sets of standing edges.
//!
//! The colon principle fails in this game, so the only reduction is that parts add at the ground.

use super::bit_graph::{BitGraph, EdgeBits, each_edge};
use super::childish_table;
use crate::game::{Colour, Player};
use crate::position::Graph;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Arena, Dyadic, GameId, Options};
use rustc_hash::FxHashMap;

/// A graph of up to this many edges gets an array with a slot for every set of edges, which is faster than a hash map.
const MOST_INDEXED_EDGES: u64 = 24;
/// The memory that is charged for an entry of the hash map. It allows for the peak while the map doubles in size.
const ENTRY_BYTES: usize = 96;

/// The search of one graph, with the values that it has found.
pub struct ChildishSearch {
    graph: BitGraph,
    /// For a small graph, the index of each set's value plus 1, or 0 if the value is unknown.
    indexed: Vec<u32>,
    /// For a larger graph, the value of each set that has been solved.
    hashed: FxHashMap<EdgeBits, GameId>,
}

impl ChildishSearch {
    /// Returns `None` if the graph has too many edges.
    pub fn new(graph: &Graph, arena: &mut Arena) -> BudgetResult<Option<Self>> {
        let Some(bit_graph) = BitGraph::new(graph) else { return Ok(None) };
        let slots = if graph.edge_count() <= MOST_INDEXED_EDGES { 1 << graph.edge_count() } else { 0 };
        arena.budget.reserve(slots * size_of::<u32>())?;
        Ok(Some(Self { graph: bit_graph, indexed: vec![0; slots], hashed: FxHashMap::default() }))
    }

    /// Gives the search's memory back to the budget.
    pub fn finish(self, arena: &mut Arena) {
        arena.budget.release(self.indexed.len() * size_of::<u32>() + self.hashed.len() * ENTRY_BYTES);
    }

    /// The value of the whole graph, or of what is left once the edge with the number `cut` is cut.
    pub fn value_after(&mut self, cut: Option<u64>, arena: &mut Arena) -> BudgetResult<GameId> {
        let edges = self.graph.standing(self.graph.all() & !cut.map_or(0, |edge| 1 << (edge - 1)));
        if self.indexed.first() == Some(&0) && self.graph.of_colour(Colour::Green) == 0 {
            childish_table::fill(&mut self.indexed, &self.graph, arena)?;
        }
        self.value(edges, arena)
    }

    #[inline]
    fn value(&mut self, edges: EdgeBits, arena: &mut Arena) -> BudgetResult<GameId> {
        let known = match self.indexed.is_empty() {
            true => self.hashed.get(&edges).copied(),
            false => self.indexed[edges as usize].checked_sub(1).map(GameId::from_index),
        };
        known.map_or_else(|| self.solve_and_store(edges, arena), Ok)
    }

    fn solve_and_store(&mut self, edges: EdgeBits, arena: &mut Arena) -> BudgetResult<GameId> {
        let value = arena.recurse(|arena| self.solve(edges, arena))?;
        if self.indexed.is_empty() {
            arena.budget.reserve(ENTRY_BYTES)?;
            self.hashed.insert(edges, value);
        } else {
            self.indexed[edges as usize] = value.index() + 1;
        }
        Ok(value)
    }

    fn solve(&mut self, edges: EdgeBits, arena: &mut Arena) -> BudgetResult<GameId> {
        let green = self.graph.of_colour(Colour::Green);
        // If every edge is one player's, that player can take them one at a time from the top.
        if let Some(owner) = Player::BOTH.into_iter().find(|owner| edges & !self.graph.of_colour(owner.colour()) == 0) {
            return arena.number(Dyadic::whole(edges.count_ones()).seen_by(owner));
        }
        arena.budget.charge(4 + u64::from(edges.count_ones()))?;
        let part = self.graph.first_part(edges);
        if part.edges != edges {
            let (first, rest) = (self.value(part.edges, arena)?, self.value(edges ^ part.edges, arena)?);
            return arena.add(first, rest);
        }
        if edges & !green == 0 {
            return arena.nimber(part.nimber.into());
        }
        let mut options = [Options::new(), Options::new()];
        for edge in each_edge(edges & (green | !part.supports)) {
            let cut: EdgeBits = 1 << edge;
            let rest = if part.supports & cut == 0 { edges ^ cut } else { self.graph.standing(edges ^ cut) };
            let value = self.value(rest, arena)?;
            for player in Player::BOTH {
                if self.graph.cuttable(player) & cut != 0 && !options[player].contains(&value) {
                    options[player].push(value);
                }
            }
        }
        arena.form(options)
    }
}
