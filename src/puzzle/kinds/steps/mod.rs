//! `steps`: a working, marked for its method as well as its result.
//!
//! A student's working is read twice: as chains in our notation, which proves every `=` exactly, and
//! as free text, which shows whether its steps belong to the position.

mod chain;
mod example;
mod method;

pub use chain::Chains;
pub use method::Scheme;

use super::Descriptor;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::i18n::Language;
use crate::lower::Scope;
use crate::position::Graph;
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::working::{Method, Working};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{AnswerChecker, Assessment, Feedback, Judged, Proof, Proved, is_finished, read_value};
use crate::puzzle::points::Credit;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::support::text::quote;
use crate::syntax::Snippet;
use crate::value::Value;

pub const STEPS: Descriptor =
    Descriptor { kind: Kind { own_options: &["min-steps"], ..Kind::new("steps", AnswerType::Working) }, prove };

struct Expected {
    value: Value,
    scheme: Scheme,
}

fn prove(proof: &mut Proof) -> Proved {
    let model = proof.model("steps: g (g2, g3) = g g = *2").map_err(|open| open.fixed_by(suggestion(proof)))?;
    let is_green = proof.puzzle.position.as_ref().is_none_or(Graph::is_green);
    let chains = Chains::read(model, proof.scope.with_heights(is_green), &mut proof.warnings)?;
    let (position, question) = (proof.position()?, proof.question);
    let value = proof.solve(|engine| engine.position_value(position))?;
    let value = proof.engine.arena().export(value);
    let (assessment, place) = proof.solve(|engine| chains.assess(position, &value, question.min_steps, engine))?;
    let message = format!("the model working for `{}` would not get full marks", question.id);
    if assessment.verdict != Verdict::Correct {
        let help =
            format!("write true steps that end on {}; `hackenbush explain` shows some", quote(&value.to_string()));
        return Err(Diagnostic::new(Code::WrongAnswer, message, help)
            .at(place.unwrap_or(model.span), reasons(&assessment))
            .into());
    }
    let expected = Expected { value, scheme: Scheme { bare_result: proof.bare_result, min_steps: question.min_steps } };
    let as_student = chains
        .without_names()
        .map(|text| expected.judge(Snippet::of_answer(&text), proof.puzzle, question, &mut proof.engine));
    if let Some(assessment) =
        as_student.and_then(Result::ok).filter(|assessment| assessment.verdict != Verdict::Correct)
    {
        let help = "show how each fork, cycle and sum is valued; `hackenbush explain` has such steps";
        let note = Diagnostic::new(Code::ThinWorking, message + " from a student", help);
        proof.warnings.push(note.at(model.span, reasons(&assessment)));
    }
    Ok(Box::new(expected))
}

fn reasons(assessment: &Assessment) -> String {
    let reason = |remark: &Feedback| match remark {
        Feedback::RightEnd => None,
        Feedback::Doubt(doubt) => Some(doubt.text(Language::ENGLISH)),
        _ => Some(remark.text(Language::ENGLISH)),
    };
    assessment.feedback.iter().filter_map(reason).collect::<Vec<_>>().join(" ")
}

/// The trace as a working, if `check` would accept it.
fn suggestion(proof: &mut Proof) -> Option<String> {
    let (position, question) = (proof.position().ok()?, proof.question);
    let trace = proof.engine.trace(position).ok()?;
    let text = example::working(position, &trace)?;
    let scope = Scope::of_student().with_heights(position.is_green());
    let chains = Chains::read(Snippet::of_answer(&text), scope, &mut Vec::new()).ok()?;
    let (assessment, _) = chains.assess(position, &trace.value, question.min_steps, &mut proof.engine).ok()?;
    (assessment.verdict == Verdict::Correct).then_some(text)
}

