//! `negative`: the value of the position with blue and red swapped.

use super::KindDescriptor;
use crate::position::Graph;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};

pub const NEGATIVE: KindDescriptor = KindDescriptor { kind: Kind::new("negative", AnswerType::Measure), prove };

fn prove(proof: &mut Proof) -> ProofResult {
    let compute = |proof: &mut Proof, position: &Graph| {
        proof.solve(|engine| {
            let value = engine.position_value(position)?;
            engine.arena().negate(value)
        })
    };
    prove_value(proof, ValueQuestion { label: "the negative is", compute, diagnose: |_, _, _| Ok(None) })
}
