//! The interface through which a student's answer to one question is marked.

use super::assessment::Assessment;
use super::feedback::Feedback;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::Exhausted;
use crate::syntax::Snippet;

/// Marks students' answers to one question. Proving the stated answer produces the checker, which keeps what it needs
/// to know about the right answer.
pub trait AnswerChecker: Send + Sync {
    /// Judges one answer. A short answer must be in Hackenbush notation; a working or an essay is passed as written.
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult;

    /// Whether the answer may be infinite, so that `...` and `w` are notation and not punctuation or a stray letter.
    fn takes_infinite(&self, puzzle: &Puzzle) -> bool {
        puzzle.is_infinite()
    }
}

/// The reason why an answer could not be judged.
pub enum JudgeError {
    /// The answer failed to parse or to lower, with these errors.
    Invalid(Vec<Diagnostic>),
    /// The budget ran out.
    Exhausted,
}

/// The result of [`AnswerChecker::judge`].
pub type JudgeResult = Result<Assessment, JudgeError>;

impl From<Exhausted> for JudgeError {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl From<Vec<Diagnostic>> for JudgeError {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Self::Invalid(errors)
    }
}

impl From<Diagnostic> for JudgeError {
    fn from(error: Diagnostic) -> Self {
        Self::Invalid(vec![error])
    }
}

/// The mark for an answer that could not be judged.
pub fn assess_failure(failure: JudgeError, answer: &str, answer_type: AnswerType) -> Assessment {
    match failure {
        JudgeError::Exhausted => Assessment::new(Verdict::Review, [Feedback::TooHard]),
        JudgeError::Invalid(errors) if errors.iter().any(|error| error.code == Code::Limit) => {
            Assessment::new(Verdict::Review, [Feedback::TooLarge])
        }
        JudgeError::Invalid(errors) => match errors.into_iter().find(makes_unreadable) {
            Some(error) => Assessment::new(Verdict::Unreadable, [Feedback::unreadable(answer, answer_type, error)]),
            // The only error that leaves an answer readable is a fraction such as `1/3`.
            None => Assessment::wrong([Feedback::NotDyadic]),
        },
    }
}

/// Whether this error makes an answer unreadable. A fraction such as `1/3` does not: it is readable, but wrong.
pub fn makes_unreadable(error: &Diagnostic) -> bool {
    error.is_bad_input() && error.code != Code::NotDyadic
}
