//! A null-window search of blue-red positions: it asks whether a position is worth more than a number `x`, and finds
//! exact values by bisection.
//!
//! As in negamax, every number is from the point of view of the `player` argument, so it is negated for Right.
//!
//! A `W` is either a bit set of edges or a fixed-point number (see [`MachineWord`]). Here `x`, values and bounds are
//! numbers. No value lies between `x` and `x + W::UNIT`, so "more than `x`" is stored as "at least `x + W::UNIT`".

use super::bitboard::{Bitboard, Subgraph};
use super::branches::{BranchScanner, CandidateCut};
use super::furniture::Furniture;
use super::table::{LowerBounds, TranspositionTable};
use super::word::MachineWord;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};

/// The state of the search on one bitboard, with numbers and sets of edges held in words of type `W`.
pub struct NullWindowSearch<W> {
    pub board: Bitboard<W>,
    pub table: TranspositionTable<W>,
    scanner: BranchScanner<W>,
    /// A stack of the candidate cuts of every position on the current line of play.
    cuts: Vec<CandidateCut<W>>,
    /// For each edge, how early to try cutting it; higher is earlier.
    ///
    /// A stable move order makes lines of play meet in the table, which saves more than a finely tuned order would. So
    /// each priority starts from the edge's height and changes slowly.
    priorities: Vec<i32>,
}

/// The initial priority that an edge gains for each edge between it and the ground.
const PRIORITY_PER_LEVEL: i32 = 5;

impl<W: MachineWord> NullWindowSearch<W> {
    pub fn new(board: Bitboard<W>) -> Self {
        let priorities = board.heights().into_iter().map(|height| height * PRIORITY_PER_LEVEL).collect();
        Self {
            scanner: BranchScanner::new(&board),
            board,
            table: TranspositionTable::default(),
            cuts: Vec::new(),
            priorities,
        }
    }

    /// What `part` is worth to `player`, by bisection.
    pub fn value(&mut self, player: Player, part: Subgraph<W>, budget: &mut Budget) -> BudgetResult<W> {
        budget.charge(1)?;
        if let Some(known) = self.table.value(part, player) {
            return Ok(known);
        }
        let mut bounds = self.lower_bounds(part);
        // The player who won the last question is likelier to win the next, so asking that player first saves work.
        let mut leader = player;
        // Each player's lower bound, negated, is the other's upper bound. The value is known when they meet.
        while bounds[0] < -bounds[1] {
            let x = bisection_point(bounds[leader], -bounds[leader.opponent()]);
            if self.exceeds(leader, part, x, budget)? {
                bounds[leader] = x + W::UNIT;
            } else {
                // The value is at most `x`. The opposite question shows whether it is less than `x` or equal.
                leader = leader.opponent();
                bounds[leader] = -x;
                if self.exceeds(leader, part, -x, budget)? {
                    bounds[leader] += W::UNIT;
                } else {
                    bounds[leader.opponent()] = x;
                }
            }
        }
        if !part.edges().is_empty() {
            self.table.store_value(part, player, bounds[player], budget);
        }
        Ok(bounds[player])
    }

    /// The best lower bounds on `part` for each player that need no more search.
    pub fn lower_bounds(&self, part: Subgraph<W>) -> LowerBounds<W> {
        let known = self.table.get(part);
        Player::BOTH.map(|player| {
            let counted = self.counting_bound(player, part);
            known.map_or(counted, |bounds| bounds[player].max(counted))
        })
    }

    /// A lower bound on what `part` is worth to `player`, found by counting moves.
    ///
    /// Whatever the opponent does, the player can cut from the top down every edge that the player's own edges join to
    /// the ground. The opponent has at most one move for each of their edges. If the player has any other edge, cutting
    /// it keeps that count, so the position is worth strictly more.
    #[inline]
    fn counting_bound(&self, player: Player, part: Subgraph<W>) -> W {
        let own = part.edges() & self.board.owned[player];
        let safe = self.board.standing(part.root(), own);
        let opponents = part.edges() ^ own;
        // `W::from(1)` is one unit, the least positive number, and not the number 1.
        W::whole(safe.count()) - W::whole(opponents.count()) + W::from(u8::from(safe != own))
    }

