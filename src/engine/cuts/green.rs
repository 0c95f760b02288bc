//! Finds the winning cuts of a green graph in about linear time.
//!
//! A winning cut leaves the nimber 0. Working up from the ground, that goal gives the nimber that a cut must leave in
//! each higher block. The *load* on a vertex is the nimber of everything that stands on it.

use super::{RunSegment, cycle_classes};
use crate::engine::Engine;
use crate::engine::reduce::{Reduction, ReductionEvent};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};

impl Engine {
    /// The winning cuts of a green graph, and whether the list was truncated at [`limits::CUT_RANGES`].
    pub fn green_cuts(&mut self, graph: &Graph) -> BudgetResult<(Vec<RunSegment>, bool)> {
        let blocks = Blocks::of(graph);
        // These hold the nimber on each vertex, and the nimber of each block with everything that stands on it.
        let (mut loads, mut nimbers) = (vec![0; graph.vertices as usize], vec![0; blocks.len()]);
        let record = |event: ReductionEvent| match event {
            ReductionEvent::Load { vertex, split_value } => {
                loads[vertex as usize] = split_value.as_nimber().unwrap_or(0)
            }
            ReductionEvent::Block { index, split_value, .. } => nimbers[index] = split_value.as_nimber().unwrap_or(0),
        };
        Reduction::new(graph, &blocks, &[], record).finish(self)?;
        // For each vertex, this holds what a winning cut above it must nim-add to its load, or 0 if no cut there wins.
        let mut changes = vec![0; graph.vertices as usize];
        // Nim-adding the whole value to itself gives 0.
        changes[GROUND as usize] = loads[GROUND as usize];
        let (mut winning, mut cuts_allowed) = (Vec::new(), limits::CUT_RANGES);
        for (index, block) in blocks.iter().enumerate().rev() {
            let change = changes[block.root as usize];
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
