//! Where an all-small value lies among some landmarks: the nimbers up to `*31`, and the chain
//! `... < v*30 < *30 < ^*30 < ...`. Most comparisons follow from that by transitivity, without play.

use super::simple::Simple;

const FAR_STAR: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OrderBounds {
    /// The most ups in a link of the chain that is at most the value.
    below: i32,
    /// The fewest ups in a link that is at least the value.
    above: i32,
    /// Bit k is set if `*k` is at most the value.
    stars_below: u32,
    /// Bit k is set if `*k` is at least the value.
    stars_above: u32,
}

impl OrderBounds {
    /// For a value that is not all-small, or that holds a nimber too near the far star.
    pub const UNKNOWN: Self = Self { below: i32::MAX, above: i32::MIN, stars_below: 0, stars_above: 0 };

    pub fn of_simple(simple: &Simple) -> Self {
        if !simple.number.is_zero() || simple.star >= FAR_STAR.into() || simple.ups.abs() > 1 << 24 {
            return Self::UNKNOWN;
        }
        let ups = simple.ups as i32;
        let stars_below = |ups: i32| match ups {
            ..0 => 0,
            0 => 1 << simple.star,
            1 => !(1 << (simple.star ^ 1)),
            2.. => u32::MAX,
        };
        Self { below: ups - 1, above: ups + 1, stars_below: stars_below(ups), stars_above: stars_below(-ups) }
    }

    /// For any form, canonical or not. It is the definition of `<=`, for all the landmarks at once.
    pub fn of_form(left: impl Iterator<Item = Self>, right: impl Iterator<Item = Self>) -> Self {
        let (mut most, mut stars_above, mut least, mut stars_below) = (i32::MIN, u32::MAX, i32::MAX, u32::MAX);
        for option in left {
            most = most.max(option.below);
            stars_above &= !option.stars_below;
        }
        for option in right {
            least = least.min(option.above);
            stars_below &= !option.stars_above;
        }
        if [most, least].iter().any(|&bound| bound == i32::MIN || bound == i32::MAX) {
            return Self::UNKNOWN;
        }
        // The least nimber that compares with the value is an option of every later one.
        let first = 1_u32.checked_shl((stars_below | stars_above).trailing_zeros()).unwrap_or(0);
        let kept = |own: u32, other: u32| if other & first == 0 { own } else { own & first };
        let (stars_below, stars_above) = (kept(stars_below, stars_above), kept(stars_above, stars_below));
        // The option of n ups and *30 has *31 in its place, so the value must not tell the two apart.
        let (below, above) = match (stars_below >> FAR_STAR, stars_above >> FAR_STAR) {
            (0b11, 0) => (least - 1, (most + 1).max(least + 1)),
            (0, 0b11) => ((least - 1).min(most - 1), most + 1),
            (0, 0) => ((least - 1).min(-1), (most + 1).max(1)),
            _ => return Self::UNKNOWN,
        };
        Self { below, above, stars_below, stars_above }
    }

    /// Whether this value is at most the other, if the landmarks tell.
    #[inline]
    pub fn leq(self, other: Self) -> Option<bool> {
        if self.below == i32::MAX || other.below == i32::MAX {
            return None;
        }
        let stars_apart = (self.stars_below & !other.stars_below) | (other.stars_above & !self.stars_above);
        if (self.below > other.below) | (self.above > other.above) | (stars_apart != 0) {
            return Some(false);
        }
        ((self.above <= other.below) | (self.stars_above & other.stars_below != 0)).then_some(true)
    }
}
