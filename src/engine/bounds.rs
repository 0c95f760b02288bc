//! What is known of a value when the budget has run out.

use super::Engine;
use super::reduce::{LoadedBlock, SplitValue, Terrain};
use crate::game::Player;
use crate::position::{Blocks, GROUND, Graph, Run};
use crate::support::budget::Budgeted;
use crate::value::Dyadic;

/// Work for all the blocks that the interrupted job had not reached.
const RESERVE: u64 = 200_000;

impl Engine {
    /// Proved bounds on the number in the position's value, and whether a jungle adds an
    /// infinitesimal to it. A block's value rises with each load, so bounds pass down the blocks.
    pub fn bounds(&mut self, graph: &Graph) -> ([Dyadic; 2], bool) {
        let Terrain { mountain, jungle, .. } = Terrain::of(graph);
        let blocks = Blocks::of(&mountain);
        let bounds = self
            .on_reserve(RESERVE, |engine| Ok(Player::BOTH.map(|player| engine.at_worst(&mountain, &blocks, player))));
        (bounds.unwrap_or_default(), !jungle.runs.is_empty())
    }

    /// A number that `player` likes no better than the value.
    fn at_worst(&mut self, graph: &Graph, blocks: &Blocks, player: Player) -> Dyadic {
        let mut loads = vec![Dyadic::ZERO; graph.vertices as usize];
        for block in blocks.iter() {
            let (part, vertices) = graph.extract(block.runs, block.root);
            let above = vertices.iter().map(|&vertex| std::mem::take(&mut loads[vertex as usize]).into());
            let loaded_block =
                LoadedBlock { graph: part, loads: std::iter::once(SplitValue::default()).chain(above).collect() };
            let bound = match self.proved.get(&loaded_block) {
                Some(bounds) => bounds[player].clone(),
                None => self
                    .split_value(&loaded_block.graph, &loaded_block.loads)
                    .map_or_else(|_| by_counting(&loaded_block, player), |split_value| split_value.number),
            };
            loads[block.root as usize] = &loads[block.root as usize] + &bound;
        }
        std::mem::take(&mut loads[GROUND as usize])
    }
}

/// At worst, the opponent gets to make every move of theirs, and the player cuts only the edges
/// that her own edges join to the ground.
pub fn by_counting(loaded_block: &LoadedBlock, player: Player) -> Dyadic {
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
