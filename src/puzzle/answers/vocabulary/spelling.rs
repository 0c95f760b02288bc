//! Spelling correction: finds the known word that a student meant by an unknown one.

use super::file::{Meaning, Vocabulary};
use super::tag::Tag;

/// Words that have only these tags are interchangeable, so a typo may be corrected to any of them.
const INTERCHANGEABLE_TAGS: &[Tag] = &[Tag::Filler, Tag::Topic, Tag::Player, Tag::Move];

/// A word that has only these tags means the same whatever its ending.
const ENDING_INDEPENDENT_TAGS: &[Tag] = &[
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
    /// The known word that follows a French elision typed without its apostrophe: `larete` gives `arete`.
    pub fn without_elision(&self, key: &str) -> Option<&str> {
        let is_elided =
            |start: &str| self.entries.get(&format!("{start}'")).is_some_and(|word| word.tags.has_any(&[Tag::Filler]));
        // An elided word has one or two letters, as `l'` and `qu'` have.
        let (_, rest) =
            (1..=2).filter_map(|length| key.split_at_checked(length)).find(|(start, _)| is_elided(start))?;
        // French elides only before a vowel, but students also shorten `je` before a consonant, as in `jpense`.
        let could_elide = rest.len() > 1 && (key.starts_with('j') || rest.starts_with(['a', 'e', 'i', 'o', 'u']));
        if !could_elide {
            return None;
        }
        self.entries.get_key_value(rest).map(|(word, _)| word.as_str())
    }

    /// A known word that differs from `key` only in its ending, provided that the ending does not affect the meaning.
    pub fn with_other_ending(&self, key: &str) -> Option<&str> {
        let stems = self.endings.iter().filter_map(|ending| key.strip_suffix(ending)).filter(|stem| stem.len() > 3);
        let forms = stems.flat_map(|stem| self.endings.iter().map(move |ending| format!("{stem}{ending}")));
        let known: Vec<(&String, &Meaning)> = forms.filter_map(|form| self.entries.get_key_value(&form)).collect();
        let (word, _) = known.first()?;
        known.iter().all(|(_, meaning)| meaning.has_only_tags(ENDING_INDEPENDENT_TAGS)).then_some(word.as_str())
    }

    /// The known words that are one typo away from `key`.
    ///
    /// Swapping two letters is the likeliest typo, so such matches exclude the others: `lfet` is `left`, not `let`.
    pub fn typo_candidates(&self, key: &str) -> Vec<(&str, &Meaning)> {
        // Three letters are too little evidence for a longer word of minor importance.
        let is_too_short = |word: &str, meaning: &Meaning| {
            key.len() == 3 && word.len() > 3 && meaning.tags.has_any(&[Tag::Part, Tag::Topic, Tag::Filler])
        };
        let entries = self.entries.iter().map(|(word, meaning)| (word.as_str(), meaning));
        let candidates = entries.filter(|&(word, meaning)| {
            is_one_typo_away(key, word) && !is_too_short(word, meaning) && !meaning.tags.has_any(&[Tag::Unknown])
        });
        // One typo that changes two positions and keeps the length must be a swap.
        let (swapped, others): (Vec<_>, Vec<_>) =
            candidates.partition(|(word, _)| word.len() == key.len() && hamming_distance(key, word) == 2);
        if swapped.is_empty() { others } else { swapped }
    }
}

/// Picks one of the candidate corrections, or returns `None` if the choice between them would affect the meaning.
pub fn pick_if_unambiguous<'a>(candidates: &[(&'a str, &Meaning)]) -> Option<&'a str> {
    let &(word, meaning) = candidates.iter().min_by_key(|&&(word, _)| word)?;
    let are_alike = candidates.iter().all(|&(_, other)| other == meaning)
        || candidates.iter().all(|(_, other)| other.has_only_tags(INTERCHANGEABLE_TAGS));
    are_alike.then_some(word)
}

/// Whether `typed` is `word` with one letter dropped, added or changed, or with two adjacent letters swapped.
///
/// The first letter may only be swapped, because people seldom mistype it. Between two words of three letters only a
/// swap counts, because a changed letter more likely makes another word.
fn is_one_typo_away(typed: &str, word: &str) -> bool {
    let (a, b) = (typed.as_bytes(), word.as_bytes());
    let is_swapped_at = |at: usize| a.len() == b.len() && a[at] == b[at + 1] && a[at + 1] == b[at];
    a.len().abs_diff(b.len()) <= 1
        && b.len() >= 3
        && (a[0] == b[0] || is_swapped_at(0))
        && (b.len() > 3 || a.len() > 3 || is_swapped_at(0) || is_swapped_at(1))
        && !word.contains(' ')
        && strsim::osa_distance(typed, word) == 1
}

/// The number of positions at which two words differ (their Hamming distance).
fn hamming_distance(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count()
}
