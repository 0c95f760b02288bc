//! Prints a [`Surreal`], as text that parses back to the same number.

use super::{OmegaPower, Surreal};
use crate::value::print::Notation;
use dashu_int::ops::UnsignedAbs;
use dashu_ratio::RBig;

impl Surreal {
    /// Prints the terms from the greatest to the least, as in `3w/4 - 1 + 1/(2w)`.
    pub fn show(&self, notation: Notation) -> String {
        let mut text = String::new();
        for (&power, coefficient) in self.terms.iter().rev() {
            text += match (text.is_empty(), *coefficient < RBig::ZERO) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            text += &unsigned_term(coefficient, power, notation);
        }
        if text.is_empty() { "0".into() } else { text }
    }
}

/// Prints one term as a fraction. A negative power of ω goes below the line.
fn unsigned_term(coefficient: &RBig, power: OmegaPower, notation: Notation) -> String {
    let times_omega = |factor: String, has_omega: bool| match has_omega {
        true if factor == "1" => omega_to_the(power.abs(), notation),
        true => factor + &omega_to_the(power.abs(), notation),
        false => factor,
    };
    let above = times_omega(coefficient.numerator().unsigned_abs().to_string(), power > 0);
    let below = times_omega(coefficient.denominator().to_string(), power < 0);
    match notation {
        _ if below == "1" => above,
        Notation::Latex => format!(r"\frac{{{above}}}{{{below}}}"),
        _ if power < 0 && !coefficient.denominator().is_one() => format!("{above}/({below})"),
        _ => format!("{above}/{below}"),
    }
}

/// Prints a positive power of ω.
fn omega_to_the(power: OmegaPower, notation: Notation) -> String {
    let omega = match notation {
        Notation::Unicode => "ω",
        Notation::Latex => r"\omega",
        _ => "w",
    };
    let is_whole = power % 2 == 0;
    let exponent = if is_whole { (power / 2).to_string() } else { format!("{power}/2") };
    match notation {
        _ if exponent == "1" => omega.into(),
        Notation::Latex => format!("{omega}^{{{exponent}}}"),
        _ if is_whole => format!("{omega}^{exponent}"),
        _ => format!("{omega}^({exponent})"),
    }
}
