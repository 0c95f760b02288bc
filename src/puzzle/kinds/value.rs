//! `value`, `nim` and `weight`: the questions whose answer is one value.

use super::{AnswerChecker, Judged, Proof, Proved};
use crate::diagnostics::{Code, Diagnostic};
use crate::engine::Engine;
use crate::lower::{self, Expression, Scope};
use crate::puzzle::Puzzle;
use crate::puzzle::marking::{Feedback, is_finished, misconceptions};
use crate::puzzle::question::{Kind, Question};
use crate::puzzle::verdict::{Assessment, Verdict};
use crate::syntax::{self, Snippet};
use crate::value::Value;

struct Expected(Value);

/// A value with no drawing anywhere in it.
pub fn read_value(snippet: Snippet, scope: Scope) -> Result<Expression, Vec<Diagnostic>> {
    let tree = syntax::parse(snippet)?;
    let refuse = |span| {
        let error = Diagnostic::new(
            Code::MisplacedDrawing,
            "a value is needed here, not a drawing",
            "write what it is worth, as in `3/4` or `*2`",
        );
        Err(error.at(span, "a drawing").into())
    };
    if let Some(span) = tree.first_edge {
        return refuse(span);
    }
    let expression = lower::lower(&tree, snippet.source, scope)?.expression;
    if expression.graph.runs.is_empty() { Ok(expression) } else { refuse(snippet.span) }
}

pub fn prove(proof: &mut Proof) -> Proved {
    let kind = proof.question.kind;
    let stated =
        proof.stated.map(|stated| read_value(stated, proof.scope.with_heights(kind == Kind::Nim))).transpose()?;
    let position = if kind == Kind::Nim { proof.green_position("`value`")? } else { proof.position()? };
    let mut right = proof.solve(|engine| engine.position_value(position))?;
    if kind == Kind::Weight {
        if !proof.engine.arena().is_all_small(right) {
            return Err(
                proof.unfit("an all-small position, such as one with only green edges on the ground", "`value`")
            );
        }
        right = proof.solve(|engine| engine.arena().weight(right))?;
    }
    let value = proof.engine.arena().export(right);
    let (what, text) = match (kind, value.as_nimber()) {
        (Kind::Nim, Some(height)) => ("the Grundy number is", height.to_string()),
        (Kind::Weight, _) => ("the atomic weight is", value.to_string()),
        _ => ("the value is", value.to_string()),
    };
    let Some(stated) = stated else {
        return Err(proof.should_be(what, &text).into());
    };
    if proof.solve(|engine| engine.value(&stated))? != right {
        return Err(proof.should_be(what, &text).into());
    }
    if !proof.question.any_form && is_finished(&mut proof.engine, &stated) == Ok(false) {
        let message = format!("the stated answer to `{}` is right, but not simplified", proof.question.id);
        proof.warnings.push(Diagnostic { code: Code::Unsimplified, message, ..proof.should_be(what, &text) });
    }
    Ok(Box::new(Expected(value)))
}

impl AnswerChecker for Expected {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> Judged {
        let expression = match read_value(answer, Scope::of_student().with_heights(question.kind == Kind::Nim)) {
            Err(errors) if errors.iter().any(|error| error.code == Code::MisplacedDrawing) => {
                return Ok(Assessment::wrong([Feedback::DrawingForValue]));
            }
            read => read?,
        };
        let (given, right) = (engine.value(&expression)?, engine.arena().import(&self.0)?);
        if given == right {
            let finished = question.any_form || is_finished(engine, &expression)?;
            return Ok(if finished {
                Assessment::correct()
            } else {
                Assessment::new(Verdict::Unsimplified, [Feedback::Unsimplified])
            });
        }
        let value = engine.arena().export(given);
        let reading = value
            .as_nimber()
            .filter(|_| question.kind == Kind::Nim)
            .map_or(Feedback::ReadValue(value), Feedback::ReadHeight);
        let slip = puzzle
            .position
            .as_ref()
            .and_then(|position| misconceptions::find(engine, question.kind, position, given, right).ok().flatten());
        Ok(Assessment::wrong([reading].into_iter().chain(slip)))
    }
}
