//! Summarises an analysed working for marking: its final result, its steps and its slips.

use super::analyser::{Slip, WorkingAnalyser, bit_of_slip};
use super::calculation_result::CalculationResult;
use super::progress::SlipSet;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{self, ChainLink, Clause, Connective};
use crate::puzzle::answers::vocabulary::Tag;
use crate::support::BudgetResult;
use crate::value::GameId;

/// Tags of words that belong to a particular method. Prose with such a word may hold a real argument.
const METHOD_TAGS: &[Tag] = &[Tag::Fusion, Tag::Cancel, Tag::Cut, Tag::Binary, Tag::Simplest];
/// The most unknown words that are ignored. A working with more may hold an argument that was not understood.
const MAX_UNKNOWN_WORDS: usize = 2;

/// All that the mark scheme needs to know about a student's working.
#[derive(Debug)]
pub struct WorkingSummary {
    /// The final result, in Hackenbush notation.
    pub result: String,
    /// Whether the final result is the value of the position.
    pub is_right: bool,
    /// Whether the right value appears with nothing left to work out.
    pub is_simplified: bool,
    /// How many separate calculations have an operation in them.
    pub calculations: usize,
    /// How many true steps belong to the position.
    pub steps: usize,
    /// Whether the steps, including any with slips, cover every part of the position.
    pub is_complete: bool,
    /// The false steps, in order. For a wrong result, they include the slips that lead to it.
    pub slips: Vec<Slip>,
    /// Whether the result is wrong but follows from the student's own numbers after a slip.
    pub follows_through: bool,
    /// Whether the working has any prose, and not only notation.
    pub has_words: bool,
    /// Whether a false step may come from how the text was split or read, and not from the student.
    pub may_be_misread: bool,
    /// Whether some work matches no part of the position and yet is not plainly padding.
    pub has_unmatched_work: bool,
    /// A reason to send the working to the teacher for review, such as conflicting results.
    pub doubt: Option<Doubt>,
}

