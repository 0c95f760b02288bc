//! From a student's text to clauses. [`plain`] deals with LaTeX, Markdown and odd characters.
//! [`read`] then splits the text into tokens, rewrites numbers and signs, finds the calculations, and groups it all.

mod calculation;
mod clause;
mod latex;
mod letters;
mod lexer;
mod markdown;
mod normalize;
mod notation;
mod numbers;
mod phrases;
mod signs;
mod token;

pub use calculation::{Expr, Item, Link, Operator, Relation};
pub use clause::{Clause, Connective, Role};
pub use markdown::without_emphasis;
pub use token::{Context, Token, TokenKind};

use super::vocabulary::Tag;
use crate::support::limits;

/// The text in plain characters, or `None` if it is too long or too deeply nested to read as prose.
pub fn plain(text: &str) -> Option<String> {
    let plain = is_within_limits(text).then(|| normalize::normalize(text))?;
    is_within_limits(&plain).then_some(plain)
}

fn is_within_limits(text: &str) -> bool {
    let mut depths = text.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from("([{".contains(c))).saturating_sub(usize::from(")]}".contains(c)));
        Some(*depth)
    });
    text.len() <= limits::PROSE_BYTES && depths.all(|depth| depth <= limits::PROSE_NESTING)
}

/// Reads text that has been through [`plain`].
pub fn read(plain: &str, context: Context) -> Vec<Clause> {
    let tokens = numbers::in_figures(&lexer::tokens(plain), context);
    clause::clauses(&calculation::items(&notation::resolve(tokens, context)), context)
}

/// Whether there is any prose, as against notation alone.
pub fn has_words(clauses: &[Clause]) -> bool {
    let is_word = |token: &Token| {
        let letters = token.text.chars().filter(|c| c.is_alphabetic()).count();
        token.kind == TokenKind::Word
            && (letters > 1 || !token.text.is_ascii() || token.has_any(&[Tag::Edge, Tag::None, Tag::Article]))
    };
    let is_spelled = |clause: &Clause| {
        matches!(
            clause.connective,
            Connective::Or | Connective::Because | Connective::But | Connective::If | Connective::And
        )
    };
    clauses.iter().any(|clause| clause.tokens().any(is_word) || is_spelled(clause))
}

/// Whether the student only says that they have no answer.
pub fn declines(clauses: &[Clause]) -> bool {
    let is_empty = |item: &Item| {
        item.token().is_some_and(|word| word.has_any(&[Tag::NoAnswer, Tag::Filler, Tag::Correction, Tag::Topic]))
    };
    clauses.iter().any(|clause| clause.has(Tag::NoAnswer))
        && clauses.iter().flat_map(|clause| &clause.items).all(is_empty)
}

/// Whether every sign is in its place, so that the text is not broken notation.
pub fn is_well_formed(clauses: &[Clause]) -> bool {
    let is_stray = |item: &Item| match item {
        Item::Token(token) if token.kind == TokenKind::Sign => !(token.is(", ;") || token.is_relation()),
        Item::Token(token) => token.is_unknown(),
        Item::Calculation(links) => links.iter().any(|link| link.text.contains('$')),
    };
    !clauses.is_empty() && !clauses.iter().flat_map(|clause| &clause.items).any(is_stray)
}
