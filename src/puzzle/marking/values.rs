//! Proves and marks the questions whose answer is one value, such as `value`, `nim` and `weight`.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, JudgeResult};
use super::feedback::Feedback;
use super::misconceptions::GivenAndRight;
use super::notation::read_value;
use super::proof::{Proof, ProofResult};
use super::simplest_form::is_simplified;
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::lower::Scope;
use crate::position::Graph;
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetResult;
use crate::syntax::Snippet;
use crate::value::{GameId, Value};

/// A function that identifies the common mistake behind a wrong value. It returns `None` if no known mistake fits.
pub type Diagnose = fn(&mut Engine, &Graph, GivenAndRight) -> BudgetResult<Option<Feedback>>;

/// The parts of proving and marking that differ between the kinds of question whose answer is one value.
pub struct ValueQuestion {
    /// How a diagnostic introduces the right answer, as in `the value is`.
    pub label: &'static str,
    /// Works out the right answer for the position.
    pub compute: fn(&mut Proof, &Graph) -> Result<GameId, Vec<Diagnostic>>,
    pub diagnose: Diagnose,
}

/// Marks students' answers against the right value.
struct ExpectedValue {
    value: Value,
    diagnose: Diagnose,
}

/// Checks the stated value against the computed value, and warns if it is right but not simplified.
pub fn prove_value(proof: &mut Proof, question: ValueQuestion) -> ProofResult {
    let is_grundy_number = proof.question.kind.answer == AnswerType::GrundyNumber;
    let stated =
        proof.stated.map(|stated| read_value(stated, proof.scope.with_heights(is_grundy_number))).transpose()?;
    let right = (question.compute)(proof, proof.position()?)?;
    let value = proof.engine.arena().export(right);
    let label = question.label;
    let right_text = match value.as_nimber() {
        Some(grundy_number) if is_grundy_number => grundy_number.to_string(),
        _ => value.to_string(),
    };
    let Some(stated) = stated else {
        return Err(proof.wrong_answer_error(label, &right_text).into());
    };
    if proof.solve(|engine| engine.value(&stated))? != right {
        return Err(proof.wrong_answer_error(label, &right_text).into());
    }
    if !proof.question.any_form && is_simplified(&mut proof.engine, &stated) == Ok(false) {
        let message = format!("the stated answer to `{}` is right, but not simplified", proof.question.id);
        proof.warnings.push(Diagnostic {
            code: Code::Unsimplified,
            message,
            ..proof.wrong_answer_error(label, &right_text)
        });
    }
    Ok(Box::new(ExpectedValue { value, diagnose: question.diagnose }))
}

impl AnswerChecker for ExpectedValue {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        let is_grundy_number = question.kind.answer == AnswerType::GrundyNumber;
        let expression = match read_value(answer, Scope::of_student().with_heights(is_grundy_number)) {
            Err(errors) if errors.iter().any(|error| error.code == Code::MisplacedDrawing) => {
                return Ok(Assessment::wrong([Feedback::DrawingForValue]));
            }
            read => read?,
        };
        let (given, right) = (engine.value(&expression)?, engine.arena().import(&self.value)?);
        if given == right {
            let is_simplified = question.any_form || is_simplified(engine, &expression)?;
            return Ok(if is_simplified {
                Assessment::correct()
            } else {
                Assessment::new(Verdict::Unsimplified, [Feedback::Unsimplified])
            });
        }
        let value = engine.arena().export(given);
        let reading = match value.as_nimber() {
            Some(grundy_number) if is_grundy_number => Feedback::ReadGrundyNumber(grundy_number),
            _ => Feedback::ReadValue(value),
        };
        let misconception = puzzle
            .position
            .as_ref()
            .and_then(|position| (self.diagnose)(engine, position, GivenAndRight { given, right }).ok().flatten());
        Ok(Assessment::wrong([reading].into_iter().chain(misconception)))
    }
}
