//! Looks a student up in a list by any id, or else by name. An ambiguous match is reported and never guessed.

use super::compare::names_agree;
use super::record::Identity;
use crate::import::interner::{Interned, Interner};
use crate::import::words;
use rustc_hash::{FxHashMap, FxHashSet};

/// The result of looking a student up. A match holds the student's index in the [`Directory`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudentMatch {
    ById(usize),
    ByName(usize),
    /// More than one student matches, or the id and the name match different students.
    Several,
    Nobody,
}

/// The kinds of key by which a student can be matched, the most reliable first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum KeyKind {
    /// A code from one assignment. Another assignment gives the same code to another student.
    Participant,
    CanvasId,
    /// Any other id, e-mail address or username, ignoring case.
    Id,
    /// A numeric id without its leading zeros, which a spreadsheet drops.
    Number,
    /// The words of the name, in any order.
    Name,
    /// The letters of the name run together, as in Canvas's `doejane`.
    Letters,
}

/// A list of students, such as a roster, indexed by their ids and names.
pub struct Directory<'a> {
    entries: Vec<Identity>,
    names: &'a Interner,
    /// For each key, the indices of the entries that have it.
    index: FxHashMap<(KeyKind, String), Vec<usize>>,
    /// The entries' sections, as [`words::name_key`] normalises them.
    sections: FxHashSet<String>,
}

impl<'a> Directory<'a> {
    pub fn new(entries: Vec<Identity>, names: &'a Interner) -> Self {
        let mut index = FxHashMap::<_, Vec<usize>>::default();
        for (entry, identity) in entries.iter().enumerate() {
            let participant = (!identity.participant.is_empty())
                .then(|| (KeyKind::Participant, names[identity.participant].to_owned()));
            keys_of(identity, names)
                .into_iter()
                .chain(participant)
                .for_each(|key| index.entry(key).or_default().push(entry));
        }
        let sections: FxHashSet<Interned> = entries.iter().map(|entry| entry.section).collect();
        let sections = sections.into_iter().map(|section| words::name_key(&names[section])).collect();
        Self { entries, names, index, sections }
    }

    /// Finds the entry for a student. A match by name is refused if the ids contradict it.
    pub fn find(&self, identity: &Identity) -> StudentMatch {
        if let Some(entry) = self.find_participant(identity) {
            return StudentMatch::ById(entry);
        }
        let keys = keys_of(identity, self.names);
        let mut found = self.search(&keys, |entry| !self.contradict(identity, entry));
        if found == StudentMatch::Several && !identity.section.is_empty() {
            // Two lists may spell a section differently, so it only chooses among students with the same name.
            let section = |identity: &Identity| words::name_key(&self.names[identity.section]);
            let may_match = |entry: &Identity| {
                !self.contradict(identity, entry) && (entry.section.is_empty() || section(entry) == section(identity))
            };
            if let in_section @ StudentMatch::ByName(_) = self.search(&keys, may_match) {
                found = in_section;
            }
        }
        if let StudentMatch::ByName(entry) = found
            && self.is_in_other_section(identity, &self.entries[entry])
        {
            return StudentMatch::Several;
        }
        let StudentMatch::ById(entry) = found else { return found };
        // If the id is one student's and the name is another's, either may be the mistake.
        match self.search(&keys[keys.partition_point(|(kind, _)| *kind < KeyKind::Name)..], |_| true) {
            StudentMatch::ByName(other) if other != entry && !self.entries[entry].name.is_empty() => {
                StudentMatch::Several
            }
            _ => found,
        }
    }

    /// Whether the student gives one of the list's sections, and the entry is in another.
    fn is_in_other_section(&self, identity: &Identity, entry: &Identity) -> bool {
        let section = |identity: &Identity| words::name_key(&self.names[identity.section]);
        !identity.section.is_empty()
            && !entry.section.is_empty()
            && section(identity) != section(entry)
            && self.sections.contains(&section(identity))
    }

    /// The only entry with the student's participant number, provided that the names agree too.
    fn find_participant(&self, identity: &Identity) -> Option<usize> {
        let key = (KeyKind::Participant, self.names[identity.participant].to_owned());
        let &[entry] = &self.index.get(&key)?[..] else { return None };
        let name = &self.names[identity.name];
        // With anonymous marking, the name is only `Participant 6`.
        (name.ends_with(&key.1) || names_agree(name, &self.names[self.entries[entry].name])).then_some(entry)
    }

    /// Finds the student whom a teacher means by `text`, which may be an id or a name.
    pub fn find_text(&self, text: &str) -> StudentMatch {
        self.search(&lookup_keys("", &[text], &[text]), |_| true)
    }

