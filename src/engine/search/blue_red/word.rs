//! Machine words as sets of edges and as fixed-point numbers.

use crate::value::Dyadic;
use dashu_int::IBig;
use std::fmt::Debug;
use std::ops::{
    Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Neg, Not, Shl, Shr, Sub,
};

/// A signed word. As a set it has one bit for each edge, below a top byte that stays free.
/// As a number it holds the value of any such set exactly, and the difference of any two.
pub trait Word:
    Copy
    + Debug
    + Default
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
    const EDGES: u32;
    /// A position of n edges is born by day n, so its value has fewer than n binary places.
    const PLACES: u32 = Self::EDGES - 1;
    const ZERO: Self;
    /// The least positive number, and the set of edge 0.
    const UNIT: Self;

    fn count(self) -> u32;
    fn first(self) -> u32;
    fn last(self) -> u32;
    fn low_bits(self) -> u64;
    fn scrambled(self) -> u64;

    #[inline]
    fn bit(edge: u32) -> Self {
        Self::UNIT << edge
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::ZERO
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn members(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            (!self.is_empty()).then(|| {
                let edge = self.first();
                self &= self - Self::UNIT;
                edge
            })
        })
    }

    #[inline]
    fn whole(n: u32) -> Self {
        Self::from(n as u8) << Self::PLACES
    }

    #[inline]
    fn floor(self) -> Self {
        self >> Self::PLACES << Self::PLACES
    }

    /// The option above this number in its canonical form.
    #[inline]
    fn next_simpler(self) -> Option<Self> {
        if self != self.floor() {
            return Some(self + Self::bit(self.first()));
        }
        (self < Self::ZERO).then(|| self + Self::whole(1))
    }

    /// The value, to its owner, of one edge with this number standing on it.
    #[inline]
    fn on_edge(self) -> Self {
        if self >= Self::ZERO {
            return self + Self::whole(1);
        }
        let halvings = (-self >> Self::PLACES).low_bits() as u32 + 1;
        (self + Self::whole(halvings + 1)) >> halvings
    }

    /// Undoes [`Word::on_edge`] for a positive number.
    #[inline]
    fn above_edge(self) -> Self {
        if self >= Self::whole(1) {
            return self - Self::whole(1);
        }
        let halvings = Self::PLACES - self.last();
        (self << halvings) - Self::whole(halvings + 1)
    }

    fn to_dyadic(self) -> Dyadic {
        Dyadic::new(self, Self::PLACES as usize)
    }
}

macro_rules! word {
    ($word:ty, $fold:expr) => {
        impl Word for $word {
            const EDGES: u32 = Self::BITS - 8;
            const ZERO: Self = 0;
            const UNIT: Self = 1;

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn last(self) -> u32 {
                self.ilog2()
            }

            #[inline]
            fn low_bits(self) -> u64 {
                self as u64
            }

            #[inline]
            fn scrambled(self) -> u64 {
                scramble($fold(self))
            }
        }
    };
}

word!(i64, |word: i64| word as u64);
word!(i128, |word: i128| word as u64 ^ scramble((word >> 64) as u64));

#[inline]
fn scramble(bits: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let once = bits.wrapping_mul(ODD);
    (once ^ once >> 32).wrapping_mul(ODD)
}
