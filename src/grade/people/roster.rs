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
    let found = match_to_roster(&people, roster, &directory, submissions);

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

/// Looks up each person in the roster. Where people who may differ match one entry, only one whom it confirms keeps it.
fn match_to_roster(
    people: &[Person],
    roster: &[Identity],
    directory: &Directory,
    submissions: &Submissions,
) -> Vec<StudentMatch> {
    let names = &submissions.names;
    let find = |person: &Person| match directory.find(&person.identity) {
        StudentMatch::ById(entry)
            if person.doubt == Some(IdentityDoubt::SameId) && !confirms(&roster[entry], &person.identity, names) =>
        {
            StudentMatch::Several
        }
        found => found,
    };
    let mut found: Vec<StudentMatch> = people.iter().map(find).collect();
    let mut claims = FxHashMap::<usize, Vec<usize>>::default();
    for (index, found) in found.iter().enumerate() {
        if let StudentMatch::ById(entry) | StudentMatch::ByName(entry) = found {
            claims.entry(*entry).or_default().push(index);
        }
    }
    let differ = |one: &Person, other: &Person| {
        let (one_name, other_name) = (&names[one.identity.name], &names[other.identity.name]);
        // The names are compared here, in any word order, so `Relation` is asked only about the other details.
        let renamed = Identity { name: one.identity.name.or(other.identity.name), ..other.identity };
        let renamed = if other_name.is_empty() { other.identity } else { renamed };
        !one.tag.is_empty() && !other.tag.is_empty() && one.tag != other.tag
            || directory.contradict(&one.identity, &other.identity)
            || !one_name.is_empty() && !other_name.is_empty() && !names_agree(one_name, other_name)
            || matches!(Relation::between(&one.identity, &renamed, names), Relation::Namesakes(_))
    };
    // `Wei Li` and `Li Wei` both match either spelling on a roster, but in one table they are likely two people.
    let source = |person: &Person| submissions.attempts[person.attempts[0] as usize].place.source;
    let are_spelled_apart = |one: &Person, other: &Person| {
        [one, other].iter().all(|person| person.identity.is_known_by_name(names))
            && source(one) == source(other)
            && words::fold(&names[one.label]) != words::fold(&names[other.label])
    };
    for (entry, claimants) in claims.into_iter().filter(|(_, claimants)| claimants.len() > 1) {
        let any_pair = |test: &dyn Fn(&Person, &Person) -> bool| {
            claimants
                .iter()
                .take(MAX_COMPARED)
                .any(|&one| claimants.iter().any(|&other| one != other && test(&people[one], &people[other])))
        };
        let (are_different, entry) = (any_pair(&differ), &roster[entry]);
        if !are_different && !any_pair(&are_spelled_apart) {
            continue;
        }
        for &index in &claimants {
            let identity = &people[index].identity;
            let keeps_entry = if !are_different {
                words::fold(&names[identity.label()]) == words::fold(&names[entry.name.or(entry.student)])
            } else if identity.is_known_by_name(names) {
                // A plain list of names is searched as a list of ids, but a name in it is still only a name.
                confirms(entry, &Identity { name: Interned::EMPTY, ..*identity }, names)
            } else {
                matches!(found[index], StudentMatch::ById(_))
                    && (entry.name.is_empty() || identity.name.is_empty() || confirms(entry, identity, names))
            };
            if !keeps_entry {
                found[index] = StudentMatch::Several;
            }
        }
    }
    found
}

/// Whether a roster's entry has the student's name or, if either has no name, the student's address.
fn confirms(entry: &Identity, student: &Identity, names: &Interner) -> bool {
    if !entry.name.is_empty() && !student.name.is_empty() {
        names_agree(&names[entry.name], &names[student.name])
    } else {
        !entry.email.is_empty() && words::fold(&names[entry.email]) == words::fold(&names[student.email])
    }
}
