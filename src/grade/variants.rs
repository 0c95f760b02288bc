//! The questions that the class was asked: one set for everyone, or a variant of the set for each student.

use crate::puzzle::{AnswerType, VerifiedSet};

/// A verified set and its variants, if any. All of them have the same question ids and points.
pub struct SetVariants {
    pub original: VerifiedSet,
    pub variants: Vec<VerifiedSet>,
}

/// Identifies the version of the set that a student answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VariantId {
    Original,
    /// An index into [`SetVariants::variants`].
    Variant(u32),
    /// The set has variants, but this student's variant is not known.
    Missing,
    /// The student was asked a version of the question that is not in the set, or that is not their own.
    Other,
}

impl VariantId {
    /// Whether it is not known what the student was asked, so that the answer cannot be marked.
    pub fn is_unknown(self) -> bool {
        matches!(self, Self::Missing | Self::Other)
    }
}

impl SetVariants {
    /// The set with this id, or `None` if the variant is not known.
    pub fn get(&self, variant_id: VariantId) -> Option<&VerifiedSet> {
        match variant_id {
            VariantId::Original => Some(&self.original),
            VariantId::Variant(number) => self.variants.get(number as usize),
            VariantId::Missing | VariantId::Other => None,
        }
    }

    /// Whether the same answer to a question may be right for one student and wrong for another.
    pub(super) fn question_varies(&self, question: usize) -> bool {
        let (puzzle, question) = self.original.question(question);
        !self.variants.is_empty() && !puzzle.is_fixed && question.kind.answer != AnswerType::Essay
    }
}
