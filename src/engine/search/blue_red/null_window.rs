//! A null-window search of blue-red positions: it asks whether a position is worth more than a number `x`, and finds
//! exact values by bisection.
//!
//! As in negamax, every number is from the point of view of the `player` argument, so it is negated for Right.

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
        while bounds[0] < -bounds[1] {
            let x = bisection_point(bounds[leader], -bounds[leader.opponent()]);
            if self.exceeds(leader, part, x, budget)? {
                bounds[leader] = x + W::UNIT;
            } else {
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
        W::whole(safe.count()) - W::whole((part.edges() ^ own).count()) + W::from(u8::from(safe != own))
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
        if root_edges != W::bit(root_edges.lowest_bit()) {
            if let Some(furniture) = Furniture::recognise(&self.board, part) {
                let value = furniture.value(&mut self.table, budget)?;
                self.table.store_value(part, furniture.owner, value, budget);
                return Ok(if player == furniture.owner { value > x } else { -value > x });
            }
            // The player must win `part - x` moving first, either by a cut or by a move in `-x`.
            return Ok(self.some_cut_reaches(player, part, x, first_cut, budget)?
                || x.right_option().map_or(Ok(false), |next| self.reaches(player, part, next, budget))?);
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
        // Edges that the opponent cannot bring down can be cut later, so they are tried last.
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
    let (least, most) = (-(-low).floor(), high.floor());
    if least <= most {
        return ((least + most) >> 1).floor();
    }
    let dropped = ((low - W::UNIT) ^ high).highest_bit();
    high >> dropped << dropped
}
