//! The `steps` question: a working, which is marked for its method as well as its result.
//!
//! A student's working is read twice. Reading it as chains in Hackenbush notation proves every `=` exactly. Reading it
//! as free text shows whether its steps belong to the position.

mod chain;
mod example;
mod scheme;

pub use chain::NotationChains;
pub use scheme::MarkScheme;

use super::KindDescriptor;
use super::options::RealOptions;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::engine::trace::Topic;
use crate::game::Rules;
use crate::i18n::Language;
use crate::lower::{Expression, Scope};
use crate::position::{Blocks, GROUND, Graph};
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::working::{Working, WorkingSummary};
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{
    AnswerChecker, Assessment, Feedback, JudgeResult, Proof, ProofResult, is_simplified, read_value,
};
use crate::puzzle::points::Credit;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::support::text::quote;
use crate::syntax::Snippet;
use crate::value::Value;

pub const STEPS: KindDescriptor =
    KindDescriptor { kind: Kind { own_options: &["min-steps"], ..Kind::new("steps", AnswerType::Working) }, prove };

/// Marks a student's working.
struct StepsChecker {
    /// The value of the position.
    value: Value,
    scheme: MarkScheme,
}

/// Checks that the author's model working is true and complete, and returns the checker for students' answers. Also
/// warns if the same working would not earn full marks from a student.
fn prove(proof: &mut Proof) -> ProofResult {
    let model = proof
        .model("steps: g (g2, g3) = g g = *2")
        .map_err(|unanswered| unanswered.with_fix(suggest_working(proof)))?;
    let is_green = proof.puzzle.subject.is_none() || has_heights(proof.puzzle);
    let chains = NotationChains::read(model, proof.scope.with_heights(is_green), &mut proof.warnings)?;
    let (subject, question) = (proof.subject()?, proof.question);
    let value = proof.solve(|engine| engine.value(&subject))?;
    let value = proof.engine.arena().export(value);
    let (assessment, span) = proof.solve(|engine| chains.assess(&subject, &value, question.min_steps, engine))?;
    let message = format!("the model working for `{}` would not get full marks", question.id);
    if assessment.verdict != Verdict::Correct {
        let help =
            format!("write true steps that end on {}; `hackenbush explain` shows some", quote(&value.to_string()));
        return Err(Diagnostic::new(Code::WrongAnswer, message, help)
            .at(span.unwrap_or(model.span), reasons(&assessment))
            .into());
    }
    let checker =
        StepsChecker { value, scheme: MarkScheme { bare_result: proof.bare_result, min_steps: question.min_steps } };
    let as_student = chains
        .with_names_expanded()
        .map(|text| checker.judge(Snippet::of_answer(&text), proof.puzzle, question, &mut proof.engine));
    if let Some(assessment) =
        as_student.and_then(Result::ok).filter(|assessment| assessment.verdict != Verdict::Correct)
    {
        let help = "show how each fork, cycle and sum is valued; `hackenbush explain` has such steps";
        let warning = Diagnostic::new(Code::ThinWorking, message + " from a student", help);
        proof.warnings.push(warning.at(model.span, reasons(&assessment)));
    }
    Ok(Box::new(checker))
}

/// Whether whole numbers in a working are the heights of green stalks.
fn has_heights(puzzle: &Puzzle) -> bool {
    puzzle.position().is_some_and(Graph::is_green)
}

/// The reasons why a working loses marks, as English text for the author.
fn reasons(assessment: &Assessment) -> String {
    let reason = |feedback: &Feedback| match feedback {
        Feedback::RightResult => None,
        Feedback::Doubt(doubt) => Some(doubt.text(Language::ENGLISH)),
        _ => Some(feedback.text(Language::ENGLISH)),
    };
    assessment.feedback.iter().filter_map(reason).collect::<Vec<_>>().join(" ")
}

