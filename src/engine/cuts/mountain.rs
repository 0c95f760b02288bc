//! Finds which cuts of a blue-red graph leave a player ahead or exactly level.
//!
//! The *goal* of a part is the value that the part must have for the whole graph to be zero. Goals are passed up from
//! the ground, so each cut is compared with the goal of its own block. A *bridge* is a run on no cycle, and the
//! *load* on a vertex is the value of everything that stands on it.

use super::{LoadOnCycle, RunSegment, cuttable_runs, seen_by};
use crate::engine::Engine;
use crate::engine::reduce::{LoadedBlock, Reduction, ReductionEvent};
use crate::game::Player;
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted, limits};
use crate::value::Dyadic;
use std::cell::Cell;
use std::cmp::Ordering;

/// The cuts after which a blue-red graph is zero or favours the player who cut.
#[derive(Default)]
pub struct NonLosingCuts {
    /// The cuts that leave the player ahead.
    pub ahead: Vec<RunSegment>,
    /// The cuts that leave exactly zero. Each segment is a single edge.
    pub tied: Vec<RunSegment>,
}

impl NonLosingCuts {
    /// Records a cut, unless it loses. `sign` is the sign of what it leaves, as the player sees it.
    pub fn add(&mut self, run: usize, offset: u64, sign: Ordering) {
        match sign {
            Ordering::Greater => self.ahead.push(RunSegment::edge(run, offset)),
            Ordering::Equal => self.tied.push(RunSegment::edge(run, offset)),
            Ordering::Less => {}
        }
    }
}

/// Classifies every cut of `player` in one pass up the tree of blocks.
pub struct CutClassifier<'a> {
    graph: &'a Graph,
    blocks: &'a Blocks,
    /// For each block, the first index of the blocks above it (see [`Blocks::subtree_starts`]).
    first_above: Vec<usize>,
    /// The value of each block whose siblings or supporting cycle need it. The other entries are zero.
    block_values: Vec<Dyadic>,
    player: Player,
    cuts: NonLosingCuts,
}

impl Engine {
    /// The cuts of `player` that do not lose the blue-red `graph`.
    pub fn mountain_cuts(&mut self, graph: &Graph, player: Player) -> BudgetResult<NonLosingCuts> {
        CutClassifier::new(graph, &Blocks::of(graph), player).against(self, Dyadic::ZERO)
    }
}

impl<'a> CutClassifier<'a> {
    pub fn new(graph: &'a Graph, blocks: &'a Blocks, player: Player) -> Self {
        let first_above = blocks.subtree_starts(graph);
        Self { graph, blocks, first_above, block_values: Vec::new(), player, cuts: NonLosingCuts::default() }
    }

    /// The cuts that do not lose the graph minus the number `goal`.
    pub fn against(&mut self, engine: &mut Engine, goal: Dyadic) -> BudgetResult<NonLosingCuts> {
        if let Some((fork, goal)) = self.classify_trunk(engine, goal)? {
            let last = self.blocks.standing_on(fork).last().unwrap_or(0);
            let half = engine.budget().remaining() / 2;
            let has_values = !self.block_values.is_empty()
                || engine.with_work_limit(half, |engine| self.value_blocks(engine, fork, last + 1)).is_ok();
            match has_values {
                true => self.classify_all(engine, fork, goal)?,
                // Some block is too hard to value, but the result of each cut may still be easy to compare with the
                // goal.
                false => self.classify_one_by_one(engine, self.blocks.runs_of(0..=last), fork, &goal)?,
            }
        }
        Ok(std::mem::take(&mut self.cuts))
    }

    /// Classifies the cuts in the trunk, which is the chain of bridges from the ground up to the first fork or cycle.
    /// That needs no values. Returns the top of the trunk with the goal of its load, unless every cut is settled.
    fn classify_trunk(&mut self, engine: &mut Engine, mut goal: Dyadic) -> BudgetResult<Option<(Vertex, Dyadic)>> {
        let mut vertex = GROUND;
        loop {
            let mut standing = self.blocks.standing_on(vertex);
            let Some(index) = standing.next() else { return Ok(None) };
            let Some(top) = self.blocks.get(index).bridge_top(self.graph).filter(|_| standing.len() == 0) else {
                return Ok(Some((vertex, goal)));
            };
            engine.budget().charge(4 * goal.cost())?;
            let Some(above) = self.classify_bridge(index, goal) else { return Ok(None) };
            (vertex, goal) = (top, above);
        }
    }

