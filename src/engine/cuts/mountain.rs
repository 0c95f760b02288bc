//! Compares every cut of a blue-red graph with zero, by carrying that goal up from the ground.

use super::{Stretch, cuttable, seen_by};
use crate::engine::Engine;
use crate::engine::reduce::{Event, LoadedBlock, Reduction};
use crate::game::Player;
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted, limits};
use crate::value::Dyadic;
use std::cmp::Ordering;

/// The player's cuts that do not lose outright.
#[derive(Default)]
pub struct Judged {
    /// Those that leave the player ahead.
    pub ahead: Vec<Stretch>,
    /// Those that leave exactly zero; one edge each.
    pub level: Vec<Stretch>,
}

impl Judged {
    fn add(&mut self, run: usize, offset: u64, sign: Ordering) {
        match sign {
            Ordering::Greater => self.ahead.push(Stretch::edge(run, offset)),
            Ordering::Equal => self.level.push(Stretch::edge(run, offset)),
            Ordering::Less => {}
        }
    }
}

struct Climb<'a> {
    graph: &'a Graph,
    blocks: &'a Blocks,
    firsts: Vec<usize>,
    /// By block, where a block needs it for its siblings or for the cycle below.
    numbers: Vec<Dyadic>,
    player: Player,
    judged: Judged,
}

impl Engine {
    pub fn mountain_cuts(&mut self, graph: &Graph, player: Player) -> BudgetResult<Judged> {
        let blocks = Blocks::of(graph);
        let firsts = blocks.firsts(graph);
        let mut climb =
            Climb { graph, blocks: &blocks, firsts, numbers: Vec::new(), player, judged: Judged::default() };
        let half = self.budget().remaining() / 2;
        match self.within(half, |engine| climb.value_blocks(engine)) {
            Ok(()) => climb.run(self)?,
            // A value is out of reach, but each cut may still be easy to compare.
            Err(_) => {
                climb.one_by_one(self, &(0..graph.runs.len() as u32).collect::<Vec<_>>(), GROUND, 0, &Dyadic::ZERO)?
            }
        }
        Ok(climb.judged)
    }
}

