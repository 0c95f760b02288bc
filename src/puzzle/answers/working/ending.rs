//! The value on which one calculation of a working ends.

use super::links::ValuedLink;
use super::term::{Operation, Term};
use super::verbal::Mention;
use crate::puzzle::answers::text::Link;
use crate::value::GameId;

pub struct Ending<'a> {
    pub link: &'a Link,
    pub mention: Mention,
    /// The place of its clause in the working.
    pub clause: usize,
    /// Whether it is a count of edges, a bound, or the question copied out.
    pub is_incidental: bool,
    /// Whether some link gives the same value with nothing left to work out.
    pub is_plain: bool,
    /// Whether the calculation has any operation in it.
    pub is_calculated: bool,
    /// Whether the calculation is more than one short sum, and so may be a method that we do not know.
    pub is_involved: bool,
    /// Whether the calculation has a step that belongs to the position.
    pub is_placed: bool,
    /// Whether that step is the last one, which values the whole position.
    pub completes_whole: bool,
}

impl<'a> Ending<'a> {
    /// The ending of a calculation of one or more links, before it is known where the calculation belongs.
    pub fn of(links: &[ValuedLink<'a>], clause: usize, is_incidental: bool) -> Self {
        let (first, last) = (&links[0], &links[links.len() - 1]);
        // A value that stands alone has no equality to choose between its readings.
        let is_chosen = |term: &&Term| links.len() == 1 || term.value == last.value();
        let values = last.terms.iter().filter(is_chosen).map(|term| term.value).collect();
        let is_expanded = links.iter().flat_map(|link| &link.terms).filter(is_chosen).any(is_expansion);
        let mut new_work = links.iter().filter(|link| link.restates.is_none());
        let ends_on_stalk = last.link.expr.has_drawing() && last.term().operands.is_empty() && last.restates.is_none();
        let is_true_chain = links.len() > 2 && first.value() == last.value();
        Self {
            link: last.link,
            mention: Mention { values, is_expanded, is_of_another_part: false },
            clause,
            is_incidental: is_incidental || last.restates.is_some(),
            is_plain: ends_on_stalk
                || new_work.clone().any(|link| link.value() == last.value() && link.link.expr.is_plain()),
            is_calculated: new_work.clone().any(|link| !link.link.expr.is_plain()),
            is_involved: new_work
                .any(|link| !is_short_sum(link.term()) || is_true_chain && link.link.expr.has_drawing()),
            is_placed: false,
            completes_whole: false,
        }
    }

    /// Whether it has this value under any of its readings.
    pub fn could_be(&self, value: GameId) -> bool {
        self.mention.values.contains(&value)
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        other.mention.values.iter().any(|&value| self.could_be(value))
    }
}

/// Whether the term writes a height in base two, or as a sum of powers of two.
fn is_expansion(term: &Term) -> bool {
    let is_bit = |term: &Term| term.whole_number().is_some_and(|number| number == 0 || number.is_power_of_two());
    term.operation == Operation::Binary || term.operation == Operation::Stack && term.operands.iter().all(is_bit)
}

fn is_short_sum(term: &Term) -> bool {
    let is_flat = term.operands.iter().all(|operand| operand.operands.is_empty());
    is_flat && term.operands.len() < 4 && !matches!(term.operation, Operation::Form(_))
}