    /// Fills in `block_values` for the blocks above the trunk, which are the first `count`. Fails if the budget runs
    /// out or the values take too much memory.
    fn value_blocks(&mut self, engine: &mut Engine, fork: Vertex, count: usize) -> BudgetResult<()> {
        let (graph, blocks) = (self.graph, self.blocks);
        let is_alone_on = |vertex: Vertex| blocks.standing_on(vertex).len() == 1;
        let mut on_bridge = vec![false; graph.vertices as usize];
        blocks.iter().filter_map(|block| block.bridge_top(graph)).for_each(|top| on_bridge[top as usize] = true);
        let (mut block_values, bytes) = (vec![Dyadic::ZERO; blocks.len()], Cell::new(0));
        let keep = |event: ReductionEvent| {
            if let ReductionEvent::Block { index, split_value, .. } = event {
                let root = blocks.get(index).root;
                // A block that stands alone on a bridge gets its goal from that bridge, so its value is not needed.
                let is_alone_on_bridge = on_bridge[root as usize] && is_alone_on(root);
                if !is_alone_on_bridge {
                    bytes.set(bytes.get() + split_value.number.bits() / 8);
                    block_values[index] = split_value.number.clone();
                }
            }
        };
        let mut reduction = Reduction::new(graph, blocks, &[], keep).observing_every_block();
        // A cycle that stands alone on the trunk has its goal already.
        for index in 0..count - usize::from(is_alone_on(fork)) {
            reduction.value_block(engine, index)?;
            if bytes.get() >= MOST_STORED_BYTES {
                return Err(Exhausted::Memory);
            }
        }
        self.block_values = block_values;
        Ok(())
    }

    /// The sum of the stored values of the blocks on a vertex.
    fn load(&self, vertex: Vertex) -> Dyadic {
        self.blocks.standing_on(vertex).fold(Dyadic::ZERO, |sum, index| &sum + &self.block_values[index])
    }

    /// Classifies the cuts in every block above `fork`, passing the goal of its load upwards.
    fn classify_all(&mut self, engine: &mut Engine, fork: Vertex, goal: Dyadic) -> BudgetResult<()> {
        let (graph, blocks) = (self.graph, self.blocks);
        let mut pending = vec![(fork, goal)];
        while let Some((vertex, goal)) = pending.pop() {
            // The load exceeds its goal by `surplus`, so the goal of each block is its own value less the surplus.
            // If the vertex has only one block, that block's value cancels out below, so it need not have been stored.
            let surplus = &self.load(vertex) - &goal;
            for index in blocks.standing_on(vertex) {
                engine.budget().charge(4 * surplus.cost())?;
                let goal = &self.block_values[index] - &surplus;
                match blocks.get(index).bridge_top(graph) {
                    Some(top) => pending.extend(self.classify_bridge(index, goal).map(|above| (top, above))),
                    None => self.classify_cycle(engine, index, &goal)?,
                }
            }
        }
        Ok(())
    }

