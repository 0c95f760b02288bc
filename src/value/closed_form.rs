//! Closed forms: values that are a number plus some ups plus a nimber, which add and compare without a search.

use super::dyadic::Dyadic;
use crate::game::{Outcome, Player};
use crate::support::{BudgetResult, Exhausted, limits};
use std::cmp::Ordering;

/// The value `number + ups·↑ + *star`.
///
/// The derived ordering is only for sorting: [`ClosedForm::compare`] compares games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ClosedForm {
    pub number: Dyadic,
    /// The number of ups, which is negative for downs.
    pub ups: i64,
    /// The `n` of the nimber `*n`.
    pub star: u64,
}

impl ClosedForm {
    pub fn number(number: Dyadic) -> Self {
        Self { number, ups: 0, star: 0 }
    }

    /// The value `ups·↑ + *star`, with no number part.
    pub fn infinitesimal(ups: i64, star: u64) -> Self {
        Self { number: Dyadic::ZERO, ups, star }
    }

    pub fn is_number(&self) -> bool {
        self.ups == 0 && self.star == 0
    }

    pub fn is_nimber(&self) -> bool {
        self.ups == 0 && self.number.is_zero()
    }

    pub fn negated(&self) -> Self {
        Self { number: -self.number.clone(), ups: -self.ups, star: self.star }
    }

    /// The sum of two closed forms. Fails if it has more than [`limits::UPS`] ups or downs.
    pub fn plus(&self, other: &Self) -> BudgetResult<Self> {
        let ups = self.ups.checked_add(other.ups).filter(|ups| ups.unsigned_abs() <= limits::UPS);
        Ok(Self {
            number: &self.number + &other.number,
            ups: ups.ok_or(Exhausted::NumberSize)?,
            star: self.star ^ other.star,
        })
    }

    /// The outcome of `self - other`.
    pub fn compare(&self, other: &Self) -> Outcome {
        match (self.number.cmp(&other.number), self.ups - other.ups, self.star ^ other.star) {
            // A non-zero nimber, `^*` and `v*` are confused with 0. Otherwise the number decides, and then the ups.
            (Ordering::Equal, 0, 1..) | (Ordering::Equal, 1 | -1, 1) => Outcome::Next,
            (Ordering::Equal, ups, _) => Outcome::of_sign(ups.cmp(&0)),
            (sign, ..) => Outcome::of_sign(sign),
        }
    }

    /// The player's options in the canonical form. A nimber `*n` has `n` of them.
    pub fn options(&self, player: Player) -> Box<dyn Iterator<Item = Self> + '_> {
        let with_same_number = |ups: i64, star: u64| Self { number: self.number.clone(), ups, star };
        let toward = if player == Player::Left { 1 } else { -1 };
        // The first item counts the ups in the player's favour. The examples leave out the number, which is added to
        // every option.
        match (self.ups * toward, self.star) {
            (0, 0) => Box::new(self.number.option(player).map(Self::number).into_iter()),
            // `*3` is `{0, *, *2 | 0, *, *2}`.
            (0, star) => Box::new((0..star).map(move |lower| with_same_number(0, lower))),
            // `^*` is `{0, * | 0}`.
            (1, 1) => Box::new([with_same_number(0, 0), with_same_number(0, 1)].into_iter()),
            // In any other value with ups in the player's favour, the player moves to 0.
            (1.., _) => Box::new([with_same_number(0, 0)].into_iter()),
            // The other player removes one up and adds `*`, as Right does in `^^ = {0 | ^*}`.
            (_, star) => Box::new([with_same_number(self.ups + toward, star ^ 1)].into_iter()),
        }
    }

    /// The closed form of `{left | right}`, if it has one. The options must be those of a canonical form, or
    /// numbers with every Left option below every Right option.
    pub fn recognise(left: &[&Self], right: &[&Self]) -> Option<Self> {
        let numbers = left.iter().chain(right).all(|option| option.is_number());
        let low = left.iter().map(|option| &option.number).max();
        let high = right.iter().map(|option| &option.number).min();
        if numbers && low.zip(high).is_none_or(|(low, high)| low < high) {
            return Some(Self::number(Dyadic::simplest_between(low, high)));
        }
        // In any other closed form, both players have options, and all of those have the same number part.
        let number = low?;
        if high.is_none() || left.iter().chain(right).any(|option| option.number != *number) {
            return None;
        }
        let with_same_number = |ups: i64, star: u64| Self { number: number.clone(), ups, star };
        // The options are distinct, so n nimbers that are all below `*n` must be exactly `0, *, ..., *(n-1)`.
        let are_first_nimbers =
            |side: &[&Self]| side.iter().all(|option| option.ups == 0 && option.star < side.len() as u64);
        // These cases undo those of `options`: `^*`, `v*`, a nimber, and then any other value with ups or downs.
        match (left, right) {
            _ if are_first_nimbers(left) && are_first_nimbers(right) => match (left.len(), right.len()) {
                (2, 1) => Some(with_same_number(1, 1)),
                (1, 2) => Some(with_same_number(-1, 1)),
                (l, r) => (l == r).then(|| with_same_number(0, l as u64)),
            },
            ([l], [r]) if l.is_number() && r.ups >= 0 => Some(with_same_number(r.ups + 1, r.star ^ 1)),
            ([l], [r]) if r.is_number() && l.ups <= 0 => Some(with_same_number(l.ups - 1, l.star ^ 1)),
            _ => None,
        }
    }
}
