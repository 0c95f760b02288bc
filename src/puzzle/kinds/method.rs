//! The credit for what a working shows.

use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::working::{Method, Slip};
use crate::puzzle::points::Credit;
use crate::puzzle::remark::Remark;
use crate::puzzle::verdict::{Mark, Verdict};

/// What a set and a question ask of a working.
#[derive(Clone, Copy)]
pub(super) struct Scheme {
    /// The credit for the right result with no method.
    pub bare_result: Credit,
    pub min_steps: usize,
}

/// A mark, with the reason why a person must confirm it if there is one.
type Proposal = (Mark, Option<Doubt>);

impl Scheme {
    /// `is_notation` says that the working is valid notation, and so cannot have been misread.
    pub fn mark(self, method: Method, is_notation: bool) -> Mark {
        let (mark, doubt) = if method.is_right { self.right_result(&method) } else { wrong_result(&method) };
        // A false statement that is no step of the method may be our own misreading.
        let is_suspect = |slip: &&Slip| method.may_be_misread || slip.is_unplaced && (method.has_words || !is_notation);
        let suspect = method.slips.iter().filter(|slip| slip.after.is_some()).find(is_suspect);
        let suspect = suspect
            .map(|slip| Doubt::SuspectStep(format!("{} = {}", slip.before, slip.after.as_deref().unwrap_or_default())));
        match method.doubt.or(suspect).or(doubt) {
            Some(doubt) => {
                Mark::review(doubt, Some((Remark::Summary { result: method.result, steps: method.steps }, mark)))
            }
            None => mark,
        }
    }

    pub fn no_method(self) -> Mark {
        right_with(self.bare_result, Remark::NoMethod)
    }

    /// The credit for a right result with some of the method. It is never less than that for none.
    pub fn some_method(self) -> Credit {
        self.bare_result.max(Credit::HALF)
    }

    /// The credit for a right result after a false step and no true one. It is never more than that for no step.
    pub fn false_method(self) -> Credit {
        self.bare_result.min(Credit::HALF)
    }

    fn right_result(self, method: &Method) -> Proposal {
        let has_method = method.steps > 0 && method.is_complete || self.min_steps == 0;
        if let Some(slip) = method.slips.first() {
            let credit = match method.steps {
                steps if has_method => Credit::of_steps(steps.saturating_sub(method.slips.len()), method.slips.len()),
                0 => self.false_method(),
                _ => Credit::HALF,
            };
            return (Mark::partial(credit, [Remark::RightEnd, false_step(slip)]), None);
        }
        let unplaced = method.has_unplaced_work.then_some(Doubt::UnplacedSteps);
        match method.steps {
            _ if has_method && !method.is_finished => {
                (Mark::new(Verdict::Unsimplified, [Remark::UnfinishedEnd(method.result.clone())]), None)
            }
            steps if has_method && steps >= self.min_steps => (Mark::correct(), None),
            found if has_method => {
                (right_with(self.some_method(), Remark::TooFewSteps { found, least: self.min_steps }), unplaced)
            }
            0 => (self.no_method(), unplaced),
            // One step that fits may be padding that fits by chance.
            1 => (right_with(self.bare_result, Remark::PartsMissing), unplaced),
            // The missing part may be in the words.
            _ => (
                right_with(self.some_method(), Remark::PartsMissing),
                unplaced.or(method.has_words.then_some(Doubt::UnplacedSteps)),
            ),
        }
    }
}

/// With `bare-result: 1`, a right result needs no method.
fn right_with(credit: Credit, remark: Remark) -> Mark {
    if credit == Credit::FULL { Mark::correct() } else { Mark::partial(credit, [Remark::RightEnd, remark]) }
}

fn wrong_result(method: &Method) -> Proposal {
    let remarks = [Remark::WrongEnd(method.result.clone())].into_iter().chain(method.slips.first().map(false_step));
    let adds_heights = method.slips.iter().any(|slip| slip.is_ordinary_sum);
    match &method.slips[..] {
        // Whether that is a slip or the wrong method is for a teacher to say, unless it is all there is.
        _ if adds_heights && (method.steps < 2 || method.calculations < 2) => (
            Mark::wrong(remarks.chain([Remark::StalksAdded])),
            (method.calculations > 1).then_some(Doubt::SlipOrMethod),
        ),
        [slip] if method.follows_through && method.is_complete && (method.steps > 0 || slip.after.is_none()) => {
            let sound = method.steps - usize::from(slip.after.is_some());
            (Mark::partial(Credit::of_steps(sound, 1), remarks.chain([Remark::FollowedThrough])), None)
        }
        [_, _, ..] if method.steps > 0 => (Mark::partial(Credit::QUARTER, remarks), Some(Doubt::SeveralSlips)),
        _ if method.steps > 0 => (Mark::partial(Credit::HALF, remarks), Some(Doubt::UnplacedSteps)),
        _ => (Mark::wrong(remarks), method.has_unplaced_work.then_some(Doubt::UnplacedSteps)),
    }
}

fn false_step(slip: &Slip) -> Remark {
    match slip.after.clone() {
        Some(after) => Remark::FalseEquals { before: slip.before.clone(), after },
        None if slip.is_total => Remark::WrongTotal,
        None => Remark::WrongStep(slip.before.clone()),
    }
}