    /// Classifies the cuts in a bridge, and returns the goal for what stands on it.
    ///
    /// Returns `None` if the bridge beats the goal for its owner under any load, which settles every cut above it.
    fn classify_bridge(&mut self, index: usize, goal: Dyadic) -> Option<Dyadic> {
        let (graph, block) = (self.graph, self.blocks.get(index));
        let (run_index, run) = (block.runs[0] as usize, graph.runs[block.runs[0] as usize]);
        let owner = run.colour.owner()?;
        if owner == self.player {
            // The cut at offset k leaves the player k moves. It ties if k equals the goal, and wins if k is more.
            let needed = goal.clone().seen_by(owner);
            let tied = needed.to_u64().filter(|&k| k < run.length);
            self.cuts.tied.extend(tied.map(|k| RunSegment::from_end(graph, run_index, block.root, k..k + 1)));
            let first = (&needed.floor() + &Dyadic::ONE).max(Dyadic::ZERO).to_u64().filter(|&k| k < run.length);
            self.cuts.ahead.extend(first.map(|k| RunSegment::from_end(graph, run_index, block.root, k..run.length)));
        }
        let above = goal.above_run(owner, run.length);
        if above.is_none() && owner == self.player {
            let runs = self.blocks.runs_of(self.first_above[index]..=index).iter().map(|&run| run as usize);
            let own = runs.filter(|&other| other != run_index && graph.runs[other].colour == run.colour);
            self.cuts.ahead.extend(own.map(|run| RunSegment::whole(graph, run)));
        }
        above
    }

    /// Classifies the cuts in a cyclic block and in everything that stands on it.
    fn classify_cycle(&mut self, engine: &mut Engine, index: usize, goal: &Dyadic) -> BudgetResult<()> {
        let (block, player) = (self.blocks.get(index), self.player);
        let (graph, vertices) = self.graph.extract(block.runs, block.root);
        let loads = [Dyadic::ZERO].into_iter().chain(vertices.iter().map(|&vertex| self.load(vertex)));
        let loaded_block = LoadedBlock { graph, loads: loads.map(Into::into).collect() };
        // The cuts in the block itself share one search, and so share its transposition table.
        let searched = engine.with_blue_red_search(&loaded_block, |search, budget| {
            for (run_index, (_, edges)) in
                loaded_block.graph.numbered().enumerate().filter(|(_, (run, _))| player.may_cut(run.colour))
            {
                for (offset, edge) in (0..).zip(edges) {
                    self.cuts.add(
                        block.runs[run_index] as usize,
                        offset,
                        seen_by(search.compare(Some(edge), goal, budget)?, player),
                    );
                }
            }
            Ok(())
        });
        // A block that is too large for that search has its cuts valued one by one.
        if searched.transpose()?.is_none() {
            for (run, offset) in engine.each_cut(&loaded_block.graph, cuttable_runs(&loaded_block.graph, player))? {
                let sign = engine.compare_rounding_loads(&loaded_block, |engine, LoadedBlock { graph, loads }| {
                    Ok(engine.split_value(&graph.cut(run, offset), loads)?.number.cmp(goal))
                })?;
                self.cuts.add(block.runs[run] as usize, offset, seen_by(sign, player));
            }
        }
        for (place, &vertex) in vertices.iter().enumerate() {
            let standing = self.blocks.standing_on(vertex);
            let parts = standing.map(|above| self.blocks.runs_of(self.first_above[above]..=above));
            let runs = Vec::from_iter(parts.flatten().copied());
            let (part, _) = self.graph.extract(&runs, vertex);
            let cuts =
                engine.cuts_in_load(&part, LoadOnCycle { block: &loaded_block, vertex: place + 1, goal }, player)?;
            let renumbered = |segment: RunSegment| RunSegment { run: runs[segment.run] as usize, ..segment };
            self.cuts.ahead.extend(cuts.ahead.into_iter().map(renumbered));
            self.cuts.tied.extend(cuts.tied.into_iter().map(renumbered));
        }
        Ok(())
    }

    /// Classifies each cut in the part made of `runs` and standing on `root`, by a separate comparison with `goal`.
    fn classify_one_by_one(
        &mut self,
        engine: &mut Engine,
        runs: &[u32],
        root: Vertex,
        goal: &Dyadic,
    ) -> BudgetResult<()> {
        let (part, _) = self.graph.extract(runs, root);
        for (run, offset) in engine.each_cut(&part, cuttable_runs(&part, self.player))? {
            let sign = engine.compare_blue_red(&part.cut(run, offset), goal.clone())?;
            self.cuts.add(runs[run] as usize, offset, seen_by(sign, self.player));
        }
        Ok(())
    }
}

/// The limit on the total size of the stored block values.
const MOST_STORED_BYTES: usize = limits::JOB_MEMORY / 2;
