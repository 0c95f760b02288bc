//! Marks the questions whose answer is an outcome. A comparison of G with H is marked as the outcome of `G - H`.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, JudgeResult};
use super::feedback::Feedback;
use super::words;
use crate::engine::Engine;
use crate::game::Outcome;
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::syntax::Snippet;

/// Marks answers against the right outcome.
pub struct ExpectedOutcome(pub Outcome);

impl AnswerChecker for ExpectedOutcome {
    fn judge(&self, answer: Snippet, _: &Puzzle, question: &Question, _: &mut Engine) -> JudgeResult {
        let given = words::read(question.kind.answer, answer)?;
        if given == self.0 {
            return Ok(Assessment::correct());
        }
        let (reading, mirrored_feedback, n_p_swapped_feedback) = match question.kind.answer {
            AnswerType::Comparison => (Feedback::ReadSign(given), Feedback::SidesSwapped, Feedback::EqualIsNotConfused),
            _ => (Feedback::ReadOutcome(given), Feedback::ColoursSwapped, Feedback::NextAndPreviousSwapped),
        };
        let is_n_or_p = |outcome: Outcome| outcome == outcome.negated();
        let misconception = if given == self.0.negated() {
            Some(mirrored_feedback)
        } else {
            (is_n_or_p(given) && is_n_or_p(self.0)).then_some(n_p_swapped_feedback)
        };
        Ok(Assessment::wrong([reading].into_iter().chain(misconception)))
    }
}
