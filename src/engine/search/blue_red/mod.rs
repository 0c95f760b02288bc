//! The search of one blue-red block. Its value is a number, so it is enough to ask "is it more
//! than x?", and each such question stops at the first cut that settles it.

mod board;
mod furniture;
mod prover;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod word;

use crate::game::Player;
use crate::position::Graph;
use crate::support::with_stack;
use crate::support::{Budget, BudgetResult};
use crate::value::Dyadic;
use board::Board;
use prover::Prover;
use std::cmp::Ordering;
use word::Word;

/// Enough stack for any line of play, which is at most a few hundred calls deep.
const STACK_BYTES: usize = 1 << 20;

/// What is proved stays for later questions, even after one that the budget interrupted.
pub struct Search(Width);

enum Width {
    Narrow(Prover<i64>),
    Wide(Prover<i128>),
}

macro_rules! either {
    ($width:expr, $prover:ident => $body:expr) => {
        match $width {
            Width::Narrow($prover) => $body,
            Width::Wide($prover) => $body,
        }
    };
}

impl Search {
    /// `loads[v]` is the number that stands on vertex `v`. `None` if an edge is green, or if there
    /// are more than 120 edges once each load is drawn as a stalk.
    pub fn new(graph: &Graph, loads: &[Dyadic]) -> Option<Self> {
        let narrow = Board::new(graph, loads).map(|board| Width::Narrow(Prover::new(board)));
        narrow.or_else(|| Board::new(graph, loads).map(|board| Width::Wide(Prover::new(board)))).map(Self)
    }

    /// The value after `cut`, an edge number of the graph.
    pub fn value(&mut self, cut: Option<u64>, budget: &mut Budget) -> BudgetResult<Dyadic> {
        either!(&mut self.0, prover => {
            with_stack(STACK_BYTES, || prover.value(Player::Left, prover.board.after(cut), budget)).map(Word::to_dyadic)
        })
    }

    /// How the value after `cut` compares with `x`.
    pub fn compare(&mut self, cut: Option<u64>, x: &Dyadic, budget: &mut Budget) -> BudgetResult<Ordering> {
        for (player, ordering) in [(Player::Left, Ordering::Greater), (Player::Right, Ordering::Less)] {
            if self.exceeds(player, cut, &x.clone().seen_by(player), budget)? {
                return Ok(ordering);
            }
        }
        Ok(Ordering::Equal)
    }

    /// Whether `player` sees more than `x` in the position after `cut`: half the work of `compare`.
    pub fn exceeds(&mut self, player: Player, cut: Option<u64>, x: &Dyadic, budget: &mut Budget) -> BudgetResult<bool> {
        budget.charge(x.cost())?;
        either!(&mut self.0, prover => match rounded_down(x) {
            Some(x) => with_stack(STACK_BYTES, || prover.exceeds(player, prover.board.after(cut), x, budget)),
            None => Ok(x.sign().is_lt()),
        })
    }

    /// The least and the most that the uncut graph can be worth, as proved so far.
    pub fn bounds(&self) -> [Dyadic; 2] {
        let [left, right] = either!(&self.0, prover => prover.floors(prover.board.after(None)).map(readable_floor));
        [left, -right]
    }

    /// Gives back the memory that the search reserved.
    pub fn release(self, budget: &mut Budget) {
        budget.release(either!(&self.0, prover => prover.table.bytes()));
    }
}

/// Every value is a word, so it exceeds `x` exactly when it exceeds this. `None` beyond all values.
fn rounded_down<W: Word>(x: &Dyadic) -> Option<W> {
    let most = W::whole(W::EDGES);
    W::try_from(x.scaled(W::PLACES as usize)).ok().filter(|x| (-most..=most).contains(x))
}

/// "More than x" is held as "at least x and one unit", and is reported as "at least x".
fn readable_floor<W: Word>(floor: W) -> Dyadic {
    (floor & !W::UNIT).to_dyadic()
}
