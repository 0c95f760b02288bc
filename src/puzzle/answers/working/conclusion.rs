//! Finds the final result of a student's working among the results of all its calculations.
//!
//! A finished working may go on with commentary, such as who wins or a check. Values in the commentary are not the
//! answer.

use super::analyser::WorkingAnalyser;
use super::calculation_result::CalculationResult;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{self, Clause, ClauseRole, Connective, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// Tags of words about who wins and how.
const PLAY_TAGS: &[Tag] = &[Tag::Win, Tag::Lose, Tag::Cut];

impl WorkingAnalyser<'_> {
    fn clause_of(&self, result: &CalculationResult) -> &Clause {
        &self.clauses[result.clause]
    }

    /// The index of the final result: the one that is called the answer, or else an answer announced at the start, or
    /// else the last result before any commentary. Returns `None` if the working asserts no value.
    pub fn final_result_index(&self) -> Option<usize> {
        let commentary_start = self.start_of_commentary();
        let is_asserted = |(_, result): &(usize, &CalculationResult)| {
            !result.is_incidental && !self.clause_of(result).has(Tag::Negation)
        };
        let asserted: Vec<(usize, &CalculationResult)> = self.results.iter().enumerate().filter(is_asserted).collect();
        let &(last, result) =
            asserted.iter().rfind(|(_, result)| !self.is_commentary(result, commentary_start)).or(asserted.last())?;

        // `Result: 3` under a branch is not the answer if the work goes on after it.
        let called_answer =
            asserted.iter().rfind(|(_, result)| self.clause_of(result).has(Tag::Answer)).map(|&(index, _)| index);
        let called_answer = called_answer.filter(|&called_answer| {
            asserted.iter().all(|&(index, result)| index <= called_answer || !result.is_matched)
        });

        // The answer may come first. It stands unless the work after it comes to a conclusion of its own.
        let clause = self.clause_of(result);
        let concludes =
            clause.connective == Connective::So || clause.has(Tag::Total) || self.slips_leading_to(result).is_some();
        let first = asserted
            .first()
            .filter(|(_, first)| first.clause == 0 && !first.has_operation && self.is_conclusion(first));
        let first_stands = !concludes && text::has_words(self.clauses);
        let announced = if first_stands { first.map(|&(index, _)| index) } else { None };
        called_answer.or(announced).or(Some(last))
    }

    /// Whether a result is in the closing commentary, or is an unmatched value in an aside or in a comment on play.
    fn is_commentary(&self, result: &CalculationResult, commentary_start: usize) -> bool {
        let clause = self.clause_of(result);
        let is_about_play = clause.has_any(PLAY_TAGS) && !clause.has(Tag::Label);
        let is_aside = matches!(clause.role, ClauseRole::Aside | ClauseRole::Condition);
        result.clause >= commentary_start || !result.is_matched && (is_about_play || is_aside)
    }

    /// Whether a result is offered as the value of the whole position, either at the very start or as a conclusion. The
    /// value must be right, or follow from the student's slips.
    pub fn is_conclusion(&self, result: &CalculationResult) -> bool {
        let clause = self.clause_of(result);
        let is_alone = !clause.has_any(&[Tag::Part, Tag::Stalk]) && clause.calculations().count() == 1;
        let is_announced = result.clause == 0 && !result.has_operation && is_alone;
        let is_reached =
            result.completes_whole || clause.connective == Connective::So || clause.has_any(&[Tag::Answer, Tag::Total]);
        !result.is_incidental && self.slips_leading_to(result).is_some() && (is_announced || is_reached)
    }

    /// The index of the first clause of the closing commentary, or the number of clauses if there is no commentary.
    pub fn start_of_commentary(&self) -> usize {
        let last_step = self.results.iter().rfind(|result| result.completes_whole).map_or(0, |result| result.clause);
        let finishes = |result: &&CalculationResult| {
            result.clause >= last_step && (result.clause > 0 || result.has_operation) && self.is_conclusion(result)
        };
        let after = self.results.iter().find(finishes).map_or(self.clauses.len(), |result| result.clause + 1);
        let starts_commentary =
            |clause: &Clause| clause.has_any(PLAY_TAGS) || clause.has_any(&[Tag::Move, Tag::Check, Tag::Modifier]);
        (after..self.clauses.len()).find(|&index| starts_commentary(&self.clauses[index])).unwrap_or(self.clauses.len())
    }

    /// Whether the result's clause and all later clauses are free of words that could be another value.
    pub fn is_last_possible_value(&self, result: &CalculationResult) -> bool {
        let could_be_value = |word: &Token| word.is_unknown() || word.spells_a_sign();
        !self.clauses[result.clause..].iter().flat_map(Clause::tokens).any(could_be_value)
    }

    /// Looks from the final result onwards for an alternative (`or 3`) or a denial. After a right result, a change of
    /// mind also raises a doubt.
    pub fn doubt_on_result(&self, result: &CalculationResult, is_right: bool) -> Option<Doubt> {
        let has_other_value =
            |index: usize| self.results.iter().any(|other| other.clause == index && !other.agrees_with(result));
        if self.clause_of(result).connective == Connective::Or && has_other_value(result.clause.saturating_sub(1)) {
            return Some(Doubt::Conflict);
        }
        self.clauses.iter().enumerate().skip(result.clause).find_map(|(index, clause)| {
            let is_bare = clause.tokens().all(|word| word.has_any(&[Tag::Filler, Tag::Negation, Tag::Label]));
            match clause.connective {
                Connective::Or if index > result.clause && has_other_value(index) => Some(Doubt::Conflict),
                _ if clause.has(Tag::Negation) && is_bare && !has_other_value(index) => Some(Doubt::Denial),
                _ if is_right => clause.tokens().find(|word| word.has(Tag::Correction)).map(Doubt::qualified),
                _ => None,
            }
        })
    }
}
