//! The words that we know in each language. They are data, in `en.txt` and `fr.txt`.

mod tag;

pub use tag::{Tag, Tags};

use rustc_hash::FxHashMap;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

static VOCABULARIES: LazyLock<[Vocabulary; 2]> =
    LazyLock::new(|| [include_str!("en.txt"), include_str!("fr.txt")].map(Vocabulary::parse));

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

/// The vocabularies in the order in which to try them on one answer.
pub struct Lexicon(Vec<&'static Vocabulary>);

/// What a word or a phrase stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meaning {
    pub tags: Tags,
    pub number: Option<u32>,
    /// The 8 of `eighths`.
    pub denominator: Option<u32>,
    /// The sign that it spells, such as `+` for `plus`.
    pub sign: Option<&'static str>,
}

#[derive(Default)]
struct Vocabulary {
    /// Each entry is keyed by its words, joined with spaces.
    entries: FxHashMap<String, Meaning>,
    /// The endings of the language's verbs and nouns, with the empty one first.
    endings: Vec<&'static str>,
    /// For each word of any entry, the most words in an entry that starts with it.
    longest: FxHashMap<String, usize>,
}

impl Lexicon {
    /// Puts first the language that knows the most of these words. English wins a tie.
    pub fn for_words(keys: &[String]) -> Self {
        let mut vocabularies: Vec<&Vocabulary> = VOCABULARIES.iter().collect();
        vocabularies.sort_by_cached_key(|known| keys.iter().filter(|key| !known.entries.contains_key(*key)).count());
        Self(vocabularies)
    }

    /// The longest entry that the words start with, and how many words it has.
    pub fn longest_match(&self, keys: &[String]) -> Option<(usize, Meaning)> {
        let matches = self.0.iter().filter_map(|vocabulary| {
            let most = keys.len().min(*vocabulary.longest.get(keys.first()?)?);
            (1..=most).rev().find_map(|length| Some((length, *vocabulary.entries.get(&keys[..length].join(" "))?)))
        });
        // A longer phrase of another language wins only if it has a word that the first language lacks.
        let is_foreign = |length: usize| keys[..length].iter().any(|key| !self.0[0].longest.contains_key(key));
        matches.reduce(|first, other| if other.0 > first.0 && is_foreign(other.0) { other } else { first })
    }

    /// The known word that this is one slip away from, unless it could be a word with another meaning.
    pub fn respell(&self, key: &str) -> Option<&'static str> {
        if key.len() < 3 || self.0.iter().any(|known| known.longest.contains_key(key)) {
            return None;
        }
        // A language that has the word `l'` also has students who type `larete`.
        for Vocabulary { entries, .. } in &self.0 {
            let mut elided = (1..=2).filter_map(|length| key.split_at_checked(length));
            let is_elision = |&(start, rest): &(&str, &str)| {
                rest.len() > 1
                    && entries.get(&format!("{start}'")).is_some_and(|elided| elided.tags.has_any(&[Tag::Filler]))
            };
            if let Some((word, _)) = elided
                .find(is_elision)
                .and_then(|(_, rest)| entries.get_key_value(rest))
                .filter(|(word, _)| key.starts_with('j') || word.starts_with(['a', 'e', 'i', 'o', 'u']))
            {
                return Some(word);
            }
        }
        if let Some(word) = self.0.iter().find_map(|vocabulary| vocabulary.other_form(key)) {
            return Some(word);
        }
        // Three letters are too few to be sure of a longer word that only fills out a sentence.
        let is_candidate = |word: &str, meaning: &Meaning| {
            let is_too_short =
                key.len() == 3 && word.len() > 3 && meaning.tags.has_any(&[Tag::Part, Tag::Topic, Tag::Filler]);
            is_slip(key, word) && !is_too_short && !meaning.tags.has_any(&[Tag::Unknown])
        };
        let near_in = |vocabulary: &&'static Vocabulary| {
            vocabulary.entries.iter().filter(|(word, meaning)| is_candidate(word, meaning)).collect::<Vec<_>>()
        };
        let near = self.0.iter().map(near_in).find(|near| !near.is_empty())?;
        // Two swapped letters are the likeliest slip, so `lfet` is `left` and not `let`.
        let letters = |word: &str| {
            let mut letters = word.as_bytes().to_vec();
            letters.sort_unstable();
            letters
        };
        let swapped: Vec<_> = near.iter().copied().filter(|(word, _)| letters(word) == letters(key)).collect();
        let near = if swapped.is_empty() { near } else { swapped };
        let &(word, meaning) = near.iter().min_by_key(|&&(word, _)| word)?;
        let is_harmless =
            |other: &Meaning| other.tags.has_only(HARMLESS) && other.sign.is_none() && other.number.is_none();
        (near.iter().all(|(_, other)| is_harmless(other)) || near.iter().all(|&(_, other)| other == meaning))
            .then_some(word)
    }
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

