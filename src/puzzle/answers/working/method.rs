//! Sums up a walk through a working: its result, its steps and its slips.

use super::ending::Ending;
use super::progress::SlipSet;
use super::walk::{Slip, Walk, bit_of_slip};
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{self, Clause, Connective, Link};
use crate::puzzle::answers::vocabulary::Tag;
use crate::support::BudgetResult;
use crate::value::GameId;

/// Words that belong to one method, and so show that a working in prose may be more than talk.
const PARTICULAR: &[Tag] = &[Tag::Fusion, Tag::Cancel, Tag::Cut, Tag::Binary, Tag::Simplest];
/// More unknown words than this may hide an argument.
const MOST_UNKNOWN_WORDS: usize = 2;

/// What a working shows.
#[derive(Debug)]
pub struct Method {
    /// The value that it ends on, in our notation.
    pub result: String,
    pub is_right: bool,
    /// Whether the right value appears with nothing left to work out.
    pub is_finished: bool,
    /// How many separate calculations it has.
    pub calculations: usize,
    /// How many true steps belong to the position.
    pub steps: usize,
    /// Whether those steps, and any slips among them, cover every part.
    pub is_complete: bool,
    /// The false steps, in order. For a wrong result, they include those that lead to it.
    pub slips: Vec<Slip>,
    /// Whether a wrong result is what the student's own numbers come to.
    pub follows_through: bool,
    pub has_words: bool,
    /// Whether a false step may come from how we split or read the text, and not from the student.
    pub may_be_misread: bool,
    /// Whether there is work in it that we could not place, and that is not plainly padding.
    pub has_unplaced_work: bool,
    pub doubt: Option<Doubt>,
}

impl Walk<'_> {
    /// `None` if the working gives no value at all.
    pub fn into_method(mut self, right: GameId) -> BudgetResult<Option<Method>> {
        let Some(place) = self.result() else { return Ok(None) };
        let (is_right, remarks) = (self.endings[place].could_be(right), self.start_of_remarks());
        if is_right && place == 0 {
            // An answer that comes first is also the total of what follows it.
            let (mentions, methods) = (self.mentions(), self.methods);
            self.placer().place_total(&mentions[0], &mentions[1..], methods)?;
        }
        let followed = match self.slips_behind(&self.endings[place]) {
            Some(slips) => Some(slips),
            None => self.slip_in_total(place, right)?,
        };
        let counts = |&(place, slip): &(usize, &Slip)| {
            let leads_to_result = followed.is_some_and(|slips| slips & bit_of_slip(place) != 0);
            leads_to_result || slip.is_ordinary_sum || slip.is_certain && (!slip.is_unplaced || slip.clause < remarks)
        };
        let slips: Vec<Slip> = self.slips.iter().enumerate().filter(counts).map(|(_, slip)| slip.clone()).collect();
        let (result, has_words) = (&self.endings[place], text::has_words(self.clauses));
        let mut right_endings = self.endings.iter().filter(|ending| !ending.is_incidental && ending.could_be(right));
        // Among words, the right value beside a wrong result needs a certain slip to explain it.
        let is_explained = is_right || followed.is_some() && slips.iter().any(|slip| slip.is_certain);
        let is_contradicted = has_words
            && !is_explained
            && right_endings.clone().any(|ending| followed.is_none() || self.is_conclusion(ending));
        // Calculations with no sign between them may have lost their line ends, or be a list.
        let is_listed = |next: &Clause| {
            next.connective == Connective::Comma && next.items[0].links().is_some_and(|links| links[0].expr.is_plain())
        };
        let is_run_together = |slip: &Slip| {
            !has_words
                && (self.clauses[slip.clause].calculations().count() > 1
                    || self.clauses.get(slip.clause + 1).is_some_and(is_listed))
        };
        let is_row_of_bits = |link: &Link| matches!(link.text.as_bytes(), [b'0', b'0' | b'1', ..]);
        let has_columns = self.clauses.iter().flat_map(Clause::calculations).flatten().any(is_row_of_bits);
        let may_be_misread = slips.iter().any(|slip| {
            slip.is_certain
                && (is_run_together(slip) || has_words && self.progress.steps == 0 || slip.is_unplaced && has_columns)
        });
        Ok(Some(Method {
            result: result.link.text.clone(),
            is_right,
            is_finished: right_endings.any(|ending| ending.is_plain),
            calculations: self.endings.iter().filter(|ending| ending.is_calculated).count(),
            steps: self.progress.steps,
            is_complete: self.progress.covers(self.progress.parts.root()),
            slips,
            follows_through: !is_right && followed.is_some(),
            has_words,
            may_be_misread,
            has_unplaced_work: self.has_unplaced_work(result),
            doubt: self
                .doubt_on_result(result, is_right)
                .or(is_contradicted.then_some(Doubt::Conflict))
                .or_else(|| self.wrong_parity()),
        }))
    }

    /// Takes a wrong result that stands alone for a slip in a last step that was done in the head.
    fn slip_in_total(&mut self, place: usize, right: GameId) -> BudgetResult<Option<SlipSet>> {
        let result = &self.endings[place];
        if result.is_calculated
            || !self.is_last_word(result)
            || self.endings.iter().any(|ending| ending.could_be(right))
        {
            return Ok(None);
        }
        let slip = Slip { before: result.link.text.clone(), is_total: true, clause: result.clause, ..Slip::default() };
        let (root, mentions, methods) = (self.progress.parts.root(), self.mentions(), self.methods);
        let listed = self.placer().listed_sum(root, &mentions[..place], methods)?;
        self.progress.is_shown[root] |= listed.is_some();
        self.progress.steps += usize::from(listed.is_some());
        if self.progress.steps == 0 {
            return Ok(None);
        }
        self.slips.push(slip);
        Ok(Some(listed.map_or(0, |sum| sum.slips) | bit_of_slip(self.slips.len() - 1)))
    }

    /// Looks for a rule that is stated backwards, as in `an even cycle is 1`.
    fn wrong_parity(&self) -> Option<Doubt> {
        self.endings.iter().find_map(|ending| {
            let clause = &self.clauses[ending.clause];
            let wrong = if clause.has(Tag::Odd) { "0" } else { "1" };
            let is_rule = clause.has(Tag::Odd) != clause.has(Tag::Even)
                && clause.calculations().count() == 1
                && clause.has(Tag::Countable);
            (is_rule && !ending.is_calculated && !ending.is_incidental && ending.link.text == wrong)
                .then_some(Doubt::Conflict)
        })
    }

    /// Padding is a short sum that comes to the result, or talk that names no particular method.
    fn has_unplaced_work(&self, result: &Ending) -> bool {
        let is_work = |ending: &Ending| {
            !ending.is_incidental && !ending.agrees_with(result) || ending.is_calculated && ending.is_involved
        };
        let mut words = self.clauses.iter().flat_map(Clause::tokens);
        self.is_partly_right
            || self.reader.unvalued > 0
            || self.endings.iter().any(|ending| !ending.is_placed && is_work(ending))
            || words.clone().filter(|word| word.is_unknown()).count() > MOST_UNKNOWN_WORDS
            || words.any(|word| word.has_any(PARTICULAR))
    }
}
