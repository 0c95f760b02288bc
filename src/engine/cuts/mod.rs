//! The winning first cuts, on the original edges.

mod green;
mod mountain;
mod ring;
mod rings;

use super::Engine;
use super::reduce::Terrain;
use crate::game::Player;
use crate::position::{EdgeSet, Graph, Run, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::{Dyadic, GameId};
use std::cmp::Ordering;
use std::ops::Range;

/// Some edges of one run, counted from its `from` end.
#[derive(Clone, Debug)]
pub struct Stretch {
    run: usize,
    offsets: Range<u64>,
}

impl Stretch {
    fn whole(graph: &Graph, run: usize) -> Self {
        Self { run, offsets: 0..graph.runs[run].length }
    }

    fn edge(run: usize, offset: u64) -> Self {
        Self { run, offsets: offset..offset + 1 }
    }

    /// With the offsets counted from the end `start`.
    fn from_end(graph: &Graph, index: usize, start: Vertex, offsets: Range<u64>) -> Self {
        let Run { from, length, .. } = graph.runs[index];
        Self { run: index, offsets: if from == start { offsets } else { length - offsets.end..length - offsets.start } }
    }
}

impl Engine {
    /// The winning cuts in normal play. The sign of the mountain says where they can be.
    pub(super) fn winning_cuts_by_mountain(&mut self, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        let terrain = Terrain::of(graph);
        let mut firsts = [Vec::new(), Vec::new()];
        for (run, edges) in graph.numbered() {
            firsts[usize::from(terrain.in_mountain(run))].push(*edges.start());
        }
        let [in_jungle, in_mountain] = firsts;
        let number =
            |firsts: &[u64], Stretch { run, offsets }| firsts[run] + offsets.start..=firsts[run] + offsets.end - 1;
        let (mountain, jungle) = (&terrain.mountain, &terrain.jungle);
        let (mut found, mut truncated) = (Vec::new(), false);
        // A cut in the mountain makes its number worse, and a cut in the jungle leaves it alone.
        match seen_by(self.compare_blue_red(mountain, Dyadic::ZERO)?, player) {
            Ordering::Less => {}
            Ordering::Equal if jungle.is_green() => {
                let stretches;
                (stretches, truncated) = self.green_cuts(jungle)?;
                found.extend(stretches.into_iter().map(|stretch| number(&in_jungle, stretch)));
            }
            Ordering::Equal => {
                for (run, offset) in self.each_cut(jungle, player)? {
                    if self.outcome_of_sum(&jungle.cut(run, offset), GameId::ZERO)?.wins_second(player) {
                        found.push(number(&in_jungle, Stretch::edge(run, offset)));
                    }
                }
            }
            Ordering::Greater => {
                found.extend(cuttable(jungle, player).map(|run| number(&in_jungle, Stretch::whole(jungle, run))));
                let judged = self.mountain_cuts(mountain, player)?;
                found.extend(judged.ahead.into_iter().map(|stretch| number(&in_mountain, stretch)));
                // Where the numbers tie, the jungle that is left decides.
                for edges in judged.level.into_iter().map(|stretch| number(&in_mountain, stretch)) {
                    if jungle.runs.is_empty() || self.cut_wins(graph, *edges.start(), player)? {
                        found.push(edges);
                    }
                }
            }
        }
        Ok(EdgeSet::new(found, truncated))
    }

    /// Every cut of the player's, to be tried one by one. Too many to try are refused at once.
    fn each_cut<'a>(
        &mut self,
        graph: &'a Graph,
        player: Player,
    ) -> BudgetResult<impl Iterator<Item = (usize, u64)> + use<'a>> {
        let cuts: u64 = cuttable(graph, player).map(|run| graph.runs[run].length).sum();
        if cuts.saturating_mul(32 + 4 * graph.runs.len() as u64) > self.budget().remaining() {
            return Err(Exhausted::Work);
        }
        Ok(cuttable(graph, player).flat_map(|run| (0..graph.runs[run].length).map(move |offset| (run, offset))))
    }
}

fn cuttable(graph: &Graph, player: Player) -> impl Iterator<Item = usize> {
    (0..graph.runs.len()).filter(move |&run| player.may_cut(graph.runs[run].colour))
}

fn seen_by(sign: Ordering, player: Player) -> Ordering {
    if player == Player::Left { sign } else { sign.reverse() }
}
