//! Groups attempts by student, and gives each student a label of their own.

mod roster;
mod variants;

pub use variants::hand_out;

use super::class::Attendance;
use super::variants::VariantId;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::{Identity, Interned, Submissions, words};
use crate::support::text::quote;
use roster::join;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

pub struct Person {
    pub who: Identity,
    /// Unique in the class.
    pub label: Interned,
    /// What tells them from a namesake, as the answers gave it.
    pub tag: Interned,
    pub attempts: SmallVec<[u32; 4]>,
    pub attendance: Attendance,
    pub variant_id: VariantId,
}

impl Person {
    pub fn new(who: Identity, attempts: SmallVec<[u32; 4]>, attendance: Attendance) -> Self {
        Self { who, label: who.label(), tag: who.tag(), attempts, attendance, variant_id: VariantId::Original }
    }

    pub fn has_only_a_name(&self) -> bool {
        self.label == self.who.name
    }
}

pub fn gather(submissions: &mut Submissions, roster: Option<&[Identity]>) -> Vec<Person> {
    complete_ids(submissions);
    let mut people = group(submissions);
    if let Some(roster) = roster {
        people = join(people, roster, submissions);
    }
    warn_of_doubtful_merges(&people, submissions);
    label_apart(&mut people, submissions);
    people
}

/// A row with only an e-mail address or a username is by whoever gave that beside an id, if just one did.
fn complete_ids(submissions: &mut Submissions) {
    let Submissions { attempts, names, .. } = submissions;
    for part in [|who: &Identity| who.username, |who: &Identity| who.email] {
        let is_label = |who: &Identity| !part(who).is_empty() && who.label() == part(who);
        let is_beside = |who: &Identity| !part(who).is_empty() && !is_label(who);
        if !attempts.iter().any(|attempt| is_label(&attempt.who)) {
            continue;
        }
        let mut owners = FxHashMap::<String, Option<Identity>>::default();
        for who in attempts.iter().map(|attempt| attempt.who).filter(is_beside) {
            let owner = owners.entry(words::fold(&names[part(&who)])).or_insert(Some(who));
            *owner = owner.filter(|owner| owner.label() == who.label());
        }
        for attempt in attempts.iter_mut().filter(|attempt| !owners.is_empty() && is_label(&attempt.who)) {
            if let Some(Some(owner)) = owners.get(&words::fold(&names[part(&attempt.who)])) {
                attempt.who = attempt.who.or(*owner);
            }
        }
    }
}

fn group(submissions: &mut Submissions) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::with_capacity(submissions.attempts.len());
    // By folded label; the few with a tag are kept apart, as a table of all would be slow.
    let (mut untagged, mut tagged) = (Vec::<Option<u32>>::new(), FxHashMap::default());
    let (names, mut folded) = (&mut submissions.names, String::new());
    for (index, attempt) in submissions.attempts.iter().enumerate() {
        let (who, mut person) = (attempt.who, people.len());
        if !who.label().is_empty() {
            words::fold_into(&names[who.label()], &mut folded);

            let label = if folded == names[who.label()] { who.label() } else { names.intern(&folded) };
            untagged.resize(untagged.len().max(label.index() + 1), None);
            let known = if who.tag().is_empty() {
                &mut untagged[label.index()]
            } else {
                tagged.entry((label, who.tag())).or_default()
            };
            person = *known.get_or_insert(person as u32) as usize;
        }
        match people.get_mut(person) {
            Some(person) => {
                person.who = person.who.or(who);
                person.attempts.push(index as u32);
            }
            None => people.push(Person::new(who, smallvec![index as u32], Attendance::Present)),
        }
    }
    people
}

/// Attempts that were taken as one student's, and might be two students'.
fn warn_of_doubtful_merges(people: &[Person], submissions: &mut Submissions) {
    let names = &submissions.names;
    let mut doubtful = Vec::new();
    for person in people.iter().filter(|person| person.attempts.len() > 1) {
        let attempts = || person.attempts.iter().map(|&attempt| &submissions.attempts[attempt as usize]);
        let differ = |part: fn(&Identity) -> Interned| {
            let mut texts = attempts().map(|attempt| part(&attempt.who)).filter(|text| !text.is_empty());
            texts.next().is_some_and(|first| {
                texts.any(|text| text != first && words::squash(&names[text]) != words::squash(&names[first]))
            })
        };
        let unexplained = attempts().any(|attempt| attempt.number.is_none() && attempt.time.is_none());
        let only_named = person.has_only_a_name() && person.tag.is_empty();
        if differ(|who| who.name) || differ(|who| who.email) || only_named && unexplained {
            let places: Vec<String> = attempts().take(4).map(|attempt| submissions.place(attempt)).collect();
            doubtful.push(format!("{} ({})", quote(&names[person.label]), places.join("; ")));
        }
    }
    if !doubtful.is_empty() {
        let message =
            format!("taken as attempts by one student, but may be different people: {}", words::some_of(doubtful));
        submissions.warnings.push(Diagnostic::new(
            Code::Intake,
            message,
            "if they are, give each their own id or name",
        ));
    }
}

/// Namesakes get their number on the course site, or their row; so do those with no name at all.
fn label_apart(people: &mut [Person], submissions: &mut Submissions) {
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
