//! Who wins, without the value where that is easier.

use super::Engine;
use super::reduce::{Reduction, Terrain};
use crate::game::{Outcome, Player};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{Dyadic, GameId};
use std::cmp::Ordering;

impl Engine {
    /// The outcome of `graph + beside`, found from the whole value of the graph.
    pub(super) fn outcome_from_value(&mut self, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let (value, opposite) = (self.position_value(graph)?, self.arena.negate(beside)?);
        self.arena.compare(value, opposite)
    }

    /// The outcome of `graph + beside` in normal play. The jungle is looked at only if the numbers tie.
    pub(super) fn outcome_by_mountain(&mut self, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        let Some((number, rest)) = self.arena.split(beside)? else {
            return self.outcome_from_value(graph, beside);
        };
        self.budget().charge(12 + 2 * graph.runs.len() as u64)?;
        let terrain = Terrain::of(graph);
        // Any number outweighs any jungle.
        match self.compare_blue_red(&terrain.mountain, -number)? {
            Ordering::Equal => self.jungle_outcome(&terrain.jungle, rest),
            sign => Ok(Outcome::of_sign(sign)),
        }
    }

    /// Compares a blue-red graph with a number. Its hardest part is never valued: the goal is
    /// carried up to it, past the values of the others.
    pub fn compare_blue_red(&mut self, graph: &Graph, mut goal: Dyadic) -> BudgetResult<Ordering> {
        self.budget().charge(12 + 2 * graph.runs.len() as u64)?;
        let blocks = Blocks::of(graph);
        let path = hardest_path(graph, &blocks);
        let mut reduction = Reduction::new(graph, &blocks, &[], |_| {});
        // Higher blocks come earlier, so the path descends.
        for index in (0..blocks.len()).filter(|index| path.binary_search_by(|step| index.cmp(step)).is_err()) {
            reduction.block(self, index)?;
        }
        goal = &goal - &reduction.load(self, GROUND)?.number;
        for index in path {
            let block = blocks.get(index);
            let Some(top) = block.bridge_top(graph) else {
                let loaded_block = reduction.loaded_block(self, index)?;
                let needs_search = loaded_block.counted().is_none() && !self.solved.contains_key(&loaded_block);
                let asked = needs_search
                    .then(|| self.on_masks(&loaded_block, |search, budget| search.compare(None, &goal, budget)));
                return asked.flatten().unwrap_or_else(|| Ok(self.loaded_block(&loaded_block)?.0.number.cmp(&goal)));
            };
            let run = graph.runs[block.runs[0] as usize];
            let owner = run.colour.owner().unwrap_or(Player::Left);
            self.budget().charge(2 * goal.cost())?;
            let Some(above) = goal.above_run(owner, run.length) else {
                return Ok([Ordering::Greater, Ordering::Less][owner]);
            };
            goal = &above - &reduction.load(self, top)?.number;
        }
        Ok(goal.sign().reverse())
    }
}

/// The blocks from the ground towards the largest cyclic block, or else the most edges. It ends at
/// the first block that is not a bridge.
fn hardest_path(graph: &Graph, blocks: &Blocks) -> Vec<usize> {
    // For each vertex, the largest cyclic block above it and the number of edges above it.
    let mut above = vec![(0, 0); graph.vertices as usize];
    let mut hardness = Vec::with_capacity(blocks.len());
    let join = |a: (u64, u64), b: (u64, u64)| (a.0.max(b.0), a.1 + b.1);
    for block in blocks.iter() {
        let edges = block.runs.iter().map(|&run| graph.runs[run as usize].length).sum();
        let own = match block.bridge_top(graph) {
            Some(top) => join((0, edges), above[top as usize]),
            None => block.vertices(graph).into_iter().map(|vertex| above[vertex as usize]).fold((edges, edges), join),
        };
        above[block.root as usize] = join(above[block.root as usize], own);
        hardness.push(own);
    }
    let hardest_on = |vertex| blocks.on(vertex).max_by_key(|&index| hardness[index]);
    std::iter::successors(hardest_on(GROUND), |&index| hardest_on(blocks.get(index).bridge_top(graph)?)).collect()
}