/// A model working made from the engine's trace, for `check --fix` to offer. Returns `None` if `check` would reject it.
fn suggest_working(proof: &mut Proof) -> Option<String> {
    let (subject, puzzle, min_steps) = (proof.subject().ok()?, proof.puzzle, proof.question.min_steps);
    let trace = proof.engine.explain(&subject, None, &[Topic::Value]).ok()?;
    let start = puzzle.game_text.clone().or_else(|| subject.graph.notation())?;
    let (value, scope) = (trace.value.as_ref()?.as_short()?, Scope::of_student().with_heights(has_heights(puzzle)));
    // If the steps make too short a chain, the options of each part are a link that always holds.
    let parts = puzzle.position().map_or_else(
        || vec![(*subject).clone()],
        |graph| Blocks::of(graph).parts().map(|runs| graph.extract(runs, GROUND).0.into()).collect(),
    );
    let half = proof.engine.budget().remaining() / 2;
    let options = proof.engine.with_work_limit(half, |engine| {
        parts
            .iter()
            .map(|part| Ok(RealOptions::of(part, engine)?.best_in_braces()))
            .collect::<BudgetResult<Vec<String>>>()
    });
    let by_options = options.ok().map(|options| format!("{start} = {} = {value}", options.join(" + ")));
    let mut candidates = example::workings(&start, &trace, puzzle.position().filter(|graph| graph.is_green()));
    candidates.extend(by_options);
    candidates.dedup();
    candidates.retain(|text| {
        let chains = NotationChains::read(Snippet::of_answer(text), scope, &mut Vec::new());
        let assessed = chains.ok().and_then(|chains| chains.assess(&subject, value, min_steps, &mut proof.engine).ok());
        assessed.is_some_and(|(assessment, _)| assessment.verdict == Verdict::Correct)
    });
    let checker =
        StepsChecker { value: value.clone(), scheme: MarkScheme { bare_result: proof.bare_result, min_steps } };
    let earns_full_marks = |text: &&String| {
        let assessment = checker.judge(Snippet::of_answer(text), puzzle, proof.question, &mut proof.engine);
        assessment.is_ok_and(|assessment| assessment.verdict == Verdict::Correct)
    };
    let working = candidates.iter().find(earns_full_marks).or(candidates.first())?;
    Some(example::in_lines(working, proof.source, proof.question.stated))
}

/// The position, if the usual reductions hold for it. Only then can a working in free text be matched to it.
fn reducible_position(puzzle: &Puzzle) -> Option<&Graph> {
    puzzle.position().filter(|position| puzzle.rules == Rules::Normal || position.is_green())
}

impl AnswerChecker for StepsChecker {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, _: &Question, engine: &mut Engine) -> JudgeResult {
        let subject = puzzle.subject.as_ref().ok_or_else(Vec::new)?;
        let Some(position) = reducible_position(puzzle) else {
            return Ok(self.assess_without_reductions(answer, subject, engine)?);
        };
        // The reader of free text does not understand parts that are named after `where`.
        let working = if answer.text().contains("where $") { None } else { Working::parse(answer.text(), position) };
        let errors = match NotationChains::read(
            answer,
            Scope::of_student().with_heights(position.is_green()),
            &mut Vec::new(),
        ) {
            Ok(chains) => {
                let (assessment, _) = chains.assess(subject, &self.value, self.scheme.min_steps, engine)?;
                // The chains can be marked alone, so running out of budget for the summary is not an error.
                let summary = working.and_then(|working| self.summarise(&working, engine).ok().flatten());
                return Ok(match summary {
                    Some(summary) => self.assess_chains_with_summary(&chains, assessment, summary),
                    None => self.assess_chains_alone(&chains, assessment),
                });
            }
            Err(errors) => errors,
        };
        // The answer is not valid notation, so it can be marked only as free text.
        let Some(working) = working else { return Ok(Assessment::review(Doubt::TooLong, None)) };
        let is_broken = answer.text().trim_end().ends_with('=') || !working.is_well_formed();
        match self.summarise(&working, engine)? {
            _ if working.declines() => {
                Ok(Assessment::new(Verdict::Unreadable, [Feedback::NoAnswer(AnswerType::Working)]))
            }
            Some(summary) if summary.has_words || summary.steps > 0 || !is_broken => {
                Ok(self.scheme.assess(summary, false))
            }
            // Unknown signs in a calculation that ends on a value may be another book's notation.
            Some(summary) if working.ends_on_value() => {
                Ok(self.scheme.assess(WorkingSummary { has_unmatched_work: true, ..summary }, false))
            }
            None if working.has_words() => Ok(Assessment::review(Doubt::NoClaim, None)),
            _ => Err(errors.into()),
        }
    }
}

