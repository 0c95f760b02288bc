//! Bounds the value of a position when the budget has run out before the exact value was found.

use super::Engine;
use super::reduce::{LoadedBlock, MountainSplit, SplitValue};
use crate::game::Player;
use crate::position::{Blocks, GROUND, Graph, Run};
use crate::support::budget::Budgeted;
use crate::value::Dyadic;

/// Extra work allowed for valuing the blocks that the interrupted job had not reached.
const RESERVE_WORK: u64 = 200_000;

impl Engine {
    /// The lower and upper bounds on the number part of the position's value, and whether the position has a jungle,
    /// which adds an infinitesimal to that number.
    ///
    /// A block's value rises with each load (the value that stands on one of its vertices). So bounds on the higher
    /// blocks give bounds on the lower ones.
    pub fn bounds(&mut self, graph: &Graph) -> ([Dyadic; 2], bool) {
        let MountainSplit { mountain, jungle, .. } = MountainSplit::of(graph);
        let blocks = Blocks::of(&mountain);
        let bounds = self.with_extra_work(RESERVE_WORK, |engine| {
            Ok(Player::BOTH.map(|player| engine.worst_case_bound(&mountain, &blocks, player)))
        });
        (bounds.unwrap_or_default(), !jungle.runs.is_empty())
    }

    /// A bound on the value of a blue-red graph: a lower bound for Left, and an upper bound for Right.
    fn worst_case_bound(&mut self, graph: &Graph, blocks: &Blocks, player: Player) -> Dyadic {
        let mut loads = vec![Dyadic::ZERO; graph.vertices as usize];
        for block in blocks.iter() {
            let (block_graph, vertices) = graph.extract(block.runs, block.root);
            let above = vertices.iter().map(|&vertex| std::mem::take(&mut loads[vertex as usize]).into());
            let loaded_block = LoadedBlock {
                graph: block_graph,
                loads: std::iter::once(SplitValue::default()).chain(above).collect(),
            };
            // An interrupted search gives its bounds. Any other block is valued, or counted if the work runs out.
            let bound = match self.proved_bounds.get(&loaded_block) {
                Some(bounds) => bounds[player].clone(),
                None => self
                    .split_value(&loaded_block.graph, &loaded_block.loads)
                    .map_or_else(|_| counting_bound(&loaded_block, player), |split_value| split_value.number),
            };
            loads[block.root as usize] = &loads[block.root as usize] + &bound;
        }
        std::mem::take(&mut loads[GROUND as usize])
    }
}

/// Bounds the value of a blue-red block by counting moves: from below for Left, and from above for Right.
///
/// In the worst case the opponent makes every move of theirs, and `player` cuts only the edges that the player's own
/// edges join to the ground. A load that favours the opponent counts as that many moves, rounded up, and a load that
/// favours the player counts as nothing, because it may fall.
pub fn counting_bound(loaded_block: &LoadedBlock, player: Player) -> Dyadic {
    let is_own = |run: &Run| player.may_cut(run.colour);
    let is_safe = loaded_block.graph.reachable(is_own);
    let moves = |run: &Run| match is_own(run) {
        true => i128::from(run.length) * i128::from(is_safe[run.from as usize]),
        false => -i128::from(run.length),
    };
    let edges = Dyadic::whole(loaded_block.graph.runs.iter().map(moves).sum::<i128>());
    let loads = loaded_block.loads.iter().map(|load| load.number.clone().seen_by(player).floor().min(Dyadic::ZERO));
    loads.fold(edges, |sum, load| &sum + &load).seen_by(player)
}
