//! Checks a puzzle file: compiles it, proves every stated answer with the engine, and adds the lint warnings.

use super::compile::compile;
use super::marking::AnswerChecker;
use super::set::Set;
use super::verified::VerifiedSet;
use super::{kinds, lint};
use crate::diagnostics::{Diagnostic, Severity};
use crate::support::BudgetLimits;
use rayon::prelude::*;

/// A compiled set with the results of checking it.
pub struct CheckedSet {
    pub set: Set,
    /// All errors, warnings and notes, in source order.
    pub diagnostics: Vec<Diagnostic>,
    /// One entry for each question, in file order. An entry is `None` if the stated answer was not proved.
    checkers: Vec<Option<Box<dyn AnswerChecker>>>,
}

/// Compiles a file and proves its stated answers. Questions are proved in parallel, each with its own budget.
pub fn check(source: &str, budget_limits: &BudgetLimits) -> CheckedSet {
    let (set, mut diagnostics) = compile(source);
    let questions: Vec<_> =
        set.puzzles.iter().flat_map(|puzzle| puzzle.questions.iter().map(move |question| (puzzle, question))).collect();
    let prove = |&(puzzle, question): &(_, _)| kinds::prove(source, &set, puzzle, question, budget_limits);
    let (checkers, proof_diagnostics): (Vec<_>, Vec<_>) = questions.par_iter().with_max_len(16).map(prove).unzip();
    diagnostics.extend(proof_diagnostics.into_iter().flatten());
    // Lints are skipped in a broken file, where a name may look unused only because its use failed to parse.
    if !diagnostics.iter().any(Diagnostic::is_bad_input) {
        diagnostics.extend(lint::warnings(source, &set));
    }
    diagnostics.sort_by_key(Diagnostic::span);
    // A `let` is lowered again at each use, so its diagnostics can appear several times.
    diagnostics.dedup();
    CheckedSet { set, diagnostics, checkers }
}

impl CheckedSet {
    /// For each question in turn, whether its stated answer was proved.
    pub fn proved(&self) -> impl Iterator<Item = bool> {
        self.checkers.iter().map(Option::is_some)
    }

    /// Returns the set ready for marking, or `None` if there is an error or an unproved answer.
    pub fn into_verified(self, source: &str) -> Option<VerifiedSet> {
        let has_no_errors = self.diagnostics.iter().all(|diagnostic| diagnostic.code.severity() <= Severity::Warning);
        let checkers = self.checkers.into_iter().collect::<Option<Vec<_>>>().filter(|_| has_no_errors)?;
        Some(VerifiedSet::new(self.set, source, checkers))
    }
}
