//! The `nim` question: the Grundy number of an all-green position.

use super::KindDescriptor;
use crate::position::Graph;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::diagnose_value;
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};

pub const NIM: KindDescriptor = KindDescriptor {
    kind: Kind {
        own_options: &["form"],
        instead_if_not_green: Some("`value`"),
        ..Kind::new("nim", AnswerType::GrundyNumber)
    },
    prove,
};

/// Checks the author's Grundy number, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    let compute = |proof: &mut Proof, position: &Graph| proof.solve(|engine| engine.position_value(position));
    prove_value(proof, ValueQuestion { label: "the Grundy number is", compute, diagnose: diagnose_value })
}
