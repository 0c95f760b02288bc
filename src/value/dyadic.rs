//! Dyadic rationals `m / 2^k`, the only numbers that a finite position can be worth, and their blue-red stalks.

use crate::game::Player;
use crate::support::{BudgetResult, Exhausted, limits};
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use std::cmp::Ordering;
use std::ops::{Add, Neg, Sub};

/// The number `numerator / 2^exponent`, always in lowest terms. A numerator of up to two words needs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    numerator: IBig,
    exponent: usize,
}

impl Dyadic {
    pub const ZERO: Self = Self { numerator: IBig::ZERO, exponent: 0 };
    pub const ONE: Self = Self { numerator: IBig::ONE, exponent: 0 };

    /// The number `numerator / 2^exponent`, reduced to lowest terms.
    pub fn new(numerator: impl Into<IBig>, exponent: usize) -> Self {
        let numerator = numerator.into();
        match numerator.trailing_zeros().map(|zeros| zeros.min(exponent)) {
            None => Self::ZERO,
            Some(0) => Self { numerator, exponent },
            Some(common) => Self { numerator: numerator >> common, exponent: exponent - common },
        }
    }

    /// The integer `n`.
    pub fn whole(n: impl Into<IBig>) -> Self {
        Self { numerator: n.into(), exponent: 0 }
    }

    pub fn numerator(&self) -> &IBig {
        &self.numerator
    }

    pub fn denominator(&self) -> UBig {
        UBig::ONE << self.exponent
    }

    /// The exponent `k` of the denominator `2^k`.
    pub fn exponent(&self) -> usize {
        self.exponent
    }

    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    pub fn is_integer(&self) -> bool {
        self.exponent == 0
    }

    /// How the number compares with zero.
    pub fn sign(&self) -> Ordering {
        self.numerator.cmp(&IBig::ZERO)
    }

    /// The number as a `u64`, if it is an integer in that range.
    pub fn to_u64(&self) -> Option<u64> {
        if self.is_integer() { u64::try_from(&self.numerator).ok() } else { None }
    }

    pub fn floor(&self) -> Self {
        Self::whole(&self.numerator >> self.exponent)
    }

    /// The number rounded to this many binary places: down for Left, and up for Right.
    pub fn rounded_against(&self, player: Player, places: usize) -> Self {
        Self::new(self.clone().seen_by(player).scaled(places), places).seen_by(player)
    }

    pub fn half(&self) -> Self {
        Self::new(self.numerator.clone(), self.exponent + 1)
    }

    /// The size of the number: the bit length of the numerator or the exponent of the denominator, whichever is larger.
    pub fn bits(&self) -> usize {
        self.numerator.bit_len().max(self.exponent)
    }

    /// The units of work to charge to the budget for one addition or comparison of this number.
    pub fn cost(&self) -> u64 {
        1 + self.bits() as u64 / 2048
    }

    /// The number as `player` sees it: negated for Right.
    pub fn seen_by(self, player: Player) -> Self {
        if player == Player::Left { self } else { -self }
    }

    /// The player's option in the canonical form, or `None` if the player has no move.
    ///
    /// For example, 3/8 is `{1/4 | 1/2}`, and 2 is `{1 | }`: only the player whom an integer favours can move in it.
    pub fn option(&self, player: Player) -> Option<Self> {
        let step = Self::new(1, self.exponent).seen_by(player);
        (!self.is_integer() || self.sign() == step.sign()).then(|| self - &step)
    }

    /// The simplest number strictly between the bounds (the simplicity rule). `None` means no bound on that side.
    /// `low` must be less than `high`.
    pub fn simplest_between(low: Option<&Self>, high: Option<&Self>) -> Self {
        // A range that starts below zero either contains 0, or is the mirror image of a positive range.
        let Some(low) = low.filter(|low| low.sign().is_ge()) else {
            return match high.filter(|high| high.sign().is_le()) {
                Some(high) => -Self::simplest_between(Some(&-high.clone()), low.cloned().map(Neg::neg).as_ref()),
                None => Self::ZERO,
            };
        };
        // The least integer above `low` is the answer if it is below `high`.
        let next = &low.floor() + &Self::ONE;
        let Some(high) = high.filter(|&high| *high <= next) else {
            return next;
        };
        // The simplest number has the leading bits that the two bounds share, followed by a 1. For example,
        // between 1/4 and 1/2 the scaled range is 2 (`010`) to 3 (`011`), which gives 3/8.
        let scale = low.exponent.max(high.exponent) + 1;
        let (low, top) = (low.scaled(scale), high.scaled(scale) - IBig::ONE);
        let dropped = (&low ^ &top).bit_len() - 1;
        Self::new((top >> dropped) << dropped, scale)
    }

    /// The value of a run of `length` edges of the owner's colour, with this number standing on top of it.
    pub fn on_run(self, owner: Player, length: u64) -> BudgetResult<Self> {
        let load = self.seen_by(owner);
        if load.sign().is_ge() {
            return Ok((&load + &Self::whole(length)).seen_by(owner));
        }
        // One blue edge under x < 0 is worth (x + k) / 2^(k-1), where 1 < x + k <= 2. For x = -1/2, k is 2 and the
        // edge is worth 3/4. That result is positive, so each further edge of the run adds 1.
        let k = (&Self::ONE - &load).floor().numerator + IBig::ONE;
        let exponent = usize::try_from(&k)
            .ok()
            .and_then(|k| load.exponent.checked_add(k - 1))
            .filter(|&exponent| exponent <= limits::NUMBER_BITS)
            .ok_or(Exhausted::NumberSize)?;
        let top = Self::new(load.numerator + (k << load.exponent), exponent);
        Ok(if length == 1 { top } else { &top + &Self::whole(length - 1) }.seen_by(owner))
    }

