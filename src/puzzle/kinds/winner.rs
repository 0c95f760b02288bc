//! `outcome` and `compare`. A comparison is the outcome of a difference.

use super::{Judged, Marker, Proof, Proved, words};
use crate::base::Outcome;
use crate::eval::Engine;
use crate::puzzle::remark::Remark;
use crate::puzzle::verdict::Mark;
use crate::puzzle::{Kind, Puzzle, Question};
use crate::syntax::Snippet;

struct Expected(Outcome);

pub(super) fn prove(proof: &mut Proof) -> Proved {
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

impl Marker for Expected {
    fn judge(&self, answer: Snippet, _: &Puzzle, question: &Question, _: &mut Engine) -> Judged {
        let given = words::read(question.kind, answer)?;
        if given == self.0 {
            return Ok(Mark::correct());
        }
        let (reading, mirrored, exchanged) = match question.kind {
            Kind::Compare => (Remark::ReadSign(given), Remark::SidesSwapped, Remark::EqualIsNotConfused),
            _ => (Remark::ReadOutcome(given), Remark::ColoursSwapped, Remark::NextAndPreviousSwapped),
        };
        let impartial = |outcome: Outcome| outcome == outcome.mirrored();
        let slip = if given == self.0.mirrored() {
            Some(mirrored)
        } else {
            (impartial(given) && impartial(self.0)).then_some(exchanged)
        };
        Ok(Mark::wrong([reading].into_iter().chain(slip)))
    }
}
