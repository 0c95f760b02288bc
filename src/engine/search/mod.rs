//! Values a block that no rule reduces.

mod blue_red;
mod outcome_search;

use super::Engine;
use super::bounds::by_counting;
use super::reduce::{Infinitesimal, LoadedBlock, SplitValue};
use crate::game::Player;
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult, Exhausted};
use crate::value::{Dyadic, Options};
use blue_red::Search;

/// What a move leaves, and the edge of the block that it cuts. A move in a load has none.
pub type Move = (Option<u64>, SplitValue);

impl Engine {
    pub fn search(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<SplitValue> {
        if let Some(known) = self.solved.get(loaded_block) {
            return Ok(known.clone());
        }
        let split_value = match self.on_masks(loaded_block, |search, budget| search.value(None, budget)) {
            Some(number) => number?.into(),
            None => self.recurse(|engine| engine.by_options(loaded_block))?,
        };
        self.budget().reserve(loaded_block.bytes())?;
        self.solved.insert(loaded_block.clone(), split_value.clone());
        Ok(split_value)
    }

    /// Puts questions to the bit-mask search. `None` unless the block is blue-red and fits it.
    pub fn on_masks<T>(
        &mut self,
        loaded_block: &LoadedBlock,
        ask: impl FnOnce(&mut Search, &mut Budget) -> BudgetResult<T>,
    ) -> Option<BudgetResult<T>> {
        let mut search =
            loaded_block.is_blue_red().then(|| Search::new(&loaded_block.graph, &loaded_block.numbers()))??;
        let answer = ask(&mut search, &mut self.arena.budget);
        if answer.is_err() {
            self.proved.insert(loaded_block.clone(), search.bounds());
        }
        search.release(&mut self.arena.budget);
        Some(answer)
    }

    /// The block is all blue-red, or else all jungle: so its options are numbers, or all-small.
    fn by_options(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<SplitValue> {
        // Where the two counted bounds meet, no run is too long.
        let counted = loaded_block.is_blue_red().then(|| Player::BOTH.map(|player| by_counting(loaded_block, player)));
        if let Some([number, _]) = counted.filter(|[low, high]| low == high) {
            return Ok(number.into());
        }
        let moves = self.block_moves(loaded_block)?;
        if loaded_block.is_blue_red() {
            let numbers = |player: Player| moves[player].iter().map(|(_, split_value)| &split_value.number);
            return Ok(Dyadic::simplest_between(numbers(Player::Left).max(), numbers(Player::Right).min()).into());
        }
        let [left, right] = moves.map(|side| {
            side.iter().map(|(_, split_value)| split_value.small.id(&mut self.arena)).collect::<BudgetResult<Options>>()
        });
        Ok(Infinitesimal::of(self.arena.form([left?, right?])?, &self.arena).into())
    }

    /// Each player's moves. A cut opens the block, so what it leaves is reduced afresh.
    pub fn block_moves(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<[Vec<Move>; 2]> {
        // Each cut costs more than this, so a run too long to try is refused at once.
        if loaded_block.graph.edges().saturating_mul(64) > self.budget().remaining() {
            return Err(Exhausted::Work);
        }
        let mut moves = [Vec::new(), Vec::new()];
        for (index, (run, edges)) in loaded_block.graph.numbered().enumerate() {
            for (offset, edge) in (0..).zip(edges) {
                let split_value = self.split_value(&loaded_block.graph.cut(index, offset), &loaded_block.loads)?;
                for player in Player::BOTH.into_iter().filter(|player| player.may_cut(run.colour)) {
                    moves[player].push((Some(edge), split_value.clone()));
                }
            }
        }
        let mut changed = loaded_block.clone();
        for (vertex, load) in loaded_block.loads.iter().enumerate() {
            for player in Player::BOTH {
                for option in load.options(player, &mut self.arena)? {
                    self.budget().charge(loaded_block.graph.runs.len() as u64 + load.number.cost())?;
                    changed.loads[vertex] = option;
                    moves[player].push((None, self.loaded_block(&changed)?.0));
                }
            }
            changed.loads[vertex] = load.clone();
        }
        Ok(moves)
    }
}