    /// Whether `part` is worth more than `x` to `player`.
    pub fn exceeds(&mut self, player: Player, part: Subgraph<W>, x: W, budget: &mut Budget) -> BudgetResult<bool> {
        budget.charge(2)?;
        if let Some(answer) = self.known_answer(player, part, x) {
            return Ok(answer);
        }
        let first_cut = self.cuts.len();
        let answer = self.exceeds_by_branches(player, part, x, budget);
        self.cuts.truncate(first_cut);
        Ok(self.record_answer(player, part, x, answer?, budget))
    }

    /// Whether `part` is worth more than `x` to `player`, if the table or a count of moves already shows it.
    #[inline]
    fn known_answer(&self, player: Player, part: Subgraph<W>, x: W) -> Option<bool> {
        let opponent = player.opponent();
        if let Some(bounds) = self.table.get(part).filter(|bounds| bounds[player] > x || bounds[opponent] >= -x) {
            return Some(bounds[player] > x);
        }
        if self.counting_bound(opponent, part) >= -x {
            return Some(false);
        }
        (self.counting_bound(player, part) > x).then_some(true)
    }

    /// Stores in the table the bound that the answer `exceeds` proves, and returns that answer.
    #[inline]
    fn record_answer(&mut self, player: Player, part: Subgraph<W>, x: W, exceeds: bool, budget: &mut Budget) -> bool {
        let (player, bound) = if exceeds { (player, x + W::UNIT) } else { (player.opponent(), -x) };
        self.table.raise_bound(part, player, bound, budget);
        exceeds
    }

    /// Answers [`Self::exceeds`] by splitting `part` into the branches that meet only at its root.
    ///
    /// The values of the branches add. So all but the largest cyclic branch are valued and subtracted from `x`.
    fn exceeds_by_branches(
        &mut self,
        player: Player,
        part: Subgraph<W>,
        mut x: W,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        let (root, first_cut) = (part.root(), self.cuts.len());
        budget.charge(4 + u64::from(part.edges().count()) * size_of::<W>() as u64 / 16)?;
        let (mut rest, mut largest) = (part, W::ZERO);
        while !rest.edges().is_empty() {
            let before = self.cuts.len();
            let branch = self.scanner.scan_branch(&self.board, rest, player, &mut self.cuts);
            rest = rest.without(branch.edges);
            if let Some(value) = branch.value {
                x = x - value;
                continue;
            }
            // Only the largest cyclic branch so far keeps its candidate cuts on the stack.
            let mut smaller = branch.edges;
            if smaller.count() > largest.count() {
                std::mem::swap(&mut smaller, &mut largest);
                self.cuts.drain(first_cut..before);
            } else {
                self.cuts.truncate(before);
            }
            if !smaller.is_empty() {
                x = x - self.value(player, Subgraph::new(root, smaller), budget)?;
            }
        }
        if largest.is_empty() {
            // Every branch was a tree, so nothing is left but to compare 0 with `x`.
            return Ok(x < W::ZERO);
        }
        if largest == part.edges() {
            return self.branch_exceeds(player, part, x, first_cut, budget);
        }
        let branch = Subgraph::new(root, largest);
        if let Some(answer) = self.known_answer(player, branch, x) {
            return Ok(answer);
        }
        let answer = self.branch_exceeds(player, branch, x, first_cut, budget)?;
        Ok(self.record_answer(player, branch, x, answer, budget))
    }

