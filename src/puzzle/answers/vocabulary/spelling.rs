//! Finds the known word that an unknown one stands for.

use super::file::{Meaning, Vocabulary};
use super::tag::Tag;

/// A slip may be for any of several words with only these tags, since the choice changes nothing.
const HARMLESS: &[Tag] = &[Tag::Filler, Tag::Topic, Tag::Player, Tag::Move];

/// A word with only these tags means the same in all its forms.
const INFLECTED: &[Tag] = &[
    Tag::Topic,
    Tag::Filler,
    Tag::Move,
    Tag::Cut,
    Tag::Cancel,
    Tag::Fusion,
    Tag::Win,
    Tag::Lose,
    Tag::Start,
    Tag::Result,
    Tag::Equals,
];

impl Vocabulary {
    /// The word after an elision that was typed with no apostrophe, as in `larete` and `jcoupe`.
    pub fn without_elision(&self, key: &str) -> Option<&str> {
        let is_elided =
            |start: &str| self.entries.get(&format!("{start}'")).is_some_and(|word| word.tags.has_any(&[Tag::Filler]));
        let (_, rest) =
            (1..=2).filter_map(|length| key.split_at_checked(length)).find(|(start, _)| is_elided(start))?;
        let could_elide = rest.len() > 1 && (key.starts_with('j') || rest.starts_with(['a', 'e', 'i', 'o', 'u']));
        self.entries.get_key_value(rest).filter(|_| could_elide).map(|(word, _)| word.as_str())
    }

    /// A known word that differs from this one only in its ending, and whose meaning no ending changes.
    pub fn other_form(&self, key: &str) -> Option<&str> {
        let stems = self.endings.iter().filter_map(|ending| key.strip_suffix(ending)).filter(|stem| stem.len() > 3);
        let forms = stems.flat_map(|stem| self.endings.iter().map(move |ending| format!("{stem}{ending}")));
        let known: Vec<(&String, &Meaning)> = forms.filter_map(|form| self.entries.get_key_value(&form)).collect();
        known
            .first()
            .filter(|_| known.iter().all(|(_, meaning)| meaning.is_only(INFLECTED)))
            .map(|(word, _)| word.as_str())
    }

    /// The words that this is one slip away from. Two swapped letters are the likeliest slip, so `lfet` is not `let`.
    pub fn near_words(&self, key: &str) -> Vec<(&str, &Meaning)> {
        // Three letters are too few to be sure of a longer word that only fills out a sentence.
        let is_too_short = |word: &str, meaning: &Meaning| {
            key.len() == 3 && word.len() > 3 && meaning.tags.has_any(&[Tag::Part, Tag::Topic, Tag::Filler])
        };
        let entries = self.entries.iter().map(|(word, meaning)| (word.as_str(), meaning));
        let near = entries.filter(|&(word, meaning)| {
            is_slip(key, word) && !is_too_short(word, meaning) && !meaning.tags.has_any(&[Tag::Unknown])
        });
        let (swapped, others): (Vec<_>, Vec<_>) =
            near.partition(|(word, _)| word.len() == key.len() && differences(key, word) == 2);
        if swapped.is_empty() { others } else { swapped }
    }
}

/// One of these words, if it makes no difference which was meant.
pub fn unambiguous<'a>(near: &[(&'a str, &Meaning)]) -> Option<&'a str> {
    let &(word, meaning) = near.iter().min_by_key(|&&(word, _)| word)?;
    let are_alike =
        near.iter().all(|&(_, other)| other == meaning) || near.iter().all(|(_, other)| other.is_only(HARMLESS));
    are_alike.then_some(word)
}

/// Whether one letter was dropped, added, changed or swapped. People seldom mistype a first letter, and
/// a changed letter in a word of three is more likely another word.
fn is_slip(typed: &str, word: &str) -> bool {
    let (a, b) = (typed.as_bytes(), word.as_bytes());
    let is_swapped_at = |at: usize| a.len() == b.len() && a[at] == b[at + 1] && a[at + 1] == b[at];
    a.len().abs_diff(b.len()) <= 1
        && b.len() >= 3
        && (a[0] == b[0] || is_swapped_at(0))
        && (b.len() > 3 || a.len() > 3 || is_swapped_at(0) || is_swapped_at(1))
        && !word.contains(' ')
        && strsim::osa_distance(typed, word) == 1
}

fn differences(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}
