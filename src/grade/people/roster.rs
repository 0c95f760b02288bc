//! Matches the students who handed something in to the roster. An ambiguous match is reported and never guessed.

use super::Person;
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::class::Attendance;
use crate::import::{Attempt, Directory, Identity, StudentMatch, Submissions, words};
use crate::support::text::quote;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

/// Merges the people who match the same roster entry, and adds an absent person for each entry that nobody matches.
///
/// People who match no entry, or several, are kept as [`Attendance::Unknown`] with a warning.
pub fn join_roster(people: Vec<Person>, roster: &[Identity], submissions: &mut Submissions) -> Vec<Person> {
    let names = &submissions.names;
    let directory = Directory::new(roster.to_vec(), names);
    let people: Vec<Person> =
        people.into_iter().flat_map(|person| split_off_mismatches(person, &submissions.attempts, &directory)).collect();
    let found = match_to_roster(&people, &directory);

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
                    joined.push(Person { identity, ..person });
                }
            },
            // The name fits several students, so each attempt may be by a different student.
            StudentMatch::Several if person.has_only_a_name() && person.tag.is_empty() && !first.per_question => {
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
    let absent = roster.iter().zip(joined_indices).filter(|(_, index)| index.is_none());
    joined.extend(absent.map(|(&identity, _)| Person::new(identity, smallvec![], Attendance::Absent)));

    let help = "they are graded, but not joined to the roster; correct the id in the answers or in the roster";
    for (shown, what) in [(unknown, "not on the roster"), (ambiguous, "more than one student could be")] {
        if !shown.is_empty() {
            submissions.warnings.push(Diagnostic::new(
                Code::Import,
                format!("{what}: {}", words::abbreviated_list(shown)),
                help,
            ));
        }
    }
    joined
}

/// Splits off, as a separate person, the attempts that have this person's id but another student's name.
fn split_off_mismatches(person: Person, attempts: &[Attempt], directory: &Directory) -> SmallVec<[Person; 1]> {
    let identity = |attempt: u32| attempts[attempt as usize].identity;
    if person.attempts.iter().all(|&attempt| identity(attempt).name == person.identity.name) || person.has_only_a_name()
    {
        return smallvec![person];
    }
    let (mismatched, own): (SmallVec<_>, SmallVec<_>) = person
        .attempts
        .iter()
        .copied()
        .partition(|&attempt| directory.find(&identity(attempt)) == StudentMatch::Several);
    let person_from = |attempts: SmallVec<[u32; 4]>| {
        Some(Person::new(
            attempts.iter().map(|&attempt| identity(attempt)).reduce(Identity::or)?,
            attempts,
            person.attendance,
        ))
    };
    [own, mismatched].into_iter().filter_map(person_from).collect()
}

/// Looks up each person in the roster.
///
/// If people with different ids or tags match the same entry, their matches by name become ambiguous.
fn match_to_roster(people: &[Person], directory: &Directory) -> Vec<StudentMatch> {
    let found: Vec<StudentMatch> = people.iter().map(|person| directory.find(&person.identity)).collect();
    let mut claims = FxHashMap::<usize, Vec<&Person>>::default();
    for (person, found) in people.iter().zip(&found) {
        if let StudentMatch::ById(entry) | StudentMatch::ByName(entry) = found {
            claims.entry(*entry).or_default().push(person);
        }
    }
    let differ = |one: &Person, other: &Person| {
        !one.tag.is_empty() && !other.tag.is_empty() && one.tag != other.tag
            || directory.contradict(&one.identity, &other.identity)
    };
    let is_contested = |claims: &[&Person]| claims.iter().any(|one| claims.iter().any(|other| differ(one, other)));
    claims.retain(|_, claims| is_contested(claims));
    let unless_contested = |found| {
        if matches!(found, StudentMatch::ByName(entry) if claims.contains_key(&entry)) {
            StudentMatch::Several
        } else {
            found
        }
    };
    found.into_iter().map(unless_contested).collect()
}
