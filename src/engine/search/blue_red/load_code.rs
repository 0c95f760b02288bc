//! Packs a list of loads into one word, so that two lists have the same word only if they are equal.

use super::word::MachineWord;

/// A string of bits. No load's string is the start of another's, so a list can be read back in only one way.
#[derive(Clone, Copy)]
pub struct LoadCode {
    /// The end of the string.
    bits: u64,
    length: u32,
}

impl LoadCode {
    pub const EMPTY: Self = Self { bits: 0, length: 0 };

    /// The code of the fixed-point number m/2^k. It is `1` for zero. Otherwise it is the Elias gamma code of 2|m| or
    /// 2|m| + 1, by the sign, and then k zeros and a one.
    #[inline]
    pub fn of<W: MachineWord>(load: W) -> Self {
        if load.is_empty() {
            return Self { bits: 1, length: 1 };
        }
        let zeros = load.lowest_bit().min(W::FRACTION_BITS);
        let (size, exponent) = (load.max(-load) >> zeros, W::FRACTION_BITS - zeros);
        let gamma = Self { bits: size.low_bits() << 1 | u64::from(load < W::ZERO), length: 2 * size.highest_bit() + 3 };
        gamma.followed_by(Self { bits: 1, length: exponent + 1 })
    }

    #[inline]
    pub fn followed_by(self, other: Self) -> Self {
        Self { bits: self.bits.wrapping_shl(other.length) | other.bits, length: self.length + other.length }
    }

    /// The string after a leading one, or `None` if that does not fit in a word.
    #[inline]
    pub fn bits(self) -> Option<u64> {
        1_u64.checked_shl(self.length).map(|lead| lead | self.bits)
    }
}
