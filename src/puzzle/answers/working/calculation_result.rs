//! The result of one calculation in a student's working.
//!
//! A calculation is a chain of links that are meant to be equal: `1 + 2 = 3` has two links. A lone value also counts.

use super::implicit_steps::StatedValue;
use super::links::ValuedLink;
use super::term::{TermOperation, ValuedTerm};
use crate::puzzle::answers::text::ChainLink;
use crate::value::GameId;

/// The value on which a calculation ends, with facts about the calculation that led to it.
pub struct CalculationResult<'a> {
    /// The last link of the calculation.
    pub link: &'a ChainLink,
    /// The values that the last link may have.
    pub stated: StatedValue,
    /// The index of the calculation's clause in the working.
    pub clause: usize,
    /// Whether the value is only a count of edges, a bound or a copy of the question, and so cannot be the answer.
    pub is_incidental: bool,
    /// Whether some link gives the resulting value with nothing left to work out.
    pub is_plain: bool,
    /// Whether the calculation has any operation in it.
    pub has_operation: bool,
    /// Whether the calculation is more than a short sum, and so may follow a method that is not recognised.
    pub is_complex: bool,
    /// Whether the calculation has a step that matches a part of the position.
    pub is_matched: bool,
    /// Whether the calculation is a final step, which values the whole position.
    pub completes_whole: bool,
}

impl<'a> CalculationResult<'a> {
    /// The result of a calculation of one or more links. The caller sets `is_matched` and `completes_whole` afterwards.
    pub fn of(links: &[ValuedLink<'a>], clause: usize, is_incidental: bool) -> Self {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        // A lone value keeps all its readings, because it has no `=` to choose between them.
        let is_chosen = |term: &&ValuedTerm| links.len() == 1 || term.value == last.value();
        let values = last.terms.iter().filter(is_chosen).map(|term| term.value).collect();
        let is_expanded = links.iter().flat_map(|link| &link.terms).filter(is_chosen).any(is_binary_expansion);
        let mut new_work = links.iter().filter(|link| link.restates.is_none());
        let ends_on_stalk = last.link.expr.has_drawing() && last.term().operands.is_empty() && last.restates.is_none();
        // A chain of three or more links that ends on its first value may be a real simplification of a drawing.
        let is_true_chain = links.len() > 2 && first.value() == last.value();
        Self {
            link: last.link,
            stated: StatedValue { values, is_expanded, is_about_non_cycle: false },
            clause,
            is_incidental: is_incidental || last.restates.is_some(),
            is_plain: ends_on_stalk
                || new_work.clone().any(|link| link.value() == last.value() && link.link.expr.is_single_value()),
            has_operation: new_work.clone().any(|link| !link.link.expr.is_single_value()),
            is_complex: new_work
                .any(|link| !is_short_sum(link.term()) || is_true_chain && link.link.expr.has_drawing()),
            is_matched: false,
            completes_whole: false,
        }
    }

    /// Whether the result has this value under any of its readings.
    pub fn could_be(&self, value: GameId) -> bool {
        self.stated.values.contains(&value)
    }

    /// Whether the two results have the same value under some of their readings.
    pub fn agrees_with(&self, other: &Self) -> bool {
        other.stated.values.iter().any(|&value| self.could_be(value))
    }
}

/// Whether the term writes a height in base two, or as a sum of powers of two.
fn is_binary_expansion(term: &ValuedTerm) -> bool {
    let is_bit = |term: &ValuedTerm| term.whole_number().is_some_and(|number| number == 0 || number.is_power_of_two());
    term.operation == TermOperation::Binary
        || term.operation == TermOperation::HeightSum && term.operands.iter().all(is_bit)
}

/// Whether the term has at most three operands, has no nested operation, and is not a game form in braces.
fn is_short_sum(term: &ValuedTerm) -> bool {
    let is_flat = term.operands.iter().all(|operand| operand.operands.is_empty());
    is_flat && term.operands.len() < 4 && !matches!(term.operation, TermOperation::Form(_))
}