    /// Answers [`Self::exceeds`] for a single branch. The player's candidate cuts are `self.cuts[first_cut..]`.
    fn branch_exceeds(
        &mut self,
        player: Player,
        part: Subgraph<W>,
        x: W,
        first_cut: usize,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        let root_edges = self.board.at(part.root()) & part.edges();
        let has_several_feet = root_edges != W::bit(root_edges.lowest_bit());
        if has_several_feet {
            if let Some(furniture) = Furniture::recognise(&self.board, part) {
                let value = furniture.value(&mut self.table, budget)?;
                self.table.store_value(part, furniture.owner, value, budget);
                return Ok(if player == furniture.owner { value > x } else { -value > x });
            }
            // The player must win `part - x` moving first, either by a cut or by a move in `-x`. That move leaves
            // `part - next`, where `next` is Right's option of `x`.
            if self.some_cut_reaches(player, part, x, first_cut, budget)? {
                return Ok(true);
            }
            return match x.right_option() {
                Some(next) => self.reaches(player, part, next, budget),
                None => Ok(false),
            };
        }
        // A branch on a single edge favours that edge's owner, and its value rises with the value above the edge.
        let top = Subgraph::new(self.board.other_end(root_edges.lowest_bit(), part.root()), part.edges() ^ root_edges);
        if root_edges.intersects(self.board.owned[player]) {
            Ok(x <= W::ZERO || self.exceeds(player, top, x.above_edge(), budget)?)
        } else {
            Ok(x < W::ZERO && self.exceeds(player, top, -(-x).above_edge(), budget)?)
        }
    }

    /// Whether one of the cuts in `self.cuts[first_cut..]` leaves `player` at least `x`.
    fn some_cut_reaches(
        &mut self,
        player: Player,
        part: Subgraph<W>,
        x: W,
        first_cut: usize,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        budget.charge((self.cuts.len() - first_cut) as u64)?;
        let mut end = first_cut;
        for index in first_cut..self.cuts.len() {
            let cut = self.cuts[index];
            // Before any cut is searched, the table may show that a cut succeeds or can be discarded.
            match self.table.get(part.without(cut.removed)) {
                Some(bounds) if bounds[player] >= x => return Ok(true),
                Some(bounds) if bounds[player.opponent()] > -x => {}
                _ => {
                    self.cuts[end] = cut;
                    end += 1;
                }
            }
        }
        // Edges that the opponent cannot bring down can be cut later, so they are tried last. Within each group,
        // a higher priority comes first, and then a higher edge number.
        let safe = self.board.standing(part.root(), part.edges() & self.board.owned[player]);
        let rank =
            |cut: &CandidateCut<W>| (safe.intersects(cut.removed), -self.priorities[cut.edge as usize], !cut.edge);
        self.cuts[first_cut..end].sort_unstable_by_key(rank);
        for index in first_cut..end {
            let cut = self.cuts[index];
            if self.reaches(player, part.without(cut.removed), x, budget)? {
                if index > first_cut {
                    self.promote(cut.edge, self.cuts[first_cut].edge);
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Raises the priority of the edge whose cut succeeded, and lowers that of the edge that was tried first and
    /// failed.
    fn promote(&mut self, succeeded: u8, failed: u8) {
        for (edge, step) in [(succeeded, 1), (failed, -1)] {
            let priority = &mut self.priorities[edge as usize];
            // The clamp keeps a very long search from overflowing the priority.
            *priority = (*priority + step).clamp(-i32::MAX / 2, i32::MAX / 2);
        }
    }

    /// Whether `part` is worth at least `x` to `player`.
    #[inline]
    fn reaches(&mut self, player: Player, part: Subgraph<W>, x: W, budget: &mut Budget) -> BudgetResult<bool> {
        Ok(!self.exceeds(player.opponent(), part, -x, budget)?)
    }
}

/// The next number to test in a bisection from `low` to `high`: the middle integer of the range, or the simplest number
/// in it if it has no integer.
fn bisection_point<W: MachineWord>(low: W, high: W) -> W {
    // These are `low` rounded up and `high` rounded down.
    let (least, most) = (-(-low).floor(), high.floor());
    if least <= most {
        return ((least + most) >> 1).floor();
    }
    // The simplest number has the fewest binary places. It is `high`, cut off after the first bit at which `high`
    // differs from the number just below `low`. For example, 5/16 to 7/16 gives 3/8.
    let dropped = ((low - W::UNIT) ^ high).highest_bit();
    high >> dropped << dropped
}
