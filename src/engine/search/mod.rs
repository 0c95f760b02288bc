//! Values a block (a biconnected component) by searching its moves, when no reduction rule applies. `childish` and
//! `misere` hold the searches for the other rule sets.

mod bit_graph;
mod blue_red;
mod childish;
mod childish_table;
mod jungle;
mod misere;
mod outcome_search;

pub use childish::ChildishSearch;
pub use jungle::JungleTable;
pub use misere::MisereSearch;

use super::Engine;
use super::bounds::counting_bound;
use super::reduce::{Infinitesimal, LoadedBlock, SplitValue};
use crate::game::Player;
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult, Exhausted};
use crate::value::{Dyadic, Options};
use blue_red::BlueRedSearch;

/// A move in a block: the number of the edge that it cuts, and the value that it leaves.
///
/// The edge is `None` for a move in a load, which is the value standing on one of the block's vertices.
pub type BlockMove = (Option<u64>, SplitValue);

/// A low estimate of the work that it takes to value what one cut leaves.
const LEAST_WORK_PER_CUT: u64 = 64;
/// An estimate of the memory that one level of a search holds, in copies of its block.
const COPIES_PER_LEVEL: usize = 6;

impl Engine {
    /// Values a block by search, and caches the result. The block must be all blue-red or all jungle.
    pub fn search(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<SplitValue> {
        if !loaded_block.is_blue_red() && loaded_block.graph.edge_count() <= jungle::MOST_EDGES as u64 {
            return self.jungle_value(loaded_block);
        }
        if let Some(known) = self.searched_values.get(loaded_block) {
            return Ok(known.clone());
        }
        let split_value = match self.with_blue_red_search(loaded_block, |search, budget| search.value(None, budget)) {
            Some(number) => number?.into(),
            None => {
                // While the search goes deeper, each level holds copies of the block and the values of its options.
                let bytes = COPIES_PER_LEVEL * loaded_block.bytes();
                self.budget().reserve(bytes)?;
                let split_value = self.recurse(|engine| engine.value_from_options(loaded_block));
                self.budget().release(bytes);
                split_value?
            }
        };
        self.budget().reserve(loaded_block.bytes())?;
        self.searched_values.insert(loaded_block.clone(), split_value.clone());
        Ok(split_value)
    }

    /// Runs `query` on a new [`BlueRedSearch`] of the block. If the budget runs out, the bounds proved so far are kept.
    ///
    /// Returns `None` if the block is not blue-red, or is too large for that search.
    pub fn with_blue_red_search<T>(
        &mut self,
        loaded_block: &LoadedBlock,
        query: impl FnOnce(&mut BlueRedSearch, &mut Budget) -> BudgetResult<T>,
    ) -> Option<BudgetResult<T>> {
        if !loaded_block.is_blue_red() {
            return None;
        }
        let mut search = BlueRedSearch::new(&loaded_block.graph, &loaded_block.numbers())?;
        let answer = query(&mut search, &mut self.arena.budget);
        if answer.is_err() {
            self.proved_bounds.insert(loaded_block.clone(), search.bounds());
        }
        search.release(&mut self.arena.budget);
        Some(answer)
    }

    /// Values a block from the values of all its options.
    ///
    /// The block must be all blue-red, so that its options are numbers, or all jungle, so that they are all-small.
    fn value_from_options(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<SplitValue> {
        // If counting moves gives equal lower and upper bounds, no search is needed, however long the runs are.
        if loaded_block.is_blue_red() {
            let [low, high] = Player::BOTH.map(|player| counting_bound(loaded_block, player));
            if low == high {
                return Ok(low.into());
            }
        }
        let moves = self.block_moves(loaded_block)?;
        if loaded_block.is_blue_red() {
            let numbers = |player: Player| moves[player].iter().map(|(_, split_value)| &split_value.number);
            return Ok(Dyadic::simplest_between(numbers(Player::Left).max(), numbers(Player::Right).min()).into());
        }
        let [left, right] = moves.map(|side| {
            side.iter()
                .map(|(_, split_value)| split_value.infinitesimal.id(&mut self.arena))
                .collect::<BudgetResult<Options>>()
        });
        Ok(Infinitesimal::of(self.arena.form([left?, right?])?, &self.arena).into())
    }

    /// Each player's moves in a block. A cut can break the block into smaller blocks, so what it leaves is reduced
    /// again.
    pub fn block_moves(&mut self, loaded_block: &LoadedBlock) -> BudgetResult<[Vec<BlockMove>; 2]> {
        // A block with too many edges to try is refused at once.
        if loaded_block.graph.edge_count().saturating_mul(LEAST_WORK_PER_CUT) > self.budget().remaining() {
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
        // A player may also move in a load, which replaces that load by one of its options.
        let mut changed = loaded_block.clone();
        for (vertex, load) in loaded_block.loads.iter().enumerate() {
            for player in Player::BOTH {
                for option in load.options(player, &mut self.arena)? {
                    self.budget().charge(loaded_block.graph.runs.len() as u64 + load.number.cost())?;
                    changed.loads[vertex] = option;
                    let (split_value, _) = self.value_loaded_block(&changed)?;
                    moves[player].push((None, split_value));
                }
            }
            changed.loads[vertex] = load.clone();
        }
        Ok(moves)
    }
}
