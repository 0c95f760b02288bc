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

/// What proving a question leaves behind for marking it.
pub trait AnswerChecker: Send + Sync {
    /// Judges a short answer that is in our notation, or a working or an essay as it was written.
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged;
}

pub enum Unjudged {
    Unread(Vec<Diagnostic>),
    Exhausted,
}

pub type Judged = Result<Assessment, Unjudged>;

impl From<Exhausted> for Unjudged {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl From<Vec<Diagnostic>> for Unjudged {
    fn from(errors: Vec<Diagnostic>) -> Self {
        Self::Unread(errors)
    }
}

impl From<Diagnostic> for Unjudged {
    fn from(error: Diagnostic) -> Self {
        Self::Unread(vec![error])
    }
}

/// The mark for an answer that could not be judged.
pub fn assess_failure(unjudged: Unjudged, answer: &str, answer_type: AnswerType) -> Assessment {
    match unjudged {
        Unjudged::Exhausted => Assessment::new(Verdict::Review, [Feedback::TooHard]),
        Unjudged::Unread(errors) if errors.iter().any(|error| error.code == Code::Limit) => {
            Assessment::new(Verdict::Review, [Feedback::TooLarge])
        }
        Unjudged::Unread(errors) => match errors.into_iter().find(makes_unreadable) {
            Some(error) => Assessment::new(Verdict::Unreadable, [Feedback::unreadable(answer, answer_type, error)]),
            None => Assessment::wrong([Feedback::NotDyadic]),
        },
    }
}

/// A fraction such as `1/3` is read, and is merely wrong.
pub fn makes_unreadable(error: &Diagnostic) -> bool {
    error.is_broken_input() && error.code != Code::NotDyadic
}
