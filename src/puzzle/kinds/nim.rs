//! The `nim` question: the Grundy number of an all-green position, or of a game that is worth a nimber.

use super::KindDescriptor;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::diagnose_value;
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};

pub const NIM: KindDescriptor = KindDescriptor {
    kind: Kind {
        own_options: &["form", "after"],
        instead_if_not_green: Some("`value`"),
        ..Kind::new("nim", AnswerType::GrundyNumber)
    },
    prove,
};

/// Checks the author's Grundy number, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    if let (Some(game), Some(_)) = (&proof.puzzle.subject, &proof.puzzle.game_text) {
        let value = proof.solve(|engine| engine.value(game))?;
        if proof.engine.arena().as_nimber(value).is_none() {
            return Err(proof.unsuitable_position_error("a game that is worth a nimber, such as `*3`", "`value`"));
        }
    }
    let compute = |_: &mut _, value| Ok(value);
    prove_value(proof, ValueQuestion { label: "the Grundy number is", compute, diagnose: diagnose_value })
}
