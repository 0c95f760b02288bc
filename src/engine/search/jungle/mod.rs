//! Values a jungle block, without valuing most of its subpositions.
//!
//! A jungle has a great many subpositions, but few of them show in its canonical form. So the search guesses the value
//! from the options whose values are known, and only *compares* the other options with that guess. A comparison stops
//! at the first winning move, which makes it far cheaper than a value.

mod comparison;
mod options;
mod reduction;
mod small_graph;
mod table;
#[cfg(test)]
mod tests;

pub use small_graph::MOST_EDGES;
pub use table::JungleTable;

use crate::engine::Engine;
use crate::engine::reduce::{LoadedBlock, SplitValue};
use crate::game::Player;
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult};
use crate::value::{GameId, Options};
use reduction::IndexedGraph;
use small_graph::{Load, SmallGraph};
use table::{NodeId, Shape, Term};

/// The search, whose state is all in the engine's [`JungleTable`].
struct JungleSearch<'a> {
    engine: &'a mut Engine,
}

impl Budgeted for JungleSearch<'_> {
    fn budget(&mut self) -> &mut Budget {
        self.engine.budget()
    }
}

impl Engine {
    /// The value of a jungle block of at most [`MOST_EDGES`] edges.
    pub(super) fn jungle_value(&mut self, block: &LoadedBlock) -> BudgetResult<SplitValue> {
        let indexed = IndexedGraph::new(SmallGraph::of(block, &mut self.arena)?);
        let mut search = JungleSearch { engine: self };
        let term = search.reduce(&indexed, indexed.whole())?;
        Ok(search.term_value(term)?.split_value(&self.arena))
    }
}

impl JungleSearch<'_> {
    #[inline]
    fn term_value(&mut self, term: Term) -> BudgetResult<Load> {
        let Some(node) = term.node else { return Ok(term.known) };
        let value = self.value(node)?;
        term.known.plus(value, &mut self.engine.arena)
    }

    fn value(&mut self, node: NodeId) -> BudgetResult<Load> {
        if let Some(value) = self.engine.jungles[node].value {
            return Ok(value);
        }
        let value = self.recurse(|search| match search.engine.jungles[node].shape {
            Shape::Stalk { height, top } => {
                let top = search.term_value(top)?;
                Ok(search.on_green_stalk(height, top.into())?.known)
            }
            Shape::Block { .. } => search.block_value(node).map(Load::from),
        })?;
        self.engine.jungles.set_value(node, value, &mut self.engine.arena.budget);
        Ok(value)
    }

    /// Values a jungle block from as few of its options as it can.
    ///
    /// By the gift horse principle of *Winning Ways*, a game keeps its value if a player is given a new option that the
    /// player does not like as much as the game. So the guess is right once every option that was left out is of that
    /// kind. An option that is not is valued, and joins the next guess.
    fn block_value(&mut self, node: NodeId) -> BudgetResult<GameId> {
        let mut left_out = [self.options(node, Player::Left)?, self.options(node, Player::Right)?];
        let mut chosen = [Options::new(), Options::new()];
        loop {
            for player in Player::BOTH {
                // A guess is all-small, like the block, only if both players have an option in it.
                if chosen[player].is_empty() {
                    self.term_value(left_out[player][0])?;
                }
                let (valued, unvalued): (Vec<Term>, _) =
                    left_out[player].iter().partition(|&&term| self.engine.jungles.is_easy(term));
                left_out[player] = unvalued;
                for term in valued {
                    chosen[player].push(self.term_value(term)?.infinitesimal);
                }
            }
            let guess = self.engine.arena.form(chosen.clone())?;
            match self.option_as_good_as(&left_out, guess)? {
                Some(option) => self.term_value(option)?,
                None => return Ok(guess),
            };
        }
    }

    /// One of Left's or Right's options that its player likes at least as much as `game`, if there is one.
    fn option_as_good_as(&mut self, options: &[Vec<Term>; 2], game: GameId) -> BudgetResult<Option<Term>> {
        for player in Player::BOTH {
            for &option in &options[player] {
                if self.term_is_as_good(option, player, game)? {
                    return Ok(Some(option));
                }
            }
        }
        Ok(None)
    }
}
