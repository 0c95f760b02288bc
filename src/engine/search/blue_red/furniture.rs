//! Values redwood furniture. In such a piece, one player owns only the *feet*, which are the edges on the ground. The
//! other player owns the *frame*, and each foot touches exactly one edge of the frame: its own *leg*.
//!
//! The method rests on two theorems of *Winning Ways*, chapter 7:
//!
//! - Every cut of a foot is reversed by the cut of its leg. So the piece is worth `{0 | the best cut in the frame}`:
//!   the greatest of 1, 1/2, 1/4, ... that is less than what that cut leaves.
//! - The Don't-Break-It-Up Theorem: if some cut leaves the frame in one piece, then such a cut is best.

use super::bitboard::{Bitboard, Subgraph};
use super::table::TranspositionTable;
use super::word::MachineWord;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};

/// A branch of a position that has been recognised as redwood furniture. Each `W` field is a set of edges.
pub struct Furniture<'a, W> {
    board: &'a Bitboard<W>,
    /// The vertex that serves as the ground.
    root: u8,
    /// The player who owns the feet. Values are from this player's point of view.
    pub owner: Player,
    feet: W,
    legs: W,
    /// All the other player's edges, including the legs.
    frame: W,
}

impl<'a, W: MachineWord> Furniture<'a, W> {
    /// Returns the branch as furniture, if it has that form. `branch` must stay connected without its root.
    #[inline]
    pub fn recognise(board: &'a Bitboard<W>, branch: Subgraph<W>) -> Option<Self> {
        let feet = board.at(branch.root()) & branch.edges();
        let owner = Player::BOTH.into_iter().find(|&player| board.owned[player] & branch.edges() == feet)?;
        let (frame, mut legs) = (branch.edges() ^ feet, W::ZERO);
        for foot in feet.members() {
            let leg = board.touching(foot) & frame;
            if leg.count() != 1 || legs.intersects(leg) {
                return None;
            }
            legs |= leg;
        }
        Some(Self { board, root: branch.root(), owner, feet, legs, frame })
    }

    /// What the whole piece is worth to its owner.
    pub fn value(&self, table: &mut TranspositionTable<W>, budget: &mut Budget) -> BudgetResult<W> {
        self.frame_value(self.frame, table, budget)
    }

    /// The value of a connected part of the frame, legs included, on its feet.
    fn frame_value(&self, frame: W, table: &mut TranspositionTable<W>, budget: &mut Budget) -> BudgetResult<W> {
        budget.charge(1 + u64::from(frame.count()) / 4)?;
        let legs = frame & self.legs;
        if legs.count() == 1 {
            return Ok(W::whole(1) >> frame.count());
        }
        // The frame's owner cuts every loose end before breaking the frame up, and each such cut doubles the value.
        let core = self.without_loose_ends(frame);
        let feet = legs.members().fold(W::ZERO, |feet, leg| feet | self.board.touching(leg)) & self.feet;
        let part = Subgraph::new(self.root, core | feet);
        let value = match table.value(part, self.owner) {
            Some(known) => known,
            None => self.core_value(core, table, budget)?,
        };
        table.store_value(part, self.owner, value, budget);
        Ok(value >> (frame ^ core).count())
    }

    /// The value of a connected frame with no loose ends, found from the best cut in that frame.
    fn core_value(&self, core: W, table: &mut TranspositionTable<W>, budget: &mut Budget) -> BudgetResult<W> {
        budget.charge(u64::from(core.count().pow(2)) / 4)?;
        let near_side = |remainder: W| self.board.connected_to(W::bit(remainder.lowest_bit()), remainder);
        let remainders = || core.members().map(|edge| core ^ W::bit(edge));
        let stays_connected =
            |&remainder: &W| !self.legs.intersects(core ^ remainder) && near_side(remainder) == remainder;
        let mut least = W::whole(2);
        let mut connected_remainders = remainders().filter(stays_connected).peekable();
        if connected_remainders.peek().is_some() {
            for remainder in connected_remainders {
                least = least.min(self.frame_value(remainder, table, budget)?);
            }
        } else {
            for remainder in remainders() {
                // The cut of a leg leaves a bare foot on its far side.
                let near = near_side(remainder);
                let far =
                    if near == remainder { W::whole(1) } else { self.frame_value(remainder ^ near, table, budget)? };
                least = least.min(self.frame_value(near, table, budget)? + far);
            }
        }
        Ok(W::bit((least - W::UNIT).highest_bit()))
    }

    /// The frame after repeatedly removing every edge that ends at a leaf and is not a leg.
    fn without_loose_ends(&self, mut frame: W) -> W {
        loop {
            let before = frame;
            for &at_vertex in &self.board.incident {
                let edges = at_vertex & frame;
                if !edges.intersects((edges - W::UNIT) | self.legs) {
                    frame ^= edges;
                }
            }
            if frame == before {
                return frame;
            }
        }
    }
}
