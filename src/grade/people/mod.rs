//! Groups attempts by student, and gives each student a unique label.
//!
//! Two records are one person only if they have the same label and nothing tells them apart. Where that is in doubt,
//! they are kept apart and their answers go to review.

mod labels;
mod namesakes;
mod roster;
mod variants;

pub use variants::assign_variants;

use super::class::Attendance;
use super::variants::VariantId;
use crate::import::{Identity, Interned, Problem, Progress, Submissions, words};
use crate::support::text::quote;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// A student and their attempts, before marking.
pub struct Person {
    pub identity: Identity,
    /// The name that reports use for the student. It is unique in the class once [`identify_students`] returns.
    pub label: Interned,
    /// An id or a detail that tells this student from others with the same label. It may be empty.
    pub tag: Interned,
    /// Indices into [`Submissions::attempts`].
    pub attempts: SmallVec<[u32; 4]>,
    pub attendance: Attendance,
    pub variant_id: VariantId,
    /// The student's index in the roster, if they have been matched to it.
    pub roster_entry: Option<usize>,
    /// Why this student may be the same person as another with the same label.
    pub doubt: Option<IdentityDoubt>,
}

/// Why two students who are listed separately may be one person.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IdentityDoubt {
    /// They have the same name, and nothing shows for certain that they are one person or two.
    SameName,
    /// They have the same id, and different names or addresses.
    SameId,
}

impl Person {
    pub fn new(identity: Identity, attempts: SmallVec<[u32; 4]>, attendance: Attendance) -> Self {
        Self {
            identity,
            label: identity.label(),
            tag: identity.tag(),
            attempts,
            attendance,
            variant_id: VariantId::Original,
            roster_entry: None,
            doubt: None,
        }
    }

    /// Whether the student is labelled by their name, for want of an id.
    pub fn has_only_a_name(&self) -> bool {
        self.label == self.identity.name
    }
}

/// Works out who is in the class, from the attempts and the roster. Warnings are added to `submissions`.
///
/// With `trusts_labels`, the teacher has said which column names the student, so a name in two tables is one person.
pub fn identify_students(
    submissions: &mut Submissions,
    roster: Option<&[Identity]>,
    trusts_labels: bool,
) -> Vec<Person> {
    complete_ids(submissions);
    let mut people = namesakes::separate(group_by_label(submissions), submissions, trusts_labels);
    if let Some(roster) = roster {
        people = roster::join_roster(people, roster, submissions);
    }
    labels::make_unique(&mut people, submissions);
    for person in &mut people {
        person.attempts.retain(|attempt| submissions.attempts[*attempt as usize].progress != Progress::NotStarted);
        if person.attempts.is_empty() {
            person.attendance = Attendance::Absent;
        }
    }
    send_doubts_to_review(&people, submissions);
    warn_of_doubtful_merges(&people, submissions);
    people
}

/// Fills in the identity of attempts that give only an e-mail address or a username.
///
/// The details are copied from other attempts that give the same address or username, if those are all one student's.
fn complete_ids(submissions: &mut Submissions) {
    let Submissions { attempts, names, .. } = submissions;
    for field in [|identity: &Identity| identity.username, |identity: &Identity| identity.email] {
        let is_label = |identity: &Identity| !field(identity).is_empty() && identity.label() == field(identity);
        let is_secondary = |identity: &Identity| !field(identity).is_empty() && !is_label(identity);
        if !attempts.iter().any(|attempt| is_label(&attempt.identity)) {
            continue;
        }
        let mut owners = FxHashMap::<String, Option<Identity>>::default();
        for identity in attempts.iter().map(|attempt| attempt.identity).filter(is_secondary) {
            let owner = owners.entry(words::fold(&names[field(&identity)])).or_insert(Some(identity));
            *owner = owner.filter(|owner| owner.label() == identity.label());
        }
        for attempt in attempts.iter_mut().filter(|attempt| !owners.is_empty() && is_label(&attempt.identity)) {
            if let Some(Some(owner)) = owners.get(&words::fold(&names[field(&attempt.identity)])) {
                attempt.identity = attempt.identity.or(*owner);
            }
        }
    }
}

