//! The reduction as steps that a student can follow. It is built from the evaluator's own events.

mod finish;
mod replay;
mod rule;
mod sketch;
mod wording;

pub use finish::WinningCut;
pub use rule::Rule;
pub use wording::stalk_sum;

use super::Engine;
use super::reduce::{Event, OBSERVED_BLOCKS, Reduction};
use crate::game::Outcome;
use crate::position::{Blocks, Graph, Vertex};
use crate::support::BudgetResult;
use crate::value::{GameId, Value};
use replay::{Record, Replay};

#[derive(Debug)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// Whether steps were left out at the end.
    pub truncated: bool,
    pub value: Value,
    pub outcome: Outcome,
    /// One for each player who wins by starting, if it was found within the budget.
    pub cuts: Vec<WinningCut>,
}

#[derive(Debug)]
pub struct Step {
    pub rule: Rule,
    /// The whole position after the step; `None` once a part is only a value, or if it is large.
    pub position: Option<Graph>,
    /// For pictures: before the step if it changes anything, and after it.
    pub views: [Option<View>; 2],
}

#[derive(Debug)]
pub struct View {
    pub graph: Graph,
    /// The runs that the step works on, makes or speaks of.
    pub marked: Vec<usize>,
    /// For each vertex above the ground, its number in the original drawing, or a larger one if it is new.
    pub origins: Vec<Vertex>,
}

/// A run under a stalk makes no step, so there can be many more events than steps.
const MOST_EVENTS: usize = OBSERVED_BLOCKS;

impl Engine {
    /// A trace that gives only the value, the outcome and the winning cuts.
    pub(super) fn trace_without_steps(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        let (value, outcome) = (self.position_value(graph)?, self.outcome(graph)?);
        let cuts = self.winning_cut_for_each(graph, &Blocks::of(graph), outcome);
        Ok(Trace { steps: Vec::new(), truncated: false, value: self.arena.export(value), outcome, cuts })
    }

    /// The trace of a reduction in normal play.
    pub(super) fn trace_reduction(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        let blocks = Blocks::of(graph);
        let (mut records, mut dropped) = (Vec::new(), false);
        let record = |event: Event| match records.len() {
            MOST_EVENTS => dropped = true,
            _ => records.push(Record::of(event)),
        };
        let value = Reduction::new(graph, &blocks, &[], record).finish(self)?.value(&mut self.arena)?;
        let outcome = self.arena.compare(value, GameId::ZERO)?;
        let cuts = self.winning_cut_for_each(graph, &blocks, outcome);
        let (steps, complete) = Replay::new(self, graph, &blocks).steps(records);
        Ok(Trace { steps, truncated: dropped || !complete, value: self.arena.export(value), outcome, cuts })
    }
}
