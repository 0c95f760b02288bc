//! Finds a student by any id, or else by name. Two equally good matches are no match.

use super::record::Identity;
use crate::import::interner::{Interned, Interner};
use crate::import::words;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    ById(usize),
    ByName(usize),
    Several,
    Nobody,
}

/// The ways to match, from the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Clue {
    CanvasId,
    Id,
    /// A spreadsheet drops an id's leading zeros.
    Number,
    /// The same words in any order.
    Name,
    /// The same letters, as in Canvas's `doejane`.
    Letters,
}

pub struct Directory<'a> {
    entries: Vec<Identity>,
    names: &'a Interner,
    index: FxHashMap<(Clue, String), Vec<usize>>,
}

impl<'a> Directory<'a> {
    pub fn new(entries: Vec<Identity>, names: &'a Interner) -> Self {
        let mut index = FxHashMap::<_, Vec<usize>>::default();
        for (entry, who) in entries.iter().enumerate() {
            clues_of(who, names).into_iter().for_each(|clue| index.entry(clue).or_default().push(entry));
        }
        Self { entries, names, index }
    }

    pub fn find(&self, who: &Identity) -> Found {
        let clues = clues_of(who, self.names);
        let found = self.search(&clues, |entry| !self.contradict(who, entry));
        let Found::ById(entry) = found else { return found };
        // One student's id beside another's name is a slip in one of the two.
        match self.search(&clues[clues.partition_point(|(kind, _)| *kind < Clue::Name)..], |_| true) {
            Found::ByName(other) if other != entry && !self.entries[entry].name.is_empty() => Found::Several,
            _ => found,
        }
    }

    /// Finds whoever a teacher means by `text`.
    pub fn find_text(&self, text: &str) -> Found {
        self.search(&clues("", &[text], &[text]), |_| true)
    }

    fn search(&self, clues: &[(Clue, String)], may_be_namesake: impl Fn(&Identity) -> bool) -> Found {
        for kind in clues.chunk_by(|a, b| a.0 == b.0) {
            let by_name = kind[0].0 >= Clue::Name;
            let mut entries: Vec<usize> =
                kind.iter().filter_map(|clue| self.index.get(clue)).flatten().copied().collect();
            entries.retain(|&entry| !by_name || may_be_namesake(&self.entries[entry]));
            entries.sort_unstable();
            // `429` may be `0429` without its zero, or another student's id on Canvas.
            let on_canvas = |(_, number): &(Clue, String)| self.index.get(&(Clue::CanvasId, number.clone()));
            let rivals = kind.iter().filter(|_| kind[0].0 == Clue::Number).filter_map(on_canvas).flatten();
            if !entries.is_empty() && rivals.into_iter().any(|rival| !entries.contains(rival)) {
                return Found::Several;
            }
            let votes = || entries.chunk_by(|a, b| a == b);
            let Some(most) = votes().map(<[usize]>::len).max() else { continue };
            return match votes().filter(|votes| by_name || votes.len() == most).collect::<Vec<_>>()[..] {
                [only] if by_name => Found::ByName(only[0]),
                [only] => Found::ById(only[0]),
                _ => Found::Several,
            };
        }
        Found::Nobody
    }

    /// Whether the two have different ids of one kind.
    pub fn contradict(&self, one: &Identity, other: &Identity) -> bool {
        let id = |who: &Identity| {
            let is_number = self.names[who.student].bytes().all(|byte| byte.is_ascii_digit());
            who.id.or(if is_number { who.student } else { Interned::EMPTY })
        };
        let plain = |text: Interned| words::fold(self.names[text].trim_start_matches('0'));
        let pairs = [
            (id(one), id(other)),
            (one.email, other.email),
            (one.canvas_id, other.canvas_id),
            (one.username, other.username),
        ];
        pairs.iter().any(|&(one, other)| !one.is_empty() && !other.is_empty() && plain(one) != plain(other))
    }
}

fn clues_of(who: &Identity, names: &Interner) -> Vec<(Clue, String)> {
    let ids = [who.student, who.id, who.email, who.username].map(|text| &names[text]);
    clues(&names[who.canvas_id], &ids, &[&names[who.name], &names[who.student]])
}

fn clues(canvas_id: &str, ids: &[&str], names: &[&str]) -> Vec<(Clue, String)> {
    let mut clues = vec![(Clue::CanvasId, canvas_id.to_owned())];
    for id in ids {
        clues.push((Clue::Id, words::fold(id)));
        if id.bytes().all(|byte| byte.is_ascii_digit()) {
            clues.push((Clue::Number, id.trim_start_matches('0').to_owned()));
        }
    }
    for name in names.iter().filter(|name| !name.contains(|c: char| c.is_ascii_digit() || c == '@')) {
        let name = words::fold(name);
        let mut parts: Vec<&str> = name.split([' ', ',', '_', '.']).filter(|part| !part.is_empty()).take(12).collect();
        for _ in 0..parts.len() {
            parts.rotate_left(1);
            clues.push((Clue::Letters, words::squash(&parts.concat())));
        }
        parts.sort_unstable();
        clues.push((Clue::Name, parts.join(" ")));
    }
    clues.retain(|(_, text)| !text.is_empty());
    clues.sort_unstable();
    clues.dedup();
    clues
}
