//! `steps`: a working, marked for its method as well as its result.

use super::chain::Chains;
use super::finished::is_finished;
use super::{Judged, Marker, Proof, Proved, Unjudged, example, read_value};
use crate::base::budget::Budgeted;
use crate::base::{Code, Diagnostic, Language, Span};
use crate::eval::Engine;
use crate::lower::Scope;
use crate::position::Graph;
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::working::{Method, Slip, Working};
use crate::puzzle::points::Credit;
use crate::puzzle::remark::Remark;
use crate::puzzle::verdict::{Mark, Verdict};
use crate::puzzle::{Kind, Puzzle, Question};
use crate::syntax::Snippet;
use crate::value::Value;

struct Expected {
    value: Value,
    /// The credit for the right result with no method.
    bare_result: Credit,
}

pub(super) fn prove(proof: &mut Proof) -> Proved {
    let model = proof.model("steps: g (g2, g3) = g g = *2").map_err(|open| open.fixed_by(suggestion(proof)))?;
    let is_green = proof.puzzle.position.as_ref().is_none_or(Graph::is_green);
    let chains = Chains::read(model, proof.scope.with_heights(is_green), &mut proof.warnings)?;
    let (position, question) = (proof.position()?, proof.question);
    let value = proof.solve(|engine| engine.solver.value(position))?;
    let value = proof.engine.arena().export(value);
    let (mark, place) = proof.solve(|engine| chains.mark(position, &value, question.min_steps, engine))?;
    let message = format!("the model working for `{}` would not get full marks", question.id);
    if mark.verdict != Verdict::Correct {
        let help = format!(
            "write true steps that end on {}; `hackenbush explain` shows some",
            crate::base::text::quote(&value.to_string())
        );
        return Err(Diagnostic::new(Code::WrongAnswer, message, help)
            .at(place.unwrap_or(model.span), reasons(&mark))
            .into());
    }
    let expected = Expected { value, bare_result: Credit::HALF };
    // Students cannot use the set's `$names`, so a model that has them says nothing about their marks.
    let written = model.plain_text();
    let as_student =
        (!written.contains('$')).then(|| expected.judge(snippet(&written), proof.puzzle, question, &mut proof.engine));
    if let Some(mark) = as_student.and_then(Result::ok).filter(|mark| mark.verdict != Verdict::Correct) {
        let help = "show how each fork, cycle and sum is valued; `hackenbush explain` has such steps";
        proof
            .warnings
            .push(Diagnostic::new(Code::ThinWorking, message + " from a student", help).at(model.span, reasons(&mark)));
    }
    Ok(Box::new(Expected { bare_result: proof.bare_result, ..expected }))
}

fn snippet(text: &str) -> Snippet<'_> {
    Snippet::by_student(text, Span::whole(text))
}

fn reasons(mark: &Mark) -> String {
    let reason = |remark: &Remark| match remark {
        Remark::RightEnd => None,
        Remark::Doubt(doubt) => Some(doubt.text(Language::English)),
        _ => Some(remark.text(Language::English)),
    };
    mark.remarks.iter().filter_map(reason).collect::<Vec<_>>().join(" ")
}

/// The trace as a working, if `check` would accept it.
fn suggestion(proof: &mut Proof) -> Option<String> {
    let (position, question) = (proof.position().ok()?, proof.question);
    let trace = proof.engine.solver.trace(position).ok()?;
    let text = example::working(position, &trace)?;
    let chains =
        Chains::read(snippet(&text), Scope::of_student().with_heights(position.is_green()), &mut Vec::new()).ok()?;
    let (mark, _) = chains.mark(position, &trace.value, question.min_steps, &mut proof.engine).ok()?;
    (mark.verdict == Verdict::Correct).then_some(text)
}

/// What a working gets if it is read as chains in our notation.
struct AsChains {
    mark: Mark,
    is_single: bool,
    has_drawn_middle: bool,
}

