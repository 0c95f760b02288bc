//! Compares values in the partial order of games, and finds their Left and Right stops.

use super::{Arena, GameId, GameOperation};
use crate::game::{Outcome, Player};
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult};
use crate::value::closed_form::ClosedForm;
use crate::value::dyadic::Dyadic;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The results of `g <= h` found so far, in two bits each: the high bit means known, and the low bit is the answer.
///
/// Values with nearby ids tend to be compared with the same others, so each entry packs a tile of 4 by 8 ids.
#[derive(Default)]
pub(in crate::value) struct ComparisonCache(FxHashMap<(u32, u32), u64>);

/// Memory charged to the budget for a tile. It allows for the peak while the table doubles in size.
const TILE_BYTES: usize = 60;

impl ComparisonCache {
    /// The key of the tile that holds `g <= h`, and the offset of its two bits in that tile.
    #[inline]
    fn locate(g: GameId, h: GameId) -> ((u32, u32), u32) {
        ((g.0 / 4, h.0 / 8), 2 * (g.0 % 4 * 8 + h.0 % 8))
    }

    #[inline]
    fn get(&self, g: GameId, h: GameId) -> Option<bool> {
        let (tile, shift) = Self::locate(g, h);
        let bits = self.0.get(&tile)? >> shift;
        (bits & 2 != 0).then_some(bits & 1 != 0)
    }

    fn insert(&mut self, g: GameId, h: GameId, answer: bool, budget: &mut Budget) -> BudgetResult<()> {
        let (tile, shift) = Self::locate(g, h);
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

impl GameOperation {
    /// Cancels an operand that two operations share, and returns the remaining two, which compare as the results do.
    /// For example, `a + g` and `a + h` give `(g, h)`. By the colon principle, so do `*n : g` and `*n : h`.
    #[inline]
    pub(in crate::value) fn cancel(first: Option<Self>, second: Option<Self>) -> Option<(GameId, GameId)> {
        match (first?, second?) {
            (Self::Sum(a, b), Self::Sum(c, d)) => {
                let pairings = [(a, c, b, d), (b, d, a, c), (a, d, b, c), (b, c, a, d)];
                pairings.into_iter().find(|(in_first, in_second, ..)| in_first == in_second).map(|(.., g, h)| (g, h))
            }
            (Self::OrdinalOnNimber(base, number, g), Self::OrdinalOnNimber(other_base, other_number, h)) => {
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
        self.known_leq(g, h).map_or_else(|| self.compute_leq(g, h), Ok)
    }

    /// Whether `g <= h`, if equality, the order bounds or the cache can settle it without a search.
    #[inline(always)]
    fn known_leq(&self, g: GameId, h: GameId) -> Option<bool> {
        if g == h {
            return Some(true);
        }
        self.order_bounds(g).leq(self.order_bounds(h)).or_else(|| self.comparisons.get(g, h))
    }

    /// Decides `g <= h` when [`Arena::known_leq`] cannot, and caches the answer unless both are closed forms.
    fn compute_leq(&mut self, g: GameId, h: GameId) -> BudgetResult<bool> {
        if let (Some(a), Some(b)) = (self.as_closed_form(g), self.as_closed_form(h)) {
            let (answer, cost) = (a.compare(b).wins_second(Player::Right), a.number.cost() + b.number.cost());
            // A small number costs 1, and `leq` has already charged enough for two of those.
            self.budget.charge(cost - 2)?;
            return Ok(answer);
        }
        if let Some(answer) = self.leq_of_long_flowers(g, h) {
            return Ok(answer);
        }
        let answer = self.recurse(|arena| match GameOperation::cancel(arena.origin(g), arena.origin(h)) {
            Some((g, h)) => arena.leq(g, h),
            None => arena.leq_by_definition(g, h),
        })?;
        self.comparisons.insert(g, h, answer, &mut self.budget)?;
        Ok(answer)
    }

    /// Applies the definition: `g <= h` unless Left has a winning first move in `g - h`.
    /// At most one of the two is a number, and moves in it are skipped (the number avoidance theorem).
    fn leq_by_definition(&mut self, g: GameId, h: GameId) -> BudgetResult<bool> {
        let (g, h) = (self.shrink_remote_star(g, h)?, self.shrink_remote_star(h, g)?);
        let left = if self.is_number(g) { 0..0 } else { self.option_ranges(g)?[Player::Left].clone() };
        let right = if self.is_number(h) { 0..0 } else { self.option_ranges(h)?[Player::Right].clone() };
        self.budget.charge(2 + (left.len() + right.len()) as u64 / 4)?;
        // Look for a move that is already known to win before searching any of them.
        let mut undecided = SmallVec::<[(GameId, GameId); 16]>::new();
        // Left wins by moving to `gL - h` if `h <= gL`, or to `g - hR` if `hR <= g`. Each pair is one such test.
        let moves = left.map(|index| (h, self.option_at(index))).chain(right.map(|index| (self.option_at(index), g)));
        for (less, more) in moves {
            match self.known_leq(less, more) {
                Some(true) => return Ok(false),
                Some(false) => {}
                None => undecided.push((less, more)),
            }
        }
        for &(less, more) in &undecided {
            if self.leq(less, more)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// If `value` is a number plus a nimber remote from `other`, swaps the nimber for the small remote star of `other`.
    /// The result compares with `other` in the same way, and has fewer options.
    #[inline]
    fn shrink_remote_star(&mut self, value: GameId, other: GameId) -> BudgetResult<GameId> {
        match self.as_closed_form(value) {
            Some(closed_form) if closed_form.ups == 0 && closed_form.star > self.remote_star(other) => {
                self.closed_form(ClosedForm { star: self.remote_star(other), ..closed_form.clone() })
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

    /// The Left or Right stop: the number that is reached when `player` starts and both play their best.
    pub fn stop(&mut self, g: GameId, player: Player) -> BudgetResult<Dyadic> {
        if self.is_all_small(g) {
            return Ok(Dyadic::ZERO);
        }
        if let Some(closed_form) = self.as_closed_form(g) {
            return Ok(closed_form.number.clone());
        }
        if let Some(flower) = self.as_long_flower(g) {
            return Ok(flower.number.clone());
        }
        let stop = self.memoised(GameOperation::Stop(g, player), |arena| {
            let mut best = None;
            for option in arena.options(g, player)? {
                best = best.max(Some(arena.stop(option, player.opponent())?.seen_by(player)));
            }
            arena.number(best.unwrap_or_default().seen_by(player))
        })?;
        // The memo holds ids, and the stop of a number is that number.
        self.stop(stop, player)
    }

    /// Splits the value into a number and an infinitesimal. Returns `None` if it is hot, so that its stops differ.
    pub fn split(&mut self, g: GameId) -> BudgetResult<Option<(Dyadic, GameId)>> {
        let number = self.stop(g, Player::Left)?;
        if number != self.stop(g, Player::Right)? {
            return Ok(None);
        }
        let negative = self.number(-number.clone())?;
        Ok(Some((number, self.add(g, negative)?)))
    }
}
