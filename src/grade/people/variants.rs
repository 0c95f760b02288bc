//! Finds which variant of the set each student was given.

use super::Person;
use crate::grade::class::Attendance;
use crate::grade::variants::VariantId;
use crate::import::{Directory, Identity, StudentMatch, Submissions, words};
use crate::support::text::quote;

/// Sets each person's variant, or [`VariantId::Missing`] if the match is in doubt. `owners[n]` owns variant `n`.
pub fn assign_variants(people: &mut [Person], owners: &[Identity], submissions: &mut Submissions) {
    let directory = Directory::new(owners.to_vec(), &submissions.names);
    let found: Vec<StudentMatch> = people.iter().map(|person| directory.find(&person.identity)).collect();
    let mut claims = vec![0; owners.len()];
    for found in &found {
        if let StudentMatch::ById(owner) | StudentMatch::ByName(owner) = *found {
            claims[owner] += 1;
        }
    }
    for (person, found) in people.iter_mut().zip(found) {
        person.variant_id = match found {
            StudentMatch::ById(owner) => VariantId::Variant(owner as u32),
            StudentMatch::ByName(owner) if claims[owner] == 1 && person.attendance != Attendance::Unknown => {
                VariantId::Variant(owner as u32)
            }
            _ => VariantId::Missing,
        };
    }
    let unassigned =
        people.iter().filter(|person| person.variant_id == VariantId::Missing && !person.attempts.is_empty());
    let unassigned: Vec<String> = unassigned.map(|person| quote(&submissions.names[person.label])).collect();
    if !unassigned.is_empty() {
        let message =
            format!("no variant is known for {}, so their answers await review", words::abbreviated_list(unassigned));
        let help = "correct the id in the answers to one in `manifest.json`, or give the marks with `--overrides`";
        submissions.log.warn(message, help);
    }
}
