//! Redwood furniture: one player owns just the feet on the ground, and each foot carries one leg of
//! its own, which joins it to the other player's frame. Two theorems of *Winning Ways*, chapter 7:
//!
//! - Every cut of a foot is reversed by the cut of its leg. So the piece is worth `{0 | the best cut
//!   in the frame}`: the greatest of 1, 1/2, 1/4, ... that is less than what that cut leaves.
//! - Don't break it up: if some cut leaves the frame in one piece, then such a cut is best.

use super::board::{Board, Part};
use super::table::Table;
use super::word::Word;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};

pub struct Furniture<'a, W> {
    board: &'a Board<W>,
    root: u8,
    /// The player who owns the feet. Values are as she sees them.
    pub owner: Player,
    feet: W,
    legs: W,
    frame: W,
}

impl<'a, W: Word> Furniture<'a, W> {
    /// `branch` must stay in one piece without its ground.
    #[inline]
    pub fn recognise(board: &'a Board<W>, branch: Part<W>) -> Option<Self> {
        let feet = board.at(branch.root()) & branch.edges();
        let owner = Player::BOTH.into_iter().find(|&player| board.owned[player] & branch.edges() == feet)?;
        let (frame, mut legs) = (branch.edges() ^ feet, W::ZERO);
        for foot in feet.members() {
            let leg = board.touching(foot) & frame;
            if leg.count() != 1 || legs.meets(leg) {
                return None;
            }
            legs |= leg;
        }
        Some(Self { board, root: branch.root(), owner, feet, legs, frame })
    }

    pub fn value(&self, table: &mut Table<W>, budget: &mut Budget) -> BudgetResult<W> {
        self.loaded_block(self.frame, table, budget)
    }

    /// The value of a connected part of the frame, legs included, on its feet.
    fn loaded_block(&self, frame: W, table: &mut Table<W>, budget: &mut Budget) -> BudgetResult<W> {
        budget.charge(1 + u64::from(frame.count()) / 4)?;
        let legs = frame & self.legs;
        if legs.count() == 1 {
            return Ok(W::whole(1) >> frame.count());
        }
        // The frame's owner cuts every loose end before he breaks it up, and each cut doubles the value.
        let core = self.without_loose_ends(frame);
        let feet = legs.members().fold(W::ZERO, |feet, leg| feet | self.board.touching(leg)) & self.feet;
        let part = Part::new(self.root, core | feet);
        let value = match table.value(part, self.owner) {
            Some(known) => known,
            None => self.core(core, table, budget)?,
        };
        table.settle(part, self.owner, value, budget);
        Ok(value >> (frame ^ core).count())
    }

    fn core(&self, core: W, table: &mut Table<W>, budget: &mut Budget) -> BudgetResult<W> {
        budget.charge(u64::from(core.count().pow(2)) / 4)?;
        let near_side = |rest: W| self.board.joined(W::bit(rest.first()), rest);
        let rests = || core.members().map(|edge| core ^ W::bit(edge));
        let keeps_whole = |&rest: &W| !self.legs.meets(core ^ rest) && near_side(rest) == rest;
        let mut least = W::whole(2);
        let mut whole_rests = rests().filter(keeps_whole).peekable();
        if whole_rests.peek().is_some() {
            for rest in whole_rests {
                least = least.min(self.loaded_block(rest, table, budget)?);
            }
        } else {
            for rest in rests() {
                // The cut of a leg leaves a bare foot on its far side.
                let near = near_side(rest);
                let far = if near == rest { W::whole(1) } else { self.loaded_block(rest ^ near, table, budget)? };
                least = least.min(self.loaded_block(near, table, budget)? + far);
            }
        }
        Ok(W::bit((least - W::UNIT).last()))
    }

    fn without_loose_ends(&self, mut frame: W) -> W {
        loop {
            let before = frame;
            for &meeting in &self.board.incident {
                let edges = meeting & frame;
                if !edges.meets((edges - W::UNIT) | self.legs) {
                    frame ^= edges;
                }
            }
            if frame == before {
                return frame;
            }
        }
    }
}
