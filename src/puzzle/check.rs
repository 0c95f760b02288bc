//! Proves every stated answer of a set.

use super::kinds::{self, Marker};
use super::{Paper, Set, compile, lint};
use crate::base::{Allowance, Diagnostic, Fault};
use rayon::prelude::*;

pub struct Checked {
    pub set: Set,
    /// In the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// For each question in turn, if its stated answer was proved.
    markers: Vec<Option<Box<dyn Marker>>>,
}

/// Compiles a file and proves its answers. Each question is a job with a budget of its own.
pub fn check(source: &str, allowance: &Allowance) -> Checked {
    let (set, mut diagnostics) = compile(source);
    let questions: Vec<_> =
        set.puzzles.iter().flat_map(|puzzle| puzzle.questions.iter().map(move |question| (puzzle, question))).collect();
    let prove = |&(puzzle, question): &(_, _)| kinds::prove(source, &set, puzzle, question, allowance);
    let (markers, found): (Vec<_>, Vec<_>) = questions.par_iter().with_max_len(16).map(prove).unzip();
    diagnostics.extend(found.into_iter().flatten());
    // In a broken file, what looks unused or unasked may only be unread.
    if !diagnostics.iter().any(Diagnostic::is_broken_input) {
        diagnostics.extend(lint::find(source, &set));
    }
    diagnostics.sort_by_key(Diagnostic::span);
    // A definition is drawn at each use, and would repeat its complaints.
    diagnostics.dedup();
    Checked { set, diagnostics, markers }
}

impl Checked {
    /// For each question in turn, whether its stated answer was proved.
    pub fn proved(&self) -> impl Iterator<Item = bool> {
        self.markers.iter().map(Option::is_some)
    }

    /// The set ready for marking, if nothing but warnings was found.
    pub fn into_paper(self, source: &str) -> Option<Paper> {
        let is_sound = self.diagnostics.iter().all(|found| found.code.fault() <= Fault::Warning);
        let markers = self.markers.into_iter().collect::<Option<Vec<_>>>().filter(|_| is_sound)?;
        Some(Paper::new(self.set, source, markers))
    }
}
