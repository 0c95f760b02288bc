//! Finds who wins a position, without computing its exact value where that can be avoided.

use super::reduce::{LoadedBlock, MountainSplit, Reduction};
use super::{Engine, cost_of_pass};
use crate::game::{Outcome, Player};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, GameId};
use std::cmp::Ordering;

/// The binary places to which long loads are first rounded.
const FIRST_PLACES: usize = 4;

impl Engine {
    /// The outcome of `graph + beside`, found from the whole value of the graph.
    pub(super) fn outcome_from_value(&mut self, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let (value, opposite) = (self.position_value(graph)?, self.arena.negate(beside)?);
        self.arena.compare(value, opposite)
    }

    /// The outcome of `graph + beside` in normal play.
    ///
    /// The mountain (the blue-red part on the ground) is a number, and the jungle (the rest) is infinitesimal. So the
    /// jungle matters only if the mountain and the number part of `beside` add up to zero.
    pub(super) fn outcome_by_mountain(&mut self, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let Some((number, infinitesimal)) = self.arena.split(beside)? else {
            // `beside` is not a number plus an infinitesimal, as `+-1` is not, so the shortcut does not apply.
            return self.outcome_from_value(graph, beside);
        };
        self.budget().charge(cost_of_pass(graph))?;
        let split = MountainSplit::of(graph);
        // Any number outweighs any jungle.
        match self.compare_blue_red(&split.mountain, -number)? {
            Ordering::Equal => self.jungle_outcome(&split.jungle, infinitesimal),
            sign => Ok(Outcome::of_sign(sign)),
        }
    }

    /// Compares the value of a blue-red graph with the number `goal`.
    ///
    /// The hardest block is compared but not valued, which is cheaper. The blocks off the path to it are valued, and
    /// `goal` is adjusted for them at each step up that path.
    pub fn compare_blue_red(&mut self, graph: &Graph, mut goal: Dyadic) -> BudgetResult<Ordering> {
        self.budget().charge(cost_of_pass(graph))?;
        let blocks = Blocks::of(graph);
        let path = hardest_path(graph, &blocks);
        let mut reduction = Reduction::new(graph, &blocks, &[], |_| {});
        // Higher blocks have lower indices, so `path` is sorted in descending order.
        for index in (0..blocks.len()).filter(|index| path.binary_search_by(|step| index.cmp(step)).is_err()) {
            reduction.value_block(self, index)?;
        }
        goal = &goal - &reduction.take_load(self, GROUND)?.number;
        for index in path {
            let block = blocks.get(index);
            let Some(top) = block.bridge_top(graph) else {
                let loaded_block = reduction.take_loaded_block(self, index)?;
                return self.compare_cyclic_block(&loaded_block, &goal);
            };
            let run = graph.runs[block.runs[0] as usize];
            let owner = run.colour.owner().unwrap_or(Player::Left);
            self.budget().charge(2 * goal.cost())?;
            let Some(above) = goal.above_run(owner, run.length) else {
                // The run is better than the goal for its owner, whatever stands on it.
                return Ok(if owner == Player::Left { Ordering::Greater } else { Ordering::Less });
            };
            goal = &above - &reduction.take_load(self, top)?.number;
        }
        // The path ended with nothing above it, so what remains is to compare zero with the goal.
        Ok(goal.sign().reverse())
    }

    /// Compares the value of a cyclic blue-red block with `goal`.
    pub fn compare_cyclic_block(&mut self, loaded_block: &LoadedBlock, goal: &Dyadic) -> BudgetResult<Ordering> {
        self.compare_rounding_loads(loaded_block, |engine, block| engine.compare_by_search(block, goal))
    }

    /// Makes a comparison of a blue-red graph with some number.
    ///
    /// Each binary place of a load is one more move to search. The graph's value rises with each load, so long loads
    /// are first rounded down and up, which settles the comparison unless it is close.
    pub fn compare_rounding_loads(
        &mut self,
        loaded_block: &LoadedBlock,
        compare: impl Fn(&mut Self, &LoadedBlock) -> BudgetResult<Ordering>,
    ) -> BudgetResult<Ordering> {
        let most_places = loaded_block.loads.iter().map(|load| load.number.exponent()).max().unwrap_or(0);
        let precisions = std::iter::successors(Some(FIRST_PLACES), |places| Some(4 * places));
        for places in precisions.take_while(|places| 4 * places < most_places) {
            for (player, sign) in [(Player::Left, Ordering::Greater), (Player::Right, Ordering::Less)] {
                let mut rounded = loaded_block.clone();
                for load in &mut rounded.loads {
                    load.number = load.number.rounded_against(player, places);
                }
                if compare(self, &rounded)? == sign {
                    return Ok(sign);
                }
            }
        }
        compare(self, loaded_block)
    }

    /// Compares a cyclic blue-red block with `goal`. If its value would need a search, only the comparison is searched
    /// for.
    fn compare_by_search(&mut self, loaded_block: &LoadedBlock, goal: &Dyadic) -> BudgetResult<Ordering> {
        let needs_search = loaded_block.counted().is_none() && !self.searched_values.contains_key(loaded_block);
        if needs_search
            && let Some(compared) =
                self.with_blue_red_search(loaded_block, |search, budget| search.compare(None, goal, budget))
        {
            return compared;
        }
        let (split_value, _) = self.value_loaded_block(loaded_block)?;
        Ok(split_value.number.cmp(goal))
    }
}

/// How hard a part of a drawing is to value. Parts are compared by the first field, and then by the second.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Hardness {
    /// The number of edges in the part's largest cyclic block, or 0 if it has no cycle.
    largest_cyclic_block: u64,
    /// The number of edges in the whole part.
    edges: u64,
}

impl Hardness {
    /// The hardness of two parts taken together.
    fn plus(self, other: Self) -> Self {
        Self {
            largest_cyclic_block: self.largest_cyclic_block.max(other.largest_cyclic_block),
            edges: self.edges + other.edges,
        }
    }
}

/// The indices of the blocks on the path from the ground towards the largest cyclic block, or towards the most edges if
/// there is no cycle. The path ends at the first block that is not a bridge.
fn hardest_path(graph: &Graph, blocks: &Blocks) -> Vec<usize> {
    // For each vertex, this holds the hardness of everything that stands on it.
    let mut above = vec![Hardness::default(); graph.vertices as usize];
    let mut hardness = Vec::with_capacity(blocks.len());
    for block in blocks.iter() {
        let edges = block.runs.iter().map(|&run| graph.runs[run as usize].length).sum();
        let block_hardness = match block.bridge_top(graph) {
            Some(top) => Hardness { largest_cyclic_block: 0, edges }.plus(above[top as usize]),
            None => block
                .vertices(graph)
                .into_iter()
                .map(|vertex| above[vertex as usize])
                .fold(Hardness { largest_cyclic_block: edges, edges }, Hardness::plus),
        };
        above[block.root as usize] = above[block.root as usize].plus(block_hardness);
        hardness.push(block_hardness);
    }
    let hardest_on = |vertex| blocks.standing_on(vertex).max_by_key(|&index| hardness[index]);
    std::iter::successors(hardest_on(GROUND), |&index| hardest_on(blocks.get(index).bridge_top(graph)?)).collect()
}
