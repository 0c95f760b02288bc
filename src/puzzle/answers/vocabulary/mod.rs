//! Looks up the words of an answer. The known words of each language are listed in `en.txt` and `fr.txt`.

mod file;
mod spelling;
mod tag;

pub use file::{Meaning, key};
pub use tag::{Tag, Tags};

use file::Vocabulary;
use std::sync::LazyLock;

static VOCABULARIES: LazyLock<[Vocabulary; 2]> =
    LazyLock::new(|| [include_str!("en.txt"), include_str!("fr.txt")].map(Vocabulary::parse));

/// The vocabularies of all the languages, ordered by how well each fits one answer.
pub struct Lexicon(Vec<&'static Vocabulary>);

impl Lexicon {
    /// Puts first the language that knows the most of these words (see [`key`]). English wins a tie.
    pub fn for_words(keys: &[String]) -> Self {
        let mut vocabularies: Vec<&Vocabulary> = VOCABULARIES.iter().collect();
        vocabularies
            .sort_by_cached_key(|vocabulary| keys.iter().filter(|key| !vocabulary.entries.contains_key(*key)).count());
        Self(vocabularies)
    }

    /// Finds the longest entry that `keys` starts with. Returns its length in words, and its meaning.
    pub fn longest_match(&self, keys: &[String]) -> Option<(usize, Meaning)> {
        let matches = self.0.iter().filter_map(|vocabulary| {
            let max_words = keys.len().min(*vocabulary.longest_entry.get(keys.first()?)?);
            (1..=max_words).rev().find_map(|length| Some((length, *vocabulary.entries.get(&keys[..length].join(" "))?)))
        });
        // A longer phrase of another language wins only if it has a word that the first language lacks.
        let is_foreign = |length: usize| keys[..length].iter().any(|key| !self.0[0].has_word(key));
        matches.reduce(
            |best @ (best_length, _), other @ (length, _)| {
                if length > best_length && is_foreign(length) { other } else { best }
            },
        )
    }

    /// Corrects an unknown word to a known one, allowing for a missing apostrophe, another ending or one typo.
    ///
    /// Returns `None` if the word is already known, is very short, or has no safe correction.
    pub fn correct_spelling(&self, key: &str) -> Option<&'static str> {
        if key.len() < 3 || self.0.iter().any(|vocabulary| vocabulary.has_word(key)) {
            return None;
        }
        let by_typo = || {
            spelling::pick_if_unambiguous(
                &self.0.iter().map(|vocabulary| vocabulary.typo_candidates(key)).find(|near| !near.is_empty())?,
            )
        };
        self.0
            .iter()
            .find_map(|vocabulary| vocabulary.without_elision(key).or_else(|| vocabulary.with_other_ending(key)))
            .or_else(by_typo)
    }
}
