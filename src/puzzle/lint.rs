//! Warnings about a set as a whole: unused definitions, puzzles with no question, and repeated drawings.

use super::set::Set;
use crate::diagnostics::{Code, Diagnostic};
use crate::position::DrawingKey;
use crate::support::limits;
use crate::support::text::quote;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// Returns the warnings. Call this after proving the stated answers, since an answer may be the only use of a `let`.
pub fn warnings(source: &str, set: &Set) -> Vec<Diagnostic> {
    let unused = set.definitions.unused().map(|name| {
        let message = format!("{} is never used", quote(name.of(source)));
        Diagnostic::new(Code::UnusedName, message, "use it in a position, or delete its `let`").at(name, "defined here")
    });
    let without_questions = set.puzzles.iter().filter(|puzzle| puzzle.questions.is_empty()).map(|puzzle| {
        let help = "add a question, as in `value: ?`; `check --fix` fills the answer in";
        Diagnostic::new(Code::AsksNothing, format!("the puzzle `{}` asks nothing", puzzle.name), help)
            .at(puzzle.name_span, "no question")
    });
    unused.chain(without_questions).chain(same_drawings(set)).collect()
}

/// Warns about each puzzle whose position is the same drawing as an earlier puzzle's, under the same rules.
fn same_drawings(set: &Set) -> Vec<Diagnostic> {
    // Puzzles with a `versus` are skipped, because authors often compare one drawing with several others in turn.
    let drawings = set.puzzles.par_iter().filter(|puzzle| puzzle.versus.is_none()).filter_map(|puzzle| {
        let position = puzzle.position().filter(|position| position.runs.len() <= limits::TRACE_RUNS)?;
        Some(((puzzle.rules, DrawingKey::of(position)), puzzle))
    });
    let mut first_puzzles = FxHashMap::default();
    let repeats = drawings.collect::<Vec<_>>().into_iter().filter_map(|(drawing, puzzle)| {
        let first = *first_puzzles.entry(drawing).or_insert(puzzle);
        (first.name_span != puzzle.name_span).then(|| {
            let message = format!("the puzzles `{}` and `{}` have the same drawing", first.name, puzzle.name);
            Diagnostic::new(Code::SameDrawing, message, "change one of them, or ask all the questions in one puzzle")
                .at(puzzle.subject_span, "drawn again here")
                .at(first.subject_span, "first here")
        })
    });
    repeats.collect()
}
