//! Joins those who handed something in to the roster. A match that is in doubt is no match.

use super::Person;
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::class::Attendance;
use crate::import::{Attempt, Directory, Found, Identity, Submissions, words};
use crate::support::text::quote;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

pub fn join(people: Vec<Person>, roster: &[Identity], submissions: &mut Submissions) -> Vec<Person> {
    let names = &submissions.names;
    let directory = Directory::new(roster.to_vec(), names);
    let people: Vec<Person> =
        people.into_iter().flat_map(|person| without_slips(person, &submissions.attempts, &directory)).collect();
    let found = matches(&people, &directory);

    let (mut joined, mut places) = (Vec::<Person>::new(), vec![None::<usize>; roster.len()]);
    let (mut unknown, mut ambiguous) = (Vec::new(), Vec::new());
    for (person, found) in people.into_iter().zip(found) {
        let first = &submissions.attempts[person.attempts[0] as usize];
        let shown = || if person.label.is_empty() { submissions.place(first) } else { quote(&names[person.label]) };
        match found {
            Found::ById(entry) | Found::ByName(entry) => match places[entry] {
                Some(place) => joined[place].attempts.extend(person.attempts),
                None => {
                    places[entry] = Some(joined.len());
                    let who = Identity { student: person.who.student, ..roster[entry] }.or(person.who);
                    joined.push(Person { who, ..person });
                }
            },
            Found::Several if person.has_only_a_name() && person.tag.is_empty() && !first.piecemeal => {
                ambiguous.push(shown());
                joined.extend(
                    person.attempts.iter().map(|&one| Person::new(person.who, smallvec![one], Attendance::Unknown)),
                );
            }
            Found::Several | Found::Nobody => {
                if found == Found::Several { &mut ambiguous } else { &mut unknown }.push(shown());
                joined.push(Person { attendance: Attendance::Unknown, ..person });
            }
        }
    }
    let absent = roster.iter().zip(places).filter(|(_, place)| place.is_none());
    joined.extend(absent.map(|(&who, _)| Person::new(who, smallvec![], Attendance::Absent)));

    let help = "they are graded, but not joined to the roster; correct the id in the answers or in the roster";
    for (shown, what) in [(unknown, "not on the roster"), (ambiguous, "more than one student could be")] {
        if !shown.is_empty() {
            submissions.warnings.push(Diagnostic::new(
                Code::Intake,
                format!("{what}: {}", words::some_of(shown)),
                help,
            ));
        }
    }
    joined
}

/// A row with this person's id and another student's name is not one of this person's attempts.
fn without_slips(person: Person, attempts: &[Attempt], directory: &Directory) -> SmallVec<[Person; 1]> {
    let who = |attempt: u32| attempts[attempt as usize].who;
    if person.attempts.iter().all(|&attempt| who(attempt).name == person.who.name) || person.has_only_a_name() {
        return smallvec![person];
    }
    let (slips, own): (SmallVec<_>, SmallVec<_>) =
        person.attempts.iter().copied().partition(|&attempt| directory.find(&who(attempt)) == Found::Several);
    let of = |attempts: SmallVec<[u32; 4]>| {
        Some(Person::new(
            attempts.iter().map(|&attempt| who(attempt)).reduce(Identity::or)?,
            attempts,
            person.attendance,
        ))
    };
    [own, slips].into_iter().filter_map(of).collect()
}

/// Two people whom their ids or a course site tell apart cannot both be one entry by their name.
fn matches(people: &[Person], directory: &Directory) -> Vec<Found> {
    let found: Vec<Found> = people.iter().map(|person| directory.find(&person.who)).collect();
    let mut claims = FxHashMap::<usize, Vec<&Person>>::default();
    for (person, found) in people.iter().zip(&found) {
        if let Found::ById(entry) | Found::ByName(entry) = found {
            claims.entry(*entry).or_default().push(person);
        }
    }
    let differ = |one: &Person, other: &Person| {
        !one.tag.is_empty() && !other.tag.is_empty() && one.tag != other.tag
            || directory.contradict(&one.who, &other.who)
    };
    let is_contested = |claims: &[&Person]| claims.iter().any(|one| claims.iter().any(|other| differ(one, other)));
    claims.retain(|_, claims| is_contested(claims));
    let settled = |found| {
        if matches!(found, Found::ByName(entry) if claims.contains_key(&entry)) { Found::Several } else { found }
    };
    found.into_iter().map(settled).collect()
}
