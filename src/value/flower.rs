//! Flowers: numbers that stand on green stalks. A long one is stored as its description, because its canonical form has
//! a level for each edge.

use super::closed_form::ClosedForm;
use super::dyadic::Dyadic;
use crate::game::Player;
use crate::support::limits;
use std::cmp::Ordering;

/// The most edges in the blossom of a flower whose canonical form is written out.
const LONGEST_SHORT_BLOSSOM: u64 = limits::NESTING as u64;

/// The value `number + (*stem : blossom)`, or that value plus `*`.
///
/// The derived ordering is only for sorting.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Flower {
    pub number: Dyadic,
    /// The height of the green stalk, which is at least 1.
    pub stem: u64,
    pub blossom: Dyadic,
    /// Whether `*` is added. Then the stem is one edge, the blossom is a non-zero integer n, and the sum is `^[n]`.
    pub plus_star: bool,
}

impl Flower {
    /// The flower that equals a closed form, if there is one.
    pub fn of_closed_form(closed_form: &ClosedForm) -> Option<Self> {
        let (stem, plus_star) = match (closed_form.ups, closed_form.star) {
            (0, star @ 1..) => (star, false),
            (1 | -1, star @ (0 | 1)) => (1, star == 0),
            _ => return None,
        };
        Some(Self { number: closed_form.number.clone(), stem, blossom: Dyadic::whole(closed_form.ups), plus_star })
    }

    /// The inverse of [`Flower::of_closed_form`].
    pub fn as_closed_form(&self) -> Option<ClosedForm> {
        let (ups, star) = match (self.stem, self.blossom.stalk_length()) {
            (stem, 0) => (0, stem ^ u64::from(self.plus_star)),
            (1, 1) => (self.blossom.sign() as i64, u64::from(!self.plus_star)),
            _ => return None,
        };
        Some(ClosedForm { number: self.number.clone(), ups, star })
    }

    pub fn is_long(&self) -> bool {
        self.blossom.stalk_length() > LONGEST_SHORT_BLOSSOM
    }

    /// The player whom the blossom favours and its size n, if the flower is a number plus `^[n]` or `^[n]*`, or the
    /// same with downs, and n is not too large to be read as a count.
    pub fn as_up_sum(&self) -> Option<(Player, u64)> {
        let favours = if self.blossom.sign() == Ordering::Less { Player::Right } else { Player::Left };
        Some((
            favours,
            self.blossom.clone().seen_by(favours).to_u64().filter(|&n| self.stem == 1 && n <= limits::COUNT)?,
        ))
    }

    pub fn negated(&self) -> Self {
        Self { number: -self.number.clone(), blossom: -self.blossom.clone(), ..*self }
    }

    /// The player's options in the canonical form: the number plus each of these nimbers, and perhaps a flower.
    ///
    /// `*2:x` is `{0, *, *2:xL | 0, *, *2:xR}`, and `^[n]` is `{^[n-1] | *}`.
    pub fn options(&self, player: Player) -> (std::ops::Range<u64>, Option<Self>) {
        let shorter = self.blossom.option(player).map(|blossom| Self { number: self.number.clone(), blossom, ..*self });
        let stars = match (self.plus_star, &shorter) {
            (false, _) => 0..self.stem,
            (true, None) => 1..2,
            (true, Some(_)) => 0..0,
        };
        (stars, shorter)
    }

    /// The flower with one more edge of the player's colour on top, if that is still a flower.
    pub fn grown(&self, player: Player) -> Option<Self> {
        let mut bounds = [None, None];
        (bounds[player], bounds[player.opponent()]) =
            (Some(self.blossom.clone()), self.blossom.option(player.opponent()));
        let blossom = Dyadic::simplest_between(bounds[0].as_ref(), bounds[1].as_ref());
        (blossom.is_integer() || !self.plus_star).then(|| Self { number: self.number.clone(), blossom, ..*self })
    }
}
