//! The one evaluator: it works down the tree of blocks, and puts each one's value in its place.

mod loaded_block;
mod mountain;
mod split_value;

pub use loaded_block::LoadedBlock;
pub use mountain::Terrain;
pub use split_value::{Infinitesimal, SplitValue};

use super::Engine;
use crate::game::Player;
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::Dyadic;
use std::ops::Range;

/// Past this many blocks, a tall blue-red stalk is valued at one go, and makes no events.
pub const OBSERVED_BLOCKS: usize = 20_000;
/// In runs.
const TALL_STALK: usize = 256;

/// How a block was valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A run on no cycle: an ordinal sum with what stands on it.
    Run,
    Fusion,
    Count,
    Mountain {
        searched: bool,
    },
    Search,
}

/// What a reduction does, as it does it.
pub enum Event<'a> {
    /// The blocks on a vertex were added up.
    Load {
        vertex: Vertex,
        split_value: &'a SplitValue,
    },
    Block {
        index: usize,
        method: Method,
        loaded_block: Option<&'a LoadedBlock>,
        split_value: &'a SplitValue,
    },
}

/// A reduction under way. `observe` sees each event; one that ignores them costs nothing.
pub struct Reduction<'a, O> {
    graph: &'a Graph,
    blocks: &'a Blocks,
    /// Values that stand on the vertices, besides the graph's own blocks. May be short or empty.
    given: &'a [SplitValue],
    /// By block, until the block below takes it.
    split_values: Vec<SplitValue>,
    observe: O,
}

impl<'a, O: FnMut(Event)> Reduction<'a, O> {
    pub fn new(graph: &'a Graph, blocks: &'a Blocks, given: &'a [SplitValue], observe: O) -> Self {
        Self { graph, blocks, given, split_values: vec![SplitValue::default(); blocks.len()], observe }
    }

    /// The value of the whole position.
    pub fn finish(mut self, engine: &mut Engine) -> BudgetResult<SplitValue> {
        let mut index = 0;
        while index < self.blocks.len() {
            let runs = if index < OBSERVED_BLOCKS { Vec::new() } else { self.stalk_below(index) };
            let blocks = index..index + runs.len().max(1);
            index = blocks.end;
            if runs.len() < TALL_STALK {
                blocks.into_iter().try_for_each(|index| self.block(engine, index))?;
            } else {
                self.tall_stalk(engine, blocks, runs)?;
            }
        }
        self.load(engine, GROUND)
    }

    /// The blue and red runs that go down from a block, with nothing else standing between them.
    fn stalk_below(&self, top: usize) -> Vec<(Player, u64)> {
        let run = |index: usize| {
            let block = self.blocks.get(index);
            let end = block.bridge_top(self.graph)?;
            let carries_last = self.blocks.on(end).eq([index - 1]) && end as usize >= self.given.len();
            let run = self.graph.runs[block.runs[0] as usize];
            Some((run.colour.owner()?, run.length)).filter(|_| index == top || carries_last)
        };
        (top..self.blocks.len()).map_while(run).collect()
    }

    /// Run by run, the number would be copied as often as it has bits.
    fn tall_stalk(
        &mut self,
        engine: &mut Engine,
        blocks: Range<usize>,
        mut runs: Vec<(Player, u64)>,
    ) -> BudgetResult<()> {
        let top = self.blocks.get(blocks.start).bridge_top(self.graph).unwrap_or(GROUND);
        let mut split_value = self.load(engine, top)?;
        engine.budget().charge(runs.len() as u64 + split_value.number.bits() as u64 / 8)?;
        if split_value.number.stalk_length() == u64::MAX {
            return Err(Exhausted::NumberSize);
        }
        runs.reverse();
        runs.extend(split_value.number.stalk());
        split_value.number = Dyadic::of_stalk(&runs)?;
        self.split_values[blocks.end - 1] = split_value;
        Ok(())
    }

    /// Values a block. Those that stand on it must have been valued.
    pub fn block(&mut self, engine: &mut Engine, index: usize) -> BudgetResult<()> {
        self.blocks.fetch_ahead(self.graph, index);
        let block = self.blocks.get(index);
        engine.budget().charge(2 * block.runs.len() as u64)?;
        let (loaded_block, (split_value, method)) = match block.bridge_top(self.graph) {
            Some(top) => {
                let run = self.graph.runs[block.runs[0] as usize];
                (None, (self.load(engine, top)?.on_run(run.colour, run.length, &mut engine.arena)?, Method::Run))
            }
            None => {
                let loaded_block = self.loaded_block(engine, index)?;
                let valued = engine.loaded_block(&loaded_block)?;
                (Some(loaded_block), valued)
            }
        };
        (self.observe)(Event::Block { index, method, loaded_block: loaded_block.as_ref(), split_value: &split_value });
        self.split_values[index] = split_value;
        Ok(())
    }

    /// A block with the sums of what has been valued on its vertices.
    pub fn loaded_block(&mut self, engine: &mut Engine, index: usize) -> BudgetResult<LoadedBlock> {
        let block = self.blocks.get(index);
        let (graph, vertices) = self.graph.extract(block.runs, block.root);
        let mut loads = Vec::with_capacity(vertices.len() + 1);
        loads.push(SplitValue::default());
        for vertex in vertices {
            loads.push(self.load(engine, vertex)?);
        }
        Ok(LoadedBlock { graph, loads })
    }

    /// The sum of what has been valued on a vertex.
    pub fn load(&mut self, engine: &mut Engine, vertex: Vertex) -> BudgetResult<SplitValue> {
        let mut split_value = self.given.get(vertex as usize).cloned().unwrap_or_default();
        for index in self.blocks.on(vertex) {
            split_value = split_value.plus(std::mem::take(&mut self.split_values[index]), &mut engine.arena)?;
        }
        (self.observe)(Event::Load { vertex, split_value: &split_value });
        Ok(split_value)
    }
}

impl Engine {
    /// The value of a graph with `loads` standing on its vertices.
    pub fn split_value(&mut self, graph: &Graph, loads: &[SplitValue]) -> BudgetResult<SplitValue> {
        self.budget().charge(20 + 2 * graph.runs.len() as u64)?;
        Reduction::new(graph, &Blocks::of(graph), loads, |_| {}).finish(self)
    }

    pub fn loaded_block(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<(SplitValue, Method)> {
        if let Some(split_value) = loaded_block.fused() {
            return Ok((split_value, Method::Fusion));
        }
        if let Some(split_value) = loaded_block.counted() {
            return Ok((split_value, Method::Count));
        }
        if !loaded_block.is_blue_red() && Terrain::has_mountain(&loaded_block.graph) {
            let before = self.searches;
            let split_value = self.recurse(|engine| engine.mountain_and_jungle(loaded_block))?;
            return Ok((split_value, Method::Mountain { searched: self.searches > before }));
        }
        self.searches += 1;
        Ok((self.search(loaded_block)?, Method::Search))
    }
}