impl Marker for Expected {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged {
        let position = puzzle.position.as_ref().ok_or_else(Vec::new)?;
        let chains = Chains::read(answer, Scope::of_student().with_heights(position.is_green()), &mut Vec::new());
        let as_chains = match chains {
            Ok(chains) => {
                let (mark, _) = chains.mark(position, &self.value, question.min_steps, engine)?;
                Ok(AsChains { mark, is_single: chains.is_single(), has_drawn_middle: chains.has_drawn_middle() })
            }
            Err(errors) => Err(errors),
        };
        let working = Working::parse(answer.text(), position).filter(|_| !answer.text().contains("where $"));
        let (right, half) = (engine.arena().import(&self.value)?, engine.budget().remaining() / 2);
        let method =
            working.as_ref().and_then(|working| engine.within(half, |engine| working.method(right, engine)).ok());
        let method = method.map(|method| {
            let result =
                method.result.as_deref().and_then(|result| read_value(snippet(result), Scope::of_student()).ok());
            let is_canonical = method.is_right && result.is_some_and(|result| is_finished(engine, &result) == Ok(true));
            Method { is_finished: method.is_finished || is_canonical, ..method }
        });
        match (working.zip(method), as_chains) {
            (None, Ok(chains)) => Ok(self.by_chains_alone(chains)),
            (None, Err(_)) => Ok(Mark::review(Doubt::TooLong, None)),
            (Some((working, _)), Err(_)) if working.declines() => {
                Ok(Mark::new(Verdict::Unreadable, [Remark::NoAnswer(Kind::Steps)]))
            }
            (Some((working, method)), Err(errors)) => {
                let is_cut_short = answer.text().trim_end().ends_with('=') || !working.is_well_formed();
                let is_broken = !working.has_words() && (method.result.is_none() || is_cut_short && method.steps == 0);
                if is_broken {
                    Err(Unjudged::Unread(errors))
                } else {
                    Ok(self.by_method(method, question.min_steps, working.has_words()))
                }
            }
            (Some((working, method)), Ok(chains)) => {
                Ok(self.by_both(method, chains, question.min_steps, working.has_words()))
            }
        }
    }
}

impl Expected {
    /// For a working or a position that is too large to match step by step.
    fn by_chains_alone(&self, chains: AsChains) -> Mark {
        match chains.mark.remarks[..] {
            [Remark::Correct] if !chains.has_drawn_middle => {
                Mark::review(Doubt::UnplacedSteps, Some((Remark::RightEnd, chains.mark)))
            }
            [Remark::RightEnd, Remark::NoMiddle { found: 0, .. }] => self.bare([Remark::RightEnd, Remark::NoMethod]),
            _ => chains.mark,
        }
    }

    /// In a single chain, `min-steps` counts the links, and every `=` is meant exactly.
    fn by_both(&self, mut method: Method, chains: AsChains, min_steps: usize, has_words: bool) -> Mark {
        let too_few = chains.mark.remarks.iter().find_map(|remark| match *remark {
            Remark::NoMiddle { found, .. } => Some(found),
            _ => None,
        });
        let is_false = |remark: &Remark| matches!(remark, Remark::NotDyadicLink(_));
        match (&chains.mark.remarks[..], too_few) {
            ([Remark::OnlyTheQuestion], _) if chains.is_single => return chains.mark,
            (remarks, _) if remarks.iter().any(is_false) && method.steps == 0 && chains.is_single => {
                return Mark { credit: self.bare_result.min(Credit::HALF), ..chains.mark };
            }
            ([_, _], Some(0)) if chains.is_single && method.is_right => {
                return self.bare([Remark::RightEnd, Remark::NoMethod]);
            }
            ([_, _], Some(_)) if chains.is_single && method.steps > 0 => {
                return Mark { credit: self.bare_result.max(Credit::HALF), ..chains.mark };
            }
            _ => {}
        }
        if chains.mark.verdict == Verdict::Correct && method.steps > 0 {
            method.steps = method.steps.max(min_steps);
        }
        if method.result.is_none() {
            return self.by_chains_alone(chains);
        }
        // A true chain of drawings that skips too much is for a teacher to judge.
        let is_true_chain = chains.mark.verdict == Verdict::Correct && chains.has_drawn_middle;
        method.has_unplaced_work |= is_true_chain;
        self.by_method(method, min_steps, has_words)
    }

