//! Separates the attempts that have the same label but are, or may be, by different people.

use super::{IdentityDoubt, Person};
use crate::import::{Identity, Interned, Relation, Submissions};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// With more different records than this under one label, only identical ones are joined, which bounds the work.
const MAX_COMPARED: usize = 64;

/// Splits each person whose attempts do not all agree. `trusts_labels` keeps a name in two tables as one person.
pub fn separate(people: Vec<Person>, submissions: &mut Submissions, trusts_labels: bool) -> Vec<Person> {
    if people.iter().all(|person| person.attempts.len() == 1) {
        return people;
    }
    let mut separated = Vec::with_capacity(people.len());
    for person in people {
        for person in split_by_identity(person, submissions) {
            if !trusts_labels && is_name_in_rival_tables(&person, submissions) {
                separated
                    .extend(split_in_doubt(&person, |attempt| submissions.attempts[attempt as usize].place.source));
            } else if !trusts_labels && repeats_an_attempt_number(&person, submissions) {
                separated.extend(split_in_doubt(&person, |attempt| attempt));
            } else {
                separated.push(person);
            }
        }
    }
    separated
}

fn split_by_identity(person: Person, submissions: &mut Submissions) -> SmallVec<[Person; 1]> {
    let identity_of = |attempt: u32| submissions.attempts[attempt as usize].identity;
    if person.attempts.iter().all(|&attempt| identity_of(attempt) == person.identity) {
        return [person].into();
    }
    let (mut records, mut record_indices) = (Vec::<Person>::new(), FxHashMap::default());
    for &attempt in &person.attempts {
        let index = *record_indices.entry(identity_of(attempt)).or_insert(records.len());
        if index == records.len() {
            records.push(Person::new(identity_of(attempt), SmallVec::new(), person.attendance));
        }
        records[index].attempts.push(attempt);
    }
    let mut people = if records.len() > MAX_COMPARED { records } else { join_records(records, submissions) };
    if people.len() == 1 {
        return [person].into();
    }
    for index in 0..people.len() {
        let others = (0..people.len().min(MAX_COMPARED)).filter(|&other| other != index);
        let relations: Vec<Relation> = others
            .map(|other| Relation::between(&people[index].identity, &people[other].identity, &submissions.names))
            .collect();
        let detail = relations.iter().find_map(|relation| {
            if let Relation::Namesakes(detail) = relation { Some((*detail).to_owned()) } else { None }
        });
        // Two who agree here were kept apart because one of them agrees with a third as well. That one is in doubt.
        people[index].doubt = people[index].doubt.or(if relations.contains(&Relation::SharedId) {
            Some(IdentityDoubt::SameId)
        } else {
            relations.contains(&Relation::MaybeNamesakes).then_some(IdentityDoubt::SameName)
        });
        if let Some(detail) = detail.filter(|_| people[index].tag.is_empty()) {
            people[index].tag = submissions.names.intern(&detail);
        }
    }
    people.sort_by_key(|person| person.attempts.iter().copied().min());
    people.into()
}

/// Joins the records that are of one person. A record that could be either of two people stays apart, in doubt.
fn join_records(mut records: Vec<Person>, submissions: &Submissions) -> Vec<Person> {
    // The fullest records come first, so that the people are known before a sparse record is placed.
    records.sort_by_key(|record| {
        let Identity { id, email, username, canvas_id, participant, name, section, details, .. } = record.identity;
        let missing = [id, email, username, canvas_id, participant, name, section]
            .iter()
            .filter(|field| field.is_empty())
            .count();
        (missing, std::cmp::Reverse(submissions.names[details].len() + submissions.names[name].len()))
    });
    let mut people: Vec<Person> = Vec::new();
    for record in records {
        let is_same = |person: &&mut Person| {
            Relation::between(&person.identity, &record.identity, &submissions.names) == Relation::SamePerson
        };
        let mut candidates: Vec<&mut Person> = people.iter_mut().filter(is_same).collect();
        match &mut candidates[..] {
            [person] => {
                person.identity = person.identity.or(record.identity);
                person.attempts.extend(record.attempts);
            }
            [] => people.push(record),
            _ => people.push(Person { doubt: Some(IdentityDoubt::SameName), ..record }),
        }
    }
    people
}

