//! Finds the non-losing cuts in what stands on one vertex of a blue-red cycle.
//!
//! The cycle's value rises strictly with the load. So if one cut does not lose, every cut that leaves a better load
//! wins, and if it does not win, every cut that leaves a worse load loses. Trying one cut thus settles many.

use super::mountain::{CutClassifier, NonLosingCuts};
use super::{LoadOnCycle, RunSegment, cuttable_runs, seen_by};
use crate::engine::Engine;
use crate::game::Player;
use crate::position::{Blocks, EdgeSet, Graph};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::Dyadic;
use std::cmp::Ordering;

/// About how many rounds a bisection of many cuts takes.
const ROUNDS: u64 = 20;

impl Engine {
    /// The cuts of `player` in `part`, which is all that stands on the vertex, that do not lose.
    pub(super) fn cuts_in_load(
        &mut self,
        part: &Graph,
        cycle: LoadOnCycle,
        player: Player,
    ) -> BudgetResult<NonLosingCuts> {
        let mut cuts = NonLosingCuts::default();
        let count: u64 = cuttable_runs(part, player).map(|run| part.runs[run].length).sum();
        // Each cycle in the part needs a bisection of its own in each round.
        if count > ROUNDS.saturating_pow(1 + stacked_cycles(part)) {
            return self.recurse(|engine| engine.bisect_cuts(part, cycle, player));
        }
        for (run, offset) in self.each_cut(part, cuttable_runs(part, player))? {
            let load = self.split_value(&part.cut(run, offset), &[])?.number;
            cuts.add(run, offset, seen_by(self.compare_with_load(cycle, &load)?, player));
        }
        Ok(cuts)
    }

    /// How the cycle compares with its goal if it carries this load.
    fn compare_with_load(&mut self, cycle: LoadOnCycle, load: &Dyadic) -> BudgetResult<Ordering> {
        self.budget().charge(cycle.block.graph.runs.len() as u64)?;
        let mut block = cycle.block.clone();
        block.loads[cycle.vertex] = load.clone().into();
        self.compare_cyclic_block(&block, cycle.goal)
    }

    /// Finds a pivot: a number with few binary places that can stand in for `load`. Also returns how the cycle compares
    /// with its goal when it carries the pivot.
    ///
    /// If the cycle is then above its goal, the pivot is at most `load`. If it is below, the pivot is at least `load`.
    fn pivot_near(&mut self, cycle: LoadOnCycle, load: &Dyadic) -> BudgetResult<(Dyadic, Ordering)> {
        let mut places = 0;
        loop {
            for (player, settling) in [(Player::Left, Ordering::Greater), (Player::Right, Ordering::Less)] {
                let rounded = load.rounded_against(player, places);
                let sign = self.compare_with_load(cycle, &rounded)?;
                if sign == settling || sign == Ordering::Equal || rounded == *load {
                    return Ok((rounded, sign));
                }
            }
            places = 2 * places + 2;
        }
    }

    /// Tries the middle one of the cuts that are not settled, until all are.
    fn bisect_cuts(&mut self, part: &Graph, cycle: LoadOnCycle, player: Player) -> BudgetResult<NonLosingCuts> {
        let first_edges = part.first_edges();
        let edges_of = |segments: &[RunSegment]| {
            EdgeSet::new(segments.iter().map(|segment| segment.clone().edge_numbers(&first_edges)).collect(), false)
        };
        let mut unsettled =
            edges_of(&Vec::from_iter(cuttable_runs(part, player).map(|run| RunSegment::whole(part, run))));
        let blocks = Blocks::of(part);
        let (mut classifier, mut ahead) = (CutClassifier::new(part, &blocks, player), Vec::new());
        while let Some((run, offset)) = unsettled.middle().and_then(|edge| part.locate(edge)) {
            let load = self.split_value(&part.cut(run, offset), &[])?.number;
            let (pivot, sign) = self.pivot_near(cycle, &load)?;
            let by_load = classifier.against(self, pivot)?;
            match seen_by(sign, player) {
                Ordering::Equal => return Ok(by_load),
                Ordering::Greater => {
                    ahead = [by_load.ahead, by_load.tied].concat();
                    unsettled = unsettled.without(&edges_of(&ahead));
                }
                // Only the cuts that beat the pivot can still win, so this keeps the intersection with them.
                Ordering::Less => unsettled = unsettled.without(&unsettled.without(&edges_of(&by_load.ahead))),
            }
        }
        Ok(NonLosingCuts { ahead, tied: Vec::new() })
    }
}

/// The most cyclic blocks on any path up from the ground.
fn stacked_cycles(graph: &Graph) -> u32 {
    let mut above = vec![0; graph.vertices as usize];
    for block in Blocks::of(graph).iter() {
        let most = block.vertices(graph).into_iter().map(|vertex| above[vertex as usize]).max().unwrap_or(0);
        let root = &mut above[block.root as usize];
        *root = (most + u32::from(block.bridge_top(graph).is_none())).max(*root);
    }
    above[0]
}
