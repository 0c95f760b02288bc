//! Finds the claim in a short answer.
//!
//! `value`, `outcome`, `compare`, `cuts`, `options` and `drawing` each read one type of answer, and the other modules
//! support them.
//!
//! The *claim* is the answer that the student commits to, such as `3/8` in `I think it is 3/8, since Left is ahead`. A
//! *hedge* offers several claims, as `1/2 or 1/4` does. A *doubt* is a reason to send the answer to review.

mod ambiguous_notation;
mod compare;
mod cuts;
mod drawing;
mod edge_numbers;
mod mentions;
mod options;
mod outcome;
mod reading;
mod remarks;
mod stalk;
mod value;
mod winners;

pub use ambiguous_notation::{infinite_readings, other_readings};
pub use compare::{ComparisonSide, IsSide};
pub use reading::Reading;

use super::doubt::Doubt;
use super::text::{self, Clause, ClauseRole, Connective, QuestionContext, Token};
use super::vocabulary::Tag;
use crate::game::Rules;
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::value::Measure;

/// A short answer, split into clauses.
pub struct ShortAnswer {
    /// The answer in plain characters.
    pub plain: String,
    answer_type: AnswerType,
    asks_for_best_cuts: bool,
    /// Whether the drawing that is asked for stands beside another.
    is_added: bool,
    rules: Rules,
    clauses: Vec<Clause>,
}

impl ShortAnswer {
    /// Splits the answer into clauses. Returns `None` if it is too long or too deeply nested to read as prose.
    pub fn parse(written: &str, question: &Question, rules: Rules, is_infinite: bool) -> Option<Self> {
        let answer_type = question.kind.answer;
        let context = QuestionContext {
            has_fractions: !answer_type.is_cuts() && answer_type != AnswerType::GrundyNumber,
            has_green: !is_infinite,
            asks_for_edges: answer_type.is_cuts(),
            asks_for_drawing: answer_type == AnswerType::Drawing,
            asks_for_outcome: answer_type == AnswerType::Outcome,
            is_working: false,
            is_infinite,
            is_misere: rules == Rules::Misere,
            cut_edge: question.after.map(|(edge, _)| edge),
            measure: Measure::of_key(question.kind.key),
        };
        let plain = text::plain(written)?;
        Some(Self {
            clauses: text::read(&plain, context),
            plain,
            answer_type,
            asks_for_best_cuts: question.best_cuts,
            is_added: question.build.is_added,
            rules,
        })
    }

    /// Finds what the answer claims. `is_side` is used only for a comparison, to recognise the two games compared.
    pub fn read(&self, is_side: IsSide) -> Reading {
        let clauses = &remarks::without_remarks(&self.clauses, self.rules, self.asks_for_best_cuts);
        let mut reading = match self.answer_type {
            AnswerType::Outcome => outcome::read(clauses),
            AnswerType::Comparison => compare::read(clauses, is_side),
            AnswerType::Drawing => drawing::read(clauses),
            AnswerType::Cuts(player) => cuts::read(clauses, player),
            AnswerType::Options => options::read(clauses),
            _ => value::read(clauses, self.answer_type),
        };
        let doubtful_words = [
            (self.rules != Rules::Normal, Tag::NormalPlay),
            (self.asks_for_best_cuts, Tag::Dominated),
            (self.is_added, Tag::Top),
        ];
        let is_doubtful = |word: &&Token| doubtful_words.iter().any(|&(applies, tag)| applies && word.has(tag));
        let asserted = clauses.iter().filter(|clause| clause.is_asserted());
        if let Some(word) = asserted.flat_map(Clause::tokens).find(is_doubtful) {
            reading.add_doubt(Doubt::qualified(word));
            reading.may_have_other_reading = true;
        }
        // Under other rules, a number in brackets may be the answer in normal play.
        let has_aside = clauses.iter().any(|clause| clause.role == ClauseRole::Aside && clause.has_calculation());
        reading.may_have_other_reading |= self.rules != Rules::Normal && self.answer_type.is_cuts() && has_aside;
        if self.asks_for_best_cuts {
            // A best cut may lose, as in `edge 3 loses least`, and may be named among its rivals.
            let speaks_of_winning = clauses.iter().any(|clause| clause.has_any(&[Tag::Lose, Tag::Win]));
            let is_denied = speaks_of_winning && !reading.denied.is_empty();
            let is_only_list = clauses
                .iter()
                .flat_map(Clause::tokens)
                .all(|word| word.is_one_of(", ;") || word.has_any(&[Tag::Edge, Tag::Cut, Tag::And]));
            reading.doubt_if(is_denied, Doubt::Denial);
            reading.may_have_other_reading |= is_denied
                || speaks_of_winning && reading.claims == ["none"]
                || reading.claims.iter().any(|claim| claim.contains(',')) && !is_only_list;
        }
        if !reading.denied.is_empty() && self.may_assert_by_denying() {
            reading.add_doubt(Doubt::Denial);
            reading.may_have_other_reading = true;
        }
        reading
    }

    /// Whether a denial may really be an assertion, as in `Isn't it 2?`, `no it's 2` and `it can't be anything but 2`.
    fn may_assert_by_denying(&self) -> bool {
        let negatives = |clause: &Clause| {
            clause.tokens().filter(|word| word.has(Tag::Negation) && !word.has(Tag::Particle)).count()
        };
        // The negatives in a list such as `not 2 and not 3` do not cancel.
        let is_listed =
            |clause: &&Clause| matches!(clause.connective, Connective::Or | Connective::And | Connective::Comma);
        self.plain.contains('?')
            || self.clauses.iter().any(|clause| clause.has(Tag::Interjection) || negatives(clause) > 1)
            || self.clauses.iter().filter(|clause| !is_listed(clause)).map(negatives).sum::<usize>() > 1
    }

    /// Whether the answer contains any prose, rather than notation alone.
    pub fn has_words(&self) -> bool {
        text::has_words(&self.clauses)
    }

    /// Whether the student only says that they have no answer.
    pub fn declines(&self) -> bool {
        text::declines(&self.clauses)
    }

    /// Whether the answer has several expressions, and a separator or a relation such as `,` or `=`.
    pub fn has_several_values(&self) -> bool {
        self.clauses.iter().flat_map(Clause::calculations).flatten().count() > 1
            && self.plain.contains([',', ';', '=', '<', '>', '→'])
    }

    /// Whether the answer is not empty, and has no unknown word, no `$name` and no stray operator or bracket.
    pub fn is_well_formed(&self) -> bool {
        text::is_well_formed(&self.clauses)
    }
}
