//! What an answer is worth.

use super::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Verdict {
    Correct,
    Unsimplified,
    Partial,
    Wrong,
    Blank,
    Unreadable,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub points: Points,
    /// In the set's language. It does not state the answer.
    pub feedback: String,
    /// For an answer that awaits review, our best reading of it.
    pub suggestion: Option<Box<Suggestion>>,
}

/// What we would make of a doubtful answer, for the teacher to accept or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// In our notation, or a summary of a working.
    pub reading: String,
    pub points: Points,
    /// If the answer is not valid notation as it stands, the feedback that says so.
    pub notation_error: Option<String>,
}

impl Judgement {
    /// A judgement that gives no points and suggests none.
    pub fn unmarked(verdict: Verdict, feedback: String) -> Self {
        Self { verdict, points: Points::ZERO, feedback, suggestion: None }
    }
}