impl Climb<'_> {
    fn value_blocks(&mut self, engine: &mut Engine) -> BudgetResult<()> {
        let (graph, blocks) = (self.graph, self.blocks);
        // The blocks that stand alone, from the ground up to the first fork or cycle, need no value.
        let alone = |vertex: Vertex| blocks.on(vertex).next().filter(|_| blocks.on(vertex).len() == 1);
        let trunk = std::iter::successors(alone(GROUND), |&index| alone(blocks.get(index).bridge_top(graph)?)).count();
        let mut on_bridge = vec![false; graph.vertices as usize];
        blocks.iter().filter_map(|block| block.bridge_top(graph)).for_each(|top| on_bridge[top as usize] = true);
        let (mut numbers, mut bytes) = (vec![Dyadic::ZERO; blocks.len()], 0);
        let keep = |event: Event| {
            if let Event::Block { index, split_value, .. } = event {
                let root = blocks.get(index).root;
                if bytes < MOST_KEPT && (!on_bridge[root as usize] || alone(root).is_none()) {
                    bytes += split_value.number.bits() / 8;
                    numbers[index] = split_value.number.clone();
                }
            }
        };
        let mut reduction = Reduction::new(graph, blocks, &[], keep);
        (0..blocks.len() - trunk).try_for_each(|index| reduction.block(engine, index))?;
        self.numbers = numbers;
        if bytes < MOST_KEPT { Ok(()) } else { Err(Exhausted::Memory) }
    }

    fn load(&self, vertex: Vertex) -> Dyadic {
        self.blocks.on(vertex).fold(Dyadic::ZERO, |sum, index| &sum + &self.numbers[index])
    }

    fn run(&mut self, engine: &mut Engine) -> BudgetResult<()> {
        let (graph, blocks) = (self.graph, self.blocks);
        let mut pending = vec![(GROUND, Dyadic::ZERO)];
        while let Some((vertex, goal)) = pending.pop() {
            // A block that stands alone cancels out of this, so its number is not needed.
            let slack = &self.load(vertex) - &goal;
            for index in blocks.on(vertex) {
                engine.budget().charge(4 * slack.cost())?;
                let goal = &self.numbers[index] - &slack;
                match blocks.get(index).bridge_top(graph) {
                    Some(top) => pending.extend(self.bridge(index, goal).map(|above| (top, above))),
                    None => self.cycle(engine, index, &goal)?,
                }
            }
        }
        Ok(())
    }

    /// Judges the cuts in a run, and returns the goal for what stands on it if that is still open.
    fn bridge(&mut self, index: usize, goal: Dyadic) -> Option<Dyadic> {
        let (graph, block) = (self.graph, self.blocks.get(index));
        let (place, run) = (block.runs[0] as usize, graph.runs[block.runs[0] as usize]);
        let owner = run.colour.owner()?;
        if owner == self.player {
            // The cut at offset k leaves the player k moves.
            let needed = goal.clone().seen_by(owner);
            let level = needed.to_u64().filter(|&k| k < run.length);
            self.judged.level.extend(level.map(|k| Stretch::from_end(graph, place, block.root, k..k + 1)));
            let first = (&needed.floor() + &Dyadic::ONE).max(Dyadic::ZERO).to_u64().filter(|&k| k < run.length);
            self.judged.ahead.extend(first.map(|k| Stretch::from_end(graph, place, block.root, k..run.length)));
        }
        let above = goal.above_run(owner, run.length);
        if above.is_none() && owner == self.player {
            let runs = self.blocks.runs_of(self.firsts[index]..=index).iter().map(|&run| run as usize);
            let own = runs.filter(|&other| other != place && graph.runs[other].colour == run.colour);
            self.judged.ahead.extend(own.map(|run| Stretch::whole(graph, run)));
        }
        above
    }

    fn cycle(&mut self, engine: &mut Engine, index: usize, goal: &Dyadic) -> BudgetResult<()> {
        let (block, player) = (self.blocks.get(index), self.player);
        let (graph, vertices) = self.graph.extract(block.runs, block.root);
        let loads = [Dyadic::ZERO].into_iter().chain(vertices.iter().map(|&vertex| self.load(vertex)));
        let loaded_block = LoadedBlock { graph, loads: loads.map(Into::into).collect() };
        // The block's own cuts share one search, and its table.
        let own = engine.on_masks(&loaded_block, |search, budget| {
            for (place, (_, edges)) in
                loaded_block.graph.numbered().enumerate().filter(|(_, (run, _))| player.may_cut(run.colour))
            {
                for (offset, edge) in (0..).zip(edges) {
                    self.judged.add(
                        block.runs[place] as usize,
                        offset,
                        seen_by(search.compare(Some(edge), goal, budget)?, player),
                    );
                }
            }
            Ok(())
        });
        let runs = self.blocks.runs_of(self.firsts[index]..=index);
        let done = own.transpose()?.map_or(0, |()| block.runs.len());
        self.one_by_one(engine, runs, block.root, done, goal)
    }

    /// Tries each cut in a part of the graph, except in its last `done` runs.
    fn one_by_one(
        &mut self,
        engine: &mut Engine,
        runs: &[u32],
        root: Vertex,
        done: usize,
        goal: &Dyadic,
    ) -> BudgetResult<()> {
        let part = self.graph.extract(runs, root).0;
        if cuttable(&part, self.player).all(|run| run >= runs.len() - done) {
            return Ok(());
        }
        for (run, offset) in engine.each_cut(&part, self.player)?.take_while(|&(run, _)| run < runs.len() - done) {
            let sign = engine.compare_blue_red(&part.cut(run, offset), goal.clone())?;
            self.judged.add(runs[run] as usize, offset, seen_by(sign, self.player));
        }
        Ok(())
    }
}

/// Bytes of long numbers kept for the climb.
const MOST_KEPT: usize = limits::JOB_MEMORY / 2;
