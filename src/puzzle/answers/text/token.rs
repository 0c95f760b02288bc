//! One word, number or sign of an answer.

use crate::puzzle::answers::vocabulary::{Meaning, Tag, Tags};

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// A word as it was written, and anything else in our notation.
    pub text: String,
    pub meaning: Meaning,
    /// Whether a space comes before it.
    pub is_spaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A word or a phrase. It has no tags if we do not know it.
    Word,
    Number,
    /// A number that is marked as being in base two.
    Binary,
    /// A piece of a drawing in our notation.
    Drawing,
    /// A stalk that was written with the names of its colours.
    ColourStalk,
    /// A letter that stands for a value or a position.
    Variable,
    /// An operator, a relation, a bracket, a star or an arrow.
    Sign,
    /// Punctuation that takes no part in a calculation.
    Punctuation,
}

/// What the question leads us to expect, where a spelling could mean several things.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// Whether `1,5` is a decimal and not a list.
    pub has_fractions: bool,
    /// Whether a star between two numbers is a nimber and not a product.
    pub has_green: bool,
    /// Whether the number after `edge` is the answer, and not just a name.
    pub asks_for_edges: bool,
    /// Whether the colours in a sentence describe a stalk.
    pub asks_for_drawing: bool,
    /// Whether L, R, N and P are outcomes, and never variables.
    pub asks_for_outcome: bool,
    pub is_working: bool,
}

impl Token {
    pub fn new(kind: TokenKind, text: impl Into<String>, is_spaced: bool) -> Self {
        Self { kind, text: text.into(), meaning: Meaning::default(), is_spaced }
    }

    pub fn word(text: impl Into<String>, tags: &[Tag]) -> Self {
        let meaning = Meaning { tags: Tags::of(tags), ..Meaning::default() };
        Self { meaning, ..Self::new(TokenKind::Word, text, true) }
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.has_any(&[tag])
    }

    /// Only words have tags. A number that was written as a word has lost them.
    pub fn has_any(&self, tags: &[Tag]) -> bool {
        self.kind == TokenKind::Word && self.meaning.tags.has_any(tags)
    }

    /// Whether it is a word such as `plus` or `up` that has not been taken as the sign.
    pub fn spells_a_sign(&self) -> bool {
        self.kind == TokenKind::Word && self.meaning.sign.is_some()
    }

    pub fn is_plural(&self) -> bool {
        self.text.ends_with(['s', 'S'])
    }

    /// The letter of the colour that it names.
    pub fn colour(&self) -> Option<char> {
        let mut colours = [(Tag::Blue, 'b'), (Tag::Red, 'r'), (Tag::Green, 'g')].into_iter();
        colours.find(|&(colour, _)| self.has(colour)).map(|(_, letter)| letter)
    }

    pub fn is_unknown(&self) -> bool {
        self.kind == TokenKind::Word && self.meaning.tags.has_only(&[Tag::Unknown])
    }

    /// Whether it is one of these signs, which are given with spaces between them.
    pub fn is(&self, signs: &str) -> bool {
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
        self.kind == TokenKind::Sign && self.is("+ - ⊕ · / % ^ :")
    }

    pub fn is_relation(&self) -> bool {
        self.is("= → ≈ ≠ < > ≤ ≥ ||")
    }

    pub fn starts_operand(&self) -> bool {
        self.is_atom() || self.is("( { ±")
    }

    pub fn ends_operand(&self) -> bool {
        self.is_atom() || self.is(") } ]")
    }

    fn is_atom(&self) -> bool {
        match self.kind {
            TokenKind::Word | TokenKind::Punctuation => false,
            TokenKind::Sign => self.text.starts_with(['*', '↑', '↓', '⇑', '⇓']),
            _ => true,
        }
    }
}

/// How many tokens a rule replaces, and the token that takes their place. `None` if the rule does not apply.
pub type Replacement = Option<(usize, Token)>;

/// Replaces one token with another of this kind.
pub fn as_kind(kind: TokenKind, text: impl Into<String>, old: &Token) -> Replacement {
    Some((1, Token::new(kind, text, old.is_spaced)))
}
