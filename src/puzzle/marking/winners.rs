//! Marks the questions whose answer is an outcome. A comparison is the outcome of a difference.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, Judged};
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
    fn judge(&self, answer: Snippet, _: &Puzzle, question: &Question, _: &mut Engine) -> Judged {
        let given = words::read(question.kind.answer, answer)?;
        if given == self.0 {
            return Ok(Assessment::correct());
        }
        let (reading, mirrored, exchanged) = match question.kind.answer {
            AnswerType::Comparison => (Feedback::ReadSign(given), Feedback::SidesSwapped, Feedback::EqualIsNotConfused),
            _ => (Feedback::ReadOutcome(given), Feedback::ColoursSwapped, Feedback::NextAndPreviousSwapped),
        };
        let impartial = |outcome: Outcome| outcome == outcome.mirrored();
        let slip = if given == self.0.mirrored() {
            Some(mirrored)
        } else {
            (impartial(given) && impartial(self.0)).then_some(exchanged)
        };
        Ok(Assessment::wrong([reading].into_iter().chain(slip)))
    }
}
