//! Parses a vocabulary file into a look-up table. The top of `en.txt` describes the format.

use super::tag::{Tag, Tags};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a word or a phrase stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meaning {
    pub tags: Tags,
    /// The number that the word names, such as 3 for `three`.
    pub number: Option<u32>,
    /// The denominator that the word names, such as 8 for `eighths`.
    pub denominator: Option<u32>,
    /// The sign that the word names, such as `+` for `plus`.
    pub sign: Option<&'static str>,
}

/// The known words and phrases of one language.
#[derive(Default)]
pub struct Vocabulary {
    /// The meaning of each word or phrase. A phrase is stored under the [`key`]s of its words, joined with spaces.
    pub entries: FxHashMap<String, Meaning>,
    /// The endings of the language's verbs and nouns, with the empty one first.
    pub endings: Vec<&'static str>,
    /// For each word of any entry, the length in words of the longest entry that starts with it, or 0 if none does.
    pub longest_entry: FxHashMap<String, usize>,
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
    /// Parses the text of a vocabulary file. Panics if a heading names an unknown tag.
    pub fn parse(file: &'static str) -> Self {
        let (mut vocabulary, mut heading) = (Self::default(), Meaning::default());
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            match line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
                Some(names) if names.starts_with("endings ") => {
                    vocabulary.endings = [""].into_iter().chain(names.split(' ').skip(1)).collect()
                }
                Some(names) => heading = Meaning::of_heading(names),
                None => line.split(',').flat_map(expand_alternatives).for_each(|entry| vocabulary.add(&entry, heading)),
            }
        }
        vocabulary
    }

    /// Whether the word is an entry, or occurs in one.
    pub fn has_word(&self, key: &str) -> bool {
        self.longest_entry.contains_key(key)
    }

    /// Adds an entry. An entry that stands under several headings gets the tags of all of them.
    fn add(&mut self, entry: &str, meaning: Meaning) {
        let keys = keys_of_entry(entry);
        let Some(first) = keys.first() else { return };
        for key in &keys {
            self.longest_entry.entry(key.clone()).or_default();
        }
        let longest_entry = self.longest_entry.entry(first.clone()).or_default();
        *longest_entry = keys.len().max(*longest_entry);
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
    /// Whether the word names neither a number nor a sign, and has no tags other than these.
    pub fn has_only_tags(&self, tags: &[Tag]) -> bool {
        self.tags.has_only(tags) && self.sign.is_none() && self.number.is_none()
    }

    /// Parses the inside of a heading such as `[number=1 article]`.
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

/// Expands the alternatives in an entry: `cut(|s|ting)` gives `cut`, `cuts` and `cutting`.
fn expand_alternatives(entry: &str) -> Vec<String> {
    let Some((before, (choices, after))) = entry.split_once('(').and_then(|(a, b)| Some((a, b.split_once(')')?)))
    else {
        return vec![entry.to_owned()];
    };
    choices.split('|').flat_map(|choice| expand_alternatives(&format!("{before}{choice}{after}"))).collect()
}

/// Splits an entry into keys as the lexer splits an answer: at spaces and hyphens, around signs, and after `l'`.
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
        // English contractions such as `don't` and `it's` stay whole.
        Some((_, "t" | "s" | "m")) => vec![word],
        _ => word.split_inclusive('\'').collect(),
    });
    words.map(key).collect()
}
