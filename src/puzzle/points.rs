//! Points, in whole millionths so that totals add exactly and in any order.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(i64);

const ONE: i64 = 1_000_000;
/// Far above any real mark, and far below overflow in any total.
const MOST: f64 = 1e6;

impl Points {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(ONE);

    /// `2`, `0.5`, `0,5` or `1/2`, from 0 to a million.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| {
            let is_plain = text.trim().chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
            text.trim().replace(',', ".").parse::<f64>().ok().filter(|_| is_plain)
        };
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let points = number(above)? / number(below)?;
        (points <= MOST).then(|| Self((points * ONE as f64).round() as i64))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    pub fn times(self, credit: Credit) -> Self {
        Self((self.0 as f64 * credit.0).round() as i64)
    }
}

impl std::ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::ZERO, |sum, points| sum + points)
    }
}

/// To three decimal places, without trailing zeros.
impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self.0 + 500) / 1000 {
            thousandths if thousandths % 1000 == 0 => (thousandths / 1000).fmt(f),
            thousandths => (thousandths as f64 / 1000.0).fmt(f),
        }
    }
}

/// A share of a question's points, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Credit(f64);

impl Credit {
    pub const NONE: Self = Self(0.0);
    pub const QUARTER: Self = Self(0.25);
    pub const HALF: Self = Self(0.5);
    pub const FULL: Self = Self(1.0);

    pub fn parse(text: &str) -> Option<Self> {
        let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
        Some(Self(Points::parse(number)?.to_f64() / whole)).filter(|&credit| credit <= Self::FULL)
    }

    /// The share that these steps make of a working whose other steps and result are lost, but at least half.
    pub fn of_steps(sound: usize, lost: usize) -> Self {
        Self((sound as f64 / (sound + lost + 1) as f64).max(0.5))
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// `hits / winning - misses / losing`, or none if that is not positive.
    pub fn of_choices(hits: u64, winning: u64, misses: u64, losing: u64) -> Self {
        let (winning, losing) = (u128::from(winning.max(1)), u128::from(losing.max(1)));
        let gain = (u128::from(hits) * losing).saturating_sub(u128::from(misses) * winning);
        Self(gain as f64 / (winning * losing) as f64)
    }
}
