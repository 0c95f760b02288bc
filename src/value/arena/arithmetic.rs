//! Sums, negatives and ordinal sums.

use super::{Arena, GameId, Operation, Options};
use crate::game::Player;
use crate::support::BudgetResult;
use crate::value::dyadic::Dyadic;

impl Arena {
    pub fn add(&mut self, g: GameId, h: GameId) -> BudgetResult<GameId> {
        let (g, h) = (g.min(h), g.max(h));
        if g == GameId::ZERO {
            return Ok(h);
        }
        if let (Some(a), Some(b)) = (self.as_simple(g), self.as_simple(h)) {
            return self.simple(a.plus(b)?);
        }
        self.memoised(Operation::Sum(g, h), |arena| {
            for (number, form) in [(g, h), (h, g)] {
                // Adding a number moves every option by it, and keeps the form canonical.
                if arena.is_number(number) {
                    let sides = arena.map_options(form, |arena, option| arena.add(option, number))?;
                    return arena.intern(sides);
                }
            }
            let [left, right] = arena.map_options(g, |arena, option| arena.add(option, h))?;
            let [more_left, more_right] = arena.map_options(h, |arena, option| arena.add(g, option))?;
            // A canonical form's options are confused with each other, and stay so when a value is added.
            let sides = [arena.merged(Player::Left, left, more_left)?, arena.merged(Player::Right, right, more_right)?];
            arena.without_reversible(sides, Some(Operation::Sum(g, h)))
        })
    }

    pub fn negate(&mut self, g: GameId) -> BudgetResult<GameId> {
        if let Some(simple) = self.as_simple(g) {
            return self.simple(simple.negated());
        }
        self.memoised(Operation::Negative(g), |arena| {
            let [left, right] = arena.map_options(g, Self::negate)?;
            arena.intern([right, left])
        })
    }

    pub fn subtract(&mut self, g: GameId, h: GameId) -> BudgetResult<GameId> {
        let opposite = self.negate(h)?;
        self.add(g, opposite)
    }

    /// `base : top`, on the canonical form of `base`.
    pub fn ordinal(&mut self, base: GameId, top: GameId) -> BudgetResult<GameId> {
        if base == GameId::ZERO || top == GameId::ZERO {
            return Ok(base.max(top));
        }
        if let Some(height) = self.as_nimber(base) {
            return self.on_green_stalk(height, Dyadic::ZERO, top);
        }
        if let (Some(base), Some(top)) = (self.as_number(base), self.as_number(top))
            && base.stalk_length() < u64::MAX
        {
            let (runs, mut value) = (base.stalk(), top.clone());
            for (owner, length) in runs.into_iter().rev() {
                self.budget.charge(value.cost())?;
                value = value.on_run(owner, length)?;
            }
            return self.number(value);
        }
        self.memoised(Operation::Ordinal(base, top), |arena| {
            let mut sides = arena.map_options(top, |arena, option| arena.ordinal(base, option))?;
            for player in Player::BOTH {
                sides[player].extend(arena.options(base, player)?);
            }
            arena.form(sides)
        })
    }

    /// `*height : (number + rest)`, where `rest` is no number unless `number` or `rest` is zero.
    pub fn on_green_stalk(&mut self, height: u64, number: Dyadic, rest: GameId) -> BudgetResult<GameId> {
        let (base, number) = (self.nimber(height)?, self.number(number)?);
        self.on_nimber(base, number, rest)
    }

    fn on_nimber(&mut self, base: GameId, number: GameId, rest: GameId) -> BudgetResult<GameId> {
        let (number, top) = if rest == GameId::ZERO { (GameId::ZERO, number) } else { (number, rest) };
        if let (GameId::ZERO, Some(height), Some(more)) = (number, self.as_nimber(base), self.as_nimber(top)) {
            return self.nimber(height.saturating_add(more));
        }
        if let Some(top) = self.as_number(top) {
            // The form is as deep as the number's stalk is long: refuse a huge one at once.
            let bytes = (top.stalk_length() as usize).saturating_mul(1024);
            self.budget.reserve(bytes)?;
            self.budget.release(bytes);
        }
        self.memoised(Operation::OnNimber(base, number, top), |arena| {
            // Canonical as it stands: `base : x` keeps the order among the options of the top,
            // and is confused with every nimber below the base.
            let mut sides = arena.map_options(top, |arena, option| arena.on_nimber(base, number, option))?;
            let lower: Options = arena.options(base, Player::Left)?;
            sides.iter_mut().for_each(|side| side.extend_from_slice(&lower));
            arena.intern(sides)
        })
    }
}
