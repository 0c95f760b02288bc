//! A null-window search of blue-red positions: it asks whether a position is worth more than a number `x`, and finds
//! exact values by bisection.
//!
//! As in negamax, every number is from the point of view of the `player` argument, so it is negated for Right.
//!
//! A `W` is either a bit set of edges or a fixed-point number (see [`MachineWord`]). Here `x`, values and bounds are
//! numbers. No value lies between `x` and `x + W::UNIT`, so "more than `x`" is stored as "at least `x + W::UNIT`".

use super::NullWindowSearch;
use super::bitboard::{Bitboard, Subgraph};
use super::bounds::LowerParts;
use super::branches::{Branch, VALUED_PART_BYTES};
use super::furniture::Furniture;
use super::move_order::MoveOrder;
use super::table::{Key, LowerBounds, TranspositionTable};
use super::word::MachineWord;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};
use rustc_hash::FxHashMap;

impl<W: MachineWord> NullWindowSearch<W> {
    pub fn new(board: Bitboard<W>) -> Self {
        let heights = board.heights();
        Self {
            order: MoveOrder::new(&heights),
            lower_parts: LowerParts::new(&heights),
            valued_parts: Default::default(),
            board,
            table: TranspositionTable::default(),
            cuts: Vec::new(),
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
        let (known, counted) = (self.table.get(part), self.board.counting_bounds(part));
        Player::BOTH.map(|player| known.map_or(counted[player], |bounds| bounds[player].max(counted[player])))
    }

    /// The memory that the search has reserved.
    pub fn bytes(&self) -> usize {
        self.table.bytes() + VALUED_PART_BYTES * self.valued_parts.iter().map(FxHashMap::len).sum::<usize>()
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
        Ok(self.record_answer(player, part.into(), x, answer?, budget))
    }

    /// Whether `part` is worth more than `x` to `player`, if the table or a count of moves already shows it.
    #[inline]
    fn known_answer(&self, player: Player, part: Subgraph<W>, x: W) -> Option<bool> {
        let stored = self.table.get(part).and_then(|bounds| answer_by_bounds(bounds, player, x));
        stored.or_else(|| answer_by_bounds(self.board.counting_bounds(part), player, x))
    }

    /// Stores in the table the bound that the answer `exceeds` proves, and returns that answer.
    #[inline]
    fn record_answer(&mut self, player: Player, key: Key<W>, x: W, exceeds: bool, budget: &mut Budget) -> bool {
        let (player, bound) = if exceeds { (player, x + W::UNIT) } else { (player.opponent(), -x) };
        self.table.raise_bound(key, player, bound, budget);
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
        let (mut rest, mut largest) = (part, (W::ZERO, None));
        while !rest.edges().is_empty() {
            let before = self.cuts.len();
            let mut smaller = match self.scan_branch(player, rest, budget)? {
                Branch::Valued(edges, value) => {
                    (rest, x) = (rest.without(edges), x - value);
                    continue;
                }
                Branch::Unvalued(edges, key) => (edges, key),
            };
            rest = rest.without(smaller.0);
            // Only the largest branch so far keeps its candidate cuts on the stack.
            if smaller.0.count() > largest.0.count() {
                std::mem::swap(&mut smaller, &mut largest);
                self.cuts.drain(first_cut..before);
            } else {
                self.cuts.truncate(before);
            }
            if !smaller.0.is_empty() {
                x = x - self.value(player, Subgraph::new(root, smaller.0), budget)?;
            }
        }
        let (branch, key) = (Subgraph::new(root, largest.0), largest.1);
        if branch.edges().is_empty() {
            // Every branch was valued, so nothing is left but to compare 0 with `x`.
            return Ok(x < W::ZERO);
        }
        if branch != part
            && let Some(answer) = answer_by_bounds(self.board.counting_bounds(branch), player, x)
        {
            return Ok(answer);
        }
        let Some(key) = key.or((branch != part).then(|| branch.into())) else {
            return self.branch_exceeds(player, part, x, first_cut, budget);
        };
        if let Some(answer) = self.table.get(key).and_then(|bounds| answer_by_bounds(bounds, player, x)) {
            return Ok(answer);
        }
        let answer = self.branch_exceeds(player, branch, x, first_cut, budget)?;
        Ok(self.record_answer(player, key, x, answer, budget))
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
            if self.lower_part_reaches(player, part, x, budget)? {
                return Ok(true);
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
        self.table.prefetch(self.cuts[first_cut..].iter().map(|cut| part.without(cut.removed)));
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
        let safe = self.board.standing(part.root(), part.edges() & self.board.owned[player]);
        let work_left = budget.remaining();
        for index in first_cut..end {
            let next = (index..end).max_by_key(|&other| self.order.rank(self.cuts[other], safe)).unwrap_or(index);
            self.cuts.swap(index, next);
            let (cut, wasted_work) = (self.cuts[index], work_left - budget.remaining());
            if self.reaches(player, part.without(cut.removed), x, budget)? {
                if index > first_cut {
                    self.order.promote(cut.edge, self.cuts[first_cut].edge, wasted_work);
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `part` is worth at least `x` to `player`.
    #[inline]
    pub(super) fn reaches(
        &mut self,
        player: Player,
        part: Subgraph<W>,
        x: W,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        Ok(!self.exceeds(player.opponent(), part, -x, budget)?)
    }
}

/// Whether a position with these bounds is worth more than `x` to `player`, if the bounds tell.
#[inline]
fn answer_by_bounds<W: MachineWord>(bounds: LowerBounds<W>, player: Player, x: W) -> Option<bool> {
    (bounds[player] > x || bounds[player.opponent()] >= -x).then(|| bounds[player] > x)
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