impl AnswerChecker for Expected {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, _: &Question, engine: &mut Engine) -> Judged {
        let position = puzzle.position.as_ref().ok_or_else(Vec::new)?;
        // Only our own notation has shared parts.
        let working = Working::parse(answer.text(), position).filter(|_| !answer.text().contains("where $"));
        let errors = match Chains::read(answer, Scope::of_student().with_heights(position.is_green()), &mut Vec::new())
        {
            Ok(chains) => {
                let (assessment, _) = chains.assess(position, &self.value, self.scheme.min_steps, engine)?;
                return Ok(match working.and_then(|working| self.method(&working, engine).ok()?) {
                    Some(method) => self.chains_with_method(&chains, assessment, method),
                    None => self.chains_alone(&chains, assessment),
                });
            }
            Err(errors) => errors,
        };
        let Some(working) = working else { return Ok(Assessment::review(Doubt::TooLong, None)) };
        let is_broken = answer.text().trim_end().ends_with('=') || !working.is_well_formed();
        match self.method(&working, engine)? {
            _ if working.declines() => {
                Ok(Assessment::new(Verdict::Unreadable, [Feedback::NoAnswer(AnswerType::Working)]))
            }
            Some(method) if method.has_words || method.steps > 0 || !is_broken => Ok(self.scheme.assess(method, false)),
            // Signs that we do not know, on the way to a value, may be another book's notation.
            Some(method) if working.ends_on_value() => {
                Ok(self.scheme.assess(Method { has_unplaced_work: true, ..method }, false))
            }
            None if working.has_words() => Ok(Assessment::review(Doubt::NoClaim, None)),
            _ => Err(errors.into()),
        }
    }
}

impl Expected {
    fn method(&self, working: &Working, engine: &mut Engine) -> BudgetResult<Option<Method>> {
        let (right, half) = (engine.arena().import(&self.value)?, engine.budget().remaining() / 2);
        let Some(mut method) = engine.within(half, |engine| working.method(right, engine))? else { return Ok(None) };
        // A form in braces is finished if it is canonical.
        if let Ok(result) = read_value(Snippet::of_answer(&method.result), Scope::of_student()) {
            method.is_finished |= method.is_right && is_finished(engine, &result)?;
        }
        Ok(Some(method))
    }

    /// For a working or a position that is too large to match step by step.
    fn chains_alone(&self, chains: &Chains, assessment: Assessment) -> Assessment {
        match assessment.feedback[..] {
            [Feedback::Correct] if !chains.has_drawn_middle() && self.scheme.min_steps > 0 => {
                Assessment::review(Doubt::UnplacedSteps, Some((Feedback::RightEnd, assessment)))
            }
            [Feedback::RightEnd, Feedback::NoMiddle { found: 0, .. }] => self.scheme.no_method(),
            _ => assessment,
        }
    }

    /// In a single chain `min-steps` counts the links, so its own mark stands where it has too few.
    fn chains_with_method(&self, chains: &Chains, assessment: Assessment, mut method: Method) -> Assessment {
        let has_no_value = |remark: &Feedback| matches!(remark, Feedback::NotDyadicLink(_));
        match &assessment.feedback[..] {
            [Feedback::Correct] => {
                method.steps = if method.steps > 0 { method.steps.max(self.scheme.min_steps) } else { 0 };
                // A true chain of drawings that skips too much is for a teacher to judge.
                method.has_unplaced_work |= chains.has_drawn_middle();
            }
            _ if !chains.is_single() => {}
            [Feedback::OnlyTheQuestion] => return assessment,
            [Feedback::RightEnd, Feedback::NoMiddle { found: 0, .. }] => return self.scheme.no_method(),
            [Feedback::RightEnd, Feedback::NoMiddle { .. }] if method.steps > 0 => {
                let credit = self.scheme.some_method();
                return if credit == Credit::FULL {
                    Assessment::correct()
                } else {
                    Assessment { credit, ..assessment }
                };
            }
            feedback if feedback.iter().any(has_no_value) && method.steps == 0 => {
                return Assessment { credit: self.scheme.false_method(), ..assessment };
            }
            _ => {}
        }
        self.scheme.assess(method, true)
    }
}
