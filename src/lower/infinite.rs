//! The checks on infinite stalks and on numbers that no finite position is worth.

use super::term::LongNumber;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::position::Unsupported;
use crate::support::text::{quote, repeating_unit};
use crate::syntax::ast::{Item, ItemKind, Number, OmegaTerm};
use dashu_int::UBig;

impl From<&Number> for LongNumber {
    fn from(number: &Number) -> Self {
        let denominator = &number.denominator << number.exponent;
        Self { numerator: (&number.whole * &denominator + &number.numerator).into(), denominator, power: 0 }
    }
}

impl From<&OmegaTerm> for LongNumber {
    fn from(term: &OmegaTerm) -> Self {
        let mut product = Self { numerator: 1.into(), denominator: UBig::ONE, power: term.half_exponents };
        for factor in term.factors.iter().map(Self::from) {
            product.numerator *= factor.numerator;
            product.denominator *= factor.denominator;
        }
        for divisor in term.divisors.iter().map(Self::from) {
            product.numerator *= divisor.denominator;
            product.denominator *= divisor.numerator.into_parts().1;
        }
        product
    }
}

/// The error for an infinite stalk or value in a place that takes only finite ones.
pub fn not_allowed_error(span: Span) -> Diagnostic {
    let help = "write a finite one; infinite stalks have a value and an outcome under the normal rules, but no list of \
                cuts, and they cannot be options in braces";
    Diagnostic::new(Code::Infinite, "an infinite stalk or value cannot stand here", help).at(span, "infinite")
}

/// The error for an infinite stalk or value that is added to a value which is not a number.
pub(super) fn not_a_number_error(span: Span) -> Diagnostic {
    let help = "add only numbers such as `1/2`, and blue-red drawings; a multiple of ω is written as in `2w`";
    Diagnostic::new(Code::Infinite, "an infinite stalk or value can be added only to plain numbers", help)
        .at(span, "infinite")
}

/// The error for an infinite drawing whose value cannot be worked out.
pub(super) fn unsupported_error(reason: Unsupported, span: Span) -> Diagnostic {
    let (message, help) = match reason {
        Unsupported::Green => ("a drawing with an infinite stalk cannot have green edges", "use only blue and red"),
        Unsupported::NotAPath => (
            "only a plain, finite path can be repeated for ever",
            "repeat edges alone, as in `[br]...`; branches and other infinite stalks can stand below or above it",
        ),
        Unsupported::Cycle => (
            "an infinite stalk cannot lie on a cycle, or stand on one",
            "give it a single path to the ground, as in `b (r..., b)`",
        ),
        Unsupported::Downwards => {
            ("this infinite stalk is drawn towards the ground", "draw it from the bottom up, as in `b r... b`")
        }
    };
    Diagnostic::new(Code::Infinite, message, help).at(span, "infinite")
}

/// Warns about each stalk such as `brbr...`, which looks like a pattern but repeats only its last edge.
pub(super) fn repeats_last_edge(items: &[Item], source: &str) -> Vec<Diagnostic> {
    let is_letter = |item: &Item| matches!(item.kind, ItemKind::Edges(..)) && item.span.range().len() == 1;
    let words = items.chunk_by(|a, b| is_letter(a) && a.span.end == b.span.start);
    let warnings = words.filter_map(|word| {
        let (first, last) = (word.first()?, word.last().filter(|last| matches!(last.kind, ItemKind::Forever(_)))?);
        let span = first.span.to(last.span);
        let letters = span.of(source).split(|c: char| !c.is_ascii_alphabetic()).next()?;
        let unit = repeating_unit(letters).filter(|unit| unit.len() > 1)?;
        let message = format!("{} repeats only its last edge", quote(span.of(source)));
        let help = format!("write `[{unit}]...` to repeat the pattern, or put a space before the last edge");
        Some(Diagnostic::new(Code::RepeatsLastEdge, message, help).at(span, "not a repeating pattern"))
    });
    warnings.collect()
}
