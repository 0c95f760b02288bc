//! Machine words as sets of edges and as fixed-point numbers.

use crate::value::Dyadic;
use dashu_int::IBig;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{
    Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Neg, Not, Shl, Shr, Sub,
};

/// A signed machine word, used either as a set of edges or as a fixed-point number.
///
/// As a set, it has one bit for each edge and leaves the top byte free. As a number, it holds exactly the value of any
/// position of that many edges, and the difference of any two such values. The word `w` stands for
/// `w / 2^FRACTION_BITS`, so `+`, `-` and comparisons work as usual, and `>> 1` halves the number.
pub trait MachineWord:
    Copy
    + Debug
    + Default
    + Hash
    + Ord
    + From<u8>
    + Into<IBig>
    + TryFrom<IBig>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Neg<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + AddAssign
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    /// The most edges that a set can hold.
    const MAX_EDGES: u32;
    /// The number of bits after the binary point. A position of n edges is born by day n, so its value has fewer than n
    /// binary places.
    const FRACTION_BITS: u32 = Self::MAX_EDGES - 1;
    const ZERO: Self;
    /// As a number, the least positive one. As a set, the set that holds only edge 0.
    const UNIT: Self;

    /// The number of edges in the set.
    fn count(self) -> u32;
    /// The index of the lowest bit that is set.
    fn lowest_bit(self) -> u32;
    /// The index of the highest bit that is set. The word must be positive.
    fn highest_bit(self) -> u32;
    /// The lowest 64 bits.
    fn low_bits(self) -> u64;
    /// A hash of the word.
    fn hashed(self) -> u64;

    /// The set that holds only `edge`. As a number, it is a power of two.
    #[inline]
    fn bit(edge: u32) -> Self {
        Self::UNIT << edge
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::ZERO
    }

    #[inline]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The edges in the set, in ascending order.
    #[inline]
    fn members(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            (!self.is_empty()).then(|| {
                let edge = self.lowest_bit();
                // This clears the lowest bit that is set.
                self &= self - Self::UNIT;
                edge
            })
        })
    }

    /// The integer `n` as a fixed-point number.
    #[inline]
    fn whole(n: u32) -> Self {
        Self::from(n as u8) << Self::FRACTION_BITS
    }

    /// The number rounded down to an integer.
    #[inline]
    fn floor(self) -> Self {
        self >> Self::FRACTION_BITS << Self::FRACTION_BITS
    }

    /// Right's option in the canonical form of this number. `None` for an integer that is zero or more.
    #[inline]
    fn right_option(self) -> Option<Self> {
        if self != self.floor() {
            // The option of m/2^k is (m + 1)/2^k, and the lowest bit that is set is worth 1/2^k.
            return Some(self + Self::bit(self.lowest_bit()));
        }
        (self < Self::ZERO).then(|| self + Self::whole(1))
    }

    /// The value, to its owner, of one edge with this number standing on it.
    ///
    /// For example, 2 gives 3, -1 gives 1/2, and -1/2 gives 3/4.
    #[inline]
    fn on_edge(self) -> Self {
        if self >= Self::ZERO {
            return self + Self::whole(1);
        }
        // One edge under x < 0 is worth (x + e + 1) / 2^e, where the integer e makes 1 < x + e + 1 <= 2.
        let exponent = (-self >> Self::FRACTION_BITS).low_bits() as u32 + 1;
        (self + Self::whole(exponent + 1)) >> exponent
    }

    /// Undoes [`MachineWord::on_edge`] for a positive number.
    #[inline]
    fn above_edge(self) -> Self {
        if self >= Self::whole(1) {
            return self - Self::whole(1);
        }
        // This many doublings bring the number to at least 1 and less than 2.
        let exponent = Self::FRACTION_BITS - self.highest_bit();
        (self << exponent) - Self::whole(exponent + 1)
    }

    fn to_dyadic(self) -> Dyadic {
        Dyadic::new(self, Self::FRACTION_BITS as usize)
    }
}

/// Implements [`MachineWord`] for an integer type. `$fold` reduces a word to 64 bits for hashing.
macro_rules! impl_machine_word {
    ($word:ty, $fold:expr) => {
        impl MachineWord for $word {
            const MAX_EDGES: u32 = Self::BITS - 8;
            const ZERO: Self = 0;
            const UNIT: Self = 1;

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn lowest_bit(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn highest_bit(self) -> u32 {
                self.ilog2()
            }

            #[inline]
            fn low_bits(self) -> u64 {
                self as u64
            }

            #[inline]
            fn hashed(self) -> u64 {
                mix_bits($fold(self))
            }
        }
    };
}

impl_machine_word!(i64, |word: i64| word as u64);
impl_machine_word!(i128, |word: i128| word as u64 ^ mix_bits((word >> 64) as u64));

/// Mixes the bits by multiplicative (Fibonacci) hashing, applied twice.
#[inline]
pub fn mix_bits(bits: u64) -> u64 {
    // This is 2^64 divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = bits.wrapping_mul(MULTIPLIER);
    (once ^ once >> 32).wrapping_mul(MULTIPLIER)
}
