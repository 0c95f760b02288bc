//! Finds who wins a misère position by a memoised search that stops at the first winning cut.
//!
//! The theorems of `misere_theorems.rs` are applied at every step, and end most lines early.

use super::bit_graph::{BitGraph, EdgeBits, each_edge};
use crate::engine::misere_theorems::{GroundCount, MisereNim};
use crate::game::{Colour, Player};
use crate::position::Graph;
use crate::support::{Budget, BudgetResult};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The memory that is charged for an entry of the table. It allows for the peak while the table doubles in size.
const ENTRY_BYTES: usize = 96;

/// The search of one graph, with the results that it has found.
pub struct MisereSearch {
    graph: BitGraph,
    /// For each player, whether that player wins by starting on each set of edges.
    known: [FxHashMap<EdgeBits, bool>; 2],
}

/// What one pass over the parts of a position shows.
struct Survey {
    /// The edges whose cut makes other edges fall.
    supports: EdgeBits,
    /// The parts as Nim heaps, with the sizes that they have in normal play when every edge is green.
    heaps: MisereNim,
    /// Whether each part has only one edge on the ground.
    has_single_feet: bool,
}

impl MisereSearch {
    /// Returns `None` if the graph has too many edges.
    pub fn new(graph: &Graph) -> Option<Self> {
        Some(Self { graph: BitGraph::new(graph)?, known: Default::default() })
    }

    /// Gives the search's memory back to the budget.
    pub fn finish(self, budget: &mut Budget) {
        budget.release(self.known.iter().map(|known| known.len() * ENTRY_BYTES).sum());
    }

    /// Whether `player` wins by starting on the whole graph, or on what is left once the edge with the number `cut` is
    /// cut.
    pub fn wins_after(&mut self, cut: Option<u64>, player: Player, budget: &mut Budget) -> BudgetResult<bool> {
        let edges = self.graph.standing(self.graph.all() & !cut.map_or(0, |edge| 1 << (edge - 1)));
        self.wins(edges, player, budget)
    }

    /// The recursion is no deeper than the number of edges, so it needs no guard.
    fn wins(&mut self, edges: EdgeBits, player: Player, budget: &mut Budget) -> BudgetResult<bool> {
        let is_green = self.is_green(edges);
        // In a green position both players have the same moves, so they share a table.
        let player = if is_green { Player::Left } else { player };
        if let Some(known) = self.settled(edges, player) {
            return Ok(known);
        }
        budget.charge(8 + 2 * u64::from(edges.count_ones()))?;
        let survey = self.survey(edges);
        let wins = match is_green && survey.has_single_feet {
            true => survey.heaps.first_player_wins(),
            false => self.has_winning_cut(edges, survey.supports, player, budget)?,
        };
        budget.reserve(ENTRY_BYTES)?;
        self.known[player].insert(edges, wins);
        Ok(wins)
    }

    /// Whether `player` wins by starting, if that is known without a search.
    fn settled(&self, edges: EdgeBits, player: Player) -> Option<bool> {
        if edges & self.graph.cuttable(player) == 0 {
            return Some(true);
        }
        let feet = edges & self.graph.grounded();
        let count =
            GroundCount(Colour::ALL.map(|colour| u64::from((feet & self.graph.of_colour(colour)).count_ones())));
        count.wins_first(player).or_else(|| self.known[player].get(&edges).copied())
    }

    fn has_winning_cut(
        &mut self,
        edges: EdgeBits,
        supports: EdgeBits,
        player: Player,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        let mut open = SmallVec::<[(u32, EdgeBits); 24]>::new();
        for edge in each_edge(edges & self.graph.cuttable(player)) {
            let cut: EdgeBits = 1 << edge;
            let rest = if supports & cut == 0 { edges ^ cut } else { self.graph.standing(edges ^ cut) };
            match self.settled(rest, if self.is_green(rest) { Player::Left } else { player.opponent() }) {
                Some(false) => return Ok(true),
                Some(true) => {}
                None => open.push((self.rank(rest, player), rest)),
            }
        }
        open.sort_unstable();
        // The cuts that look unlikely to win are tried last.
        let mut unlikely = SmallVec::<[EdgeBits; 24]>::new();
        for (_, rest) in open {
            if !self.may_be_lost(rest, budget)? {
                unlikely.push(rest);
            } else if !self.wins(rest, player.opponent(), budget)? {
                return Ok(true);
            }
        }
        for rest in unlikely {
            if !self.wins(rest, player.opponent(), budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A guess at how good it is for `player` to leave these edges: it is best to have few edges to cut on the ground,
    /// and then few in all. The lowest rank is tried first, so it affects only speed.
    fn rank(&self, rest: EdgeBits, player: Player) -> u32 {
        ((rest & self.graph.cuttable(player) & self.graph.grounded()).count_ones() << 8) + rest.count_ones()
    }

    /// A guess at whether the player who starts on these edges can lose. A green position that is not Nim is still most
    /// often lost when its nim-sum is 0.
    fn may_be_lost(&mut self, edges: EdgeBits, budget: &mut Budget) -> BudgetResult<bool> {
        if !self.is_green(edges) {
            return Ok(true);
        }
        budget.charge(u64::from(edges.count_ones()))?;
        let Survey { heaps, has_single_feet, .. } = self.survey(edges);
        Ok(if has_single_feet { !heaps.first_player_wins() } else { heaps.nim_sum == 0 })
    }

    fn is_green(&self, edges: EdgeBits) -> bool {
        edges & !self.graph.of_colour(Colour::Green) == 0
    }

    fn survey(&mut self, mut edges: EdgeBits) -> Survey {
        let mut survey = Survey { supports: 0, heaps: MisereNim::default(), has_single_feet: true };
        while edges != 0 {
            let part = self.graph.first_part(edges);
            survey.supports |= part.supports;
            survey.heaps.add(part.nimber.into());
            survey.has_single_feet &= (part.edges & self.graph.grounded()).count_ones() == 1;
            edges ^= part.edges;
        }
        survey
    }
}
