//! The points that an answer earns, and partial credit as a fraction of a question's points.

/// A number of points, stored in whole millionths so that totals add exactly and in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(i64);

/// The number of stored units in one point.
const UNITS_PER_POINT: i64 = 1_000_000;
/// The most points that can be parsed. This is far above any real mark, and too small to overflow a total.
const MAX_POINTS: f64 = 1e6;

impl Points {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(UNITS_PER_POINT);

    /// Parses a number from 0 to a million, written like `2`, `0.5`, `0,5` or `1/2`.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| {
            let is_plain = text.trim().chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
            text.trim().replace(',', ".").parse::<f64>().ok().filter(|_| is_plain)
        };
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        let points = number(numerator)? / number(denominator)?;
        (points <= MAX_POINTS).then(|| Self((points * UNITS_PER_POINT as f64).round() as i64))
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / UNITS_PER_POINT as f64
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

/// Prints at most three decimal places, without trailing zeros.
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

    /// Parses a share from 0 to 1, written like `1/2`, `0.5` or `50%`.
    pub fn parse(text: &str) -> Option<Self> {
        let (number, scale) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
        Some(Self(Points::parse(number)?.to_f64() / scale)).filter(|&credit| credit <= Self::FULL)
    }

    /// The credit for a working with `sound` right steps and `lost` wrong steps. The result counts as one more wrong
    /// step, and the credit is never below a half.
    pub fn of_steps(sound: usize, lost: usize) -> Self {
        Self((sound as f64 / (sound + lost + 1) as f64).max(0.5))
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// The credit for a list of cuts that names `hits` of the `winning` cuts and `misses` of the `losing` cuts. It is
    /// `hits / winning - misses / losing`, or zero if that is negative.
    pub fn of_choices(hits: u64, winning: u64, misses: u64, losing: u64) -> Self {
        let (winning, losing) = (u128::from(winning.max(1)), u128::from(losing.max(1)));
        let gain = (u128::from(hits) * losing).saturating_sub(u128::from(misses) * winning);
        Self(gain as f64 / (winning * losing) as f64)
    }
}
