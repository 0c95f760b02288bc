//! A graph of single edges with a value on each vertex, which is small enough for its sets to be bit masks.

use crate::engine::reduce::{Infinitesimal, LoadedBlock, SplitValue};
use crate::game::Colour;
use crate::position::{Graph, Run};
use crate::support::BudgetResult;
use crate::value::{Arena, GameId};
use smallvec::SmallVec;

/// The most edges in a [`SmallGraph`]. A block has no more vertices than edges.
pub const MOST_EDGES: usize = 64;

/// A set of edges or of vertices, with one bit for each.
pub type Mask = u64;

/// One edge. Vertex 0 is the ground.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub ends: [u8; 2],
    pub colour: Colour,
}

/// A number plus an infinitesimal, both in the arena.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Load {
    pub number: GameId,
    pub infinitesimal: GameId,
}

impl Load {
    pub fn of(value: &SplitValue, arena: &mut Arena) -> BudgetResult<Self> {
        Ok(Self { number: arena.number(value.number.clone())?, infinitesimal: value.infinitesimal.id(arena)? })
    }

    pub fn split_value(self, arena: &Arena) -> SplitValue {
        let number = arena.as_number(self.number).cloned().unwrap_or_default();
        SplitValue { number, infinitesimal: Infinitesimal::of(self.infinitesimal, arena) }
    }

    pub fn plus(self, other: Self, arena: &mut Arena) -> BudgetResult<Self> {
        let number = arena.add(self.number, other.number)?;
        Ok(Self { number, infinitesimal: arena.add(self.infinitesimal, other.infinitesimal)? })
    }
}

impl From<GameId> for Load {
    fn from(infinitesimal: GameId) -> Self {
        Self { number: GameId::ZERO, infinitesimal }
    }
}

/// A graph with the load on each of its vertices. The load on the ground is zero.
#[derive(Clone, Default)]
pub struct SmallGraph {
    pub edges: SmallVec<[Edge; 32]>,
    pub loads: SmallVec<[Load; 24]>,
}

impl SmallGraph {
    /// Splits the runs of a block into single edges. The block must have at most [`MOST_EDGES`] edges.
    pub fn of(block: &LoadedBlock, arena: &mut Arena) -> BudgetResult<Self> {
        let loads = block.loads.iter().map(|load| Load::of(load, arena)).collect::<BudgetResult<_>>()?;
        let mut graph = Self { edges: SmallVec::new(), loads };
        for run in &block.graph.runs {
            let mut from = run.from as u8;
            for _ in 1..run.length {
                let to = graph.loads.len() as u8;
                graph.loads.push(Load::default());
                graph.edges.push(Edge { ends: [std::mem::replace(&mut from, to), to], colour: run.colour });
            }
            graph.edges.push(Edge { ends: [from, run.to as u8], colour: run.colour });
        }
        Ok(graph)
    }

    pub fn loaded_block(&self, arena: &Arena) -> LoadedBlock {
        let run =
            |&Edge { ends: [from, to], colour }: &Edge| Run { from: from.into(), to: to.into(), colour, length: 1 };
        let graph = Graph { vertices: self.loads.len() as u32, runs: self.edges.iter().map(run).collect() };
        LoadedBlock { graph, loads: self.loads.iter().map(|load| load.split_value(arena)).collect() }
    }
}
