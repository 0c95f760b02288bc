//! Proves every stated answer of a set.

use super::compile::compile;
use super::marking::AnswerChecker;
use super::set::Set;
use super::verified::VerifiedSet;
use super::{kinds, lint};
use crate::diagnostics::{Diagnostic, Severity};
use crate::support::BudgetLimits;
use rayon::prelude::*;

pub struct Checked {
    pub set: Set,
    /// In the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// For each question in turn, if its stated answer was proved.
    checkers: Vec<Option<Box<dyn AnswerChecker>>>,
}

/// Compiles a file and proves its answers. Each question is a job with a budget of its own.
pub fn check(source: &str, budget_limits: &BudgetLimits) -> Checked {
    let (set, mut diagnostics) = compile(source);
    let questions: Vec<_> =
        set.puzzles.iter().flat_map(|puzzle| puzzle.questions.iter().map(move |question| (puzzle, question))).collect();
    let prove = |&(puzzle, question): &(_, _)| kinds::prove(source, &set, puzzle, question, budget_limits);
    let (checkers, found): (Vec<_>, Vec<_>) = questions.par_iter().with_max_len(16).map(prove).unzip();
    diagnostics.extend(found.into_iter().flatten());
    // In a broken file, what looks unused or unasked may only be unread.
    if !diagnostics.iter().any(Diagnostic::is_broken_input) {
        diagnostics.extend(lint::find(source, &set));
    }
    diagnostics.sort_by_key(Diagnostic::span);
    // A definition is drawn at each use, and would repeat its complaints.
    diagnostics.dedup();
    Checked { set, diagnostics, checkers }
}

impl Checked {
    /// For each question in turn, whether its stated answer was proved.
    pub fn proved(&self) -> impl Iterator<Item = bool> {
        self.checkers.iter().map(Option::is_some)
    }

    /// The set ready for marking, if nothing but warnings was found.
    pub fn into_verified(self, source: &str) -> Option<VerifiedSet> {
        let is_sound = self.diagnostics.iter().all(|found| found.code.severity() <= Severity::Warning);
        let checkers = self.checkers.into_iter().collect::<Option<Vec<_>>>().filter(|_| is_sound)?;
        Some(VerifiedSet::new(self.set, source, checkers))
    }
}
