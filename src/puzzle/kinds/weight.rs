//! The `weight` question: the atomic weight of an all-small position.

use super::KindDescriptor;
use crate::engine::Engine;
use crate::engine::trace::Topic;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::{Misconception, WrongValue};
use crate::puzzle::marking::{Proof, ProofResult, ValueQuestion, prove_value};
use crate::support::BudgetResult;
use crate::value::Arena;

pub const WEIGHT: KindDescriptor = KindDescriptor {
    kind: Kind { own_options: &["form"], topic: Some(Topic::Weight), ..Kind::new("weight", AnswerType::Measure) },
    prove,
};

/// Checks the author's atomic weight, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    if let Some(subject) = &proof.puzzle.subject {
        let value = proof.solve(|engine| engine.value(subject))?;
        if !proof.engine.arena().is_all_small(value) {
            let needed = "an all-small position, such as one with only green edges on the ground";
            return Err(proof.unsuitable_position_error(needed, "`value`"));
        }
    }
    prove_value(proof, ValueQuestion { label: "the atomic weight is", compute: Arena::atomic_weight, diagnose })
}

/// Explains a wrong weight if it is a common mistake: the colours are swapped, or the value is given instead.
fn diagnose(engine: &mut Engine, wrong: &WrongValue) -> BudgetResult<Option<Misconception>> {
    if wrong.given == engine.arena().negate(wrong.right)? {
        return Ok(Some(Misconception::ColoursSwapped));
    }
    Ok((wrong.given == engine.value(wrong.subject)?).then_some(Misconception::ValueForWeight))
}
