//! Builds a trace: a worked solution in steps that a student can follow.
//!
//! In normal play, the steps are made from the events of the same [`Reduction`] that computes the value.

mod conclusion;
mod partial_drawing;
mod replay;
mod steps;

pub use conclusion::WinningCut;
pub use steps::{BestMove, Rule, Topic, stalk_sum};

use super::Engine;
use super::reduce::{OBSERVED_BLOCKS, Reduction, ReductionEvent};
use crate::game::{Outcome, Player};
use crate::lower::Expression;
use crate::position::{Blocks, Graph, Vertex};
use crate::support::BudgetResult;
use crate::value::{ExactValue, GameId};
use replay::{RecordedEvent, StepBuilder};

/// The worked solution of a drawing: its steps, its result and how to win it.
#[derive(Debug)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// Whether steps were left out at the end.
    pub truncated: bool,
    /// `None` in misère play.
    pub value: Option<ExactValue>,
    pub outcome: Outcome,
    /// A winning cut for each player who wins by starting, if the cut was found within the budget. A green position has
    /// at most one entry, which serves both players.
    pub cuts: Vec<WinningCut>,
    /// The players who win by starting because they have no cut, as they do in misère play.
    winners_without_cut: Vec<Player>,
    /// Whether the position has numbered edges, so that the conclusion speaks of cuts.
    lists_cuts: bool,
}

impl Trace {
    /// A trace that names no cut.
    fn of_steps(steps: Vec<Step>, value: Option<ExactValue>, outcome: Outcome) -> Self {
        Self {
            steps,
            truncated: false,
            value,
            outcome,
            cuts: Vec::new(),
            winners_without_cut: Vec::new(),
            lists_cuts: false,
        }
    }
}

impl From<Rule> for Step {
    /// A step that has no picture.
    fn from(rule: Rule) -> Self {
        Self { rule, position: None, views: [None, None] }
    }
}

/// One application of a rule in a worked solution.
#[derive(Debug)]
pub struct Step {
    pub rule: Rule,
    /// The whole position after the step. `None` if it is too large, or if some reduced part cannot be drawn.
    pub position: Option<Graph>,
    /// Pictures of the position before and after the step. The first is `None` if the step redraws nothing, and either
    /// is `None` if the position cannot be drawn.
    pub views: [Option<StepPicture>; 2],
}

/// The position at one moment of a worked solution, ready to be drawn.
#[derive(Debug)]
pub struct StepPicture {
    pub graph: Graph,
    /// The indices of the runs to highlight: those that the step changes, creates or explains.
    pub highlighted_runs: Vec<usize>,
    /// For each vertex above the ground, its number in the original drawing, or a larger one if it is new. Vertex `v`
    /// of `graph` is at index `v - 1`.
    pub original_vertices: Vec<Vertex>,
}

/// The limit on recorded events. It is far above the limit on steps, because many events make no step.
const MOST_EVENTS: usize = OBSERVED_BLOCKS;

impl Engine {
    /// The worked solution of an expression that is only drawings or only values, with a step for each of `topics`.
    pub fn explain(&mut self, subject: &Expression, topics: &[Topic]) -> BudgetResult<Trace> {
        let mut trace = match subject {
            _ if subject.has_values() => self.trace_terms(subject)?,
            _ if subject.is_infinite() => self.trace_infinite(&subject.drawing())?,
            _ => self.trace(&subject.graph)?,
        };
        for (index, &topic) in topics.iter().enumerate() {
            if !topics[..index].contains(&topic) {
                trace.steps.push(self.question_step(subject, topic)?);
            }
        }
        Ok(trace)
    }

    /// A trace that gives only the value, the outcome and the winning cuts.
    pub(super) fn trace_without_steps(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        let (value, outcome) = (self.position_value(graph)?, self.outcome(graph)?);
        let cuts = self.winning_cut_for_each(graph, &Blocks::of(graph), outcome);
        Ok(Trace {
            cuts,
            lists_cuts: true,
            ..Trace::of_steps(Vec::new(), Some(self.arena.export(value).into()), outcome)
        })
    }

    /// The trace of a reduction in normal play.
    pub(super) fn trace_reduction(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        let blocks = Blocks::of(graph);
        let (mut records, mut events_dropped) = (Vec::new(), false);
        let record = |event: ReductionEvent| {
            if records.len() < MOST_EVENTS {
                records.push(RecordedEvent::of(event));
            } else {
                events_dropped = true;
            }
        };
        let value = Reduction::new(graph, &blocks, &[], record).finish(self)?.value(&mut self.arena)?;
        let outcome = self.arena.compare(value, GameId::ZERO)?;
        let cuts = self.winning_cut_for_each(graph, &blocks, outcome);
        let (steps, complete) = StepBuilder::new(self, graph, &blocks).steps(records);
        let trace = Trace::of_steps(steps, Some(self.arena.export(value).into()), outcome);
        Ok(Trace { truncated: events_dropped || !complete, cuts, lists_cuts: true, ..trace })
    }
}
