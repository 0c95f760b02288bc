//! The yes-or-no search. Every number here is as the player at hand sees it: negated for Right.

use super::board::{Board, Part};
use super::survey::{Cut, Survey};
use super::table::{Floors, Table};
use super::word::Word;
use crate::base::{Budget, Player, Work};

pub struct Prover<W> {
    pub board: Board<W>,
    pub table: Table<W>,
    survey: Survey<W>,
    /// The untried cuts of every position on the current line of play.
    cuts: Vec<Cut<W>>,
    history: Vec<i32>,
}

impl<W: Word> Prover<W> {
    pub fn new(board: Board<W>) -> Self {
        Self { survey: Survey::new(&board), board, table: Table::default(), cuts: Vec::new(), history: vec![0; 128] }
    }

    /// What `part` is worth to `player`, by bisection.
    pub fn value(&mut self, player: Player, part: Part<W>, budget: &mut Budget) -> Work<W> {
        budget.charge(1)?;
        if let Some(floors) = self.table.get(part).filter(|floors| floors[0] == -floors[1]) {
            return Ok(floors[player]);
        }
        let floors = self.floors(part);
        let (mut low, mut high) = (floors[player], -floors[player.opponent()]);
        while low < high {
            let x = probe(low, high);
            if x < high && self.exceeds(player, part, x, budget)? {
                low = x + W::UNIT;
            } else if x > low && self.exceeds(player.opponent(), part, -x, budget)? {
                high = x - W::UNIT;
            } else {
                (low, high) = (x, x);
            }
        }
        if !part.edges().is_empty() {
            self.table.raise(part, player, low, budget);
            self.table.raise(part, player.opponent(), -low, budget);
        }
        Ok(low)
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
    /// the opponent does; and he has at most one move for each of his edges.
    #[inline]
    fn counted_floor(&self, player: Player, part: Part<W>) -> W {
        let own = part.edges() & self.board.owned[player];
        W::whole(self.board.standing(part.root(), own).count()) - W::whole((part.edges() ^ own).count())
    }

    /// Whether `part` is worth more than `x` to `player`.
    pub fn exceeds(&mut self, player: Player, part: Part<W>, x: W, budget: &mut Budget) -> Work<bool> {
        budget.charge(1)?;
        let opponent = player.opponent();
        if let Some(floors) = self.table.get(part).filter(|floors| floors[player] > x || floors[opponent] >= -x) {
            return Ok(floors[player] > x);
        }
        if self.counted_floor(player, part) > x {
            return Ok(true);
        }
        if self.counted_floor(opponent, part) >= -x {
            return Ok(false);
        }
        let mark = self.cuts.len();
        let answer = self.exceeds_by_parts(player, part, x, budget);
        self.cuts.truncate(mark);
        match answer? {
            true => self.table.raise(part, player, x + W::UNIT, budget),
            false => self.table.raise(part, opponent, -x, budget),
        }
        answer
    }

    /// Branches that meet only at the ground add: all but the largest are valued and taken from `x`.
    fn exceeds_by_parts(&mut self, player: Player, part: Part<W>, mut x: W, budget: &mut Budget) -> Work<bool> {
        let (root, mark) = (part.root(), self.cuts.len());
        budget.charge(2 + u64::from(part.edges().count()) / 4)?;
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
        if largest != part.edges() {
            return self.exceeds(player, Part::new(root, largest), x, budget);
        }
        let legs = self.board.at(root) & largest;
        if legs.count() > 1 {
            return self.exceeds_by_play(player, part, x, mark, budget);
        }
        // On a single leg the value has its owner's sign, and rises with the value of what it carries.
        let top = Part::new(self.board.other_end(legs.first(), root), largest ^ legs);
        if legs.meets(self.board.owned[player]) {
            Ok(x <= W::ZERO || self.exceeds(player, top, x.above_edge(), budget)?)
        } else {
            Ok(x < W::ZERO && self.exceeds(player, top, -(-x).above_edge(), budget)?)
        }
    }

    /// The player wins `part - x` moving first: by a cut that leaves at least `x`, or by her move in `-x`.
    fn exceeds_by_play(&mut self, player: Player, part: Part<W>, x: W, mark: usize, budget: &mut Budget) -> Work<bool> {
        let opponent = player.opponent();
        let mut end = mark;
        budget.charge((self.cuts.len() - mark) as u64)?;
        let safe = self.board.standing(part.root(), part.edges() & self.board.owned[player]);
        for index in mark..self.cuts.len() {
            let mut cut = self.cuts[index];
            match self.table.get(part.without(cut.gone)) {
                Some(floors) if floors[player] >= x => return Ok(true),
                Some(floors) if floors[opponent] > -x => {}
                _ => {
                    cut.promise = self.history[cut.edge as usize] + if safe.meets(cut.gone) { 0 } else { 1 << 28 };
                    self.cuts[end] = cut;
                    end += 1;
                }
            }
        }
        self.cuts.truncate(end);
        self.cuts[mark..].sort_unstable_by_key(|cut| (-cut.promise, cut.edge));
        let is_whole = x == x.floor();
        if !is_whole && self.reaches_next(player, part, x, budget)? {
            return Ok(true);
        }
        for index in mark..end {
            let cut = self.cuts[index];
            if !self.exceeds(opponent, part.without(cut.gone), -x, budget)? {
                if index > mark {
                    self.history[cut.edge as usize] += (index - mark) as i32;
                    for failed in mark..index {
                        self.history[self.cuts[failed].edge as usize] -= 1;
                    }
                }
                return Ok(true);
            }
        }
        Ok(is_whole && self.reaches_next(player, part, x, budget)?)
    }

    fn reaches_next(&mut self, player: Player, part: Part<W>, x: W, budget: &mut Budget) -> Work<bool> {
        x.next_simpler().map_or(Ok(false), |next| Ok(!self.exceeds(player.opponent(), part, -next, budget)?))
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
