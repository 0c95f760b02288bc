//! The `weight` question: the atomic weight of an all-small position.

use super::KindDescriptor;
use crate::diagnostics::Diagnostic;
use crate::engine::Engine;
use crate::position::Graph;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::misconceptions::GivenAndRight;
use crate::puzzle::marking::{Feedback, Proof, ProofResult, ValueQuestion, prove_value};
use crate::support::BudgetResult;
use crate::value::GameId;

pub const WEIGHT: KindDescriptor =
    KindDescriptor { kind: Kind { own_options: &["form"], ..Kind::new("weight", AnswerType::Measure) }, prove };

/// Checks the author's atomic weight, and returns the checker for students' answers.
fn prove(proof: &mut Proof) -> ProofResult {
    prove_value(proof, ValueQuestion { label: "the atomic weight is", compute, diagnose })
}

/// The atomic weight of the position, or an error if the position is not all-small.
fn compute(proof: &mut Proof, position: &Graph) -> Result<GameId, Vec<Diagnostic>> {
    let value = proof.solve(|engine| engine.position_value(position))?;
    if !proof.engine.arena().is_all_small(value) {
        return Err(proof.unsuitable_position_error(
            "an all-small position, such as one with only green edges on the ground",
            "`value`",
        ));
    }
    proof.solve(|engine| engine.arena().atomic_weight(value))
}

/// Explains a wrong weight if it is a common mistake: the colours are swapped, or the value is given instead.
fn diagnose(engine: &mut Engine, position: &Graph, weights: GivenAndRight) -> BudgetResult<Option<Feedback>> {
    if weights.given == engine.arena().negate(weights.right)? {
        return Ok(Some(Feedback::ColoursSwapped));
    }
    Ok((weights.given == engine.position_value(position)?).then_some(Feedback::ValueForWeight))
}
