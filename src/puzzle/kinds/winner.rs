//! `outcome` and `compare`. A comparison is the outcome of a difference.

use super::{AnswerChecker, Judged, Proof, Proved};
use crate::engine::Engine;
use crate::game::Outcome;
use crate::puzzle::Puzzle;
use crate::puzzle::marking::{Feedback, words};
use crate::puzzle::question::{Kind, Question};
use crate::puzzle::verdict::Assessment;
use crate::syntax::Snippet;

struct Expected(Outcome);

pub fn prove(proof: &mut Proof) -> Proved {
    let kind = proof.question.kind;
    let stated = proof.stated.map(|stated| words::read(kind, stated)).transpose()?;
    let position = proof.position()?;
    let right = match kind {
        Kind::Compare => {
            let versus = proof.puzzle.versus.as_ref().ok_or_else(Vec::new)?;
            proof.solve(|engine| engine.compare(&position.clone().into(), versus))?
        }
        _ => proof.solve(|engine| engine.outcome(position))?,
    };
    match kind {
        _ if stated == Some(right) => Ok(Box::new(Expected(right))),
        Kind::Compare => Err(proof.should_be("the sign is", right.sign()).into()),
        _ => Err(proof.should_be("the outcome is", &right.letter().to_string()).into()),
    }
}

impl AnswerChecker for Expected {
    fn judge(&self, answer: Snippet, _: &Puzzle, question: &Question, _: &mut Engine) -> Judged {
        let given = words::read(question.kind, answer)?;
        if given == self.0 {
            return Ok(Assessment::correct());
        }
        let (reading, mirrored, exchanged) = match question.kind {
            Kind::Compare => (Feedback::ReadSign(given), Feedback::SidesSwapped, Feedback::EqualIsNotConfused),
            _ => (Feedback::ReadOutcome(given), Feedback::ColoursSwapped, Feedback::NextAndPreviousSwapped),
        };
        let impartial = |outcome: Outcome| outcome == outcome.mirrored();
        let slip = if given == self.0.mirrored() {
            Some(mirrored)
        } else {
            (impartial(given) && impartial(self.0)).then_some(exchanged)
        };
        Ok(Assessment::wrong([reading].into_iter().chain(slip)))
    }
}
