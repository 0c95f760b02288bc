//! The kinds of question. Each has a module that describes it, proves the author's answer and marks a student's answer.
//! The three move questions share a module, and so do the five measures of a canonical form.

mod build;
mod compare;
mod cuts;
mod essay;
#[cfg(test)]
mod guide_example;
mod measures;
mod nim;
mod options;
mod outcome;
mod steps;
#[cfg(test)]
mod tests;
mod value;
mod weight;

pub use build::build_model;

use super::kind::Kind;
use super::marking::{AnswerChecker, Proof, ProofResult};
use super::question::Question;
use super::set::{Puzzle, Set};
use crate::diagnostics::{Code, Diagnostic};
use crate::lower::Scope;
use crate::support::BudgetLimits;
use crate::syntax::Snippet;

/// Every kind of question, in the order in which messages and editors list them.
const DESCRIPTORS: &[KindDescriptor] = &[
    value::VALUE,
    nim::NIM,
    outcome::OUTCOME,
    cuts::LEFT_MOVE,
    cuts::RIGHT_MOVE,
    cuts::MOVE,
    compare::COMPARE,
    options::OPTIONS,
    weight::WEIGHT,
    measures::BIRTHDAY,
    measures::LEFT_STOP,
    measures::RIGHT_STOP,
    measures::MEAN,
    measures::TEMPERATURE,
    build::BUILD,
    steps::STEPS,
    essay::ESSAY,
];

/// All that the rest of the program knows about one kind of question.
pub struct KindDescriptor {
    kind: Kind,
    /// Proves the author's answer, and returns the checker that marks students' answers.
    prove: fn(&mut Proof) -> ProofResult,
}

pub fn all_kinds() -> impl Iterator<Item = Kind> {
    DESCRIPTORS.iter().map(|descriptor| descriptor.kind)
}

/// The kind of question that a key in a puzzle file asks, such as `value`. Letter case is ignored.
pub fn kind_of_key(key: &str) -> Option<Kind> {
    all_kinds().find(|kind| kind.key.eq_ignore_ascii_case(key))
}

/// Proves the author's answer to one question. Returns the checker for students' answers, or `None` if the author's
/// answer is not proved right, together with any errors and warnings.
pub fn prove(
    source: &str,
    set: &Set,
    puzzle: &Puzzle,
    question: &Question,
    budget_limits: &BudgetLimits,
) -> (Option<Box<dyn AnswerChecker>>, Vec<Diagnostic>) {
    let stated = Some(Snippet::by_author(source, question.stated)).filter(|stated| stated.text() != "?");
    if question.stated.range().is_empty() {
        let error = Diagnostic::new(
            Code::Syntax,
            "this question has no answer",
            "write the answer after the colon, or `?` for now",
        );
        return (None, error.at(question.key, "asked here").into());
    }
    let scope = Scope::of_author(&set.definitions);
    let mut proof = Proof {
        source,
        puzzle,
        question,
        scope,
        bare_result: set.bare_result,
        stated,
        engine: puzzle.engine(budget_limits),
        warnings: Vec::new(),
    };
    let descriptor = DESCRIPTORS.iter().find(|descriptor| descriptor.kind == question.kind);
    let prove = descriptor.expect("every kind comes from the table").prove;
    let proved = proof.check_suitable().and_then(|()| prove(&mut proof));
    let mut diagnostics = proof.warnings;
    match proved {
        Ok(checker) => (Some(checker), diagnostics),
        Err(errors) => {
            diagnostics.extend(errors);
            (None, diagnostics)
        }
    }
}
