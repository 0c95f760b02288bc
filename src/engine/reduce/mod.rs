//! Values a drawing block by block, from the top down to the ground.
//!
//! A block is a biconnected component. By the colon principle, each block can be replaced by its value, which becomes
//! part of the *load* on the vertex where the block stands.

mod loaded_block;
mod mountain;
mod split_value;

pub use loaded_block::LoadedBlock;
pub use mountain::MountainSplit;
pub use split_value::{Infinitesimal, SplitValue};

use super::Engine;
use crate::game::Player;
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::Dyadic;
use std::ops::Range;

/// The number of blocks that are sure to produce events. After these, a tall blue-red stalk is valued in one pass and
/// produces no events for its blocks.
pub const OBSERVED_BLOCKS: usize = 20_000;
/// The number of runs from which a stalk counts as tall.
const TALL_STALK_RUNS: usize = 256;

/// How a block was valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReductionMethod {
    /// The block is a bridge (a run on no cycle), so its value is an ordinal sum with what stands on it.
    Run,
    /// The block is green and its loads are nimbers, so the fusion principle applies.
    Fusion,
    /// Only one player can move in the block, so its edges were counted.
    Count,
    /// The block was split into its mountain and its jungle, which were valued separately.
    Mountain,
    /// No rule applied, so the block's moves were searched.
    Search,
}

/// A result that a [`Reduction`] reports to its observer as soon as the result is known.
pub enum ReductionEvent<'a> {
    /// The blocks on a vertex were added up.
    Load { vertex: Vertex, split_value: &'a SplitValue },
    /// The block with this index was valued.
    Block { index: usize, method: ReductionMethod, split_value: &'a SplitValue },
}

/// The state of valuing one drawing. The callback `observe` receives each [`ReductionEvent`].
pub struct Reduction<'a, O> {
    graph: &'a Graph,
    blocks: &'a Blocks,
    /// Values that stand on the vertices in addition to the graph's own blocks. Missing entries count as zero.
    extra_loads: &'a [SplitValue],
    /// The value of each block. [`Self::take_load`] moves the value out when the block below needs it.
    split_values: Vec<SplitValue>,
    observe: O,
}

impl<'a, O: FnMut(ReductionEvent)> Reduction<'a, O> {
    pub fn new(graph: &'a Graph, blocks: &'a Blocks, extra_loads: &'a [SplitValue], observe: O) -> Self {
        Self { graph, blocks, extra_loads, split_values: vec![SplitValue::default(); blocks.len()], observe }
    }

    /// Values every block, and returns the value of the whole position.
    pub fn finish(mut self, engine: &mut Engine) -> BudgetResult<SplitValue> {
        let mut index = 0;
        while index < self.blocks.len() {
            // Each round values either one block or, past the observed blocks, the whole stalk that goes down from it.
            let runs = if index < OBSERVED_BLOCKS { Vec::new() } else { self.stalk_below(index) };
            let blocks = index..index + runs.len().max(1);
            index = blocks.end;
            if runs.len() < TALL_STALK_RUNS {
                blocks.into_iter().try_for_each(|index| self.value_block(engine, index))?;
            } else {
                self.value_tall_stalk(engine, blocks, runs)?;
            }
        }
        self.take_load(engine, GROUND)
    }

    /// The owner and length of each run in the unbranched blue-red stalk that goes down from block `top`.
    fn stalk_below(&self, top: usize) -> Vec<(Player, u64)> {
        let run = |index: usize| {
            let block = self.blocks.get(index);
            let end = block.bridge_top(self.graph)?;
            let carries_only_previous =
                self.blocks.standing_on(end).eq([index - 1]) && end as usize >= self.extra_loads.len();
            let run = self.graph.runs[block.runs[0] as usize];
            let owner = run.colour.owner()?;
            (index == top || carries_only_previous).then_some((owner, run.length))
        };
        (top..self.blocks.len()).map_while(run).collect()
    }

