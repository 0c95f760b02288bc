//! The yes-or-no search. Every number here is as the player at hand sees it: negated for Right.

use super::board::{Board, Part};
use super::furniture::Furniture;
use super::survey::{Cut, Survey};
use super::table::{Floors, Table};
use super::word::Word;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};

pub struct Prover<W> {
    pub board: Board<W>,
    pub table: Table<W>,
    survey: Survey<W>,
    /// The untried cuts of every position on the current line of play.
    cuts: Vec<Cut<W>>,
    /// For each edge, how early to try it. A steady order makes lines of play meet in the table,
    /// which is worth more than a keen one: so it starts as the edge's height and changes slowly.
    priorities: Vec<i32>,
}

const PRIORITY_PER_STOREY: i32 = 5;

impl<W: Word> Prover<W> {
    pub fn new(board: Board<W>) -> Self {
        let priorities = board.heights().into_iter().map(|height| height * PRIORITY_PER_STOREY).collect();
        Self { survey: Survey::new(&board), board, table: Table::default(), cuts: Vec::new(), priorities }
    }

    /// What `part` is worth to `player`, by bisection.
    pub fn value(&mut self, player: Player, part: Part<W>, budget: &mut Budget) -> BudgetResult<W> {
        budget.charge(1)?;
        if let Some(known) = self.table.value(part, player) {
            return Ok(known);
        }
        let mut floors = self.floors(part);
        // Whoever won the last question is the likelier to win the next, which saves asking the other.
        let mut leader = player;
        while floors[0] < -floors[1] {
            let x = probe(floors[leader], -floors[leader.opponent()]);
            if self.exceeds(leader, part, x, budget)? {
                floors[leader] = x + W::UNIT;
            } else {
                leader = leader.opponent();
                floors[leader] = -x;
                if self.exceeds(leader, part, -x, budget)? {
                    floors[leader] += W::UNIT;
                } else {
                    floors[leader.opponent()] = x;
                }
            }
        }
        if !part.edges().is_empty() {
            self.table.settle(part, player, floors[player], budget);
        }
        Ok(floors[player])
    }

    /// The best bounds that need no more search.
    pub fn floors(&self, part: Part<W>) -> Floors<W> {
        let known = self.table.get(part);
        Player::BOTH.map(|player| {
            let counted = self.counted_floor(player, part);
            known.map_or(counted, |floors| floors[player].max(counted))
        })
    }

    /// A player can cut, top first, every edge that her own edges join to the ground, whatever
    /// the opponent does; and he has at most one move for each of his edges. If she has
    /// another edge, cutting it leaves her that much still, so the position is worth strictly more.
    #[inline]
    fn counted_floor(&self, player: Player, part: Part<W>) -> W {
        let own = part.edges() & self.board.owned[player];
        let safe = self.board.standing(part.root(), own);
        W::whole(safe.count()) - W::whole((part.edges() ^ own).count()) + W::from(u8::from(safe != own))
    }

    /// Whether `part` is worth more than `x` to `player`.
    pub fn exceeds(&mut self, player: Player, part: Part<W>, x: W, budget: &mut Budget) -> BudgetResult<bool> {
        budget.charge(2)?;
        if let Some(answer) = self.known(player, part, x) {
            return Ok(answer);
        }
        let mark = self.cuts.len();
        let answer = self.exceeds_by_parts(player, part, x, budget);
        self.cuts.truncate(mark);
        Ok(self.note(player, part, x, answer?, budget))
    }

    #[inline]
    fn known(&self, player: Player, part: Part<W>, x: W) -> Option<bool> {
        let opponent = player.opponent();
        if let Some(floors) = self.table.get(part).filter(|floors| floors[player] > x || floors[opponent] >= -x) {
            return Some(floors[player] > x);
        }
        if self.counted_floor(opponent, part) >= -x {
            return Some(false);
        }
        (self.counted_floor(player, part) > x).then_some(true)
    }

    #[inline]
    fn note(&mut self, player: Player, part: Part<W>, x: W, exceeds: bool, budget: &mut Budget) -> bool {
        let (player, floor) = if exceeds { (player, x + W::UNIT) } else { (player.opponent(), -x) };
        self.table.raise(part, player, floor, budget);
        exceeds
    }

