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

/// Both parts keep the vertices of the whole, and their runs in its order.
pub struct Terrain {
    pub mountain: Graph,
    pub jungle: Graph,
    /// By vertex.
    on_mountain: Vec<bool>,
}

impl Terrain {
    pub fn of(graph: &Graph) -> Self {
        let on_mountain = match Self::has_mountain(graph) {
            true => graph.reachable(|run| run.colour != Colour::Green),
            false => (0..graph.vertices).map(|vertex| vertex == GROUND).collect(),
        };
        let empty = Graph { vertices: graph.vertices, runs: Vec::new() };
        let mut terrain = Self { mountain: empty.clone(), jungle: empty, on_mountain };
        for run in &graph.runs {
            if terrain.in_mountain(run) {
                terrain.mountain.runs.push(*run);
            } else {
                let lowered = |vertex: Vertex| if terrain.on_mountain[vertex as usize] { GROUND } else { vertex };
                terrain.jungle.runs.push(Run { from: lowered(run.from), to: lowered(run.to), ..*run });
            }
        }
        terrain
    }

    pub fn has_mountain(graph: &Graph) -> bool {
        graph.runs.iter().any(|run| run.colour != Colour::Green && (run.from == GROUND || run.to == GROUND))
    }

    /// For a run of the whole graph.
    pub fn in_mountain(&self, run: &Run) -> bool {
        run.colour != Colour::Green && self.on_mountain[run.from as usize]
    }
}

impl Engine {
    /// A load on the mountain splits too: its number stays there, and the rest drops to the ground.
    pub fn mountain_and_jungle(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<SplitValue> {
        let terrain = Terrain::of(&loaded_block.graph);
        let numbers: Vec<SplitValue> = loaded_block.numbers().into_iter().map(SplitValue::from).collect();
        let number = self.split_value(&terrain.mountain, &numbers)?.number;
        let mut small = self.split_value(&terrain.jungle, &loaded_block.loads)?.small;
        for (load, _) in loaded_block.loads.iter().zip(&terrain.on_mountain).filter(|(_, on_mountain)| **on_mountain) {
            small = small.plus(load.small, &mut self.arena)?;
        }
        Ok(SplitValue { number, small })
    }
}
