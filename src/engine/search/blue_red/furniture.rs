//! Values redwood furniture. In such a piece, one player owns only the *feet*, which are the edges on the ground. The
//! other player owns the *frame*, and each foot touches exactly one edge of the frame: its own *leg*.
//!
//! The method rests on two theorems of *Winning Ways*, chapter 7:
//!
//! - Every cut of a foot is reversed by the cut of its leg. So the piece is worth `{0 | the best cut in the frame}`:
//!   the greatest of 1, 1/2, 1/4, ... that is less than what that cut leaves.
//! - The Don't-Break-It-Up Theorem: if some cut leaves the frame in one piece, then such a cut is best.
//!
//! The type `W` has two uses here (see [`MachineWord`]). Feet, legs, frames and cores are bit sets of edges. Values are
//! fixed-point numbers, in which `W::whole(1)` is 1, `W::UNIT` is the least positive number, and `>> n` halves n times.

use super::bitboard::{Bitboard, Subgraph};
use super::table::TranspositionTable;
use super::word::MachineWord;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};

/// A word that holds a fixed-point number. A plain `W` in this file is a set of edges.
type FixedPoint<W> = W;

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
    /// Returns the branch as furniture, if it has that form.
    ///
    /// `branch` must be a single branch, not several that meet only at the root, so that its frame is in one piece.
    #[inline]
    pub fn recognise(board: &'a Bitboard<W>, branch: Subgraph<W>) -> Option<Self> {
        let feet = board.at(branch.root()) & branch.edges();
        // The owner must have all the feet and no other edge.
        let owner = Player::BOTH.into_iter().find(|&player| board.owned[player] & branch.edges() == feet)?;
        let (frame, mut legs) = (branch.edges() ^ feet, W::ZERO);
        for foot in feet.members() {
            let leg = board.touching(foot) & frame;
            // Each foot must have exactly one leg, which no other foot shares.
            if leg.count() != 1 || legs.intersects(leg) {
                return None;
            }
            legs |= leg;
        }
        Some(Self { board, root: branch.root(), owner, feet, legs, frame })
    }

    /// What the whole piece is worth to its owner.
    pub fn value(&self, table: &mut TranspositionTable<W>, budget: &mut Budget) -> BudgetResult<FixedPoint<W>> {
        self.frame_value(self.frame, table, budget)
    }

    /// The value of a connected part of the frame, which must include a leg, together with the feet under its legs.
    ///
    /// A *loose end* is an edge that is not a leg and ends at a leaf. The *core* is what remains of the frame once it
    /// has no loose ends. Only the values of cores are searched for and cached.
    fn frame_value(
        &self,
        frame: W,
        table: &mut TranspositionTable<W>,
        budget: &mut Budget,
    ) -> BudgetResult<FixedPoint<W>> {
        budget.charge(1 + u64::from(frame.count()) / 4)?;
        let legs = frame & self.legs;
        if legs.count() == 1 {
            // One foot under n edges of the other colour is worth 1/2^n, as `b r2` is worth 1/4.
            return Ok(W::whole(1) >> frame.count());
        }
        let core = self.without_loose_ends(frame);
        let feet = legs.members().fold(W::ZERO, |feet, leg| feet | self.board.touching(leg)) & self.feet;
        let core_on_feet = Subgraph::new(self.root, core | feet);
        let value = match table.value(core_on_feet, self.owner) {
            Some(known) => known,
            None => self.core_value(core, table, budget)?,
        };
        table.store_value(core_on_feet, self.owner, value, budget);
        // The cut of a loose end leaves the frame in one piece, so it is a best cut. If it leaves v, the piece is worth
        // `{0 | v}`, which is v/2. So each edge outside the core halves the value.
        let loose_edges = (frame ^ core).count();
        Ok(value >> loose_edges)
    }

    /// The value of a core on its feet. It is `{0 | least}`, where `least` is the least value that a cut in it leaves.
    ///
    /// For example, in `loop(b r2 b)` either red cut leaves `b + br`, which is 3/2. So the value is `{0 | 3/2}`, or 1.
    fn core_value(
        &self,
        core: W,
        table: &mut TranspositionTable<W>,
        budget: &mut Budget,
    ) -> BudgetResult<FixedPoint<W>> {
        budget.charge(u64::from(core.count().pow(2)) / 4)?;
        // A remainder is the core without one edge. It is in one piece or two.
        let remainders = || core.members().map(|edge| core ^ W::bit(edge));
        let first_piece = |remainder: W| self.board.connected_to(W::bit(remainder.lowest_bit()), remainder);
        // The cut of a leg counts as breaking the furniture up, because it parts a foot from the frame.
        let stays_connected = |&remainder: &W| {
            let cut_edge = core ^ remainder;
            !self.legs.intersects(cut_edge) && first_piece(remainder) == remainder
        };
        // `{0 | x}` is 1 for every x above 1, so values above 2 need not be told apart.
        let mut least = W::whole(2);
        let mut connected_remainders = remainders().filter(stays_connected).peekable();
        if connected_remainders.peek().is_some() {
            // By the Don't-Break-It-Up Theorem, no other cut need be tried.
            for remainder in connected_remainders {
                least = least.min(self.frame_value(remainder, table, budget)?);
            }
        } else {
            // Every cut leaves two pieces, whose values add. After the cut of a leg, the second piece is a bare foot,
            // which is worth 1.
            for remainder in remainders() {
                let first = first_piece(remainder);
                let second = remainder ^ first;
                let second_value =
                    if second.is_empty() { W::whole(1) } else { self.frame_value(second, table, budget)? };
                least = least.min(self.frame_value(first, table, budget)? + second_value);
            }
        }
        Ok(power_of_two_below(least))
    }

    /// The core of the frame: what remains after loose ends are removed again and again until there are none.
    fn without_loose_ends(&self, mut frame: W) -> W {
        loop {
            let before = frame;
            for &at_vertex in &self.board.incident {
                let edges = at_vertex & frame;
                // A set shares a bit with itself minus 1 only if it has two or more members. So this asks whether the
                // vertex has at most one edge, which is not a leg.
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

/// The greatest power of two that is strictly less than `x`. For example, 3/4 gives 1/2, and 1/2 gives 1/4.
#[inline]
fn power_of_two_below<W: MachineWord>(x: FixedPoint<W>) -> FixedPoint<W> {
    // Each bit of a fixed-point number is a power of two. Subtracting one unit makes the comparison strict.
    W::bit((x - W::UNIT).highest_bit())
}
