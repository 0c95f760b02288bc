//! `steps`: a working, marked for its method as well as its result.
//!
//! A student's working is read twice: as chains in our notation, which proves every `=` exactly, and
//! as free text, which shows whether its steps belong to the position.

use super::chain::Chains;
use super::finished::is_finished;
use super::method::Scheme;
use super::{Judged, Marker, Proof, Proved, example, read_value};
use crate::base::budget::Budgeted;
use crate::base::text::quote;
use crate::base::{Code, Diagnostic, Language, Work};
use crate::eval::Engine;
use crate::lower::Scope;
use crate::position::Graph;
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::working::{Method, Working};
use crate::puzzle::points::Credit;
use crate::puzzle::remark::Remark;
use crate::puzzle::verdict::{Mark, Verdict};
use crate::puzzle::{Kind, Puzzle, Question};
use crate::syntax::Snippet;
use crate::value::Value;

struct Expected {
    value: Value,
    scheme: Scheme,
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
        let help =
            format!("write true steps that end on {}; `hackenbush explain` shows some", quote(&value.to_string()));
        return Err(Diagnostic::new(Code::WrongAnswer, message, help)
            .at(place.unwrap_or(model.span), reasons(&mark))
            .into());
    }
    let expected = Expected { value, scheme: Scheme { bare_result: proof.bare_result, min_steps: question.min_steps } };
    let as_student = chains
        .without_names()
        .map(|text| expected.judge(Snippet::of_answer(&text), proof.puzzle, question, &mut proof.engine));
    if let Some(mark) = as_student.and_then(Result::ok).filter(|mark| mark.verdict != Verdict::Correct) {
        let help = "show how each fork, cycle and sum is valued; `hackenbush explain` has such steps";
        let note = Diagnostic::new(Code::ThinWorking, message + " from a student", help);
        proof.warnings.push(note.at(model.span, reasons(&mark)));
    }
    Ok(Box::new(expected))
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
    let scope = Scope::of_student().with_heights(position.is_green());
    let chains = Chains::read(Snippet::of_answer(&text), scope, &mut Vec::new()).ok()?;
    let (mark, _) = chains.mark(position, &trace.value, question.min_steps, &mut proof.engine).ok()?;
    (mark.verdict == Verdict::Correct).then_some(text)
}

impl Marker for Expected {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, _: &Question, engine: &mut Engine) -> Judged {
        let position = puzzle.position.as_ref().ok_or_else(Vec::new)?;
        // Only our own notation has shared parts.
        let working = Working::parse(answer.text(), position).filter(|_| !answer.text().contains("where $"));
        let errors = match Chains::read(answer, Scope::of_student().with_heights(position.is_green()), &mut Vec::new())
        {
            Ok(chains) => {
                let (mark, _) = chains.mark(position, &self.value, self.scheme.min_steps, engine)?;
                return Ok(match working.and_then(|working| self.method(&working, engine).ok()?) {
                    Some(method) => self.chains_with_method(&chains, mark, method),
                    None => self.chains_alone(&chains, mark),
                });
            }
            Err(errors) => errors,
        };
        let Some(working) = working else { return Ok(Mark::review(Doubt::TooLong, None)) };
        let is_broken = answer.text().trim_end().ends_with('=') || !working.is_well_formed();
        match self.method(&working, engine)? {
            _ if working.declines() => Ok(Mark::new(Verdict::Unreadable, [Remark::NoAnswer(Kind::Steps)])),
            Some(method) if method.has_words || method.steps > 0 || !is_broken => Ok(self.scheme.mark(method, false)),
            // Signs that we do not know, on the way to a value, may be another book's notation.
            Some(method) if working.ends_on_value() => {
                Ok(self.scheme.mark(Method { has_unplaced_work: true, ..method }, false))
            }
            None if working.has_words() => Ok(Mark::review(Doubt::NoClaim, None)),
            _ => Err(errors.into()),
        }
    }
}

impl Expected {
    fn method(&self, working: &Working, engine: &mut Engine) -> Work<Option<Method>> {
        let (right, half) = (engine.arena().import(&self.value)?, engine.budget().remaining() / 2);
        let Some(mut method) = engine.within(half, |engine| working.method(right, engine))? else { return Ok(None) };
        // A form in braces is finished if it is canonical.
        if let Ok(result) = read_value(Snippet::of_answer(&method.result), Scope::of_student()) {
            method.is_finished |= method.is_right && is_finished(engine, &result)?;
        }
        Ok(Some(method))
    }

    /// For a working or a position that is too large to match step by step.
    fn chains_alone(&self, chains: &Chains, mark: Mark) -> Mark {
        match mark.remarks[..] {
            [Remark::Correct] if !chains.has_drawn_middle() && self.scheme.min_steps > 0 => {
                Mark::review(Doubt::UnplacedSteps, Some((Remark::RightEnd, mark)))
            }
            [Remark::RightEnd, Remark::NoMiddle { found: 0, .. }] => self.scheme.no_method(),
            _ => mark,
        }
    }

    /// In a single chain `min-steps` counts the links, so its own mark stands where it has too few.
    fn chains_with_method(&self, chains: &Chains, mark: Mark, mut method: Method) -> Mark {
        let has_no_value = |remark: &Remark| matches!(remark, Remark::NotDyadicLink(_));
        match &mark.remarks[..] {
            [Remark::Correct] => {
                method.steps = if method.steps > 0 { method.steps.max(self.scheme.min_steps) } else { 0 };
                // A true chain of drawings that skips too much is for a teacher to judge.
                method.has_unplaced_work |= chains.has_drawn_middle();
            }
            _ if !chains.is_single() => {}
            [Remark::OnlyTheQuestion] => return mark,
            [Remark::RightEnd, Remark::NoMiddle { found: 0, .. }] => return self.scheme.no_method(),
            [Remark::RightEnd, Remark::NoMiddle { .. }] if method.steps > 0 => {
                let credit = self.scheme.some_method();
                return if credit == Credit::FULL { Mark::correct() } else { Mark { credit, ..mark } };
            }
            remarks if remarks.iter().any(has_no_value) && method.steps == 0 => {
                return Mark { credit: self.scheme.false_method(), ..mark };
            }
            _ => {}
        }
        self.scheme.mark(method, true)
    }
}
