//! Groups attempts by student, and gives each student a unique label.

mod roster;
mod variants;

pub use variants::assign_variants;

use super::class::Attendance;
use super::variants::VariantId;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::{Identity, Interned, Submissions, words};
use crate::support::text::quote;
use roster::join_roster;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// A student and their attempts, before marking.
pub struct Person {
    pub identity: Identity,
    /// The name that reports use for the student. It is unique in the class once [`identify_students`] returns.
    pub label: Interned,
    /// An id from the answers that tells this student from others with the same label. It may be empty.
    pub tag: Interned,
    /// Indices into [`Submissions::attempts`].
    pub attempts: SmallVec<[u32; 4]>,
    pub attendance: Attendance,
    pub variant_id: VariantId,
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
        }
    }

    /// Whether the student is labelled by their name, for want of an id.
    pub fn has_only_a_name(&self) -> bool {
        self.label == self.identity.name
    }
}

/// Works out who is in the class, from the attempts and the roster. Warnings are added to `submissions`.
pub fn identify_students(submissions: &mut Submissions, roster: Option<&[Identity]>) -> Vec<Person> {
    complete_ids(submissions);
    let mut people = group_by_student(submissions);
    if let Some(roster) = roster {
        people = join_roster(people, roster, submissions);
    }
    warn_of_doubtful_merges(&people, submissions);
    make_labels_unique(&mut people, submissions);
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
fn group_by_student(submissions: &mut Submissions) -> Vec<Person> {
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

/// Warns about attempts that were grouped as one student's but might belong to different students.
fn warn_of_doubtful_merges(people: &[Person], submissions: &mut Submissions) {
    let names = &submissions.names;
    let mut doubtful = Vec::new();
    for person in people.iter().filter(|person| person.attempts.len() > 1) {
        let attempts = || person.attempts.iter().map(|&attempt| &submissions.attempts[attempt as usize]);
        let differ = |field: fn(&Identity) -> Interned| {
            let mut texts = attempts().map(|attempt| field(&attempt.identity)).filter(|text| !text.is_empty());
            texts.next().is_some_and(|first| {
                texts.any(|text| {
                    text != first && words::alphanumeric_key(&names[text]) != words::alphanumeric_key(&names[first])
                })
            })
        };
        let unexplained = attempts().any(|attempt| attempt.number.is_none() && attempt.time.is_none());
        let only_named = person.has_only_a_name() && person.tag.is_empty();
        if differ(|identity| identity.name) || differ(|identity| identity.email) || only_named && unexplained {
            let places: Vec<String> = attempts().take(4).map(|attempt| submissions.place(attempt)).collect();
            doubtful.push(format!("{} ({})", quote(&names[person.label]), places.join("; ")));
        }
    }
    if !doubtful.is_empty() {
        let message = format!(
            "taken as attempts by one student, but may be different people: {}",
            words::abbreviated_list(doubtful)
        );
        submissions.warnings.push(Diagnostic::new(
            Code::Import,
            message,
            "if they are, give each their own id or name",
        ));
    }
}

/// Makes every label unique. A shared or empty label gets the student's tag or, failing that, their row or file.
fn make_labels_unique(people: &mut [Person], submissions: &mut Submissions) {
    let may_share = |person: &Person| person.attendance != Attendance::Present || !person.tag.is_empty();
    let mut uses = FxHashMap::<String, usize>::default();
    if people.iter().any(may_share) {
        people.iter().for_each(|person| *uses.entry(words::fold(&submissions.names[person.label])).or_default() += 1);
    }
    for (index, person) in people.iter_mut().enumerate() {
        let label = &submissions.names[person.label];
        if !label.is_empty() && (uses.is_empty() || uses[&words::fold(label)] == 1) {
            continue;
        }
        let place = match person.attempts.first().map(|&attempt| &submissions.attempts[attempt as usize]) {
            _ if !person.tag.is_empty() => submissions.names[person.tag].to_owned(),
            Some(attempt) if submissions.sources.len() == 1 => format!("row {}", attempt.row),
            Some(attempt) => submissions.place(attempt),
            None => format!("absent, {}", index + 1),
        };
        let label = if label.is_empty() { place } else { format!("{label} ({place})") };
        person.label = submissions.names.intern(&label);
    }
}
