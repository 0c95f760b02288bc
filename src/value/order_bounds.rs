//! A fast test that settles most comparisons of all-small values without searching their options.
//!
//! Each value records how it compares with some fixed reference values: the nimbers up to `*31`, and the chain
//! `... < v*30 < *30 < ^*30 < ...` of `n` ups plus `*30`. Two values are then compared by transitivity.

use super::closed_form::ClosedForm;

/// The nimber in the reference chain. It plays the part of the far star for values that contain only smaller nimbers:
/// any larger nimber would compare with them in the same way. `*30` and `*31` are the top two bits of a `u32`.
pub(super) const FAR_STAR: u32 = 30;
/// The most ups or downs in a closed form that gets bounds. It keeps the counts far from the ends of an `i32`.
const MOST_UPS: i64 = 1 << 24;

/// How one value compares with each of the reference values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OrderBounds {
    /// The greatest `n` for which `n` ups plus `*30` is at most the value.
    ups_below: i32,
    /// The least `n` for which `n` ups plus `*30` is at least the value.
    ups_above: i32,
    /// Bit k is set if `*k` is at most the value.
    stars_below: u32,
    /// Bit k is set if `*k` is at least the value.
    stars_above: u32,
}

impl OrderBounds {
    /// Bounds that settle nothing, for a value that is not all-small or has too large a nimber or too many ups.
    /// No real bounds have `i32::MAX` as their `ups_below`, so that field identifies this constant.
    pub const UNKNOWN: Self = Self { ups_below: i32::MAX, ups_above: i32::MIN, stars_below: 0, stars_above: 0 };

    /// The bounds of a closed form.
    pub fn of_closed_form(closed_form: &ClosedForm) -> Self {
        if !closed_form.number.is_zero() || closed_form.star >= FAR_STAR.into() || closed_form.ups.abs() > MOST_UPS {
            return Self::UNKNOWN;
        }
        let ups = closed_form.ups as i32;
        // No nimber is below a value with downs, and a nimber is comparable only with itself. One up plus `*m` exceeds
        // every `*k` except the one that makes the difference `^*`. Two or more ups exceed every nimber.
        let stars_below = |ups: i32| match ups {
            ..0 => 0,
            0 => 1 << closed_form.star,
            1 => !(1 << (closed_form.star ^ 1)),
            2.. => u32::MAX,
        };
        // The value is confused with the member of the chain that has as many ups, and lies between its neighbours.
        Self { ups_below: ups - 1, ups_above: ups + 1, stars_below: stars_below(ups), stars_above: stars_below(-ups) }
    }

    /// The bounds of any form, canonical or not, from the bounds of its Left and Right options.
    /// This applies the definition of `<=` to all the reference values at once.
    pub fn of_form(left: impl Iterator<Item = Self>, right: impl Iterator<Item = Self>) -> Self {
        // A reference value that is at most a Left option cannot be at least the form. In the chain, that rules out
        // `left_max` ups or fewer. Right's options likewise rule out `right_min` ups or more as lower bounds.
        let (mut left_max, mut stars_above, mut right_min, mut stars_below) = (i32::MIN, u32::MAX, i32::MAX, u32::MAX);
        for option in left {
            left_max = left_max.max(option.ups_below);
            stars_above &= !option.stars_below;
        }
        for option in right {
            right_min = right_min.min(option.ups_above);
            stars_below &= !option.stars_above;
        }
        // An extreme bound means that a player has no option, or that some option has unknown bounds.
        if [left_max, right_min].iter().any(|&bound| bound == i32::MIN || bound == i32::MAX) {
            return Self::UNKNOWN;
        }
        // The least nimber that is comparable with the value is an option of every larger nimber. So if it is
        // at most the value, no larger nimber is at least the value, and vice versa.
        let least_comparable = 1_u32.checked_shl((stars_below | stars_above).trailing_zeros()).unwrap_or(0);
        let kept = |own: u32, other: u32| if other & least_comparable == 0 { own } else { own & least_comparable };
        let (stars_below, stars_above) = (kept(stars_below, stars_above), kept(stars_above, stars_below));
        // A value in the chain has an option with `*31` in place of `*30`, so these formulas hold only if
        // the form compares with both nimbers in the same way.
        let (ups_below, ups_above) = match (stars_below >> FAR_STAR, stars_above >> FAR_STAR) {
            // The form is greater than the far star.
            (0b11, 0) => (right_min - 1, (left_max + 1).max(right_min + 1)),
            // The form is less than the far star.
            (0, 0b11) => ((right_min - 1).min(left_max - 1), left_max + 1),
            // The form is confused with the far star.
            (0, 0) => ((right_min - 1).min(-1), (left_max + 1).max(1)),
            _ => return Self::UNKNOWN,
        };
        Self { ups_below, ups_above, stars_below, stars_above }
    }

    /// Whether this value is at most the other. Returns `None` if the bounds do not settle it.
    #[inline]
    pub fn leq(self, other: Self) -> Option<bool> {
        if self.ups_below == i32::MAX || other.ups_below == i32::MAX {
            return None;
        }
        // If `self <= other`, every reference value below `self` is below `other`, and every one above `other` is above
        // `self`. So any exception disproves it. Using `|` for `||` avoids branches.
        let separating_stars = (self.stars_below & !other.stars_below) | (other.stars_above & !self.stars_above);
        if (self.ups_below > other.ups_below) | (self.ups_above > other.ups_above) | (separating_stars != 0) {
            return Some(false);
        }
        // A reference value that lies between the two proves it.
        ((self.ups_above <= other.ups_below) | (self.stars_above & other.stars_below != 0)).then_some(true)
    }
}