/// Whether a student who is known only by name has different answers in two tables, which may be two groups' tables.
///
/// One word in a `student` column is more like a username, so that counts only in the sheets of one workbook.
fn is_name_in_rival_tables(person: &Person, submissions: &Submissions) -> bool {
    let attempt = |index: u32| &submissions.attempts[index as usize];
    let source = |index: u32| attempt(index).place.source;
    if person.attempts.iter().all(|&index| source(index) == source(person.attempts[0]))
        || !person.identity.is_known_by_name(&submissions.names)
    {
        return false;
    }
    // The attempts have been found to agree, so anything more that they all give is evidence of one person.
    let fields: [fn(&Identity) -> Interned; 4] = [
        |identity| identity.email,
        |identity| identity.username,
        |identity| identity.section,
        |identity| identity.details,
    ];
    let first = attempt(person.attempts[0]).identity;
    let all_give = |field: fn(&Identity) -> Interned| {
        !field(&first).is_empty()
            && person.attempts.iter().all(|&index| field(&attempt(index).identity) == field(&first))
    };
    let is_full_name = person.has_only_a_name() || submissions.names[person.label].contains(' ');
    let is_in_sheets =
        person.attempts.iter().all(|&index| submissions.log.ledger.sources[source(index) as usize].is_sheet);
    if !is_full_name && !is_in_sheets || fields.into_iter().any(all_give) {
        return false;
    }
    let compared = &person.attempts[..person.attempts.len().min(MAX_COMPARED)];
    let mut pairs = compared
        .iter()
        .flat_map(|&one| compared.iter().map(move |&other| (one, other)))
        .filter(|&(one, other)| source(one) < source(other));
    let answers = |(one, other): (u32, u32)| {
        submissions.answers_of(one as usize).iter().zip(submissions.answers_of(other as usize))
    };
    // A later download repeats the attempts of an earlier one.
    let is_copy = |pair: (u32, u32)| {
        attempt(pair.0).time == attempt(pair.1).time && answers(pair).all(|(one, other)| one.text == other.text)
    };
    let overlaps = |pair| answers(pair).any(|(one, other)| !one.text.is_empty() && !other.text.is_empty());
    !pairs.clone().any(is_copy) && pairs.any(overlaps)
}

/// Whether a student who is known only by name has two different attempts with the same number in one table.
fn repeats_an_attempt_number(person: &Person, submissions: &Submissions) -> bool {
    if person.attempts.len() == 1 || !person.identity.is_known_by_name(&submissions.names) {
        return false;
    }
    let mut first_with_number = FxHashMap::default();
    person.attempts.iter().map(|&index| index as usize).any(|index| {
        let attempt = &submissions.attempts[index];
        let first = *first_with_number.entry((attempt.place.source, attempt.number, attempt.progress)).or_insert(index);
        attempt.number.is_some() && submissions.answers_of(first) != submissions.answers_of(index)
    })
}

/// Makes a separate person, in doubt, of the attempts that have each key.
fn split_in_doubt(person: &Person, key: impl Fn(u32) -> u32) -> Vec<Person> {
    let mut attempts = person.attempts.clone();
    attempts.sort_by_key(|&attempt| key(attempt));
    let part = |attempts: &[u32]| Person {
        tag: person.tag,
        doubt: Some(IdentityDoubt::SameName),
        ..Person::new(person.identity, attempts.into(), person.attendance)
    };
    attempts.chunk_by(|&one, &other| key(one) == key(other)).map(part).collect()
}
