//! What the class was asked: one paper, or a variant of it for each student.

use crate::puzzle::{AnswerType, VerifiedSet};

/// All of them have the same question ids and points.
pub struct SetVariants {
    pub original: VerifiedSet,
    pub variants: Vec<VerifiedSet>,
}

/// The paper that a student answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VariantId {
    Original,
    Variant(u32),
    /// The others have a variant each, and none is known to be this student's.
    Missing,
}

impl SetVariants {
    pub fn get(&self, variant_id: VariantId) -> Option<&VerifiedSet> {
        match variant_id {
            VariantId::Original => Some(&self.original),
            VariantId::Variant(number) => self.variants.get(number as usize),
            VariantId::Missing => None,
        }
    }

    /// Whether the same answer to a question may be right for one student and wrong for another.
    pub(super) fn vary(&self, question: usize) -> bool {
        let (puzzle, question) = self.original.question(question);
        !self.variants.is_empty() && !puzzle.is_fixed && question.kind.answer != AnswerType::Essay
    }
}
