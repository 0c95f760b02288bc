//! The tokens that a student's answer is split into, and the context that guides how they are read.

use crate::puzzle::answers::vocabulary::{Meaning, Tag, Tags};
use crate::value::Measure;

/// One word, phrase, number or sign of an answer.
#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// A word as the student wrote it. Any other kind of token is held in Hackenbush notation.
    pub text: String,
    /// What the vocabulary says about the word.
    pub meaning: Meaning,
    /// Whether a space comes before the token.
    pub has_space_before: bool,
}

/// The lexical category of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A word or a phrase. An unknown word has no tags.
    Word,
    Number,
    /// A number that is marked as being in base two.
    Binary,
    /// A piece of a drawing in Hackenbush notation, such as `brr` or `@a`.
    Drawing,
    /// A stalk that was written colour by colour, such as `B-R-R` or `blue red`.
    ColourStalk,
    /// A letter that stands for a value or a position.
    Variable,
    /// An operator, a relation, a bracket, a star or an arrow.
    Sign,
    /// Punctuation that takes no part in a calculation.
    Punctuation,
}

/// Facts about the question that decide how ambiguous text in its answer is read.
#[derive(Clone, Copy, Debug, Default)]
pub struct QuestionContext {
    /// Whether values may be fractions, so that `1,5` is a decimal and not a list.
    pub has_fractions: bool,
    /// Whether the position may have green edges, so that a star between two numbers is a nimber and not a product.
    pub has_green: bool,
    /// Whether the number after `edge` is the answer, and not just a name.
    pub asks_for_edges: bool,
    /// Whether the colours in a sentence describe a stalk.
    pub asks_for_drawing: bool,
    /// Whether L, R, N and P are outcomes, and never variables.
    pub asks_for_outcome: bool,
    /// Whether the answer is a working, and not a short answer.
    pub is_working: bool,
    /// Whether `w` is ω, and dots after a drawing repeat it for ever.
    pub is_infinite: bool,
    /// Whether a player who is out of moves wins.
    pub is_misere: bool,
    /// The edge that the question itself cuts. Words about that cut do not point to a part.
    pub cut_edge: Option<u64>,
    /// The number that the question asks for, if it is a measure of the canonical form.
    pub measure: Option<Measure>,
}

impl Token {
    pub fn new(kind: TokenKind, text: impl Into<String>, has_space_before: bool) -> Self {
        Self { kind, text: text.into(), meaning: Meaning::default(), has_space_before }
    }

    /// A word with these tags and a space before it.
    pub fn word(text: impl Into<String>, tags: &[Tag]) -> Self {
        let meaning = Meaning { tags: Tags::of(tags), ..Meaning::default() };
        Self { meaning, ..Self::new(TokenKind::Word, text, true) }
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.has_any(&[tag])
    }

    /// Whether the token is a word with one of these tags. Other kinds of token never match.
    pub fn has_any(&self, tags: &[Tag]) -> bool {
        self.kind == TokenKind::Word && self.meaning.tags.has_any(tags)
    }

    /// Whether the token is a word such as `plus` or `up` that has not been converted to its sign.
    pub fn spells_a_sign(&self) -> bool {
        self.kind == TokenKind::Word && self.meaning.sign.is_some()
    }

    /// Whether the text ends in `s`, which is taken as a plural in both English and French.
    pub fn is_plural(&self) -> bool {
        self.text.ends_with(['s', 'S'])
    }

    /// `b`, `r` or `g`, if the token is the name of a colour.
    pub fn colour(&self) -> Option<char> {
        let mut colours = [(Tag::Blue, 'b'), (Tag::Red, 'r'), (Tag::Green, 'g')].into_iter();
        colours.find(|&(colour, _)| self.has(colour)).map(|(_, letter)| letter)
    }

    /// Whether the token is a word for which the vocabulary has no tag, or only `Tag::Unknown`.
    pub fn is_unknown(&self) -> bool {
        self.kind == TokenKind::Word && self.meaning.tags.has_only(&[Tag::Unknown])
    }

    /// Whether the token is one of the signs in a space-separated list, such as `"( [ {"`.
    pub fn is_one_of(&self, signs: &str) -> bool {
        matches!(self.kind, TokenKind::Sign | TokenKind::Punctuation) && signs.split(' ').any(|sign| sign == self.text)
    }

    /// The letter, in upper case, if the token is just one letter.
    pub fn letter(&self) -> Option<char> {
        let is_letter = self.text.len() == 1 && self.text.as_bytes()[0].is_ascii_alphabetic();
        is_letter.then(|| char::from(self.text.as_bytes()[0].to_ascii_uppercase()))
    }

    pub fn is_whole_number(&self) -> bool {
        self.kind == TokenKind::Number && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub fn is_operator(&self) -> bool {
        self.kind == TokenKind::Sign && self.is_one_of("+ - ⊕ · / % ^ :")
    }

    pub fn is_relation(&self) -> bool {
        self.is_one_of("= → ≈ ≠ < > ≤ ≥ ||")
    }

    pub fn starts_operand(&self) -> bool {
        self.is_atom() || self.is_one_of("( { ±")
    }

    pub fn ends_operand(&self) -> bool {
        self.is_atom() || self.is_one_of(") } ]")
    }

    /// Whether the token is a whole operand by itself, such as a number, a drawing, a variable or a star.
    fn is_atom(&self) -> bool {
        match self.kind {
            TokenKind::Word | TokenKind::Punctuation => false,
            TokenKind::Sign => self.text.starts_with(['*', '↑', '↓', '⇑', '⇓']),
            _ => true,
        }
    }
}

/// The result of a rewrite rule: how many tokens to remove, and the token to put in their place. It is `None` if the
/// rule does not apply.
pub type Replacement = Option<(usize, Token)>;

/// Replaces the single token `old` with a token of this kind and text, keeping its spacing.
pub fn replace_as(kind: TokenKind, text: impl Into<String>, old: &Token) -> Replacement {
    Some((1, Token::new(kind, text, old.has_space_before)))
}
