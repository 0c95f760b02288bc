//! What the class was asked: one paper, or a variant of it for each student.

use super::class::Attendance;
use super::people::Person;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::{Directory, Found, Identity, Submissions, words};
use crate::puzzle::{AnswerType, VerifiedSet};
use crate::support::text::quote;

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

/// Gives each person the variant that is theirs beyond doubt. `owners` has an entry for each variant.
pub(super) fn hand_out(people: &mut [Person], owners: &[Identity], submissions: &mut Submissions) {
    let directory = Directory::new(owners.to_vec(), &submissions.names);
    let found: Vec<Found> = people.iter().map(|person| directory.find(&person.who)).collect();
    let mut claims = vec![0; owners.len()];
    for found in &found {
        if let Found::ById(owner) | Found::ByName(owner) = *found {
            claims[owner] += 1;
        }
    }
    for (person, found) in people.iter_mut().zip(found) {
        person.variant_id = match found {
            Found::ById(owner) => VariantId::Variant(owner as u32),
            Found::ByName(owner) if claims[owner] == 1 && person.attendance != Attendance::Unknown => {
                VariantId::Variant(owner as u32)
            }
            _ => VariantId::Missing,
        };
    }
    let without = people.iter().filter(|person| person.variant_id == VariantId::Missing && !person.attempts.is_empty());
    let without: Vec<String> = without.map(|person| quote(&submissions.names[person.label])).collect();
    if !without.is_empty() {
        let message = format!("no variant is known for {}, so their answers await review", words::some_of(without));
        let help = "correct the id in the answers to one in `manifest.json`, or give the marks with `--overrides`";
        submissions.warnings.push(Diagnostic::new(Code::Intake, message, help));
    }
}
