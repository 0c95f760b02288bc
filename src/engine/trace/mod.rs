//! Builds a trace: a worked solution that answers the questions asked, in steps that a student can follow.
//!
//! `reduction` and `values` find what a position is worth, or who wins it. `questions` answers the further questions,
//! and `conclusion` closes the solution. Each step is a [`step::Rule`], which holds its facts and puts them into words.

mod conclusion;
mod first_move;
mod questions;
mod reduction;
mod step;
mod topic;
mod values;
mod writer;

pub use conclusion::Conclusion;
pub use questions::{BuildGoal, Target};
pub use step::{Caption, RunOrigin, Step, StepFigure, StepPicture, Working};
pub use topic::Topic;
pub use writer::Passage;

use super::Engine;
use crate::game::{Outcome, Player};
use crate::lower::Expression;
use crate::position::{Graph, Play};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::ExactValue;
use step::Label;

/// A worked solution, with the results that it reaches.
#[derive(Debug)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// `None` in misère play.
    pub value: Option<ExactValue>,
    pub outcome: Outcome,
    pub conclusion: Conclusion,
}

impl Engine {
    /// The solution of a drawing when no particular question is asked.
    pub fn trace(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        self.explain(&graph.clone().into(), None, &Topic::OVERVIEW)
    }

    /// The solution of an expression that is only drawings or only values. `versus` is what it is compared with.
    pub fn explain(
        &mut self,
        subject: &Expression,
        versus: Option<&Expression>,
        topics: &[Topic],
    ) -> BudgetResult<Trace> {
        let (value, outcome) = self.value_and_outcome(subject)?;
        let play = subject.as_finite_drawing().map(Play::new);
        let versus = versus.filter(|_| topics.contains(&Topic::Comparison));
        let comparison = versus.map(|versus| self.comparison(subject, versus)).transpose()?;
        let needs_value =
            topics.iter().any(|topic| topic.needs_value()) || comparison.as_ref().is_some_and(|it| it.uses_values);
        let weighs_by_value = topics.contains(&Topic::Weight) && !play.as_ref().is_some_and(values::is_garden);
        let mut working = match needs_value || weighs_by_value || topics.iter().any(|topic| topic.needs_winner()) {
            true => self.working(subject, play.as_ref(), needs_value),
            false => self.rules_only(),
        };

        let after_cuts = self.after_cut_steps(subject, topics)?;
        let label =
            if comparison.is_some() { Some(Label::G) } else { (!after_cuts.is_empty()).then_some(Label::Whole) };
        let (own, mut steps): (Vec<Step>, Vec<Step>) = working.steps.drain(..).partition(Step::is_not_rules);
        steps.extend(after_cuts.into_iter().chain(own.into_iter().map(|step| step.labelled(label))));
        if topics.contains(&Topic::Weight) && !working.gives_weight {
            steps.extend(self.weight_steps(subject, play.as_ref())?);
        }
        steps.extend(self.measure_steps(subject, topics)?);
        let options = self.options_step(subject, play.as_ref(), topics, working.lists_cuts)?;
        let are_cuts_listed = working.lists_cuts || options.is_some();
        steps.extend(options);
        let mut conclusion = self.conclude(subject, play.as_ref(), (value.as_ref(), outcome), &working, topics);
        if let Some(play) = &play {
            steps.extend(self.cut_steps(play, &mut conclusion, are_cuts_listed));
        }
        steps.extend(comparison.into_iter().flat_map(|comparison| comparison.steps));
        step::mark_repeats(&mut steps);
        Ok(Trace { steps, value, outcome, conclusion })
    }

    /// The value, if the rules give one, and the outcome.
    fn value_and_outcome(&mut self, subject: &Expression) -> BudgetResult<(Option<ExactValue>, Outcome)> {
        match self.has_values() {
            true => self.exact_value(subject).map(|(value, outcome)| (Some(value), outcome)),
            false => Ok((None, self.outcome_of(&[subject])?)),
        }
    }

    /// The steps that find the value of `subject`, or just its winner if that is easier and will do. `play` is the
    /// subject with its edge numbers, if it is a finite drawing.
    fn working(&mut self, subject: &Expression, play: Option<&Play>, needs_value: bool) -> Working {
        let half = self.budget().remaining() / 2;
        let working = self.with_work_limit(half, |engine| match play {
            Some(play) => engine.rules.working(engine, play, needs_value),
            None if subject.has_values() => engine.terms_working(subject).map(Working::without_repeats),
            None => engine.infinite_working(&subject.drawing()).map(Working::without_repeats),
        });
        let mut working = working.unwrap_or(Working { truncated: true, ..Working::default() });
        working.truncated |= working.steps.len() > limits::TRACE_STEPS;
        working.steps.truncate(limits::TRACE_STEPS);
        working.without_long_values(needs_value)
    }

    /// A working with no step but the one that states the rules, if they are not the normal ones.
    fn rules_only(&self) -> Working {
        Working { steps: Vec::from_iter(self.rules.name().map(values::rules_step)), ..Working::default() }
    }

    /// The solution of something other than the subject, with its conclusion as a last step.
    fn side_solution(
        &mut self,
        subject: &Expression,
        play: Option<&Play>,
        topics: &[Topic],
    ) -> BudgetResult<Vec<Step>> {
        let (value, outcome) = self.value_and_outcome(subject)?;
        let working = self.working(subject, play, topics.iter().any(|topic| topic.needs_value()));
        let mut conclusion = self.conclude(subject, play, (value.as_ref(), outcome), &working, topics);
        let figures = std::mem::take(&mut conclusion.figures);
        let mut last = Step::new(conclusion);
        last.figures = figures;
        Ok(working.steps.into_iter().filter(Step::is_not_rules).chain([last]).map(Step::aside).collect())
    }
}

impl Trace {
    /// A cut with which `player` wins by starting, if one was found. It is the one that the solution names.
    pub fn winning_cut(&self, player: Player) -> Option<u64> {
        self.conclusion.winning_cut(player)
    }

    /// Adds steps that answer a further question.
    pub fn extend(&mut self, steps: Vec<Step>) {
        self.steps.extend(steps);
        step::mark_repeats(&mut self.steps);
    }
}
