//! Searches one blue-red block, with its edges held as bits of a machine word.
//!
//! The block's value is a number, so the search only needs to ask "is the value more than x?". Each such question stops
//! at the first cut that answers it.
//!
//! A *load* is the value of everything that stands on one vertex of the block.

mod bitboard;
mod bounds;
mod branches;
mod furniture;
mod load_code;
mod move_order;
mod null_window;
mod table;
#[cfg(test)]
mod tests;
mod word;

use crate::game::Player;
use crate::position::Graph;
use crate::support::with_stack;
use crate::support::{Budget, BudgetResult};
use crate::value::Dyadic;
use bitboard::{Bitboard, Subgraph};
use bounds::LowerParts;
use branches::{CandidateCut, Load};
use move_order::MoveOrder;
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use table::TranspositionTable;
use word::MachineWord;

/// Enough stack for any line of play, which is at most a few hundred calls deep.
const STACK_BYTES: usize = 1 << 20;

/// A search of one blue-red block, which can value or compare the block and the result of each cut.
///
/// Proved bounds are kept for later questions, even if the budget interrupted the question that proved them.
pub struct BlueRedSearch(SizedSearch);

/// The search on the smallest machine word that holds the block.
enum SizedSearch {
    /// For at most 56 edges.
    Narrow(NullWindowSearch<i64>),
    /// For at most 120 edges.
    Wide(NullWindowSearch<i128>),
}

/// The state of the search on one bitboard, with numbers and sets of edges held in words of type `W`.
struct NullWindowSearch<W> {
    board: Bitboard<W>,
    table: TranspositionTable<W>,
    /// For each player, the small parts with cycles that have been replaced by their values.
    valued_parts: [FxHashMap<Subgraph<W>, Load<W>>; 2],
    /// A stack of the candidate cuts of every position on the current line of play.
    cuts: Vec<CandidateCut<W>>,
    order: MoveOrder,
    lower_parts: LowerParts<W>,
}

/// Evaluates `$body` with `$search` bound to the search inside a [`SizedSearch`], whatever its word size.
macro_rules! with_either_width {
    ($width:expr, $search:ident => $body:expr) => {
        match $width {
            SizedSearch::Narrow($search) => $body,
            SizedSearch::Wide($search) => $body,
        }
    };
}

impl BlueRedSearch {
    /// Prepares a search of `graph`, where `loads[v]` is the number that stands on vertex `v`.
    ///
    /// Returns `None` if an edge is green, or if there are more than 120 edges once each load is drawn as a stalk.
    pub fn new(graph: &Graph, loads: &[Dyadic]) -> Option<Self> {
        let narrow = Bitboard::new(graph, loads).map(|board| SizedSearch::Narrow(NullWindowSearch::new(board)));
        narrow
            .or_else(|| Bitboard::new(graph, loads).map(|board| SizedSearch::Wide(NullWindowSearch::new(board))))
            .map(Self)
    }

    /// The value after the edge numbered `cut` is cut, or the value of the whole graph if `cut` is `None`.
    pub fn value(&mut self, cut: Option<u64>, budget: &mut Budget) -> BudgetResult<Dyadic> {
        with_either_width!(&mut self.0, search => {
            with_stack(STACK_BYTES, || search.value(Player::Left, search.board.after(cut), budget))
                .map(MachineWord::to_dyadic)
        })
    }

    /// How the value after `cut` compares with `x`. A `cut` of `None` means the whole graph.
    pub fn compare(&mut self, cut: Option<u64>, x: &Dyadic, budget: &mut Budget) -> BudgetResult<Ordering> {
        for (player, ordering) in [(Player::Left, Ordering::Greater), (Player::Right, Ordering::Less)] {
            if self.exceeds(player, cut, &x.clone().seen_by(player), budget)? {
                return Ok(ordering);
            }
        }
        Ok(Ordering::Equal)
    }

    /// Whether the position after `cut` is worth more than `x` to `player`. This is half the work of [`Self::compare`].
    pub fn exceeds(&mut self, player: Player, cut: Option<u64>, x: &Dyadic, budget: &mut Budget) -> BudgetResult<bool> {
        budget.charge(x.cost())?;
        with_either_width!(&mut self.0, search => match rounded_down(x) {
            Some(x) => with_stack(STACK_BYTES, || search.exceeds(player, search.board.after(cut), x, budget)),
            // `x` is either below every possible value or above every possible value.
            None => Ok(x.sign().is_lt()),
        })
    }

    /// The least and the most that the uncut graph can be worth, as proved so far.
    pub fn bounds(&self) -> [Dyadic; 2] {
        let [left, right] =
            with_either_width!(&self.0, search => search.lower_bounds(search.board.after(None)).map(readable_bound));
        [left, -right]
    }

    /// Gives back the memory that the search reserved.
    pub fn release(self, budget: &mut Budget) {
        budget.release(with_either_width!(&self.0, search => search.bytes()));
    }
}

/// Rounds `x` down to a fixed-point word. Every value is such a word, so a value exceeds `x` exactly when it exceeds
/// the result. Returns `None` if `x` is outside the range of possible values.
fn rounded_down<W: MachineWord>(x: &Dyadic) -> Option<W> {
    let most = W::whole(W::MAX_EDGES);
    W::try_from(x.scaled(W::FRACTION_BITS as usize)).ok().filter(|x| (-most..=most).contains(x))
}

/// Converts a lower bound to a number for messages. The search stores "more than x" as "at least x plus one unit", and
/// this drops that unit to give "at least x".
fn readable_bound<W: MachineWord>(bound: W) -> Dyadic {
    (bound & !W::UNIT).to_dyadic()
}
