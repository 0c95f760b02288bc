//! Adds two values in a larger or smaller unit, so that `*1000 + tiny(1000000)` is as quick as `*1000 + tiny(1)`.
//!
//! To *scale* a value is to multiply each number at which its play stops by one positive factor. By the number
//! avoidance theorem, a sum is played until every part is a number, and then only the sign of their total matters. So
//! scaling keeps the outcome of every sum and difference, and the sum of scaled values is the scaled sum.
//!
//! A canonical form stays canonical, because its order relations are kept. The options of a number are not scaled with
//! it, so an option that is a number might seem to become reversible. But a reversible number is worse than the form's
//! stop, and so would have been dominated.

use super::{Arena, GameId};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::closed_form::ClosedForm;
use crate::value::dyadic::Dyadic;
use crate::value::flower::Flower;
use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};
use rustc_hash::{FxHashMap, FxHashSet};

/// Values with a longer number than this are not scaled, because a common divisor takes quadratic time to find.
const MOST_BITS: usize = 4096;

/// A positive number of which some others are whole multiples. It is `numerator / 2^exponent`.
struct Unit {
    numerator: IBig,
    exponent: usize,
}

impl Unit {
    /// How many units make the number.
    fn count(&self, number: &Dyadic) -> Dyadic {
        Dyadic::whole(number.scaled(self.exponent) / &self.numerator)
    }

    fn times(&self, count: &Dyadic) -> Dyadic {
        Dyadic::new(count.numerator() * &self.numerator, count.exponent() + self.exponent)
    }
}

impl Arena {
    /// The sum `g + h`, if it can be found from a sum of values that have simpler numbers.
    pub(super) fn add_with_simpler_numbers(&mut self, g: GameId, h: GameId) -> BudgetResult<Option<GameId>> {
        // If one value is a number plus an infinitesimal, the number is added last.
        for (value, other) in [(g, h), (h, g)] {
            if !self.is_all_small(value)
                && let Some((number, infinitesimal)) = self.split(value)?
                && !number.is_zero()
            {
                let (sum, number) = (self.add(infinitesimal, other)?, self.number(number)?);
                return self.add(sum, number).map(Some);
            }
        }
        self.simpler_unit(g, h)?.map(|unit| self.add_in_unit(g, h, &unit)).transpose()
    }

    /// The greatest common divisor of the numbers at which play stops in two values, if they are simpler in that unit.
    fn simpler_unit(&mut self, g: GameId, h: GameId) -> BudgetResult<Option<Unit>> {
        let (mut numbers, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![g, h]);
        while let Some(id) = pending.pop() {
            self.budget.charge(1)?;
            if self.is_all_small(id) || !seen.insert(id) {
                continue;
            }
            let of_flower = self.as_long_flower(id).map(|flower| &flower.number);
            match self.as_closed_form(id).map(|closed_form| &closed_form.number).or(of_flower) {
                Some(number) if number.bits() > MOST_BITS => return Ok(None),
                Some(number) => numbers.push(number.clone()),
                None => pending.extend(self.sides(id).into_iter().flatten()),
            }
        }
        let Some(exponent) = numbers.iter().map(Dyadic::exponent).max() else { return Ok(None) };
        let numerator = numbers.iter().fold(UBig::ZERO, |divisor, number| number.scaled(exponent).gcd(divisor));
        let unit = Unit { numerator: numerator.into(), exponent };
        let longest = numbers.iter().map(Dyadic::stalk_length).max();
        let longest_scaled = numbers.iter().map(|number| unit.count(number).stalk_length()).max();
        Ok((longest_scaled < longest).then_some(unit))
    }

    /// The sum `g + h`, worked out in a unit from [`Arena::simpler_unit`].
    fn add_in_unit(&mut self, g: GameId, h: GameId, unit: &Unit) -> BudgetResult<GameId> {
        let (count, mut counted) = (|number: &Dyadic| unit.count(number), FxHashMap::default());
        let (g, h) = (self.scale(g, &count, &mut counted)?, self.scale(h, &count, &mut counted)?);
        let sum = self.add(g, h)?;
        self.scale(sum, &|count| unit.times(count), &mut FxHashMap::default())
    }

    /// Passes each number at which play stops through `multiply`. `scaled` holds the values that are done.
    fn scale(
        &mut self,
        id: GameId,
        multiply: &impl Fn(&Dyadic) -> Dyadic,
        scaled: &mut FxHashMap<GameId, GameId>,
    ) -> BudgetResult<GameId> {
        if self.is_all_small(id) {
            return Ok(id);
        }
        if let Some(&known) = scaled.get(&id) {
            return Ok(known);
        }
        let result = if let Some(closed_form) = self.as_closed_form(id) {
            self.closed_form(ClosedForm { number: multiply(&closed_form.number), ..*closed_form })?
        } else if let Some(flower) = self.as_long_flower(id) {
            self.flower(Flower { number: multiply(&flower.number), ..flower.clone() })?
        } else {
            let sides =
                self.recurse(|arena| arena.map_options(id, |arena, option| arena.scale(option, multiply, scaled)))?;
            self.intern(sides)?
        };
        scaled.insert(id, result);
        Ok(result)
    }

    /// Adds two values with simpler numbers if that is possible, however small they are.
    #[cfg(test)]
    pub(in crate::value) fn add_by_scaling(&mut self, g: GameId, h: GameId) -> GameId {
        self.add_with_simpler_numbers(g, h).unwrap().unwrap_or_else(|| self.add(g, h).unwrap())
    }
}