/// Makes one person from all the attempts with the same label (ignoring case) and tag.
///
/// Each attempt without a label becomes a separate person.
fn group_by_label(submissions: &mut Submissions) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::with_capacity(submissions.attempts.len());
    // A vector indexed by case-folded label is faster than a hash map, which only the few tagged students need.
    let (mut untagged, mut tagged) = (Vec::<Option<u32>>::new(), FxHashMap::default());
    let (names, mut folded) = (&mut submissions.names, String::new());
    for (index, attempt) in submissions.attempts.iter().enumerate() {
        let (identity, mut person) = (attempt.identity, people.len());
        if !identity.label().is_empty() {
            words::fold_into(&names[identity.label()], &mut folded);

            let label = if folded == names[identity.label()] { identity.label() } else { names.intern(&folded) };
            untagged.resize(untagged.len().max(label.index() + 1), None);
            let known = if identity.tag().is_empty() {
                &mut untagged[label.index()]
            } else {
                tagged.entry((label, identity.tag())).or_default()
            };
            person = *known.get_or_insert(person as u32) as usize;
        }
        match people.get_mut(person) {
            Some(person) => {
                person.identity = person.identity.or(identity);
                person.attempts.push(index as u32);
            }
            None => people.push(Person::new(identity, smallvec![index as u32], Attendance::Present)),
        }
    }
    people
}

fn send_doubts_to_review(people: &[Person], submissions: &mut Submissions) {
    for (doubt, what, help) in [
        (
            IdentityDoubt::SameName,
            "name",
            "give each their own id or name, or add `--roster`; if the name is enough to tell who answered, say so with `--student-column`",
        ),
        (
            IdentityDoubt::SameId,
            "id",
            "correct the id or the name in the answers, or give the marks with `--overrides`",
        ),
    ] {
        let doubtful = || people.iter().filter(|person| person.doubt == Some(doubt) && !person.attempts.is_empty());
        for &attempt in doubtful().flat_map(|person| &person.attempts) {
            submissions.attempts[attempt as usize].problem.get_or_insert(Problem::UncertainStudent);
        }
        let labels = words::quoted_list(doubtful().map(|person| &submissions.names[person.label]));
        if !labels.is_empty() {
            submissions.log.warn(
                format!("these share one {what} but may be different people, so they await review: {labels}"),
                help,
            );
        }
    }
}

/// Warns about attempts that were grouped by name alone, if nothing in the input says that they are repeats.
fn warn_of_doubtful_merges(people: &[Person], submissions: &mut Submissions) {
    let mut doubtful = Vec::new();
    // The roster may have added ids to the person, so the attempts themselves are asked.
    let is_known_by_name = |person: &Person| {
        person
            .attempts
            .iter()
            .all(|&attempt| submissions.attempts[attempt as usize].identity.is_known_by_name(&submissions.names))
    };
    for person in people.iter().filter(|person| person.attempts.len() > 1 && is_known_by_name(person)) {
        let attempts = || person.attempts.iter().map(|&attempt| &submissions.attempts[attempt as usize]);
        let is_unexplained = attempts()
            .any(|attempt| attempt.identity.student.is_empty() && attempt.number.is_none() && attempt.time.is_none());
        let first_source = submissions.attempts[person.attempts[0] as usize].place.source;
        let spans_sources = attempts().any(|attempt| attempt.place.source != first_source && !attempt.per_question);
        if is_unexplained || spans_sources {
            let places: Vec<String> = attempts().take(4).map(|attempt| submissions.place(attempt)).collect();
            doubtful.push(format!("{} ({})", quote(&submissions.names[person.label]), places.join("; ")));
        }
    }
    if !doubtful.is_empty() {
        let message = format!(
            "taken as attempts by one student, but may be different people: {}",
            words::abbreviated_list(doubtful)
        );
        submissions.log.warn(message, "if they are, give each their own id or name");
    }
}
