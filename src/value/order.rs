//! Comparison of values.

use super::arena::Operation;
use super::{Arena, Dyadic, Id, Simple};
use crate::base::budget::Budgeted;
use crate::base::{Outcome, Player, Work};
use rustc_hash::FxHashMap;

/// The comparisons made so far.
#[derive(Default)]
pub(super) struct Order(FxHashMap<(Id, Id), bool>);

impl Arena {
    /// Whether `g <= h`.
    pub fn leq(&mut self, g: Id, h: Id) -> Work<bool> {
        if g == h {
            return Ok(true);
        }
        self.budget.charge(1)?;
        if let (Some(a), Some(b)) = (self.as_simple(g), self.as_simple(h)) {
            let (answer, cost) = (a.compare(b).wins_second(Player::Right), a.number.cost() + b.number.cost());
            self.budget.charge(cost - 2)?;
            return Ok(answer);
        }
        if let Some(&known) = self.order.0.get(&(g, h)) {
            return Ok(known);
        }
        let answer = self.deeper(|arena| arena.leq_by_play(g, h))?;
        self.budget.reserve(40)?;
        self.order.0.insert((g, h), answer);
        Ok(answer)
    }

    /// `g <= h` unless Left has a winning move in `g - h`. At most one of them is a number, and
    /// a player who can win at all can win without moving in it (number avoidance).
    fn leq_by_play(&mut self, g: Id, h: Id) -> Work<bool> {
        let (g, h) = (self.nearer_star(g, h)?, self.nearer_star(h, g)?);
        if !self.is_number(g) {
            for place in self.places(g)?[Player::Left].clone() {
                if self.leq(h, self.option_at(place))? {
                    return Ok(false);
                }
            }
        }
        if !self.is_number(h) {
            for place in self.places(h)?[Player::Right].clone() {
                if self.leq(self.option_at(place), g)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Swaps a huge nimber for the least one that compares with `other` in the same way.
    fn nearer_star(&mut self, value: Id, other: Id) -> Work<Id> {
        let star = self.remote_star(other);
        match self.as_simple(value) {
            Some(simple) if simple.ups == 0 && simple.star > star => self.simple(Simple { star, ..simple.clone() }),
            _ => Ok(value),
        }
    }

    /// Whether `player` likes `g` at least as much as `h`.
    #[inline]
    pub fn at_least_as_good(&mut self, player: Player, g: Id, h: Id) -> Work<bool> {
        if player == Player::Left { self.leq(h, g) } else { self.leq(g, h) }
    }

    /// The outcome of `g - h`.
    pub fn compare(&mut self, g: Id, h: Id) -> Work<Outcome> {
        Ok(Outcome::from_first_moves(!self.leq(g, h)?, !self.leq(h, g)?))
    }

    /// The number at which play stops when `player` starts and both do their best.
    pub(super) fn stop(&mut self, g: Id, player: Player) -> Work<Dyadic> {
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
    pub fn split(&mut self, g: Id) -> Work<Option<(Dyadic, Id)>> {
        let number = self.stop(g, Player::Left)?;
        if number != self.stop(g, Player::Right)? {
            return Ok(None);
        }
        let opposite = self.number(-number.clone())?;
        Ok(Some((number, self.add(g, opposite)?)))
    }
}