    /// Values the stalk made of `blocks` in one pass. `runs` lists its runs from the top down.
    ///
    /// Valuing it run by run would copy the growing number at each run, which takes quadratic time.
    fn value_tall_stalk(
        &mut self,
        engine: &mut Engine,
        blocks: Range<usize>,
        mut runs: Vec<(Player, u64)>,
    ) -> BudgetResult<()> {
        let top = self.blocks.get(blocks.start).bridge_top(self.graph).unwrap_or(GROUND);
        let mut split_value = self.take_load(engine, top)?;
        engine.budget().charge(runs.len() as u64 + split_value.number.bits() as u64 / 8)?;
        if split_value.number.stalk_length() == u64::MAX {
            return Err(Exhausted::NumberSize);
        }
        // The number on top is replaced by its own stalk, which makes one stalk, listed from the ground up.
        runs.reverse();
        runs.extend(split_value.number.stalk());
        split_value.number = Dyadic::of_stalk(&runs)?;
        self.split_values[blocks.end - 1] = split_value;
        Ok(())
    }

    /// Values a block. The blocks that stand on it must already have been valued.
    pub fn value_block(&mut self, engine: &mut Engine, index: usize) -> BudgetResult<()> {
        self.blocks.prefetch(self.graph, index);
        let block = self.blocks.get(index);
        engine.budget().charge(2 * block.runs.len() as u64)?;
        let (split_value, method) = match block.bridge_top(self.graph) {
            Some(top) => {
                let run = self.graph.runs[block.runs[0] as usize];
                let split_value = self.take_load(engine, top)?.on_run(run.colour, run.length, &mut engine.arena)?;
                (split_value, ReductionMethod::Run)
            }
            None => {
                let loaded_block = self.take_loaded_block(engine, index)?;
                engine.value_loaded_block(&loaded_block)?
            }
        };
        (self.observe)(ReductionEvent::Block { index, method, split_value: &split_value });
        self.split_values[index] = split_value;
        Ok(())
    }

    /// Extracts a block, and takes the load on each of its vertices.
    pub fn take_loaded_block(&mut self, engine: &mut Engine, index: usize) -> BudgetResult<LoadedBlock> {
        let block = self.blocks.get(index);
        let (graph, vertices) = self.graph.extract(block.runs, block.root);
        let mut loads = Vec::with_capacity(vertices.len() + 1);
        loads.push(SplitValue::default());
        for vertex in vertices {
            loads.push(self.take_load(engine, vertex)?);
        }
        Ok(LoadedBlock { graph, loads })
    }

    /// Adds up the values of the blocks on a vertex. The values are moved out, so call this once for each vertex.
    pub fn take_load(&mut self, engine: &mut Engine, vertex: Vertex) -> BudgetResult<SplitValue> {
        let mut split_value = self.extra_loads.get(vertex as usize).cloned().unwrap_or_default();
        for index in self.blocks.standing_on(vertex) {
            split_value = split_value.plus(std::mem::take(&mut self.split_values[index]), &mut engine.arena)?;
        }
        (self.observe)(ReductionEvent::Load { vertex, split_value: &split_value });
        Ok(split_value)
    }
}

impl Engine {
    /// The value of a graph with `loads` standing on its vertices.
    pub fn split_value(&mut self, graph: &Graph, loads: &[SplitValue]) -> BudgetResult<SplitValue> {
        self.budget().charge(20 + 2 * graph.runs.len() as u64)?;
        Reduction::new(graph, &Blocks::of(graph), loads, |_| {}).finish(self)
    }

    /// Values one block by the cheapest method that applies, and says which method that was.
    pub fn value_loaded_block(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<(SplitValue, ReductionMethod)> {
        if let Some(split_value) = loaded_block.fused() {
            return Ok((split_value, ReductionMethod::Fusion));
        }
        if let Some(split_value) = loaded_block.counted() {
            return Ok((split_value, ReductionMethod::Count));
        }
        if !loaded_block.is_blue_red() && MountainSplit::has_mountain(&loaded_block.graph) {
            let split_value = self.recurse(|engine| engine.mountain_and_jungle(loaded_block))?;
            return Ok((split_value, ReductionMethod::Mountain));
        }
        Ok((self.search(loaded_block)?, ReductionMethod::Search))
    }
}
