//! Finds the winning cuts of a green graph in about linear time.
//!
//! A winning cut leaves the nimber 0. Working up from the ground, that goal gives the nimber that a cut must leave in
//! each higher block. The *load* on a vertex is the nimber of everything that stands on it.

use super::{RunSegment, cycle_classes};
use crate::engine::Engine;
use crate::engine::reduce::{Reduction, ReductionEvent};
use crate::position::{Blocks, EdgeSet, GROUND, Graph};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};

/// The nimbers in a green graph.
pub struct GreenNimbers {
    /// For each vertex, the nimber of what stands on it.
    loads: Vec<u64>,
    /// For each block, the nimber of the block with everything that stands on it.
    pub of_blocks: Vec<u64>,
}

impl Engine {
    pub fn green_nimbers(&mut self, graph: &Graph, blocks: &Blocks) -> BudgetResult<GreenNimbers> {
        let (mut loads, mut of_blocks) = (vec![0; graph.vertices as usize], vec![0; blocks.len()]);
        let record = |event: ReductionEvent| match event {
            ReductionEvent::Load { vertex, split_value } => {
                loads[vertex as usize] = split_value.as_nimber().unwrap_or(0)
            }
            ReductionEvent::Block { index, split_value, .. } => of_blocks[index] = split_value.as_nimber().unwrap_or(0),
        };
        Reduction::new(graph, blocks, &[], record).finish(self)?;
        Ok(GreenNimbers { loads, of_blocks })
    }

    /// The winning cuts of a green graph, and whether the list was truncated at [`limits::CUT_RANGES`].
    pub fn green_cuts(&mut self, graph: &Graph) -> BudgetResult<(Vec<RunSegment>, bool)> {
        // Nim-adding the whole value to itself gives 0.
        self.green_cuts_by_part(graph, |part, whole| part ^ whole)
    }

    /// The cuts that change the nimber `n` of their own part into `goal(n)`.
    pub fn green_cuts_with_part_goals(&mut self, graph: &Graph, goal: impl Fn(u64) -> u64) -> BudgetResult<EdgeSet> {
        let (segments, truncated) = self.green_cuts_by_part(graph, |part, _| goal(part))?;
        let first_edges = graph.first_edges();
        Ok(EdgeSet::new(segments.into_iter().map(|segment| segment.edge_numbers(&first_edges)).collect(), truncated))
    }

    /// `part_goal` takes the nimbers of a part and of the whole graph, and gives the nimber that a cut must leave there.
    fn green_cuts_by_part(
        &mut self,
        graph: &Graph,
        part_goal: impl Fn(u64, u64) -> u64,
    ) -> BudgetResult<(Vec<RunSegment>, bool)> {
        let blocks = Blocks::of(graph);
        let GreenNimbers { loads, of_blocks: nimbers } = self.green_nimbers(graph, &blocks)?;
        // For each vertex, this holds what a winning cut above it must nim-add to its load, or 0 if no cut there wins.
        let mut changes = vec![0; graph.vertices as usize];
        let (mut winning, mut cuts_allowed) = (Vec::new(), limits::CUT_RANGES);
        for (index, block) in blocks.iter().enumerate().rev() {
            let change = match block.root {
                GROUND => nimbers[index] ^ part_goal(nimbers[index], loads[GROUND as usize]),
                root => changes[root as usize],
            };
            if change == 0 {
                continue;
            }
            let goal = nimbers[index] ^ change;
            if let Some(top) = block.bridge_top(graph) {
                let run = block.runs[0] as usize;
                // A run under `*n` is worth `*(length + n)`. A goal below `length` is met by the cut that leaves `goal`
                // edges. Any other goal needs a cut higher up, which turns `*n` into `*(goal - length)`.
                match goal.checked_sub(graph.runs[run].length) {
                    None => winning.push(RunSegment::from_end(graph, run, block.root, goal..goal + 1)),
                    Some(above) => changes[top as usize] = above ^ loads[top as usize],
                }
                continue;
            }
            // Fusion nim-adds the loads, so a change in any load changes the block's value by the same nimber.
            let (block_graph, vertices) = graph.extract(block.runs, block.root);
            vertices.iter().for_each(|&vertex| changes[vertex as usize] = change);
            let block_loads: Vec<u64> =
                [0].into_iter().chain(vertices.iter().map(|&vertex| loads[vertex as usize])).collect();
            let inside =
                cycle_classes::cuts_with_change(&block_graph, &block_loads, change, &mut cuts_allowed, self.budget())?;
            winning.extend(
                inside.into_iter().map(|segment| RunSegment { run: block.runs[segment.run] as usize, ..segment }),
            );
        }
        Ok((winning, cuts_allowed == 0))
    }
}
