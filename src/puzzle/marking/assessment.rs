//! The result of marking one answer, before the set's points and language are applied.

use super::feedback::Feedback;
use crate::puzzle::answers::Doubt;
use crate::puzzle::points::Credit;
use crate::puzzle::verdict::Verdict;

/// A verdict with its feedback, not yet turned into points or text.
#[derive(Debug)]
pub struct Assessment {
    pub verdict: Verdict,
    /// The share of the points earned. It is used only if the verdict is `Partial`.
    pub credit: Credit,
    pub feedback: Vec<Feedback>,
    /// For `Review`, the most likely reading of the answer and the mark that this reading would get.
    pub best_reading: Option<(Feedback, Box<Assessment>)>,
}

impl Assessment {
    /// An assessment that earns half of the points if its verdict is `Partial`.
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

    /// Sends the answer to a person, with `doubt` as the reason.
    pub fn review(doubt: Doubt, best_reading: Option<(Feedback, Assessment)>) -> Self {
        let best_reading = best_reading.map(|(reading, assessment)| (reading, Box::new(assessment)));
        Self { best_reading, ..Self::new(Verdict::Review, [Feedback::Doubt(doubt)]) }
    }

    /// Whether the verdict is `Correct`, `Unsimplified` or `Partial`.
    pub fn earns(&self) -> bool {
        self.verdict <= Verdict::Partial
    }
}

impl Assessment {
    /// Whether the text is the kind of answer that was asked for. `None` if it is blank or was not read.
    pub fn is_of_kind(&self) -> Option<bool> {
        let says = |is_wanted: fn(&Feedback) -> bool| self.feedback.iter().any(is_wanted);
        if says(|item| {
            matches!(
                item,
                Feedback::Blank
                    | Feedback::Essay
                    | Feedback::TooLarge
                    | Feedback::TooHard
                    | Feedback::Doubt(Doubt::TooLong)
            )
        }) {
            return None;
        }
        let is_other_kind = says(|item| {
            matches!(item, Feedback::DrawingForValue | Feedback::ValueForDrawing | Feedback::ValueForOptions)
        });
        let has_no_claim = self.best_reading.is_none() && says(|item| matches!(item, Feedback::Doubt(Doubt::NoClaim)));
        Some(self.verdict != Verdict::Unreadable && !is_other_kind && !has_no_claim)
    }
}
