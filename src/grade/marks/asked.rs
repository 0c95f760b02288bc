//! Decides which variant each answer is marked against.

use crate::grade::options::GradeOptions;
use crate::grade::people::Person;
use crate::grade::variants::{SetVariants, VariantId};
use crate::import::{Submissions, Version, words};
use crate::support::text::quote;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

pub struct AskedVariants {
    /// The variant of the student who made each attempt.
    own: Vec<VariantId>,
    /// The exceptions, by attempt and question.
    shown: FxHashMap<(usize, usize), VariantId>,
}

impl AskedVariants {
    /// Warns of answers to versions that cannot be marked.
    pub fn new(sets: &SetVariants, people: &[Person], submissions: &mut Submissions, options: &GradeOptions) -> Self {
        let mut asked =
            Self { own: vec![VariantId::Original; submissions.attempts.len()], shown: FxHashMap::default() };
        for person in people {
            person.attempts.iter().for_each(|&attempt| asked.own[attempt as usize] = person.variant_id);
        }
        let (versions, graded) = (&options.options.versions, &options.options.questions);
        if submissions.versions.is_empty() && !versions.are_unassigned {
            return asked;
        }
        let (mut students, mut questions) = (BTreeSet::new(), BTreeSet::new());
        for (person, &attempt) in people.iter().flat_map(|person| person.attempts.iter().map(move |at| (person, at))) {
            for (attempt, &question) in graded.iter().map(|question| (attempt as usize, question)) {
                let is_blank = submissions.answers_of(attempt)[question].text.is_empty();
                let variant_id = match (submissions.versions.get(&(attempt, question)), person.variant_id) {
                    (None, _) if versions.are_unassigned && sets.question_varies(question) && !is_blank => {
                        VariantId::Other
                    }
                    (None, _) | (_, VariantId::Missing) => continue,
                    (Some(&Version::Known(number)), VariantId::Variant(own))
                        if versions.agree(question, number, own + 1) =>
                    {
                        continue;
                    }
                    (Some(&Version::Known(number)), VariantId::Original) => {
                        number.checked_sub(1).map_or(VariantId::Original, VariantId::Variant)
                    }
                    _ => VariantId::Other,
                };
                asked.shown.insert((attempt, question), variant_id);
                if variant_id == VariantId::Other {
                    students.insert(quote(&submissions.names[person.label]));
                    questions.insert(question);
                }
            }
        }
        if !students.is_empty() {
            let ids = words::quoted_list(questions.iter().map(|&at| sets.original.scored_questions()[at].id.as_str()));
            let students = words::abbreviated_list(students);
            let message =
                format!("{students} had another version of {ids}, or one that is not known, and await review");
            submissions
                .log
                .warn(message, "give the set, or the folder of variants, from which their questions were made");
        }
        asked
    }

    #[inline]
    pub fn get(&self, attempt: usize, question: usize) -> VariantId {
        self.shown.get(&(attempt, question)).copied().unwrap_or(self.own[attempt])
    }
}
