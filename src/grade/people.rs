//! Groups attempts by student, and joins the students to the roster.

use super::directory::{Directory, Found};
use super::{Edition, Standing};
use crate::base::text::quote;
use crate::base::{Code, Diagnostic};
use crate::intake::{Identity, Submissions, Text, words};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

pub struct Person {
    pub who: Identity,
    /// Unique in the class.
    pub label: Text,
    /// What tells them from a namesake, as the answers gave it.
    tag: Text,
    pub attempts: SmallVec<[u32; 4]>,
    pub standing: Standing,
    pub edition: Edition,
}

impl Person {
    fn new(who: Identity, attempts: SmallVec<[u32; 4]>, standing: Standing) -> Self {
        Self { who, label: who.label(), tag: who.tag(), attempts, standing, edition: Edition::Original }
    }

    fn has_only_a_name(&self) -> bool {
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
            None => people.push(Person::new(who, smallvec![index as u32], Standing::Present)),
        }
    }
    people
}

fn join(people: Vec<Person>, roster: &[Identity], submissions: &mut Submissions) -> Vec<Person> {
    let names = &submissions.names;
    let directory = Directory::new(roster.to_vec(), names);
    let mut found: Vec<Found> = people.iter().map(|person| directory.find(&person.who)).collect();
    // A course site has told two namesakes apart, and the roster has only one of them.
    let mut tags = FxHashMap::<usize, Vec<Text>>::default();
    for (person, found) in people.iter().zip(&found).filter(|(person, _)| !person.tag.is_empty()) {
        if let Found::ById(entry) | Found::ByName(entry) = found {
            tags.entry(*entry).or_default().push(person.tag);
        }
    }
    for found in &mut found {
        if matches!(found, Found::ByName(entry) if tags.get(entry).is_some_and(|tags| tags.len() > 1)) {
            *found = Found::Several;
        }
    }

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
                    person.attempts.iter().map(|&one| Person::new(person.who, smallvec![one], Standing::Unknown)),
                );
            }
            Found::Several | Found::Nobody => {
                if found == Found::Several { &mut ambiguous } else { &mut unknown }.push(shown());
                joined.push(Person { standing: Standing::Unknown, ..person });
            }
        }
    }
    let absent = roster.iter().zip(places).filter(|(_, place)| place.is_none());
    joined.extend(absent.map(|(&who, _)| Person::new(who, smallvec![], Standing::Absent)));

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

/// Attempts that were taken as one student's, and might be two students'.
fn warn_of_doubtful_merges(people: &[Person], submissions: &mut Submissions) {
    let names = &submissions.names;
    let mut doubtful = Vec::new();
    for person in people.iter().filter(|person| person.attempts.len() > 1) {
        let attempts = || person.attempts.iter().map(|&attempt| &submissions.attempts[attempt as usize]);
        let differ = |part: fn(&Identity) -> Text| {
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
    let may_share = |person: &Person| person.standing != Standing::Present || !person.tag.is_empty();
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
