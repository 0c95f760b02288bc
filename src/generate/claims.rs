//! Finds the words with which a prompt, a hint or a title says something that a variant could make untrue.
//!
//! It errs on the side of finding one, because that only leaves a puzzle as it was written. A question or an
//! instruction is searched for words that are known to describe. A statement about the drawing may hold only words that
//! are known not to.

use crate::game::Colour;
use crate::import::words::fold_accents;
use crate::position::Blocks;
use crate::puzzle::{Description, Puzzle};

use std::ops::Range;

const WORDS: &str = include_str!("claim_words.txt");

/// The lines of one group of [`WORDS`].
fn group(name: &str) -> impl Iterator<Item = &'static str> {
    let heading = format!("[{name}]");
    WORDS.lines().skip_while(move |line| *line != heading).skip(1).take_while(|line| !line.is_empty())
}

fn is_in(name: &str, word: Option<&String>) -> bool {
    word.is_some_and(|word| group(name).flat_map(str::split_whitespace).any(|known| known == word))
}

/// The places in `words` of each phrase of a group.
fn phrases_in(name: &str, words: &[String]) -> Vec<Range<usize>> {
    let phrases = group(name).flat_map(|line| line.split(',')).map(|phrase| Vec::from_iter(phrase.split_whitespace()));
    let places = |phrase: Vec<&str>| {
        let starts = (0..words.len()).filter(|&start| words[start..].iter().take(phrase.len()).eq(&phrase));
        Vec::from_iter(starts.map(|start| start..start + phrase.len()))
    };
    phrases.filter(|phrase| !phrase.is_empty()).flat_map(places).collect()
}

/// The first word of `text` that a variant of the puzzle could make untrue, as it is written.
pub fn first_claim<'a>(text: &'a str, puzzle: &Puzzle) -> Option<&'a str> {
    let mut is_after_reference = false;
    text.split_inclusive(['.', '?', '!', '\n']).find_map(|sentence| {
        let written: Vec<&str> =
            sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let words: Vec<String> = written.iter().map(|word| fold_accents(&word.to_lowercase())).collect();
        let sentence =
            Sentence { written: &written, words: &words, is_question: sentence.ends_with('?'), is_after_reference };
        // A full stop may be part of a reference, as in `p. 12` or `Theorem 2.3`.
        is_after_reference = words
            .len()
            .checked_sub(1)
            .is_some_and(|last| is_in("reference", words.last()) || sentence.is_reference(last));
        sentence.first_claim(puzzle).map(|index| written[index])
    })
}

struct Sentence<'a> {
    written: &'a [&'a str],
    /// The words in lower case, without accents.
    words: &'a [String],
    is_question: bool,
    /// Whether the text before this ends with a reference to a book.
    is_after_reference: bool,
}

impl Sentence<'_> {
    fn first_claim(&self, puzzle: &Puzzle) -> Option<usize> {
        let harmless = phrases_in("harmless", self.words);
        let suspects = || (0..self.words.len()).filter(|index| !harmless.iter().any(|phrase| phrase.contains(index)));
        let first = self.words.first();
        let is_instruction = is_in("imperative", first) || first.is_some_and(|word| word.ends_with("ez"));
        let describes =
            !self.is_question && !is_instruction && suspects().any(|index| is_in("drawing", self.words.get(index)));
        suspects()
            .find(|&index| self.is_claim(index, puzzle))
            .or_else(|| phrases_in("premise", self.words).first().map(|phrase| phrase.start))
            .or_else(|| suspects().find(|&index| describes && !self.is_known(index)))
    }

    /// Whether [`Self::is_claim`] can tell if the word is safe.
    fn is_known(&self, index: usize) -> bool {
        const GROUPS: [&str; 8] = ["plain", "drawing", "number", "counting", "colour", "shape", "reference", "unit"];
        self.has_digit(index)
            || self.words[index] == Description::PLACEHOLDER
            || GROUPS.iter().any(|name| is_in(name, self.words.get(index)))
    }

    fn is_claim(&self, index: usize, puzzle: &Puzzle) -> bool {
        let (word, next) = (self.words.get(index), self.words.get(index + 1));
        if self.has_digit(index) || is_in("number", word) {
            return !(self.is_reference(index) || is_in("unit", next) || self.counts_parts(index, puzzle));
        }
        if is_in("colour", word) {
            // A variant has the same colours, but in other places.
            let colours = puzzle
                .subject
                .iter()
                .flat_map(|it| Colour::ALL.into_iter().filter(|&colour| it.graph.has_colour(colour)));
            // The colour may say what a placeholder counts, as in `{blue} blue edges`.
            let is_counted = self.words[index.saturating_sub(2)..index].contains(&Description::PLACEHOLDER.into());
            return colours.count() > 1 && !is_counted && !self.lists_colours(index);
        }
        let names_player =
            is_in("player", word) && self.written[index].starts_with(char::is_uppercase) && !is_in("turn", next);
        is_in("shape", word) && puzzle.pins.is_empty()
            || is_in("comparison", word)
            || !self.is_question && (names_player || is_in("result", word)) && !self.words.contains(&"whether".into())
    }

    fn has_digit(&self, index: usize) -> bool {
        self.written[index].contains(char::is_numeric)
    }

    fn is_reference(&self, index: usize) -> bool {
        let follows_reference =
            index.checked_sub(1).map_or(self.is_after_reference, |before| is_in("reference", self.words.get(before)));
        self.has_digit(index) && follows_reference
    }

    /// Whether the word is the number of parts, as in `Four bamboo stalks`.
    fn counts_parts(&self, index: usize, puzzle: &Puzzle) -> bool {
        let Some(parts) = puzzle.position().map(|graph| Blocks::of(graph).parts().count()) else { return false };
        let word = &self.words[index];
        let spellings = parts.checked_sub(1).and_then(|line| group("counting").nth(line)).unwrap_or_default();
        let is_describing = |word: Option<&String>| {
            is_in("colour", word) || word.is_some_and(|word| word == "bamboo" || word == "of" || word == "de")
        };
        let noun = (index + 1..).find(|&at| !is_describing(self.words.get(at))).and_then(|at| self.words.get(at));
        (*word == parts.to_string() || spellings.split(' ').any(|spelling| spelling == word)) && is_in("part", noun)
    }

    /// Whether the colour is named together with another, as in `blue-red` or `red and blue`. If a colour is named
    /// twice, the words spell out a stalk.
    fn lists_colours(&self, index: usize) -> bool {
        let colours = Vec::from_iter(self.words.iter().filter(|word| is_in("colour", Some(word))));
        let are_different = colours.iter().enumerate().all(|(at, colour)| !colours[..at].contains(colour));
        are_different
            && [-1, 1].into_iter().any(|step| {
                let at = |steps: isize| index.checked_add_signed(steps * step).and_then(|at| self.words.get(at));
                is_in("colour", at(1)) || is_in("and", at(1)) && is_in("colour", at(2))
            })
    }
}
