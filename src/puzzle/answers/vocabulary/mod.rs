//! The words that we know in each language. They are data, in `en.txt` and `fr.txt`.

mod file;
mod spelling;
mod tag;

pub use file::{Meaning, key};
pub use tag::{Tag, Tags};

use file::Vocabulary;
use std::sync::LazyLock;

static VOCABULARIES: LazyLock<[Vocabulary; 2]> =
    LazyLock::new(|| [include_str!("en.txt"), include_str!("fr.txt")].map(Vocabulary::parse));

/// The vocabularies in the order in which to try them on one answer.
pub struct Lexicon(Vec<&'static Vocabulary>);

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

    /// The known word that an unknown one is another form of, or one slip away from.
    pub fn respell(&self, key: &str) -> Option<&'static str> {
        if key.len() < 3 || self.0.iter().any(|known| known.longest.contains_key(key)) {
            return None;
        }
        let by_slip =
            || spelling::unambiguous(&self.0.iter().map(|known| known.near_words(key)).find(|near| !near.is_empty())?);
        self.0.iter().find_map(|known| known.without_elision(key).or_else(|| known.other_form(key))).or_else(by_slip)
    }
}
