//! The mistakes of solving another position than the one that was asked about, or of solving it under other rules.

use super::Misconception;
use crate::engine::Engine;
use crate::position::{Graph, Run};
use crate::puzzle::marking::subject_of;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::support::BudgetResult;
use crate::value::GameId;

/// The values that a student would work from after each of these mistakes.
pub fn other_positions(
    engine: &mut Engine,
    puzzle: &Puzzle,
    question: &Question,
) -> BudgetResult<Vec<(Misconception, GameId)>> {
    let (Some(position), Some(subject)) = (puzzle.position(), subject_of(puzzle, question)) else {
        return Ok(Vec::new());
    };
    let mut values = Vec::new();
    if let Some(misconception) = Misconception::of_ignoring(puzzle.rules) {
        values.push((misconception, engine.under_normal_rules(|engine| engine.value(&subject))?));
    }
    if let Some((edge, _)) = question.after {
        values.push((Misconception::BeforeTheCut, engine.position_value(position)?));
        let drops_edges = subject.graph.edge_count() + 1 < position.edge_count();
        if let Some((run, _)) = position.locate(edge).filter(|_| drops_edges) {
            values.push((Misconception::FallenEdgesKept, engine.position_value(&shortened(position, run))?));
        }
    }
    Ok(values)
}

/// The position with one edge of this run shrunk to a point, so that what stood on it stays up.
fn shortened(position: &Graph, run: usize) -> Graph {
    let mut graph = position.clone();
    graph.runs[run].length -= 1;
    if let Run { from, to, length: 0, .. } = graph.runs[run] {
        graph.runs.remove(run);
        // The ground has the lowest number, so it is the end that is kept.
        let ends = graph.runs.iter_mut().flat_map(|run| [&mut run.from, &mut run.to]);
        ends.filter(|end| **end == from.max(to)).for_each(|end| *end = from.min(to));
    }
    graph
}