    fn by_method(&self, method: Method, min_steps: usize, has_words: bool) -> Mark {
        let Some(result) = method.result.clone() else { return Mark::review(Doubt::NoClaim, None) };
        let (mark, doubt) = if method.is_right {
            self.with_right_result(&method, &result, min_steps, has_words)
        } else {
            with_wrong_result(&method, &result)
        };
        // Among words, a false statement that is no step of the method may be our own misreading.
        let suspect =
            method.slips.iter().find(|slip| !slip.is_placed && (has_words || method.is_complete && method.steps > 0));
        let suspect = suspect
            .map(|slip| Doubt::SuspectStep(format!("{} = {}", slip.before, slip.after.as_deref().unwrap_or_default())));
        match method.doubt.or(suspect).or(doubt) {
            Some(doubt) => Mark::review(doubt, Some((Remark::Summary { result, steps: method.steps }, mark))),
            None => mark,
        }
    }

    fn with_right_result(
        &self,
        method: &Method,
        result: &str,
        min_steps: usize,
        has_words: bool,
    ) -> (Mark, Option<Doubt>) {
        let unplaced = method.has_unplaced_work.then_some(Doubt::UnplacedSteps);
        let has_method = method.steps > 0 && method.is_complete || min_steps == 0;
        let some_method = self.bare_result.max(Credit::HALF);
        match method.slips.first() {
            Some(slip) if has_method => (
                Mark::partial(
                    Credit::of_steps(method.steps.saturating_sub(method.slips.len()), method.slips.len()),
                    [Remark::RightEnd, false_step(slip)],
                ),
                None,
            ),
            Some(slip) => {
                let credit = if method.steps > 0 { Credit::HALF } else { self.bare_result.min(Credit::HALF) };
                (Mark::partial(credit, [Remark::RightEnd, false_step(slip)]), None)
            }
            None if has_method && !method.is_finished => {
                (Mark::new(Verdict::Unsimplified, [Remark::UnfinishedEnd(result.into())]), None)
            }
            None if has_method && method.steps >= min_steps => (Mark::correct(), None),
            None if has_method => {
                let too_few = Remark::TooFewSteps { found: method.steps, least: min_steps };
                (settled(some_method, [Remark::RightEnd, too_few]), unplaced)
            }
            None if method.steps > 1 => (
                settled(some_method, [Remark::RightEnd, Remark::PartsMissing]),
                unplaced.or(has_words.then_some(Doubt::UnplacedSteps)),
            ),
            None if method.steps == 1 => (self.bare([Remark::RightEnd, Remark::PartsMissing]), unplaced),
            None => (self.bare([Remark::RightEnd, Remark::NoMethod]), unplaced),
        }
    }

    fn bare(&self, remarks: [Remark; 2]) -> Mark {
        settled(self.bare_result, remarks)
    }
}

/// With `bare-result: 1`, a right result needs no method.
fn settled(credit: Credit, remarks: [Remark; 2]) -> Mark {
    if credit == Credit::FULL { Mark::correct() } else { Mark::partial(credit, remarks) }
}

fn with_wrong_result(method: &Method, result: &str) -> (Mark, Option<Doubt>) {
    let remarks = [Remark::WrongEnd(result.into())].into_iter().chain(method.slips.first().map(false_step));
    let is_misconceived =
        method.slips.iter().any(|slip| slip.is_ordinary_sum) && (method.steps < 2 || method.calculations < 2);
    match &method.slips[..] {
        _ if is_misconceived => {
            // Whether that is a slip or the wrong method is for a teacher to say, unless it is all there is.
            (
                Mark::wrong(remarks.chain([Remark::StalksAdded])),
                (method.calculations > 1).then_some(Doubt::SlipOrMethod),
            )
        }
        [slip] if method.follows_through && method.is_complete && (method.steps > 0 || slip.after.is_none()) => {
            let sound = method.steps - usize::from(slip.after.is_some());
            (Mark::partial(Credit::of_steps(sound, 1), remarks.chain([Remark::FollowedThrough])), None)
        }
        slips if method.steps > 0 => {
            let credit = if slips.len() > 1 { Credit::QUARTER } else { Credit::HALF };
            (Mark::partial(credit, remarks), Some(Doubt::UnplacedSteps))
        }
        _ => (Mark::wrong(remarks), method.has_unplaced_work.then_some(Doubt::UnplacedSteps)),
    }
}

fn false_step(slip: &Slip) -> Remark {
    match slip.after.clone() {
        Some(after) => Remark::FalseEquals { before: slip.before.clone(), after },
        None => Remark::WrongStep(slip.before.clone()),
    }
}