/// The form in which a word is looked up: lower case, with no accents and no ending such as `'s`.
pub fn key(word: &str) -> String {
    let folded: String = word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    match folded.split_once('\'') {
        Some((stem, "s" | "d" | "ll" | "ve" | "m" | "re")) => stem.to_owned(),
        _ => folded,
    }
}

impl Vocabulary {
    /// Panics on a heading that names no tag, which any test that reads a sentence would show.
    fn parse(file: &'static str) -> Self {
        let (mut vocabulary, mut heading) = (Self::default(), Meaning::default());
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            match line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
                Some(names) if names.starts_with("endings ") => {
                    vocabulary.endings = [""].into_iter().chain(names.split(' ').skip(1)).collect()
                }
                Some(names) => heading = Meaning::of_heading(names),
                None => line.split(',').flat_map(expand).for_each(|entry| vocabulary.add(&entry, heading)),
            }
        }
        vocabulary
    }

    /// A known word that differs from this one only in its ending, and whose meaning no ending changes.
    fn other_form(&self, key: &str) -> Option<&str> {
        let stems = self.endings.iter().filter_map(|ending| key.strip_suffix(ending)).filter(|stem| stem.len() > 3);
        let forms = stems.flat_map(|stem| self.endings.iter().map(move |ending| format!("{stem}{ending}")));
        let mut known = forms.filter_map(|form| self.entries.get_key_value(&form));
        let (word, meaning) = known.next()?;
        let is_safe = |other: &Meaning| other.tags.has_only(INFLECTED) && other.sign.is_none();
        (is_safe(meaning) && known.all(|(_, other)| is_safe(other))).then_some(word)
    }

    fn add(&mut self, entry: &str, meaning: Meaning) {
        let keys = keys_of_entry(entry);
        let Some(first) = keys.first() else { return };
        for key in &keys {
            self.longest.entry(key.clone()).or_default();
        }
        let longest = self.longest.entry(first.clone()).or_default();
        *longest = keys.len().max(*longest);
        let known = self.entries.entry(keys.join(" ")).or_default();
        *known = Meaning {
            tags: known.tags.union(meaning.tags),
            number: known.number.or(meaning.number),
            denominator: known.denominator.or(meaning.denominator),
            sign: known.sign.or(meaning.sign),
        };
    }
}

impl Meaning {
    fn of_heading(names: &'static str) -> Self {
        let mut meaning = Self::default();
        for name in names.split(' ') {
            match name.split_once('=') {
                Some(("number", number)) => meaning.number = number.parse().ok(),
                Some(("denominator", number)) => meaning.denominator = number.parse().ok(),
                Some(("sign", sign)) => meaning.sign = Some(sign),
                _ => {
                    let tag = Tag::named(name).unwrap_or_else(|| panic!("a vocabulary has the unknown tag `{name}`"));
                    meaning.tags = meaning.tags.union(Tags::of(&[tag]));
                }
            }
        }
        meaning
    }
}

/// Writes out every choice of an entry such as `cut(|s|ting)`.
fn expand(entry: &str) -> Vec<String> {
    let Some((before, (choices, after))) = entry.split_once('(').and_then(|(a, b)| Some((a, b.split_once(')')?)))
    else {
        return vec![entry.to_owned()];
    };
    choices.split('|').flat_map(|choice| expand(&format!("{before}{choice}{after}"))).collect()
}

/// Splits an entry where an answer would be split: at spaces and hyphens, around signs, and after `l'`.
fn keys_of_entry(entry: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in entry.chars() {
        match c {
            '.' | '/' | '°' | '%' => spaced.extend([' ', c, ' ']),
            '-' => spaced.push(' '),
            _ => spaced.push(c),
        }
    }
    let words = spaced.split_whitespace().flat_map(|word| match word.rsplit_once('\'') {
        Some((_, "t" | "s" | "m")) => vec![word],
        _ => word.split_inclusive('\'').collect(),
    });
    words.map(key).collect()
}
