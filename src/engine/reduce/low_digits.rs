//! Sets aside the low digits of a long fraction, so that a tall blue-red tree is valued in linear time.
//!
//! The value of a bridge is its load, moved along by an integer and perhaps halved some times. Which integer and how
//! many times depend only on the load's integer part. So bridges and short side branches never change the low digits.

use crate::value::Dyadic;
use dashu_int::{IBig, UBig};

/// The binary places that are kept with the high digits.
const KEPT_PLACES: usize = 64;
/// A number is shortened once it has this many binary places.
const MOST_PLACES: usize = 128;

/// The digits that have been taken out of a fraction, with the least significant byte first.
///
/// The last binary digit of a fraction is always 1. It stays behind to mark where the digits go back, and the digits
/// just before it are taken. So `0.101 01100110 1` becomes `0.101 1`, and the byte `01100110` is stored.
/// Negative fractions are taken in two's complement, so the integer part never changes.
#[derive(Default)]
pub struct LowDigits(Vec<u8>);

impl LowDigits {
    pub fn bits(&self) -> usize {
        8 * self.0.len()
    }

    /// Takes digits out of the number if it has many.
    pub fn shorten(&mut self, number: &mut Dyadic) {
        if number.exponent() < MOST_PLACES {
            return;
        }
        let bytes = (number.exponent() - KEPT_PLACES) / 8;
        let digits = number.numerator() >> 1;
        let high: IBig = &digits >> (8 * bytes);
        let low = UBig::try_from(digits - (&high << (8 * bytes))).unwrap_or_default();
        let length = self.0.len() + bytes;
        self.0.extend(low.to_le_bytes());
        self.0.resize(length, 0);
        *number = Dyadic::new((high << 1) + 1, number.exponent() - 8 * bytes);
    }

    /// Puts digits back until the number has more than `places` binary places, or there are none left.
    pub fn restore(&mut self, number: &mut Dyadic, places: usize) {
        let Some(missing) = places.checked_sub(number.exponent()).filter(|_| !self.0.is_empty()) else { return };
        let bytes = (missing / 8 + 1).min(self.0.len());
        let low = UBig::from_le_bytes(&self.0.split_off(self.0.len() - bytes));
        let digits: IBig = (number.numerator() >> 1 << (8 * bytes)) + low;
        *number = Dyadic::new((digits << 1) + 1, number.exponent() + 8 * bytes);
    }
}