    /// Tries the sorted `keys` one kind at a time, and stops at the first kind that matches any entry.
    ///
    /// Among ids, the entry that matches the most keys wins. A name matches only entries that `may_match_name` accepts.
    fn search(&self, keys: &[(KeyKind, String)], may_match_name: impl Fn(&Identity) -> bool) -> StudentMatch {
        for same_kind in keys.chunk_by(|a, b| a.0 == b.0) {
            let by_name = same_kind[0].0 >= KeyKind::Name;
            let mut entries: Vec<usize> =
                same_kind.iter().filter_map(|key| self.index.get(key)).flatten().copied().collect();
            entries.retain(|&entry| !by_name || may_match_name(&self.entries[entry]));
            entries.sort_unstable();
            // `429` may be `0429` without its zero, or another student's id on Canvas.
            let on_canvas = |(_, number): &(KeyKind, String)| self.index.get(&(KeyKind::CanvasId, number.clone()));
            let canvas_matches =
                same_kind.iter().filter(|_| same_kind[0].0 == KeyKind::Number).filter_map(on_canvas).flatten();
            if !entries.is_empty() && canvas_matches.into_iter().any(|rival| !entries.contains(rival)) {
                return StudentMatch::Several;
            }
            let votes = || entries.chunk_by(|a, b| a == b);
            let Some(most) = votes().map(<[usize]>::len).max() else { continue };
            return match votes().filter(|votes| by_name || votes.len() == most).collect::<Vec<_>>()[..] {
                [only] if by_name => StudentMatch::ByName(only[0]),
                [only] => StudentMatch::ById(only[0]),
                _ => StudentMatch::Several,
            };
        }
        StudentMatch::Nobody
    }

    /// Whether two identities have different ids of the same kind, and so cannot be the same student.
    pub fn contradict(&self, one: &Identity, other: &Identity) -> bool {
        let id = |identity: &Identity| {
            let is_number = self.names[identity.student].bytes().all(|byte| byte.is_ascii_digit());
            identity.id.or(if is_number { identity.student } else { Interned::EMPTY })
        };
        let normalised = |text: Interned| words::fold(self.names[text].trim_start_matches('0'));
        let pairs = [
            (id(one), id(other)),
            (one.email, other.email),
            (one.canvas_id, other.canvas_id),
            (one.username, other.username),
        ];
        pairs.iter().any(|&(one, other)| !one.is_empty() && !other.is_empty() && normalised(one) != normalised(other))
    }
}

/// The lookup keys of an identity. Its `student` field is tried both as an id and as a name.
fn keys_of(identity: &Identity, names: &Interner) -> Vec<(KeyKind, String)> {
    let ids = [identity.student, identity.id, identity.email, identity.username].map(|text| &names[text]);
    lookup_keys(&names[identity.canvas_id], &ids, &[&names[identity.name], &names[identity.student]])
}

/// Builds normalised lookup keys from ids and names, sorted with the most reliable kind first.
fn lookup_keys(canvas_id: &str, ids: &[&str], names: &[&str]) -> Vec<(KeyKind, String)> {
    let mut keys = vec![(KeyKind::CanvasId, canvas_id.to_owned())];
    for id in ids {
        keys.push((KeyKind::Id, words::fold(id)));
        if id.bytes().all(|byte| byte.is_ascii_digit()) {
            keys.push((KeyKind::Number, id.trim_start_matches('0').to_owned()));
        }
    }
    for name in names.iter().filter(|name| !name.contains(|c: char| c.is_ascii_digit() || c == '@')) {
        let name = words::fold(name);
        let mut parts: Vec<&str> = name.split([' ', ',', '_', '.']).filter(|part| !part.is_empty()).take(12).collect();
        for _ in 0..parts.len() {
            parts.rotate_left(1);
            keys.push((KeyKind::Letters, words::name_key(&parts.concat())));
            if !name.is_ascii() {
                keys.push((KeyKind::Letters, words::name_key(&with_two_letters(&parts.concat()))));
            }
        }
        parts.sort_unstable();
        keys.push((KeyKind::Name, parts.join(" ")));
    }
    keys.retain(|(_, text)| !text.is_empty());
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// Spells letters in the German and Nordic way, so that `müller` becomes `mueller`. The name must be in lower case.
fn with_two_letters(name: &str) -> String {
    name.replace('ä', "ae").replace(['ö', 'ø'], "oe").replace('ü', "ue").replace('å', "aa")
}
