//! The ways in which students use the same signs for different things.

use crate::game::Colour;
use crate::position::Graph;

/// One way to read the spellings that have several meanings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Convention {
    /// Whole numbers are heights of green stalks.
    pub heights: bool,
    /// `10` is two.
    pub binary: bool,
    /// `+` between heights is a nim-sum.
    pub plus_is_nim_sum: bool,
    /// `2^2` is four, and not a nim-sum.
    pub caret_is_power: bool,
    /// `3 + 1 ⊕ 5` adds first.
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
        match (position.is_green(), position.has(Colour::Green)) {
            (true, _) => heights.into(),
            (false, true) => [numbers].into_iter().chain(heights).collect(),
            (false, false) => vec![numbers, Self { binary: true, ..numbers }],
        }
    }
}
