//! What an answer is worth.

use super::answers::Doubt;
use super::marking::Feedback;
use super::points::{Credit, Points};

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

/// A judgement before the set's points and language are applied.
#[derive(Debug)]
pub struct Assessment {
    pub verdict: Verdict,
    /// Counts only for `Partial`.
    pub credit: Credit,
    pub feedback: Vec<Feedback>,
    /// For `Review`, our best reading and the mark that it would get.
    pub best_reading: Option<(Feedback, Box<Assessment>)>,
}

impl Assessment {
    pub fn new(verdict: Verdict, feedback: impl IntoIterator<Item = Feedback>) -> Self {
        Self { verdict, credit: Credit::HALF, feedback: feedback.into_iter().collect(), best_reading: None }
    }

    pub fn correct() -> Self {
        Self::new(Verdict::Correct, [Feedback::Correct])
    }

    pub fn wrong(feedback: impl IntoIterator<Item = Feedback>) -> Self {
        Self::new(Verdict::Wrong, feedback)
    }

    pub fn partial(credit: Credit, feedback: impl IntoIterator<Item = Feedback>) -> Self {
        Self { credit, ..Self::new(Verdict::Partial, feedback) }
    }

    pub fn review(doubt: Doubt, best_reading: Option<(Feedback, Assessment)>) -> Self {
        let best_reading = best_reading.map(|(reading, assessment)| (reading, Box::new(assessment)));
        Self { best_reading, ..Self::new(Verdict::Review, [Feedback::Doubt(doubt)]) }
    }

    /// Whether the answer is at least partly right.
    pub fn earns(&self) -> bool {
        self.verdict <= Verdict::Partial
    }
}
