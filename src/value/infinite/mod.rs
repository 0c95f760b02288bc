//! The surreal numbers that infinite blue-red stalks are worth, and the stalk of each.

mod print;
mod sign_expansion;

pub use sign_expansion::{EndlessBlock, Runs, SignExpansion, StalkPiece, StalkPieceKind};

use super::dyadic::Dyadic;
use crate::support::{Budget, BudgetResult};
use dashu_int::ops::{BitTest, PowerOfTwo};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// A finite sum of rational multiples of powers of ω, such as `3w/4 - 1 + 1/w`. This is Conway's normal form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surreal {
    /// The coefficient of each power. None is zero.
    terms: BTreeMap<OmegaPower, RBig>,
}

/// A power of ω, held as twice its exponent. So 2 is ω, 0 is the real numbers, and -1 is `1/w^(1/2)`.
pub type OmegaPower = i64;

impl From<&Dyadic> for Surreal {
    fn from(number: &Dyadic) -> Self {
        Self::term(to_rational(number), 0)
    }
}

impl Surreal {
    /// The number `numerator / denominator` times a power of ω. The denominator must not be zero.
    pub fn fraction(numerator: IBig, denominator: UBig, power: OmegaPower, budget: &mut Budget) -> BudgetResult<Self> {
        budget.charge(cost_of_reducing(numerator.bit_len().max(denominator.bit_len())))?;
        Ok(Self::term(RBig::from_parts(numerator, denominator), power))
    }

    fn term(coefficient: RBig, power: OmegaPower) -> Self {
        Self { terms: (!coefficient.is_zero()).then_some((power, coefficient)).into_iter().collect() }
    }

    /// Adds `other` to this number, term by term.
    pub fn add(&mut self, other: &Self, budget: &mut Budget) -> BudgetResult<()> {
        for (&power, coefficient) in &other.terms {
            let own = self.terms.remove(&power).unwrap_or_default();
            budget.charge(cost_of_reducing(bits(&own).max(bits(coefficient))))?;
            self.terms.extend(Some((power, own + coefficient)).filter(|(_, sum)| !sum.is_zero()));
        }
        Ok(())
    }

    pub fn negated(&self) -> Self {
        Self { terms: self.terms.iter().map(|(&power, coefficient)| (power, -coefficient)).collect() }
    }

    /// How the number compares with zero. The greatest power of ω decides.
    pub fn sign(&self) -> Ordering {
        self.terms.values().next_back().map_or(Ordering::Equal, |coefficient| coefficient.cmp(&RBig::ZERO))
    }

    /// The number without its infinitesimal terms.
    pub fn without_infinitesimals(&self) -> Self {
        Self { terms: self.terms.range(0..).map(|(&power, coefficient)| (power, coefficient.clone())).collect() }
    }

    /// The number without its finite and infinitesimal terms.
    pub fn infinite_part(&self) -> Self {
        Self { terms: self.terms.range(1..).map(|(&power, coefficient)| (power, coefficient.clone())).collect() }
    }

    /// Whether `decimal` has two or more places, and differs from this real number by less than one in its last place.
    pub fn is_approximated_by(&self, decimal: &str) -> bool {
        let decimal = decimal.trim().replace(',', ".").replace('−', "-");
        let Some((whole, places)) = decimal.split_once('.') else { return false };
        let Ok(scaled) = format!("{whole}{places}").parse::<IBig>() else { return false };
        let error = self.coefficient(0) * RBig::from(UBig::from(10u8).pow(places.len())) - RBig::from(scaled);
        places.len() > 1 && self.terms.keys().all(|&power| power == 0) && -RBig::ONE < error && error < RBig::ONE
    }

    /// The number as a dyadic rational, if it is one.
    pub fn to_dyadic(&self) -> Option<Dyadic> {
        let is_real = self.terms.keys().all(|&power| power == 0);
        is_real.then(|| to_dyadic(&self.coefficient(0))).flatten()
    }

    /// The size of the largest numerator or denominator.
    pub fn bits(&self) -> usize {
        self.terms.values().map(bits).max().unwrap_or(0)
    }

    fn coefficient(&self, power: OmegaPower) -> RBig {
        self.terms.get(&power).cloned().unwrap_or_default()
    }
}

fn to_rational(number: &Dyadic) -> RBig {
    RBig::from_parts(number.numerator().clone(), number.denominator())
}

fn to_dyadic(number: &RBig) -> Option<Dyadic> {
    let denominator = number.denominator();
    denominator.is_power_of_two().then(|| Dyadic::new(number.numerator().clone(), denominator.bit_len() - 1))
}

fn bits(number: &RBig) -> usize {
    number.numerator().bit_len().max(number.denominator().bit_len())
}

/// The work to charge for reducing a fraction of this size to lowest terms, which takes quadratic time.
fn cost_of_reducing(bits: usize) -> u64 {
    8 + (bits as u64 / 128).saturating_pow(2)
}
