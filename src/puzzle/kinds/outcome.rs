//! The `outcome` question: who wins the position.

use super::KindDescriptor;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{ExpectedOutcome, Proof, ProofResult, words};

pub const OUTCOME: KindDescriptor = KindDescriptor {
    kind: Kind { own_options: &["after"], takes_infinite: true, ..Kind::new("outcome", AnswerType::Outcome) },
    prove,
};

/// Checks the author's outcome class, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    let stated = proof.stated.map(|stated| words::read(AnswerType::Outcome, stated)).transpose()?;
    let subject = proof.subject()?;
    let right = proof.solve(|engine| engine.outcome_of(&[&subject]))?;
    if stated != Some(right) {
        return Err(proof.wrong_answer_error("the outcome is", &right.letter().to_string()).into());
    }
    Ok(Box::new(ExpectedOutcome(right)))
}
