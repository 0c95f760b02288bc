//! Comparison of values.

use super::{Arena, GameId, Operation};
use crate::game::{Outcome, Player};
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult};
use crate::value::dyadic::Dyadic;
use crate::value::simple::Simple;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The comparisons made so far, two bits each. Values made together are compared with the same
/// others, so an entry is a tile of four by eight neighbouring ids.
#[derive(Default)]
pub(in crate::value) struct Order(FxHashMap<(u32, u32), u64>);

/// A tile, at the size it has while the table doubles.
const TILE_BYTES: usize = 60;

impl Order {
    #[inline]
    fn place(g: GameId, h: GameId) -> ((u32, u32), u32) {
        ((g.0 / 4, h.0 / 8), 2 * (g.0 % 4 * 8 + h.0 % 8))
    }

    #[inline]
    fn get(&self, g: GameId, h: GameId) -> Option<bool> {
        let (tile, shift) = Self::place(g, h);
        let bits = self.0.get(&tile)? >> shift;
        (bits & 2 != 0).then_some(bits & 1 != 0)
    }

    fn insert(&mut self, g: GameId, h: GameId, answer: bool, budget: &mut Budget) -> BudgetResult<()> {
        let (tile, shift) = Self::place(g, h);
        let bits = (2 | u64::from(answer)) << shift;
        if let Some(known) = self.0.get_mut(&tile) {
            *known |= bits;
        } else {
            budget.charge(4)?;
            budget.reserve(TILE_BYTES)?;
            self.0.insert(tile, bits);
        }
        Ok(())
    }
}

impl Operation {
    /// Two operands that compare as the results do: without a summand that both have, or, by the
    /// colon principle, without a stalk that both stand on.
    #[inline]
    pub(in crate::value) fn cancel(first: Option<Self>, second: Option<Self>) -> Option<(GameId, GameId)> {
        match (first?, second?) {
            (Self::Sum(a, b), Self::Sum(c, d)) => {
                let pairings = [(a, c, b, d), (b, d, a, c), (a, d, b, c), (b, c, a, d)];
                pairings.into_iter().find(|(shared, same, ..)| shared == same).map(|(.., g, h)| (g, h))
            }
            (Self::OnNimber(base, number, g), Self::OnNimber(other_base, other_number, h)) => {
                (base == other_base && number == other_number).then_some((g, h))
            }
            _ => None,
        }
    }
}

impl Arena {
    /// Whether `g <= h`.
    #[inline]
    pub fn leq(&mut self, g: GameId, h: GameId) -> BudgetResult<bool> {
        self.budget.charge(1)?;
        self.known_leq(g, h).map_or_else(|| self.leq_afresh(g, h), Ok)
    }

    #[inline(always)]
    fn known_leq(&self, g: GameId, h: GameId) -> Option<bool> {
        if g == h {
            return Some(true);
        }
        self.order_bounds(g).leq(self.order_bounds(h)).or_else(|| self.order.get(g, h))
    }

    fn leq_afresh(&mut self, g: GameId, h: GameId) -> BudgetResult<bool> {
        if let (Some(a), Some(b)) = (self.as_simple(g), self.as_simple(h)) {
            let (answer, cost) = (a.compare(b).wins_second(Player::Right), a.number.cost() + b.number.cost());
            self.budget.charge(cost - 2)?;
            return Ok(answer);
        }
        let answer = self.recurse(|arena| match Operation::cancel(arena.origin(g), arena.origin(h)) {
            Some((g, h)) => arena.leq(g, h),
            None => arena.leq_by_play(g, h),
        })?;
        self.order.insert(g, h, answer, &mut self.budget)?;
        Ok(answer)
    }

    /// `g <= h` unless Left has a winning move in `g - h`. At most one of them is a number, and
    /// a player who can win at all can win without moving in it (number avoidance).
    fn leq_by_play(&mut self, g: GameId, h: GameId) -> BudgetResult<bool> {
        let (g, h) = (self.nearer_star(g, h)?, self.nearer_star(h, g)?);
        let left = if self.is_number(g) { 0..0 } else { self.places(g)?[Player::Left].clone() };
        let right = if self.is_number(h) { 0..0 } else { self.places(h)?[Player::Right].clone() };
        self.budget.charge(2 + (left.len() + right.len()) as u64 / 4)?;
        // Look at every move for a known win, before playing out any.
        let mut open = SmallVec::<[(GameId, GameId); 16]>::new();
        let moves = left.map(|place| (h, self.option_at(place))).chain(right.map(|place| (self.option_at(place), g)));
        for (less, more) in moves {
            match self.known_leq(less, more) {
                Some(true) => return Ok(false),
                Some(false) => {}
                None => open.push((less, more)),
            }
        }
        for &(less, more) in &open {
            if self.leq(less, more)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Swaps a huge nimber for the least one that compares with `other` in the same way.
    #[inline]
    fn nearer_star(&mut self, value: GameId, other: GameId) -> BudgetResult<GameId> {
        match self.as_simple(value) {
            Some(simple) if simple.ups == 0 && simple.star > self.remote_star(other) => {
                self.simple(Simple { star: self.remote_star(other), ..simple.clone() })
            }
            _ => Ok(value),
        }
    }

    /// Whether `player` likes `g` at least as much as `h`.
    #[inline]
    pub fn at_least_as_good(&mut self, player: Player, g: GameId, h: GameId) -> BudgetResult<bool> {
        if player == Player::Left { self.leq(h, g) } else { self.leq(g, h) }
    }

    /// The outcome of `g - h`.
    pub fn compare(&mut self, g: GameId, h: GameId) -> BudgetResult<Outcome> {
        Ok(Outcome::from_first_moves(!self.leq(g, h)?, !self.leq(h, g)?))
    }

    /// The number at which play stops when `player` starts and both do their best.
    pub(in crate::value) fn stop(&mut self, g: GameId, player: Player) -> BudgetResult<Dyadic> {
        if self.is_all_small(g) {
            return Ok(Dyadic::ZERO);
        }
        if let Some(simple) = self.as_simple(g) {
            return Ok(simple.number.clone());
        }
        let stop = self.memoised(Operation::Stop(g, player), |arena| {
            let mut best = None;
            for option in arena.options(g, player)? {
                best = best.max(Some(arena.stop(option, player.opponent())?.seen_by(player)));
            }
            arena.number(best.unwrap_or_default().seen_by(player))
        })?;
        self.stop(stop, player)
    }

    /// The value as a number plus an infinitesimal, unless it is hot.
    pub fn split(&mut self, g: GameId) -> BudgetResult<Option<(Dyadic, GameId)>> {
        let number = self.stop(g, Player::Left)?;
        if number != self.stop(g, Player::Right)? {
            return Ok(None);
        }
        let opposite = self.number(-number.clone())?;
        Ok(Some((number, self.add(g, opposite)?)))
    }
}
