//! The credit for what a working shows.

use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::working::{Method, Slip};
use crate::puzzle::marking::{Assessment, Feedback};
use crate::puzzle::points::Credit;
use crate::puzzle::verdict::Verdict;

/// What a set and a question ask of a working.
#[derive(Clone, Copy)]
pub struct Scheme {
    /// The credit for the right result with no method.
    pub bare_result: Credit,
    pub min_steps: usize,
}

/// A mark, with the reason why a person must confirm it if there is one.
type Proposal = (Assessment, Option<Doubt>);

impl Scheme {
    /// `is_notation` says that the working is valid notation, and so cannot have been misread.
    pub fn assess(self, method: Method, is_notation: bool) -> Assessment {
        let (assessment, doubt) = if method.is_right { self.right_result(&method) } else { wrong_result(&method) };
        // A false statement that is no step of the method may be our own misreading.
        let is_suspect = |slip: &&Slip| method.may_be_misread || slip.is_unplaced && (method.has_words || !is_notation);
        let suspect = method.slips.iter().filter(|slip| slip.after.is_some()).find(is_suspect);
        let suspect = suspect
            .map(|slip| Doubt::SuspectStep(format!("{} = {}", slip.before, slip.after.as_deref().unwrap_or_default())));
        match method.doubt.or(suspect).or(doubt) {
            Some(doubt) => Assessment::review(
                doubt,
                Some((Feedback::Summary { result: method.result, steps: method.steps }, assessment)),
            ),
            None => assessment,
        }
    }

    pub fn no_method(self) -> Assessment {
        right_with(self.bare_result, Feedback::NoMethod)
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
            return (Assessment::partial(credit, [Feedback::RightEnd, false_step(slip)]), None);
        }
        let unplaced = method.has_unplaced_work.then_some(Doubt::UnplacedSteps);
        match method.steps {
            _ if has_method && !method.is_finished => {
                (Assessment::new(Verdict::Unsimplified, [Feedback::UnfinishedEnd(method.result.clone())]), None)
            }
            steps if has_method && steps >= self.min_steps => (Assessment::correct(), None),
            found if has_method => {
                (right_with(self.some_method(), Feedback::TooFewSteps { found, least: self.min_steps }), unplaced)
            }
            0 => (self.no_method(), unplaced),
            // One step that fits may be padding that fits by chance.
            1 => (right_with(self.bare_result, Feedback::PartsMissing), unplaced),
            // The missing part may be in the words.
            _ => (
                right_with(self.some_method(), Feedback::PartsMissing),
                unplaced.or(method.has_words.then_some(Doubt::UnplacedSteps)),
            ),
        }
    }
}

/// With `bare-result: 1`, a right result needs no method.
fn right_with(credit: Credit, remark: Feedback) -> Assessment {
    if credit == Credit::FULL {
        Assessment::correct()
    } else {
        Assessment::partial(credit, [Feedback::RightEnd, remark])
    }
}

fn wrong_result(method: &Method) -> Proposal {
    let feedback = [Feedback::WrongEnd(method.result.clone())].into_iter().chain(method.slips.first().map(false_step));
    let adds_heights = method.slips.iter().any(|slip| slip.is_ordinary_sum);
    match &method.slips[..] {
        // Whether that is a slip or the wrong method is for a teacher to message, unless it is all there is.
        _ if adds_heights && (method.steps < 2 || method.calculations < 2) => (
            Assessment::wrong(feedback.chain([Feedback::StalksAdded])),
            (method.calculations > 1).then_some(Doubt::SlipOrMethod),
        ),
        [slip] if method.follows_through && method.is_complete && (method.steps > 0 || slip.after.is_none()) => {
            let sound = method.steps - usize::from(slip.after.is_some());
            (Assessment::partial(Credit::of_steps(sound, 1), feedback.chain([Feedback::FollowedThrough])), None)
        }
        [_, _, ..] if method.steps > 0 => (Assessment::partial(Credit::QUARTER, feedback), Some(Doubt::SeveralSlips)),
        _ if method.steps > 0 => (Assessment::partial(Credit::HALF, feedback), Some(Doubt::UnplacedSteps)),
        _ => (Assessment::wrong(feedback), method.has_unplaced_work.then_some(Doubt::UnplacedSteps)),
    }
}

fn false_step(slip: &Slip) -> Feedback {
    match slip.after.clone() {
        Some(after) => Feedback::FalseEquals { before: slip.before.clone(), after },
        None if slip.is_total => Feedback::WrongTotal,
        None => Feedback::WrongStep(slip.before.clone()),
    }
}
