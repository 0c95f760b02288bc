//! Finds the result of a working among all the values in it.

use super::ending::Ending;
use super::walk::Walk;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{self, Clause, Connective, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// Words about who wins and how.
const PLAY: &[Tag] = &[Tag::Win, Tag::Lose, Tag::Cut];

impl Walk<'_> {
    fn clause_of(&self, ending: &Ending) -> &Clause {
        &self.clauses[ending.clause]
    }

    /// The place of the ending that is called the answer, or else of the last one before any remarks on play.
    pub fn result(&self) -> Option<usize> {
        let remarks = self.start_of_remarks();
        let is_given =
            |(_, ending): &(usize, &Ending)| !ending.is_incidental && !self.clause_of(ending).has(Tag::Negation);
        let given: Vec<(usize, &Ending)> = self.endings.iter().enumerate().filter(is_given).collect();
        let &(last, ending) = given.iter().rfind(|(_, ending)| !self.is_remark(ending, remarks)).or(given.last())?;

        // `Result: 3` under a branch is not the answer if the work goes on after it.
        let called = given.iter().rfind(|(_, ending)| self.clause_of(ending).has(Tag::Answer)).map(|&(place, _)| place);
        let called = called.filter(|&called| given.iter().all(|&(place, ending)| place <= called || !ending.is_placed));

        // The answer may come first. It stands unless the work after it comes to a conclusion of its own.
        let clause = self.clause_of(ending);
        let concludes =
            clause.connective == Connective::So || clause.has(Tag::Total) || self.slips_behind(ending).is_some();
        let first =
            given.first().filter(|(_, first)| first.clause == 0 && !first.is_calculated && self.is_conclusion(first));
        let first = first.map(|&(place, _)| place).filter(|_| !concludes && text::has_words(self.clauses));
        called.or(first).or(Some(last))
    }

    fn is_remark(&self, ending: &Ending, start_of_remarks: usize) -> bool {
        let clause = self.clause_of(ending);
        let is_about_play = clause.has_any(PLAY) && !clause.has(Tag::Label);
        let is_aside = matches!(clause.role, Role::Aside | Role::Condition);
        ending.clause >= start_of_remarks || !ending.is_placed && (is_about_play || is_aside)
    }

    /// Whether the ending gives the whole position a value, at the start of the working or at the end of a step.
    pub fn is_conclusion(&self, ending: &Ending) -> bool {
        let clause = self.clause_of(ending);
        let is_alone = !clause.has_any(&[Tag::Part, Tag::Stalk]) && clause.calculations().count() == 1;
        let is_announced = ending.clause == 0 && !ending.is_calculated && is_alone;
        let is_reached =
            ending.completes_whole || clause.connective == Connective::So || clause.has_any(&[Tag::Answer, Tag::Total]);
        !ending.is_incidental && self.slips_behind(ending).is_some() && (is_announced || is_reached)
    }

    /// The first clause of the remarks on play, or of the check, that may follow a finished working.
    pub fn start_of_remarks(&self) -> usize {
        let last_step = self.endings.iter().rfind(|ending| ending.completes_whole).map_or(0, |ending| ending.clause);
        let finishes = |ending: &&Ending| {
            ending.clause >= last_step && (ending.clause > 0 || ending.is_calculated) && self.is_conclusion(ending)
        };
        let after = self.endings.iter().find(finishes).map_or(self.clauses.len(), |ending| ending.clause + 1);
        let starts = |clause: &Clause| clause.has_any(PLAY) || clause.has_any(&[Tag::Move, Tag::Check, Tag::Modifier]);
        (after..self.clauses.len()).find(|&index| starts(&self.clauses[index])).unwrap_or(self.clauses.len())
    }

    /// Whether no word that could be another value comes after this ending.
    pub fn is_last_word(&self, ending: &Ending) -> bool {
        let could_be_value = |word: &Token| word.is_unknown() || word.spells_a_sign();
        !self.clauses[ending.clause..].iter().flat_map(Clause::tokens).any(could_be_value)
    }

    /// Looks for a hedge or a denial from the result onwards, and after a right result for a change of mind.
    pub fn doubt_on_result(&self, result: &Ending, is_right: bool) -> Option<Doubt> {
        let has_other_value =
            |index: usize| self.endings.iter().any(|other| other.clause == index && !other.agrees_with(result));
        if self.clause_of(result).connective == Connective::Or && has_other_value(result.clause.saturating_sub(1)) {
            return Some(Doubt::Conflict);
        }
        self.clauses.iter().enumerate().skip(result.clause).find_map(|(index, clause)| {
            let is_bare = clause.tokens().all(|word| word.has_any(&[Tag::Filler, Tag::Negation, Tag::Label]));
            let correction = clause.tokens().find(|word| word.has(Tag::Correction)).filter(|_| is_right);
            match clause.connective {
                Connective::Or if index > result.clause && has_other_value(index) => Some(Doubt::Conflict),
                _ if clause.has(Tag::Negation) && is_bare && !has_other_value(index) => Some(Doubt::Denial),
                _ => correction.map(Doubt::qualified),
            }
        })
    }
}
