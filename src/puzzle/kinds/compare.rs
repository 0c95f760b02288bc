//! The `compare` question: how the position compares with the puzzle's `versus`.

use super::KindDescriptor;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{ExpectedOutcome, Proof, ProofResult, words};

pub const COMPARE: KindDescriptor = KindDescriptor {
    kind: Kind { needs: &["position", "versus"], takes_infinite: true, ..Kind::new("compare", AnswerType::Comparison) },
    prove,
};

/// Checks the author's sign against the true comparison, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    let stated = proof.stated.map(|stated| words::read(AnswerType::Comparison, stated)).transpose()?;
    let (subject, versus) = (proof.subject()?, proof.puzzle.versus.as_ref().ok_or_else(Vec::new)?);
    let right = proof.solve(|engine| engine.compare(&subject, versus))?;
    if stated != Some(right) {
        return Err(proof.wrong_answer_error("the sign is", right.sign()).into());
    }
    Ok(Box::new(ExpectedOutcome(right)))
}
