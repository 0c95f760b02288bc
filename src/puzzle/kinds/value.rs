//! `value`: what the position is worth.

use super::Descriptor;
use crate::position::Graph;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::diagnose_value;
use crate::puzzle::marking::{Proof, Proved, ValueQuestion, prove_value};

pub const VALUE: Descriptor =
    Descriptor { kind: Kind { own_options: &["form"], ..Kind::new("value", AnswerType::Value) }, prove };

fn prove(proof: &mut Proof) -> Proved {
    let compute = |proof: &mut Proof, position: &Graph| proof.solve(|engine| engine.position_value(position));
    prove_value(proof, ValueQuestion { label: "the value is", compute, diagnose: diagnose_value })
}
