//! The mark scheme for `steps` questions, which turns the summary of a working into a verdict, credit and feedback.
//!
//! A slip is a false step. A step is unmatched if it corresponds to no part of the position. A working follows through
//! if its wrong result is the right consequence of the student's own earlier slip.

use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::working::{Slip, WorkingSummary};
use crate::puzzle::marking::misconceptions::Misconception;
use crate::puzzle::marking::{Assessment, Feedback};
use crate::puzzle::points::Credit;
use crate::puzzle::verdict::Verdict;

/// The settings of the set and the question that decide how a working is marked.
#[derive(Clone, Copy)]
pub struct MarkScheme {
    /// The credit for the right result with no method.
    pub bare_result: Credit,
    /// The fewest steps that earn full marks. With zero, a right result needs no method.
    pub min_steps: usize,
}

/// A proposed mark, with the reason why the teacher must confirm it, if there is one.
type ProposedMark = (Assessment, Option<Doubt>);

impl MarkScheme {
    /// Marks a working, or sends it to review with a proposed mark. `is_notation` says that the working is valid
    /// Hackenbush notation, and so its arithmetic cannot have been misread.
    pub fn assess(self, summary: WorkingSummary, is_notation: bool) -> Assessment {
        let (assessment, doubt) =
            if summary.is_right { self.mark_right_result(&summary) } else { mark_wrong_result(&summary) };
        // A false equation that is not a step of the method may be a misreading of the text, so the teacher must check
        // it.
        let is_suspect =
            |slip: &&Slip| summary.may_be_misread || slip.is_unmatched && (summary.has_words || !is_notation);
        let suspect = summary.slips.iter().filter(|slip| slip.after.is_some()).find(is_suspect);
        let suspect = suspect
            .map(|slip| Doubt::SuspectStep(format!("{} = {}", slip.before, slip.after.as_deref().unwrap_or_default())));
        match summary.doubt.or(suspect).or(doubt) {
            Some(doubt) => Assessment::review(
                doubt,
                Some((Feedback::Summary { result: summary.result, steps: summary.steps }, assessment)),
            ),
            None => assessment,
        }
    }

    /// The mark for a right result with no method.
    pub fn bare_result_assessment(self) -> Assessment {
        right_result_with_credit(self.bare_result, Feedback::NoMethod)
    }

    /// The credit for a right result with some of the method. It is never less than the credit for a bare result.
    pub fn partial_method_credit(self) -> Credit {
        self.bare_result.max(Credit::HALF)
    }

    /// The credit for a right result after a false step and no true step. It is never more than the credit for a bare
    /// result.
    pub fn false_step_credit(self) -> Credit {
        self.bare_result.min(Credit::HALF)
    }

    /// Proposes a mark for a working whose final result is right.
    fn mark_right_result(self, summary: &WorkingSummary) -> ProposedMark {
        let has_method = summary.steps > 0 && summary.is_complete || self.min_steps == 0;
        if let Some(slip) = summary.slips.first() {
            let credit = match summary.steps {
                steps if has_method => Credit::of_steps(steps.saturating_sub(summary.slips.len()), summary.slips.len()),
                0 => self.false_step_credit(),
                _ => Credit::HALF,
            };
            return (Assessment::partial(credit, [Feedback::RightResult, slip_feedback(slip)]), None);
        }
        let unmatched = summary.has_unmatched_work.then_some(Doubt::UnmatchedSteps);
        match summary.steps {
            _ if has_method && !summary.is_simplified => {
                (Assessment::new(Verdict::Unsimplified, [Feedback::UnsimplifiedResult(summary.result.clone())]), None)
            }
            steps if has_method && steps >= self.min_steps => (Assessment::correct(), None),
            found if has_method => (
                right_result_with_credit(
                    self.partial_method_credit(),
                    Feedback::TooFewSteps { found, least: self.min_steps },
                ),
                unmatched,
            ),
            0 => (self.bare_result_assessment(), unmatched),
            // A single matching step may be padding that matches by chance.
            1 => (right_result_with_credit(self.bare_result, Feedback::PartsMissing), unmatched),
            // The missing part may be in the words.
            _ => (
                right_result_with_credit(self.partial_method_credit(), Feedback::PartsMissing),
                unmatched.or(summary.has_words.then_some(Doubt::UnmatchedSteps)),
            ),
        }
    }
}

/// The mark for a right result that earns `credit`. Full credit, as with `bare-result: 1`, makes it simply correct.
fn right_result_with_credit(credit: Credit, feedback: Feedback) -> Assessment {
    if credit == Credit::FULL {
        Assessment::correct()
    } else {
        Assessment::partial(credit, [Feedback::RightResult, feedback])
    }
}

/// Proposes a mark for a working whose final result is wrong.
fn mark_wrong_result(summary: &WorkingSummary) -> ProposedMark {
    let feedback =
        [Feedback::WrongResult(summary.result.clone())].into_iter().chain(summary.slips.first().map(slip_feedback));
    let adds_heights = summary.slips.iter().any(|slip| slip.is_ordinary_sum);
    match &summary.slips[..] {
        // Adding heights that should be nim-added may be a slip or the wrong method. The teacher decides which, unless
        // it is the only calculation.
        _ if adds_heights && (summary.steps < 2 || summary.calculations < 2) => (
            Assessment::wrong(feedback.chain([Feedback::Misconception(Misconception::StalksAdded)])),
            (summary.calculations > 1).then_some(Doubt::SlipOrMethod),
        ),
        // A complete method with one slip that is followed through earns credit for its sound steps.
        [slip] if summary.follows_through && summary.is_complete && (summary.steps > 0 || slip.after.is_none()) => {
            let sound = summary.steps - usize::from(slip.after.is_some());
            (Assessment::partial(Credit::of_steps(sound, 1), feedback.chain([Feedback::FollowedThrough])), None)
        }
        // With several slips, or a wrong result that no single slip explains, the credit is only a proposal.
        [_, _, ..] if summary.steps > 0 => (Assessment::partial(Credit::QUARTER, feedback), Some(Doubt::SeveralSlips)),
        _ if summary.steps > 0 => (Assessment::partial(Credit::HALF, feedback), Some(Doubt::UnmatchedSteps)),
        _ => (Assessment::wrong(feedback), summary.has_unmatched_work.then_some(Doubt::UnmatchedSteps)),
    }
}

/// The feedback that points out a slip.
fn slip_feedback(slip: &Slip) -> Feedback {
    match slip.after.clone() {
        Some(after) => Feedback::FalseEquals { before: slip.before.clone(), after },
        None if slip.is_total => Feedback::WrongTotal,
        None => Feedback::WrongStep(slip.before.clone()),
    }
}
