//! Values a drawing block by block, from the top down to the ground.
//!
//! A block is a biconnected component. By the colon principle, each block can be replaced by its value, which becomes
//! part of the *load* on the vertex where the block stands.

mod loaded_block;
mod low_digits;
mod mountain;
mod split_value;

pub use loaded_block::LoadedBlock;
pub use mountain::MountainSplit;
pub use split_value::{Infinitesimal, SplitValue};

use super::Engine;
use crate::game::Colour;
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted, limits};
use low_digits::LowDigits;
use rustc_hash::FxHashMap;

/// The number of blocks that are sure to produce events. After these, a blue or red bridge produces none, so that its
/// whole number need not be written out.
pub const OBSERVED_BLOCKS: usize = 20_000;
/// The number of runs above which a block counts as large.
const LARGE_BLOCK_RUNS: usize = 20;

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
    /// The digits that have been left out of some of those values.
    low_digits: FxHashMap<usize, LowDigits>,
    /// The number of blocks that are sure to produce events.
    observed_blocks: usize,
    observe: O,
}

impl<'a, O: FnMut(ReductionEvent)> Reduction<'a, O> {
    pub fn new(graph: &'a Graph, blocks: &'a Blocks, extra_loads: &'a [SplitValue], observe: O) -> Self {
        let split_values = vec![SplitValue::default(); blocks.len()];
        let (low_digits, observed_blocks) = (FxHashMap::default(), OBSERVED_BLOCKS);
        Self { graph, blocks, extra_loads, split_values, low_digits, observed_blocks, observe }
    }

    /// Makes every block produce its events, although that can take quadratic time.
    pub fn observing_every_block(self) -> Self {
        Self { observed_blocks: usize::MAX, ..self }
    }

    /// Values every block, and returns the value of the whole position.
    pub fn finish(mut self, engine: &mut Engine) -> BudgetResult<SplitValue> {
        (0..self.blocks.len()).try_for_each(|index| self.value_block(engine, index))?;
        self.take_load(engine, GROUND)
    }

    /// Values a blue or red bridge, and leaves out the low digits of its number if there are many.
    fn value_long_bridge(&mut self, engine: &mut Engine, index: usize, top: Vertex) -> BudgetResult<SplitValue> {
        let low_bits = |block: &usize| self.low_digits.get(block).map_or(0, LowDigits::bits);
        let longest = self.blocks.standing_on(top).max_by_key(low_bits).filter(|block| low_bits(block) > 0);
        let mut low_digits = longest.and_then(|block| self.low_digits.remove(&block)).unwrap_or_default();
        let mut load = longest.map(|block| std::mem::take(&mut self.split_values[block])).unwrap_or_default();
        let others = self.sum_on(engine, top)?;
        low_digits.restore(&mut load.number, others.number.exponent());
        let run = self.graph.runs[self.blocks.get(index).runs[0] as usize];
        let mut value = load.plus(others, &mut engine.arena)?.on_run(run.colour, run.length, &mut engine.arena)?;
        if value.number.exponent() + low_digits.bits() > limits::NUMBER_BITS {
            return Err(Exhausted::NumberSize);
        }
        low_digits.shorten(&mut value.number);
        if low_digits.bits() > 0 {
            self.low_digits.insert(index, low_digits);
        }
        Ok(value)
    }

    /// Values a block. The blocks that stand on it must already have been valued.
    pub fn value_block(&mut self, engine: &mut Engine, index: usize) -> BudgetResult<()> {
        self.blocks.prefetch(self.graph, index);
        let block = self.blocks.get(index);
        engine.budget().charge(2 * block.runs.len() as u64)?;
        let (split_value, method) = match block.bridge_top(self.graph) {
            Some(top) => {
                let run = self.graph.runs[block.runs[0] as usize];
                if index >= self.observed_blocks && run.colour != Colour::Green {
                    self.split_values[index] = self.value_long_bridge(engine, index, top)?;
                    return Ok(());
                }
                let split_value = self.take_load(engine, top)?.on_run(run.colour, run.length, &mut engine.arena)?;
                (split_value, ReductionMethod::Run)
            }
            None if self.is_large_and_fusible(index) => {
                let mut nimber = block.runs.iter().map(|&run| self.graph.runs[run as usize].length).sum::<u64>() % 2;
                for vertex in block.vertices(self.graph) {
                    nimber ^= self.take_load(engine, vertex)?.as_nimber().unwrap_or(0);
                }
                (Infinitesimal::Nimber(nimber).into(), ReductionMethod::Fusion)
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

    /// Whether a block is most of a large green graph, so that it is worth fusing in place, without extracting it.
    fn is_large_and_fusible(&self, index: usize) -> bool {
        let runs = self.blocks.get(index).runs.len();
        runs > LARGE_BLOCK_RUNS
            && 2 * runs > self.graph.runs.len()
            && self.extra_loads.is_empty()
            && self.graph.is_green()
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
        let split_value = self.sum_on(engine, vertex)?;
        (self.observe)(ReductionEvent::Load { vertex, split_value: &split_value });
        Ok(split_value)
    }

    /// Does what [`Self::take_load`] does, without an event.
    fn sum_on(&mut self, engine: &mut Engine, vertex: Vertex) -> BudgetResult<SplitValue> {
        let mut sum = self.extra_loads.get(vertex as usize).cloned().unwrap_or_default();
        for index in self.blocks.standing_on(vertex) {
            let mut value = std::mem::take(&mut self.split_values[index]);
            if !self.low_digits.is_empty()
                && let Some(mut low_digits) = self.low_digits.remove(&index)
            {
                low_digits.restore(&mut value.number, usize::MAX);
            }
            sum = sum.plus(value, &mut engine.arena)?;
        }
        Ok(sum)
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
