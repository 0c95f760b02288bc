//! The worked solution of a puzzle, which answers the questions that it asks.

mod key;

use crate::engine::Engine;
use crate::engine::trace::{BuildGoal, Target, Topic, Trace};
use crate::game::Outcome;
use crate::lower::Expression;
use crate::position::Drawing;
use crate::puzzle::kind::AnswerType;
use crate::puzzle::kinds::build_model;
use crate::puzzle::question::Question;
use crate::puzzle::set::{BuildTarget, Puzzle};
use crate::support::BudgetResult;

/// A question, with the author's drawing if it asks for one.
pub type QuestionWithModel<'a> = (&'a Question, Option<&'a Drawing>);

impl Puzzle {
    /// The solution of these questions, and of `more_topics`. If the puzzle has no position, the trace has the value
    /// and the outcome of a model drawing. Returns `None` if there is neither.
    pub fn solution(
        &self,
        questions: &[QuestionWithModel],
        more_topics: &[Topic],
        engine: &mut Engine,
    ) -> BudgetResult<Option<Trace>> {
        let builds = questions.iter().filter(|(question, _)| question.kind.answer == AnswerType::Drawing);
        let models: Vec<(&Question, Expression)> = builds
            .filter_map(|&(question, stated)| Some((question, build_model(self, question, stated, engine)?)))
            .collect();
        let Some(subject) = self.subject.as_ref().or(models.first().map(|(_, model)| model)) else { return Ok(None) };
        let mut topics: Vec<Topic> = questions.iter().filter_map(|(question, _)| question.topic()).collect();
        if topics.is_empty() {
            topics.extend(Topic::OVERVIEW);
        }
        topics.extend(more_topics);
        // The value of the position is no help in finding a sum that has a given winner.
        if matches!(self.target, Some(BuildTarget::Outcome(outcome)) if !engine.has_values() || outcome != Outcome::Previous)
        {
            topics.retain(|topic| !matches!(topic, Topic::Drawing { .. }));
        }
        let mut trace = engine.explain(subject, self.versus.as_ref(), &topics)?;
        for (question, model) in &models {
            let target = match &self.target {
                Some(BuildTarget::Value(value)) => Target::Value(value),
                Some(BuildTarget::Outcome(outcome)) => Target::Outcome(*outcome),
                None => continue,
            };
            let beside = self.subject.as_ref().filter(|_| question.build.is_added);
            trace.extend(engine.build_steps(&BuildGoal { target, beside, model })?);
        }
        Ok(Some(trace))
    }
}
