//! Matches the students who handed something in to the roster. An ambiguous match is reported and never guessed.

use super::{IdentityDoubt, Person};
use crate::grade::class::Attendance;
use crate::import::{Directory, Identity, Interned, Interner, Relation, StudentMatch, Submissions, names_agree, words};
use crate::support::text::quote;
use rustc_hash::FxHashMap;
use smallvec::smallvec;

/// How many of the people who match one entry are compared with all the others, which bounds the work.
const MAX_COMPARED: usize = 64;

/// Merges the people who match the same roster entry, and adds an absent person for each entry that nobody matches.
///
/// People who match no entry, or several, are kept as [`Attendance::Unknown`] with a warning.
pub fn join_roster(people: Vec<Person>, roster: &[Identity], submissions: &mut Submissions) -> Vec<Person> {
    let names = &submissions.names;
    let directory = Directory::new(roster.to_vec(), names);
    let found = match_to_roster(&people, roster, &directory, names);

    let (mut joined, mut joined_indices) = (Vec::<Person>::new(), vec![None::<usize>; roster.len()]);
    let (mut unknown, mut ambiguous) = (Vec::new(), Vec::new());
    for (person, found) in people.into_iter().zip(found) {
        let first = &submissions.attempts[person.attempts[0] as usize];
        let shown = || if person.label.is_empty() { submissions.place(first) } else { quote(&names[person.label]) };
        match found {
            StudentMatch::ById(entry) | StudentMatch::ByName(entry) => match joined_indices[entry] {
                Some(index) => joined[index].attempts.extend(person.attempts),
                None => {
                    joined_indices[entry] = Some(joined.len());
                    let identity = Identity { student: person.identity.student, ..roster[entry] }.or(person.identity);
                    // The roster has settled who this is.
                    joined.push(Person { identity, roster_entry: Some(entry), doubt: None, ..person });
                }
            },
            // The name fits several students, so each attempt may be by a different student.
            StudentMatch::Several
                if person.has_only_a_name()
                    && person.tag.is_empty()
                    && person.doubt.is_none()
                    && !first.per_question =>
            {
                ambiguous.push(shown());
                joined.extend(
                    person
                        .attempts
                        .iter()
                        .map(|&one| Person::new(person.identity, smallvec![one], Attendance::Unknown)),
                );
            }
            StudentMatch::Several | StudentMatch::Nobody => {
                if found == StudentMatch::Several { &mut ambiguous } else { &mut unknown }.push(shown());
                joined.push(Person { attendance: Attendance::Unknown, ..person });
            }
        }
    }
    let absent = (0..roster.len()).filter(|&entry| joined_indices[entry].is_none());
    joined.extend(absent.map(|entry| Person {
        roster_entry: Some(entry),
        ..Person::new(roster[entry], smallvec![], Attendance::Absent)
    }));

    let help = "they are graded, but not joined to the roster; correct the id in the answers or in the roster";
    for (shown, what) in [(unknown, "not on the roster"), (ambiguous, "more than one student could be")] {
        if !shown.is_empty() {
            submissions.log.warn(format!("{what}: {}", words::abbreviated_list(shown)), help);
        }
    }
    joined
}

/// Looks up each person in the roster.
///
/// If people with different ids or tags match the same entry, their matches by name become ambiguous.
fn match_to_roster(
    people: &[Person],
    roster: &[Identity],
    directory: &Directory,
    names: &Interner,
) -> Vec<StudentMatch> {
    let find = |person: &Person| match directory.find(&person.identity) {
        // Of the people who gave one id, only the one whose name or address the roster confirms is its owner.
        StudentMatch::ById(entry)
            if person.doubt == Some(IdentityDoubt::SameId) && !confirms(&roster[entry], &person.identity, names) =>
        {
            StudentMatch::Several
        }
        found => found,
    };
    let found: Vec<StudentMatch> = people.iter().map(find).collect();
    let mut claims = FxHashMap::<usize, Vec<&Person>>::default();
    for (person, found) in people.iter().zip(&found) {
        if let StudentMatch::ById(entry) | StudentMatch::ByName(entry) = found {
            claims.entry(*entry).or_default().push(person);
        }
    }
    let differ = |one: &Person, other: &Person| {
        !one.tag.is_empty() && !other.tag.is_empty() && one.tag != other.tag
            || directory.contradict(&one.identity, &other.identity)
            || matches!(Relation::between(&one.identity, &other.identity, names), Relation::Namesakes(_))
    };
    let is_contested =
        |claims: &[&Person]| claims.iter().take(MAX_COMPARED).any(|one| claims.iter().any(|other| differ(one, other)));
    claims.retain(|_, claims| is_contested(claims));
    let unless_contested = |(person, found): (&Person, StudentMatch)| match found {
        StudentMatch::ByName(entry) if claims.contains_key(&entry) => StudentMatch::Several,
        // A plain list of names is searched as a list of ids, but a name in it is still only a name.
        StudentMatch::ById(entry)
            if claims.contains_key(&entry)
                && person.identity.is_known_by_name(names)
                && !confirms(&roster[entry], &Identity { name: Interned::EMPTY, ..person.identity }, names) =>
        {
            StudentMatch::Several
        }
        _ => found,
    };
    people.iter().zip(found).map(unless_contested).collect()
}

/// Whether a roster's entry has the student's name or, if either has no name, the student's address.
fn confirms(entry: &Identity, student: &Identity, names: &Interner) -> bool {
    if !entry.name.is_empty() && !student.name.is_empty() {
        names_agree(&names[entry.name], &names[student.name])
    } else {
        !entry.email.is_empty() && words::fold(&names[entry.email]) == words::fold(&names[student.email])
    }
}