impl WorkingAnalyser<'_> {
    /// Summarises the working, given that `right` is the position's value. Returns `None` if the working states no
    /// value.
    pub fn into_summary(mut self, right: GameId) -> BudgetResult<Option<WorkingSummary>> {
        let Some(index) = self.final_result_index() else { return Ok(None) };
        let (is_right, commentary_start) = (self.results[index].could_be(right), self.start_of_commentary());
        if is_right && index == 0 {
            // An answer that comes first is also the total of what follows it.
            let (stated_values, methods) = (self.stated_values(), self.methods);
            self.matcher().match_total(&stated_values[0], &stated_values[1..], methods)?;
        }
        let leading_slips = match self.slips_leading_to(&self.results[index]) {
            Some(slips) => Some(slips),
            None => self.record_slip_in_total(index, right)?,
        };
        // A slip counts if it leads to the result, adds heights wrongly or is a false `=`. The exception is a false `=`
        // in unmatched arithmetic in the closing commentary.
        let is_counted = |&(index, slip): &(usize, &Slip)| {
            let leads_to_result = leading_slips.is_some_and(|slips| slips & bit_of_slip(index) != 0);
            leads_to_result
                || slip.is_ordinary_sum
                || slip.is_certain && (!slip.is_unmatched || slip.clause < commentary_start)
        };
        let slips: Vec<Slip> = self.slips.iter().enumerate().filter(is_counted).map(|(_, slip)| slip.clone()).collect();
        let (final_result, has_words) = (&self.results[index], text::has_words(self.clauses));
        let mut right_results = self.results.iter().filter(|result| !result.is_incidental && result.could_be(right));
        // Prose that has the right value but a wrong final result contradicts itself, unless a false `=` explains the
        // result.
        let is_explained = is_right || leading_slips.is_some() && slips.iter().any(|slip| slip.is_certain);
        let is_contradicted = has_words
            && !is_explained
            && right_results.clone().any(|result| leading_slips.is_none() || self.is_conclusion(result));
        let may_be_misread = self.may_be_misread(&slips, has_words);
        Ok(Some(WorkingSummary {
            result: final_result.link.text.clone(),
            is_right,
            is_simplified: right_results.any(|result| result.is_plain),
            calculations: self.results.iter().filter(|result| result.has_operation).count(),
            steps: self.progress.steps,
            is_complete: self.progress.covers(self.progress.parts.root()),
            slips,
            follows_through: !is_right && leading_slips.is_some(),
            has_words,
            may_be_misread,
            has_unmatched_work: self.has_unmatched_work(final_result),
            doubt: self
                .doubt_on_result(final_result, is_right)
                .or(is_contradicted.then_some(Doubt::Conflict))
                .or_else(|| self.doubt_on_parity()),
        }))
    }

    /// Whether a false `=` among these slips may come from how the text was split into calculations.
    fn may_be_misread(&self, slips: &[Slip], has_words: bool) -> bool {
        // Calculations may have lost their line breaks, and in `a = 1, 2` the right side may be a list.
        let is_listed = |next: &Clause| {
            next.connective == Connective::Comma
                && next.items[0].links().is_some_and(|links| links[0].expr.is_single_value())
        };
        let is_run_together = |slip: &Slip| {
            !has_words
                && (self.clauses[slip.clause].calculations().count() > 1
                    || self.clauses.get(slip.clause + 1).is_some_and(is_listed))
        };
        // Prose in which no step was recognised was probably not understood.
        let is_unrecognised_prose = has_words && self.progress.steps == 0;
        // A number such as `011` shows a nim-sum laid out in columns, which is not meant to be read along its lines.
        let is_row_of_bits = |link: &ChainLink| matches!(link.text.as_bytes(), [b'0', b'0' | b'1', ..]);
        let has_columns = self.clauses.iter().flat_map(Clause::calculations).flatten().any(is_row_of_bits);
        slips.iter().any(|slip| {
            slip.is_certain && (is_run_together(slip) || is_unrecognised_prose || slip.is_unmatched && has_columns)
        })
    }

    /// Treats a lone wrong result as a slip in a last step that was done mentally. Returns the slips that lead to the
    /// result, or `None` if the working does not fit that explanation.
    fn record_slip_in_total(&mut self, index: usize, right: GameId) -> BudgetResult<Option<SlipSet>> {
        let final_result = &self.results[index];
        if final_result.has_operation
            || !self.is_last_possible_value(final_result)
            || self.results.iter().any(|result| result.could_be(right))
        {
            return Ok(None);
        }
        let slip = Slip {
            before: final_result.link.text.clone(),
            is_total: true,
            clause: final_result.clause,
            ..Slip::default()
        };
        let (root, stated_values, methods) = (self.progress.parts.root(), self.stated_values(), self.methods);
        let listed = self.matcher().listed_sum(root, &stated_values[..index], methods)?;
        self.progress.is_operation_shown[root] |= listed.is_some();
        self.progress.steps += usize::from(listed.is_some());
        if self.progress.steps == 0 {
            return Ok(None);
        }
        self.slips.push(slip);
        Ok(Some(listed.map_or(0, |sum| sum.slips) | bit_of_slip(self.slips.len() - 1)))
    }

    /// Raises a doubt if the parity rule for cycles is stated backwards, as in `an even cycle is 1`.
    fn doubt_on_parity(&self) -> Option<Doubt> {
        self.results.iter().find_map(|result| {
            let clause = &self.clauses[result.clause];
            let wrong = if clause.has(Tag::Odd) { "0" } else { "1" };
            let is_rule = clause.has(Tag::Odd) != clause.has(Tag::Even)
                && clause.calculations().count() == 1
                && clause.has(Tag::Countable);
            (is_rule && !result.has_operation && !result.is_incidental && result.link.text == wrong)
                .then_some(Doubt::Conflict)
        })
    }

    /// Whether a clause gives a result with no value in it, as `the two stalks act like a single edge` does.
    fn is_step_in_words(&self, clause: usize) -> bool {
        let has_value = self.results.iter().any(|result| result.clause == clause && !result.is_incidental);
        let mut from_verb = self.clauses[clause].tokens().skip_while(|word| !word.has(Tag::Result));
        !has_value && from_verb.any(|word| word.has(Tag::Countable))
    }

    /// Whether some work matches no part of the position and is more than padding. Padding is a short sum that comes to
    /// the final result, or prose that names no particular method.
    fn has_unmatched_work(&self, final_result: &CalculationResult) -> bool {
        let is_work = |result: &CalculationResult| {
            !result.is_incidental && !result.agrees_with(final_result) || result.has_operation && result.is_complex
        };
        let mut words = self.clauses.iter().flat_map(Clause::tokens);
        self.is_partly_right
            || self.reader.unvalued_links > 0
            || self.results.iter().any(|result| !result.is_matched && is_work(result))
            || (0..final_result.clause).any(|clause| self.is_step_in_words(clause))
            || words.clone().filter(|word| word.is_unknown()).count() > MAX_UNKNOWN_WORDS
            || words.any(|word| word.has_any(METHOD_TAGS))
    }
}