    /// The inverse of [`Dyadic::on_run`]: the number that must stand on the run for the whole to be worth `self`.
    /// Returns `None` if the whole is better than `self` for the run's owner, whatever stands on the run.
    pub fn above_run(self, owner: Player, length: u64) -> Option<Self> {
        // This is the value of the run's top edge with its load. Such a value is always positive for the owner.
        let top = &self.seen_by(owner) - &Self::whole(length - 1);
        if top.sign().is_le() {
            return None;
        }
        if top >= Self::ONE {
            return Some((&top - &Self::ONE).seen_by(owner));
        }
        // Write `top` as mantissa / 2^(k-1), where 1 < mantissa <= 2. The load is then mantissa - k. For example, 3/4
        // is (3/2) / 2, so its load is -1/2.
        let fraction_bits = (&top.numerator - IBig::ONE).bit_len() as isize - 1;
        let k = top.exponent as isize - fraction_bits + 1;
        let mantissa = match usize::try_from(fraction_bits) {
            Ok(bits) => Self::new(top.numerator, bits),
            // The numerator is 1, so `top` is a power of two.
            Err(_) => Self::whole(2),
        };
        Some((&mantissa - &Self::whole(k)).seen_by(owner))
    }

    /// The number of edges in the stalk of this value, or `u64::MAX` if it has more.
    pub fn stalk_length(&self) -> u64 {
        let whole = u64::try_from((&self.numerator).unsigned_abs() >> self.exponent).unwrap_or(u64::MAX);
        whole.saturating_add(if self.is_integer() { 0 } else { self.exponent as u64 + 1 })
    }

    /// The blue-red stalk with this value (its sign expansion), as runs of `(owner, length)` from the ground up.
    /// Check [`Dyadic::stalk_length`] first, because a length that overflows is cut to `u64::MAX`.
    pub fn stalk(&self) -> Vec<(Player, u64)> {
        let first = if self.sign().is_lt() { Player::Right } else { Player::Left };
        let size = (&self.numerator).unsigned_abs();
        let whole = u64::try_from(&size >> self.exponent).unwrap_or(u64::MAX);
        if self.is_integer() {
            return Vec::from_iter((whole > 0).then_some((first, whole)));
        }
        // By Berlekamp's rule, the first change of colour is the binary point, and the final 1 has no edge.
        // For example, 3/8 is 0.011 in binary, so its stalk is `br` for the point, `r` for the 0 and `b` for the 1.
        let mut runs = vec![(first, whole.saturating_add(1)), (first.opponent(), 1)];
        for bit in (1..self.exponent).rev() {
            let owner = if size.bit(bit) { first } else { first.opponent() };
            match runs.last_mut() {
                Some((last, length)) if *last == owner => *length += 1,
                _ => runs.push((owner, 1)),
            }
        }
        runs
    }

    /// The value of a stalk, in linear time: the inverse of [`Dyadic::stalk`]. Adjacent runs may have the same owner.
    pub fn of_stalk(runs: &[(Player, u64)]) -> BudgetResult<Self> {
        let Some(&(first, _)) = runs.first() else { return Ok(Self::ZERO) };
        let (first_colour, rest) = runs.split_at(runs.iter().take_while(|(owner, _)| *owner == first).count());
        let [whole, exponent] =
            [first_colour, rest].map(|runs| runs.iter().map(|&(_, length)| u128::from(length)).sum::<u128>());
        if exponent > limits::NUMBER_BITS as u128 {
            return Err(Exhausted::NumberSize);
        }
        // From the first change of colour, each edge adds or takes away half as much as the edge below it.
        let (exponent, mut gains) = (exponent as usize, vec![0u8; exponent as usize / 8 + 1]);
        let edges = rest.iter().rev().flat_map(|&(owner, length)| std::iter::repeat_n(owner == first, length as usize));
        edges.enumerate().for_each(|(bit, is_gain)| gains[bit / 8] |= u8::from(is_gain) << (bit % 8));
        // In units of 2^-exponent, the edges after the change add `gains` and take away `2^exponent - 1 - gains`.
        let numerator = (UBig::from(whole - 1) << exponent) + (UBig::from_le_bytes(&gains) << 1) + UBig::ONE;
        Ok(Self::new(numerator, exponent).seen_by(first))
    }

    /// The number times 2^scale, rounded down.
    pub fn scaled(&self, scale: usize) -> IBig {
        match scale.checked_sub(self.exponent) {
            Some(shift) => &self.numerator << shift,
            None => &self.numerator >> (self.exponent - scale),
        }
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: Self) -> Dyadic {
        let (fine, coarse) = if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        Dyadic::new(coarse.scaled(fine.exponent) + &fine.numerator, fine.exponent)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: Self) -> Dyadic {
        let scale = self.exponent.max(other.exponent);
        Dyadic::new(self.scaled(scale) - other.scaled(scale), scale)
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, exponent: self.exponent }
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.exponent.cmp(&other.exponent) {
            Ordering::Equal => self.numerator.cmp(&other.numerator),
            Ordering::Less => self.scaled(other.exponent).cmp(&other.numerator),
            Ordering::Greater => self.numerator.cmp(&other.scaled(self.exponent)),
        }
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl std::fmt::Display for Dyadic {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator()),
        }
    }
}
