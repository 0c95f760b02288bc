//! What an answer is worth.

use super::points::{Credit, Points};
use super::remark::Remark;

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
}

/// A judgement before the set's points and language are applied.
#[derive(Debug)]
pub(super) struct Mark {
    pub verdict: Verdict,
    /// Counts only for `Partial`.
    pub credit: Credit,
    pub remarks: Vec<Remark>,
}

impl Mark {
    pub fn new(verdict: Verdict, remarks: impl IntoIterator<Item = Remark>) -> Self {
        Self { verdict, credit: Credit::HALF, remarks: remarks.into_iter().collect() }
    }

    pub fn correct() -> Self {
        Self::new(Verdict::Correct, [Remark::Correct])
    }

    pub fn wrong(remarks: impl IntoIterator<Item = Remark>) -> Self {
        Self::new(Verdict::Wrong, remarks)
    }
}
