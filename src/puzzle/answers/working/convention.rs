//! The conventions of notation that students use, under which the same signs mean different things.

use crate::game::Colour;
use crate::position::Graph;

/// One choice of meaning for each ambiguous piece of notation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Convention {
    /// Whether whole numbers are heights of green stalks, so that `3` means `*3`.
    pub heights: bool,
    /// Whether numbers are in base two, so that `10` is two.
    pub binary: bool,
    /// Whether `+` between heights is a nim-sum.
    pub plus_is_nim_sum: bool,
    /// Whether `^` is a power, so that `2^2` is four. Otherwise it is a nim-sum.
    pub caret_is_power: bool,
    /// Whether `+` binds tighter than `⊕`, so that `3 + 1 ⊕ 5` is `(3 + 1) ⊕ 5`.
    pub plus_first: bool,
}

impl Convention {
    /// The conventions to try on a position, the most usual first.
    pub fn all_for(position: &Graph) -> Vec<Self> {
        let numbers = Self { caret_is_power: true, ..Self::default() };
        let usual = Self { heights: true, ..Self::default() };
        let heights = [
            usual,
            Self { binary: true, ..usual },
            Self { plus_is_nim_sum: true, ..usual },
            Self { binary: true, plus_is_nim_sum: true, ..usual },
            Self { caret_is_power: true, ..usual },
            Self { plus_first: true, ..usual },
        ];
        match (position.is_green(), position.has_colour(Colour::Green)) {
            (true, _) => heights.into(),
            (false, true) => [numbers].into_iter().chain(heights).collect(),
            (false, false) => vec![numbers, Self { binary: true, ..numbers }],
        }
    }
}
