//! Warnings about a set as a whole.

use super::set::Set;
use crate::diagnostics::{Code, Diagnostic};
use crate::position::DrawingKey;
use crate::support::limits;
use crate::support::text::quote;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// The stated answers must have been read, since they can use a `let`.
pub fn find(source: &str, set: &Set) -> Vec<Diagnostic> {
    let unused = set.definitions.unused().map(|name| {
        let message = format!("{} is never used", quote(name.of(source)));
        Diagnostic::new(Code::UnusedName, message, "use it in a position, or delete its `let`").at(name, "defined here")
    });
    let silent = set.puzzles.iter().filter(|puzzle| puzzle.questions.is_empty()).map(|puzzle| {
        let help = "add a question, as in `value: ?`; `check --fix` fills the answer in";
        Diagnostic::new(Code::AsksNothing, format!("the puzzle `{}` asks nothing", puzzle.name), help)
            .at(puzzle.name_span, "no question")
    });
    unused.chain(silent).chain(same_drawings(set)).collect()
}

fn same_drawings(set: &Set) -> Vec<Diagnostic> {
    // A drawing is often compared with several others in turn, so those puzzles are left out.
    let drawings = set.puzzles.par_iter().filter(|puzzle| puzzle.versus.is_none()).filter_map(|puzzle| {
        let position = puzzle.position.as_ref().filter(|position| position.runs.len() <= limits::TRACE_RUNS)?;
        Some((DrawingKey::of(position), puzzle))
    });
    let mut firsts = FxHashMap::default();
    let repeats = drawings.collect::<Vec<_>>().into_iter().filter_map(|(drawing, puzzle)| {
        let first = *firsts.entry(drawing).or_insert(puzzle);
        (first.name_span != puzzle.name_span).then(|| {
            let message = format!("the puzzles `{}` and `{}` have the same drawing", first.name, puzzle.name);
            Diagnostic::new(Code::SameDrawing, message, "change one of them, or ask all the questions in one puzzle")
                .at(puzzle.position_span, "drawn again here")
                .at(first.position_span, "first here")
        })
    });
    repeats.collect()
}
