//! Splits a position into a number and an infinitesimal.
//!
//! The *mountain* is the edges with a blue-and-red path to the ground. The *jungle* is the rest,
//! with the mountain shrunk into the ground. A position is worth exactly mountain + jungle.
//!
//! By induction: a jungle stands on green edges, so it is all-small, and each option is its own
//! mountain's number plus an infinitesimal. A cut in the mountain makes that number strictly worse
//! for the cutter, while a cut in the jungle leaves it as it is. Both players can cut in any
//! jungle, so mountain cuts are dominated, and the options left are `mountain + jungle option`.

use super::loaded_block::LoadedBlock;
use super::split_value::SplitValue;
use crate::engine::Engine;
use crate::game::Colour;
use crate::position::{GROUND, Graph, Run, Vertex};
use crate::support::BudgetResult;

/// A drawing split into its mountain and its jungle.
///
/// Both graphs keep the vertex numbers of the whole drawing, and list their runs in the original order.
pub struct MountainSplit {
    pub mountain: Graph,
    pub jungle: Graph,
    /// For each vertex, whether it has a blue-and-red path to the ground.
    on_mountain: Vec<bool>,
}

impl MountainSplit {
    pub fn of(graph: &Graph) -> Self {
        let on_mountain = match Self::has_mountain(graph) {
            true => graph.reachable(|run| run.colour != Colour::Green),
            false => (0..graph.vertices).map(|vertex| vertex == GROUND).collect(),
        };
        let empty = Graph { vertices: graph.vertices, runs: Vec::new() };
        let mut split = Self { mountain: empty.clone(), jungle: empty, on_mountain };
        for run in &graph.runs {
            if split.in_mountain(run) {
                split.mountain.runs.push(*run);
            } else {
                let lowered = |vertex: Vertex| if split.on_mountain[vertex as usize] { GROUND } else { vertex };
                split.jungle.runs.push(Run { from: lowered(run.from), to: lowered(run.to), ..*run });
            }
        }
        split
    }

    /// Whether any blue or red edge touches the ground.
    pub fn has_mountain(graph: &Graph) -> bool {
        graph.runs.iter().any(|run| run.colour != Colour::Green && (run.from == GROUND || run.to == GROUND))
    }

    /// Whether a run of the original drawing belongs to the mountain.
    pub fn in_mountain(&self, run: &Run) -> bool {
        run.colour != Colour::Green && self.on_mountain[run.from as usize]
    }
}

impl Engine {
    /// Values a block as the sum of its mountain and its jungle.
    ///
    /// A load on the mountain is split too: its number stays there, and its infinitesimal moves to the ground.
    pub fn mountain_and_jungle(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<SplitValue> {
        let split = MountainSplit::of(&loaded_block.graph);
        let numbers: Vec<SplitValue> = loaded_block.numbers().into_iter().map(SplitValue::from).collect();
        let number = self.split_value(&split.mountain, &numbers)?.number;
        let mut infinitesimal = self.split_value(&split.jungle, &loaded_block.loads)?.infinitesimal;
        for (load, _) in loaded_block.loads.iter().zip(&split.on_mountain).filter(|(_, on_mountain)| **on_mountain) {
            infinitesimal = infinitesimal.plus(load.infinitesimal, &mut self.arena)?;
        }
        Ok(SplitValue { number, infinitesimal })
    }
}
