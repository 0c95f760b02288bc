//! Negatives and ordinal sums of the values in an arena.

use super::{Arena, GameId, GameOperation, Options};
use crate::game::Player;
use crate::support::BudgetResult;
use crate::support::{Exhausted, limits};
use crate::value::dyadic::Dyadic;
use crate::value::flower::Flower;

impl Arena {
    pub fn negate(&mut self, g: GameId) -> BudgetResult<GameId> {
        if let Some(closed_form) = self.as_closed_form(g) {
            return self.closed_form(closed_form.negated());
        }
        if let Some(flower) = self.as_long_flower(g) {
            return self.flower(flower.negated());
        }
        self.memoised(GameOperation::Negative(g), |arena| {
            let [left, right] = arena.map_options(g, Self::negate)?;
            arena.intern([right, left])
        })
    }

    pub fn subtract(&mut self, g: GameId, h: GameId) -> BudgetResult<GameId> {
        let negative = self.negate(h)?;
        self.add(g, negative)
    }

    /// The ordinal sum `base : top`, in which a move in `base` removes `top`. It uses the canonical form of `base`.
    pub fn ordinal_sum(&mut self, base: GameId, top: GameId) -> BudgetResult<GameId> {
        if base == GameId::ZERO {
            return Ok(top);
        }
        if top == GameId::ZERO {
            return Ok(base);
        }
        if let Some(height) = self.as_nimber(base) {
            return self.on_green_stalk(height, Dyadic::ZERO, top);
        }
        if let (Some(base), Some(top)) = (self.as_number(base), self.as_number(top))
            && base.stalk_length() < u64::MAX
        {
            // For two numbers, this is the value of `top` standing on the stalk of `base`.
            let (runs, mut value) = (base.stalk(), top.clone());
            for (owner, length) in runs.into_iter().rev() {
                self.budget.charge(value.cost())?;
                value = value.on_run(owner, length)?;
            }
            return self.number(value);
        }
        self.memoised(GameOperation::Ordinal(base, top), |arena| {
            let mut sides = arena.map_options(top, |arena, option| arena.ordinal_sum(base, option))?;
            for player in Player::BOTH {
                sides[player].extend(arena.options(base, player)?);
            }
            arena.form(sides)
        })
    }

    /// The value of one edge of the owner's colour, with a number standing on it.
    pub fn number_on_edge(&mut self, owner: Player, number: GameId) -> BudgetResult<GameId> {
        self.memoised(GameOperation::OnEdge(number, owner), |arena| {
            arena.number(arena.as_number(number).cloned().unwrap_or_default().on_run(owner, 1)?)
        })
    }

    /// The value of `number + rest` standing on a green stalk: the ordinal sum `*height : (number + rest)`.
    /// If both `number` and `rest` are non-zero, `rest` must not be a number.
    pub fn on_green_stalk(&mut self, height: u64, number: Dyadic, rest: GameId) -> BudgetResult<GameId> {
        let (base, number) = (self.nimber(height)?, self.number(number)?);
        self.ordinal_on_nimber(base, number, rest)
    }

    /// The recursion behind [`Arena::on_green_stalk`], with the nimber `base` and the number already interned.
    pub fn ordinal_on_nimber(&mut self, base: GameId, number: GameId, rest: GameId) -> BudgetResult<GameId> {
        // The players move in `top`, and `number` is carried along unchanged. Once `rest` is used up, they move in the
        // number itself.
        let (number, top) = if rest == GameId::ZERO { (GameId::ZERO, number) } else { (number, rest) };
        if let (GameId::ZERO, Some(height), Some(top_height)) = (number, self.as_nimber(base), self.as_nimber(top)) {
            // `*m : *n` is `*(m + n)`, as one green stalk on another is a taller stalk.
            let total = height.checked_add(top_height).filter(|&total| total <= limits::NIMBER);
            return self.nimber(total.ok_or(Exhausted::NumberSize)?);
        }
        if let Some(flower) = self.long_flower_on(base, number, top) {
            return self.flower(flower);
        }
        self.memoised(GameOperation::OrdinalOnNimber(base, number, top), |arena| {
            arena.refuse_huge_flower(top)?;
            // This form is already canonical: `base : x` keeps the order among the options of the top,
            // and is confused with every nimber below the base.
            let mut sides = arena.map_options(top, |arena, option| arena.ordinal_on_nimber(base, number, option))?;
            let lower_nimbers: Options = arena.options(base, Player::Left)?;
            sides.iter_mut().for_each(|side| side.extend_from_slice(&lower_nimbers));
            arena.intern(sides)
        })
    }

    /// The ordinal sum `base : (number + top)`, if it is a long flower. `base` is a nimber.
    fn long_flower_on(&self, base: GameId, number: GameId, top: GameId) -> Option<Flower> {
        let (stem, blossom) = match self.as_long_flower(top) {
            Some(flower) if flower.number.is_zero() && !flower.plus_star => (flower.stem, &flower.blossom),
            _ => (0, self.as_number(top)?),
        };
        let stem =
            self.as_nimber(base)?.checked_add(stem).filter(|&stem| stem <= limits::NIMBER && number == GameId::ZERO)?;
        Some(Flower { number: Dyadic::ZERO, stem, blossom: blossom.clone(), plus_star: false }).filter(Flower::is_long)
    }
}
