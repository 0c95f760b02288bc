//! The result of marking one answer: its verdict, points and feedback.

use super::points::Points;

/// The category of a marked answer. The order matters: `Correct` to `Wrong` run from best to worst, and the verdicts
/// after `Wrong` mean that the answer was not judged right or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Verdict {
    Correct,
    /// The value is right, but is not in its simplest form.
    Unsimplified,
    /// The answer earns part of the points.
    Partial,
    Wrong,
    Blank,
    /// The notation is broken, or the words give no answer.
    Unreadable,
    /// A person must mark the answer.
    Review,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Unsimplified => "unsimplified",
            Self::Partial => "partial",
            Self::Wrong => "wrong",
            Self::Blank => "blank",
            Self::Unreadable => "unreadable",
            Self::Review => "review",
        }
    }
}

/// The final mark for one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub points: Points,
    /// The feedback for the student, in the set's language. It never reveals the right answer.
    pub feedback: String,
    /// The most likely reading of an answer that awaits review, if there is one.
    pub suggestion: Option<Box<Suggestion>>,
    /// Whether the text is the kind of answer that the question asks for, right or wrong. A name is not a value, for
    /// example. `None` for a blank, an essay, and an answer that was not read because of a limit.
    pub is_of_kind: Option<bool>,
}

/// A proposed mark for a doubtful answer, which the teacher may accept or reject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// What the answer probably means, in Hackenbush notation. For a working, this is a summary.
    pub reading: String,
    pub points: Points,
    /// The feedback that explains why the answer is not valid notation as written, if it is not.
    pub notation_error: Option<String>,
}

impl Judgement {
    /// A judgement that gives no points and suggests none.
    pub fn unmarked(verdict: Verdict, feedback: String) -> Self {
        Self { verdict, points: Points::ZERO, feedback, suggestion: None, is_of_kind: None }
    }
}
