//! The `essay` question: an answer in prose, which always goes to the teacher.

use super::KindDescriptor;
use crate::engine::Engine;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::marking::{AnswerChecker, Assessment, Feedback, JudgeResult, Proof, ProofResult};
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::syntax::{self, Snippet};

pub const ESSAY: KindDescriptor =
    KindDescriptor { kind: Kind { needs: &[], ..Kind::new("essay", AnswerType::Essay) }, prove };

/// Checks only that the model answer is a string, since prose cannot be proved.
fn prove(proof: &mut Proof) -> ProofResult {
    let model = proof.model("essay: \"Copy each cut.\"")?;
    syntax::file::string(model.source, model.span)?;
    Ok(Box::new(EssayChecker))
}

/// Sends every answer to review.
struct EssayChecker;

impl AnswerChecker for EssayChecker {
    fn judge(&self, _: Snippet, _: &Puzzle, _: &Question, _: &mut Engine) -> JudgeResult {
        Ok(Assessment::new(Verdict::Review, [Feedback::Essay]))
    }
}