    /// Branches that meet only at the ground add: all but the largest are valued and taken from `x`.
    fn exceeds_by_parts(&mut self, player: Player, part: Part<W>, mut x: W, budget: &mut Budget) -> BudgetResult<bool> {
        let (root, mark) = (part.root(), self.cuts.len());
        budget.charge(4 + u64::from(part.edges().count()) * size_of::<W>() as u64 / 16)?;
        let (mut rest, mut largest) = (part, W::ZERO);
        while !rest.edges().is_empty() {
            let before = self.cuts.len();
            let branch = self.survey.branch(&self.board, rest, player, &mut self.cuts);
            rest = rest.without(branch.edges);
            if let Some(value) = branch.value {
                x = x - value;
                continue;
            }
            let mut smaller = branch.edges;
            if smaller.count() > largest.count() {
                std::mem::swap(&mut smaller, &mut largest);
                self.cuts.drain(mark..before);
            } else {
                self.cuts.truncate(before);
            }
            if !smaller.is_empty() {
                x = x - self.value(player, Part::new(root, smaller), budget)?;
            }
        }
        if largest.is_empty() {
            return Ok(x < W::ZERO);
        }
        if largest == part.edges() {
            return self.branch_exceeds(player, part, x, mark, budget);
        }
        let branch = Part::new(root, largest);
        if let Some(answer) = self.known(player, branch, x) {
            return Ok(answer);
        }
        let answer = self.branch_exceeds(player, branch, x, mark, budget)?;
        Ok(self.note(player, branch, x, answer, budget))
    }

    /// The player's cuts in the branch are listed from `mark` on.
    fn branch_exceeds(
        &mut self,
        player: Player,
        part: Part<W>,
        x: W,
        mark: usize,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        let legs = self.board.at(part.root()) & part.edges();
        if legs != W::bit(legs.first()) {
            if let Some(furniture) = Furniture::recognise(&self.board, part) {
                let value = furniture.value(&mut self.table, budget)?;
                self.table.settle(part, furniture.owner, value, budget);
                return Ok(if player == furniture.owner { value > x } else { -value > x });
            }
            // She wins `part - x` moving first, by a cut or else by her move in `-x`.
            return Ok(self.can_leave(player, part, x, mark, budget)?
                || x.next_simpler().map_or(Ok(false), |next| self.reaches(player, part, next, budget))?);
        }
        // On a single leg the value has its owner's sign, and rises with the value of what it carries.
        let top = Part::new(self.board.other_end(legs.first(), part.root()), part.edges() ^ legs);
        if legs.meets(self.board.owned[player]) {
            Ok(x <= W::ZERO || self.exceeds(player, top, x.above_edge(), budget)?)
        } else {
            Ok(x < W::ZERO && self.exceeds(player, top, -(-x).above_edge(), budget)?)
        }
    }

    /// Whether one of the listed cuts leaves at least `x`.
    fn can_leave(
        &mut self,
        player: Player,
        part: Part<W>,
        x: W,
        mark: usize,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        budget.charge((self.cuts.len() - mark) as u64)?;
        let mut end = mark;
        for index in mark..self.cuts.len() {
            let cut = self.cuts[index];
            // What the table has proved settles a cut for nothing, before any is searched.
            match self.table.get(part.without(cut.gone)) {
                Some(floors) if floors[player] >= x => return Ok(true),
                Some(floors) if floors[player.opponent()] > -x => {}
                _ => {
                    self.cuts[end] = cut;
                    end += 1;
                }
            }
        }
        // Edges that the opponent cannot bring down will keep, so they come last.
        let safe = self.board.standing(part.root(), part.edges() & self.board.owned[player]);
        let rank = |cut: &Cut<W>| (safe.meets(cut.gone), -self.priorities[cut.edge as usize], !cut.edge);
        self.cuts[mark..end].sort_unstable_by_key(rank);
        for index in mark..end {
            let cut = self.cuts[index];
            if self.reaches(player, part.without(cut.gone), x, budget)? {
                if index > mark {
                    self.promote(cut.edge, self.cuts[mark].edge);
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn promote(&mut self, winner: u8, loser: u8) {
        for (edge, step) in [(winner, 1), (loser, -1)] {
            let priority = &mut self.priorities[edge as usize];
            *priority = (*priority + step).clamp(-i32::MAX / 2, i32::MAX / 2);
        }
    }

    #[inline]
    fn reaches(&mut self, player: Player, part: Part<W>, x: W, budget: &mut Budget) -> BudgetResult<bool> {
        Ok(!self.exceeds(player.opponent(), part, -x, budget)?)
    }
}

/// The middle integer from `low` to `high`, or else the simplest number.
fn probe<W: Word>(low: W, high: W) -> W {
    let (least, most) = (-(-low).floor(), high.floor());
    if least <= most {
        return ((least + most) >> 1).floor();
    }
    let dropped = ((low - W::UNIT) ^ high).last();
    high >> dropped << dropped
}
