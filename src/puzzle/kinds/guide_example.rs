//! `negative`: the value of the position with blue and red swapped.

use super::KindDescriptor;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};
use crate::value::Arena;

pub const NEGATIVE: KindDescriptor = KindDescriptor { kind: Kind::new("negative", AnswerType::Measure), prove };

fn prove(proof: &mut Proof) -> ProofResult {
    prove_value(proof, ValueQuestion { label: "the negative is", compute: Arena::negate, diagnose: |_, _| Ok(None) })
}