impl StepsChecker {
    /// Marks a working about a game or a Childish position. Only chains in the notation can be judged.
    fn assess_without_reductions(
        &self,
        answer: Snippet,
        subject: &Expression,
        engine: &mut Engine,
    ) -> BudgetResult<Assessment> {
        let Ok(chains) = NotationChains::read(answer, Scope::of_student(), &mut Vec::new()) else {
            return Ok(Assessment::review(Doubt::UnmatchedSteps, None));
        };
        let (assessment, _) = chains.assess(subject, &self.value, self.scheme.min_steps, engine)?;
        let has_method = chains.shows_options_or_parts(subject, engine)?;
        Ok(match assessment.verdict {
            Verdict::Correct if has_method => assessment,
            // A slip after a sound step, or in one of several chains, may deserve credit for the method.
            Verdict::Wrong | Verdict::Partial if has_method || !chains.is_single() => {
                Assessment::review(Doubt::UnmatchedSteps, None)
            }
            _ => self.assess_chains_alone(&chains, assessment),
        })
    }

    /// Analyses the working as free text, with half of the remaining budget. Returns `None` if it states no value.
    fn summarise(&self, working: &Working, engine: &mut Engine) -> BudgetResult<Option<WorkingSummary>> {
        let (right, half) = (engine.arena().import(&self.value)?, engine.budget().remaining() / 2);
        let Some(mut summary) = engine.with_work_limit(half, |engine| working.summarise(right, engine))? else {
            return Ok(None);
        };
        // A form in braces is finished if it is canonical.
        if let Ok(result) = read_value(Snippet::of_answer(&summary.result), Scope::of_student()) {
            summary.is_simplified |= summary.is_right && is_simplified(engine, &result)?;
        }
        Ok(Some(summary))
    }

    /// Adjusts the `assessment` of chains that could not be matched to the position step by step, as when either is too
    /// large.
    fn assess_chains_alone(&self, chains: &NotationChains, assessment: Assessment) -> Assessment {
        match assessment.feedback[..] {
            // Values alone, as in `1/4 + 1/4 = 1/2`, may have nothing to do with the position, so a teacher decides.
            [Feedback::Correct] if !chains.has_intermediate_drawing() && self.scheme.min_steps > 0 => {
                Assessment::review(Doubt::UnmatchedSteps, Some((Feedback::RightResult, assessment)))
            }
            [Feedback::RightResult, Feedback::TooFewLinks { found: 0, .. }] => self.scheme.bare_result_assessment(),
            _ => assessment,
        }
    }

    /// Combines the `assessment` of the chains with the `summary` of the same working as free text. In a single chain
    /// `min-steps` counts links, so the chain's own assessment stands if it has too few.
    fn assess_chains_with_summary(
        &self,
        chains: &NotationChains,
        assessment: Assessment,
        mut summary: WorkingSummary,
    ) -> Assessment {
        let has_no_value = |feedback: &Feedback| matches!(feedback, Feedback::NotDyadicLink(_));
        match &assessment.feedback[..] {
            [Feedback::Correct] => {
                // The chain has enough links, so one step that belongs to the position satisfies `min-steps`.
                if summary.steps > 0 {
                    summary.steps = summary.steps.max(self.scheme.min_steps);
                }
                // A true chain of drawings that skips too much is for a teacher to judge.
                summary.has_unmatched_work |= chains.has_intermediate_drawing();
            }
            _ if !chains.is_single() => {}
            [Feedback::OnlyTheQuestion] => return assessment,
            [Feedback::RightResult, Feedback::TooFewLinks { found: 0, .. }] => {
                return self.scheme.bare_result_assessment();
            }
            [Feedback::RightResult, Feedback::TooFewLinks { .. }] if summary.steps > 0 => {
                let credit = self.scheme.partial_method_credit();
                return if credit == Credit::FULL {
                    Assessment::correct()
                } else {
                    Assessment { credit, ..assessment }
                };
            }
            feedback if feedback.iter().any(has_no_value) && summary.steps == 0 => {
                return Assessment { credit: self.scheme.false_step_credit(), ..assessment };
            }
            _ => {}
        }
        self.scheme.assess(summary, true)
    }
}
