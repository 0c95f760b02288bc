//! The `value` question: the game value of the position.

use super::KindDescriptor;
use crate::position::Graph;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::diagnose_value;
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};

pub const VALUE: KindDescriptor =
    KindDescriptor { kind: Kind { own_options: &["form"], ..Kind::new("value", AnswerType::Value) }, prove };

/// Checks the author's value, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    let compute = |proof: &mut Proof, position: &Graph| proof.solve(|engine| engine.position_value(position));
    prove_value(proof, ValueQuestion { label: "the value is", compute, diagnose: diagnose_value })
}
