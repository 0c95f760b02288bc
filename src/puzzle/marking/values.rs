//! Proves and marks the questions whose answer is one value, such as `value`, `nim` and `weight`.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, JudgeResult};
use super::feedback::Feedback;
use super::misconceptions::{self, Misconception, WrongValue};
use super::notation::read_value;
use super::proof::{Proof, ProofResult, subject_of};
use super::simplest_form::{adds_to_braces, is_simplified};
use super::summands::Summands;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::lower::{Expression, Scope};
use crate::puzzle::answers::Doubt;
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::syntax::Snippet;
use crate::value::{Arena, ExactValue, GameId};

/// The parts of proving and marking that differ between the kinds of question whose answer is one value.
#[derive(Clone, Copy)]
pub struct ValueQuestion {
    /// How a diagnostic introduces the right answer, as in `the value is`.
    pub label: &'static str,
    /// Works out the right answer from the value of a finite position or game.
    pub compute: fn(&mut Arena, GameId) -> BudgetResult<GameId>,
    /// Identifies the common mistake behind a wrong answer. It returns `None` if no known mistake fits.
    pub diagnose: fn(&mut Engine, &WrongValue) -> BudgetResult<Option<Misconception>>,
}

/// Marks students' answers against the right value.
struct ExpectedValue {
    value: ExactValue,
    method: ValueQuestion,
}

/// Checks the stated value against the computed value, and warns if it is right but not simplified.
pub fn prove_value(proof: &mut Proof, method: ValueQuestion) -> ProofResult {
    let (question, is_infinite) = (proof.question, proof.puzzle.subject.as_ref().is_some_and(Expression::is_infinite));
    let is_grundy_number = question.kind.answer == AnswerType::GrundyNumber;
    // If the subject has errors, it may have been meant to be infinite.
    let scope = proof.scope.with_heights(is_grundy_number).with_infinite(is_infinite || proof.puzzle.subject.is_none());
    let stated = proof.stated.map(|stated| read_value(stated, scope)).transpose()?;
    let subject = proof.subject()?;
    let value: ExactValue = proof.solve(|engine| {
        if is_infinite {
            return Ok(engine.infinite_value(&subject)?.into());
        }
        let answer = engine.value(&subject).and_then(|value| (method.compute)(engine.arena(), value))?;
        Ok(engine.arena().export(answer).into())
    })?;
    let right_text = as_grundy_number(&value, question).map_or_else(|| value.to_string(), |number| number.to_string());
    let error = proof.wrong_answer_error(method.label, &right_text);
    let Some(stated) = stated else { return Err(error.into()) };
    if proof.solve(|engine| engine.exact_value(&stated))?.0 != value {
        return Err(error.into());
    }
    let must_be_simplified = !question.any_form || is_copy(&stated, proof.puzzle);
    if must_be_simplified && is_finished(&stated, &value, proof.puzzle, &mut proof.engine) == Ok(false) {
        let message = format!("the stated answer to `{}` is right, but not simplified", question.id);
        proof.warnings.push(Diagnostic { code: Code::Unsimplified, message, ..error });
    }
    Ok(Box::new(ExpectedValue { value, method }))
}

/// The size of the nimber `value`, if the question asks for a Grundy number.
fn as_grundy_number(value: &ExactValue, question: &Question) -> Option<u64> {
    value.as_short()?.as_nimber().filter(|_| question.kind.answer == AnswerType::GrundyNumber)
}

/// Whether the answer repeats the puzzle's `game`, in any order or spelling.
fn is_copy(answer: &Expression, puzzle: &Puzzle) -> bool {
    let game = puzzle.subject.as_ref().filter(|_| puzzle.game_text.is_some());
    game.is_some_and(|game| Summands::of(answer).contains(&Summands::of(game)))
}

/// Whether a right answer is in its simplest form. A sum such as `{4|0} + 1` will do for a drawing. For a game, adding
/// it up is the exercise.
fn is_finished(answer: &Expression, value: &ExactValue, puzzle: &Puzzle, engine: &mut Engine) -> BudgetResult<bool> {
    let is_printed_as_sum = value.as_short().is_none_or(|value| !value.to_string().starts_with(['{', '+']));
    let must_add = puzzle.game_text.is_some() && !is_printed_as_sum && adds_to_braces(answer, is_copy(answer, puzzle));
    Ok(!must_add && is_simplified(engine, answer)?)
}

impl AnswerChecker for ExpectedValue {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        let is_grundy_number = question.kind.answer == AnswerType::GrundyNumber;
        let scope = Scope::of_student().with_heights(is_grundy_number).with_infinite(self.takes_infinite(puzzle));
        let expression = match read_value(answer, scope) {
            Err(errors) if errors.iter().any(|error| error.code == Code::MisplacedDrawing) => {
                return Ok(Assessment::wrong([Feedback::DrawingForValue]));
            }
            read => read?,
        };
        let (given, _) = engine.exact_value(&expression)?;
        if given == self.value {
            let is_copy = is_copy(&expression, puzzle);
            return Ok(match question.any_form && !is_copy || is_finished(&expression, &self.value, puzzle, engine)? {
                true => Assessment::correct(),
                false if is_copy => Assessment::wrong([Feedback::CopiedGame]),
                false => Assessment::new(Verdict::Unsimplified, [Feedback::Unsimplified]),
            });
        }
        if let ExactValue::Long(right) = &self.value
            && right.is_approximated_by(answer.text())
        {
            return Ok(Assessment::review(Doubt::Rounded, None));
        }
        let misconception = self.diagnose(&given, puzzle, question, engine).ok().flatten();
        let reading = as_grundy_number(&given, question).map_or(Feedback::ReadValue(given), Feedback::ReadGrundyNumber);
        Ok(Assessment::wrong([reading].into_iter().chain(misconception.map(Feedback::Misconception))))
    }

    fn takes_infinite(&self, puzzle: &Puzzle) -> bool {
        puzzle.subject.as_ref().is_some_and(Expression::is_infinite)
    }
}

impl ExpectedValue {
    /// The common mistake that gives the wrong value `given`, if there is one.
    fn diagnose(
        &self,
        given: &ExactValue,
        puzzle: &Puzzle,
        question: &Question,
        engine: &mut Engine,
    ) -> BudgetResult<Option<Misconception>> {
        let Some(subject) = subject_of(puzzle, question) else { return Ok(None) };
        let (Some(given), Some(right), false) = (given.as_short(), self.value.as_short(), subject.is_infinite()) else {
            return misconceptions::diagnose_infinite(engine, &subject, given, &self.value);
        };
        let (given, right) = (engine.arena().import(given)?, engine.arena().import(right)?);
        for (misconception, value) in misconceptions::other_positions(engine, puzzle, question)? {
            if (self.method.compute)(engine.arena(), value) == Ok(given) {
                return Ok(Some(misconception));
            }
        }
        (self.method.diagnose)(engine, &WrongValue { subject: &subject, rules: puzzle.rules, given, right })
    }
}
