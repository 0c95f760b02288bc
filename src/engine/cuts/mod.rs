//! Finds the winning first cuts in normal play, numbered as in the original drawing.

mod cycle_classes;
mod green;
mod load_on_cycle;
mod loaded_cycle;
mod mountain;

use super::Engine;
use super::reduce::{LoadedBlock, MountainSplit};
use crate::game::Player;
use crate::position::{Blocks, EdgeSet, Graph, Run, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::{Dyadic, GameId};
use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

/// Consecutive edges of one run.
#[derive(Clone, Debug)]
pub struct RunSegment {
    /// The index of the run in its graph.
    run: usize,
    /// The places of the edges in the run, counted from 0 at its `from` end.
    offsets: Range<u64>,
}

impl RunSegment {
    fn whole(graph: &Graph, run: usize) -> Self {
        Self { run, offsets: 0..graph.runs[run].length }
    }

    fn edge(run: usize, offset: u64) -> Self {
        Self { run, offsets: offset..offset + 1 }
    }

    /// The numbers of the segment's edges. `first_edges` holds the number of the first edge of each run.
    fn edge_numbers(&self, first_edges: &[u64]) -> RangeInclusive<u64> {
        first_edges[self.run] + self.offsets.start..=first_edges[self.run] + self.offsets.end - 1
    }

    /// The segment of run `index` whose `offsets` are counted from `start`, which may be either end of the run.
    fn from_end(graph: &Graph, index: usize, start: Vertex, offsets: Range<u64>) -> Self {
        let Run { from, length, .. } = graph.runs[index];
        Self { run: index, offsets: if from == start { offsets } else { length - offsets.end..length - offsets.start } }
    }
}

/// A vertex of a cyclic block, and the value that the block must have for the whole position to be zero.
#[derive(Clone, Copy)]
struct LoadOnCycle<'a> {
    block: &'a LoadedBlock,
    vertex: usize,
    goal: &'a Dyadic,
}

impl Engine {
    /// The winning cuts in normal play.
    ///
    /// The sign of the mountain (the blue-red part on the ground) says where to look. A player who is behind there has
    /// no winning cut, and a player who is level can win only by cutting in the jungle (the rest).
    pub(super) fn winning_cuts_by_mountain(&mut self, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        let split = MountainSplit::of(graph);
        // These lists hold the original number of the first edge of each run in the jungle and in the mountain.
        let mut first_edges = [Vec::new(), Vec::new()];
        for (run, edges) in graph.numbered() {
            first_edges[usize::from(split.in_mountain(run))].push(*edges.start());
        }
        let [jungle_first_edges, mountain_first_edges] = first_edges;
        let edge_numbers = |first_edges: &[u64], segment: RunSegment| segment.edge_numbers(first_edges);
        let (mountain, jungle) = (&split.mountain, &split.jungle);
        let (mut winning, mut truncated) = (Vec::new(), false);
        // A cut in the mountain makes its number worse for the cutter, and a cut in the jungle does not change it.
        match seen_by(self.compare_blue_red(mountain, Dyadic::ZERO)?, player) {
            Ordering::Less => {}
            Ordering::Equal if jungle.is_green() => {
                let segments;
                (segments, truncated) = self.green_cuts(jungle)?;
                winning.extend(segments.into_iter().map(|segment| edge_numbers(&jungle_first_edges, segment)));
            }
            Ordering::Equal => {
                let segments = self.jungle_cuts(jungle, player)?;
                winning.extend(segments.into_iter().map(|segment| edge_numbers(&jungle_first_edges, segment)));
            }
            Ordering::Greater => {
                // Every cut in the jungle wins, because it keeps the player's lead in the mountain.
                winning.extend(
                    cuttable_runs(jungle, player)
                        .map(|run| edge_numbers(&jungle_first_edges, RunSegment::whole(jungle, run))),
                );
                let non_losing = self.mountain_cuts(mountain, player)?;
                winning
                    .extend(non_losing.ahead.into_iter().map(|segment| edge_numbers(&mountain_first_edges, segment)));
                // If a cut leaves the mountain at zero, the remaining jungle decides who wins.
                for edges in non_losing.tied.into_iter().map(|segment| edge_numbers(&mountain_first_edges, segment)) {
                    if jungle.runs.is_empty() || self.cut_wins(graph, *edges.start(), player)? {
                        winning.push(edges);
                    }
                }
            }
        }
        Ok(EdgeSet::new(winning, truncated))
    }

    /// The winning cuts in a jungle that is not all green.
    ///
    /// Cutting a bridge of one's own colour is better the higher it is cut: by the colon principle, only the number of
    /// edges that are left on top matters. So the lowest winning cut of such a run is found by bisection.
    fn jungle_cuts(&mut self, jungle: &Graph, player: Player) -> BudgetResult<Vec<RunSegment>> {
        let (mut winning, mut is_bisected) = (Vec::new(), vec![false; jungle.runs.len()]);
        let wins = |engine: &mut Self, RunSegment { run, offsets }: &RunSegment| {
            Ok(engine.outcome_of_sum(&jungle.cut(*run, offsets.start), GameId::ZERO)?.wins_second(player))
        };
        for block in Blocks::of(jungle).iter().filter(|block| block.bridge_top(jungle).is_some()) {
            let (index, run) = (block.runs[0] as usize, jungle.runs[block.runs[0] as usize]);
            if run.colour != player.colour() || run.length == 1 {
                continue;
            }
            let mut heights = 0..run.length;
            while !heights.is_empty() {
                let middle = heights.start.midpoint(heights.end);
                let cut = RunSegment::from_end(jungle, index, block.root, middle..middle + 1);
                heights = if wins(self, &cut)? { heights.start..middle } else { middle + 1..heights.end };
            }
            let winners = RunSegment::from_end(jungle, index, block.root, heights.start..run.length);
            winning.extend(Some(winners).filter(|winners| !winners.offsets.is_empty()));
            is_bisected[index] = true;
        }
        let others = cuttable_runs(jungle, player).filter(|&run| !is_bisected[run]);
        for (run, offset) in self.each_cut(jungle, others)? {
            let cut = RunSegment::edge(run, offset);
            winning.extend(wins(self, &cut)?.then_some(cut));
        }
        Ok(winning)
    }

    /// Every cut in these runs of the graph, as a run index and an offset in that run.
    ///
    /// Fails at once if the remaining budget is too small to try them all.
    fn each_cut<'a, R: Iterator<Item = usize> + Clone>(
        &mut self,
        graph: &'a Graph,
        runs: R,
    ) -> BudgetResult<impl Iterator<Item = (usize, u64)> + use<'a, R>> {
        let cuts: u64 = runs.clone().map(|run| graph.runs[run].length).sum();
        // Trying a cut copies the graph and makes a few passes over it.
        let work_per_cut = 32 + 4 * graph.runs.len() as u64;
        if cuts.saturating_mul(work_per_cut) > self.budget().remaining() {
            return Err(Exhausted::Work);
        }
        Ok(runs.flat_map(|run| (0..graph.runs[run].length).map(move |offset| (run, offset))))
    }
}

/// The indices of the runs that `player` may cut.
fn cuttable_runs(graph: &Graph, player: Player) -> impl Iterator<Item = usize> + Clone {
    (0..graph.runs.len()).filter(move |&run| player.may_cut(graph.runs[run].colour))
}

/// A comparison from the player's point of view: reversed for Right.
fn seen_by(sign: Ordering, player: Player) -> Ordering {
    if player == Player::Left { sign } else { sign.reverse() }
}
