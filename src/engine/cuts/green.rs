//! Winning cuts in a green graph, in about linear time: the nimber that a part must be left with
//! is carried up from the ground, where it is 0.

use super::{Stretch, rings};
use crate::engine::Engine;
use crate::engine::reduce::{Event, Reduction};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};

impl Engine {
    /// Also returns whether the list was cut short.
    pub fn green_cuts(&mut self, graph: &Graph) -> BudgetResult<(Vec<Stretch>, bool)> {
        let blocks = Blocks::of(graph);
        let (mut loads, mut nimbers) = (vec![0; graph.vertices as usize], vec![0; blocks.len()]);
        let record = |event: Event| match event {
            Event::Load { vertex, split_value } => loads[vertex as usize] = split_value.as_nimber().unwrap_or(0),
            Event::Block { index, split_value, .. } => nimbers[index] = split_value.as_nimber().unwrap_or(0),
        };
        Reduction::new(graph, &blocks, &[], record).finish(self)?;
        // What a cut above each vertex must nim-add to its load; 0 where no cut there can win.
        let mut changes = vec![0; graph.vertices as usize];
        changes[GROUND as usize] = loads[GROUND as usize];
        let (mut found, mut room) = (Vec::new(), limits::CUT_RANGES);
        for (index, block) in blocks.iter().enumerate().rev() {
            let change = changes[block.root as usize];
            if change == 0 {
                continue;
            }
            let goal = nimbers[index] ^ change;
            if let Some(top) = block.bridge_top(graph) {
                let run = block.runs[0] as usize;
                match goal.checked_sub(graph.runs[run].length) {
                    None => found.push(Stretch::from_end(graph, run, block.root, goal..goal + 1)),
                    Some(above) => changes[top as usize] = above ^ loads[top as usize],
                }
                continue;
            }
            // Fusion nim-adds the loads, so a change above passes through a cycle as it is.
            let (part, vertices) = graph.extract(block.runs, block.root);
            vertices.iter().for_each(|&vertex| changes[vertex as usize] = change);
            let standing: Vec<u64> =
                [0].into_iter().chain(vertices.iter().map(|&vertex| loads[vertex as usize])).collect();
            let inside = rings::cuts(&part, &standing, change, &mut room, self.budget())?;
            found
                .extend(inside.into_iter().map(|stretch| Stretch { run: block.runs[stretch.run] as usize, ..stretch }));
        }
        Ok((found, room == 0))
    }
}
