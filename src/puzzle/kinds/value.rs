//! The `value` question: the game value of the position.

use super::KindDescriptor;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::diagnose_value;
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};

pub const VALUE: KindDescriptor = KindDescriptor {
    kind: Kind { own_options: &["form", "after"], takes_infinite: true, ..Kind::new("value", AnswerType::Value) },
    prove,
};

/// Checks the author's value, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    prove_value(proof, ValueQuestion { label: "the value is", compute: |_, value| Ok(value), diagnose: diagnose_value })
}
