//! Solves positions: by reduction where a rule applies, and by search inside one block otherwise.

mod blue_red;
mod bounds;
mod cuts;
mod duel;
mod mountain;
mod piece;
mod reduce;
mod search;
mod sign;
pub mod trace;
mod worth;

pub use cuts::Cuts;

use crate::base::budget::Budgeted;
use crate::base::{Budget, Work};
use crate::position::Graph;
use crate::value::{Arena, Dyadic, Id};
use piece::Piece;
use rustc_hash::FxHashMap;
use worth::Worth;

/// The state of one job.
pub struct Solver {
    pub arena: Arena,
    /// The blocks that had to be searched.
    solved: FxHashMap<Piece, Worth>,
    /// What the blue-red searches that were interrupted had proved.
    proved: FxHashMap<Piece, [Dyadic; 2]>,
    /// How often a block has needed a search, so that a trace can say so.
    searches: u64,
}

impl Budgeted for Solver {
    fn budget(&mut self) -> &mut Budget {
        &mut self.arena.budget
    }
}

impl Solver {
    pub fn new(budget: Budget) -> Self {
        Self { arena: Arena::new(budget), solved: FxHashMap::default(), proved: FxHashMap::default(), searches: 0 }
    }

    pub fn value(&mut self, graph: &Graph) -> Work<Id> {
        self.worth(graph, &[])?.value(&mut self.arena)
    }
}
