//! Parses a student's text into clauses of words and calculations.
//!
//! [`plain`] first removes LaTeX, Markdown and unusual characters. [`read`] then splits the text into tokens, rewrites
//! numbers in figures, resolves ambiguous tokens, finds the calculations, and groups the result into clauses.

mod calculation;
mod clause;
mod disambiguate;
mod latex;
mod letters;
mod lexer;
mod markdown;
mod normalize;
mod numbers;
mod phrases;
mod question_words;
mod signs;
mod token;

pub use calculation::{Calculation, CalculationOperator, ChainLink, ClauseItem, Relation};
pub use clause::{Clause, ClauseRole, Connective};
pub use markdown::without_emphasis;
pub use token::{QuestionContext, Token, TokenKind};

use super::vocabulary::Tag;
use crate::support::limits;

/// The text in plain characters, or `None` if it is too long or too deeply nested to read as prose.
pub fn plain(text: &str) -> Option<String> {
    let plain = is_within_limits(text).then(|| normalize::normalize(text))?;
    is_within_limits(&plain).then_some(plain)
}

/// Whether the length of the text and the depth of its brackets are within the limits for prose.
fn is_within_limits(text: &str) -> bool {
    let mut depths = text.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from("([{".contains(c))).saturating_sub(usize::from(")]}".contains(c)));
        Some(*depth)
    });
    text.len() <= limits::PROSE_BYTES && depths.all(|depth| depth <= limits::PROSE_NESTING)
}

/// Parses the output of [`plain`] into clauses.
pub fn read(plain: &str, context: QuestionContext) -> Vec<Clause> {
    let tokens = numbers::in_figures(&lexer::tokens(plain, context), context);
    clause::clauses(&calculation::items(&disambiguate::apply_rules(tokens, context)), context)
}

/// Whether the answer contains any prose, rather than notation alone.
pub fn has_words(clauses: &[Clause]) -> bool {
    let is_word = |token: &Token| {
        let letters = token.text.chars().filter(|c| c.is_alphabetic()).count();
        token.kind == TokenKind::Word
            && (letters > 1 || !token.text.is_ascii() || token.has_any(&[Tag::Edge, Tag::None, Tag::Article]))
    };
    let opens_with_conjunction = |clause: &Clause| {
        matches!(
            clause.connective,
            Connective::Or | Connective::Because | Connective::But | Connective::If | Connective::And
        )
    };
    clauses.iter().any(|clause| clause.tokens().any(is_word) || opens_with_conjunction(clause))
}

/// Whether the student only says that they have no answer.
pub fn declines(clauses: &[Clause]) -> bool {
    let adds_no_claim = |item: &ClauseItem| {
        item.token().is_some_and(|word| word.has_any(&[Tag::NoAnswer, Tag::Filler, Tag::Correction, Tag::Topic]))
    };
    clauses.iter().any(|clause| clause.has(Tag::NoAnswer))
        && clauses.iter().flat_map(|clause| &clause.items).all(adds_no_claim)
}

/// Whether the answer is not empty, and has no unknown word, no `$name` and no stray operator or bracket.
pub fn is_well_formed(clauses: &[Clause]) -> bool {
    let is_stray = |item: &ClauseItem| match item {
        ClauseItem::Token(token) if token.kind == TokenKind::Sign => !(token.is_one_of(", ;") || token.is_relation()),
        ClauseItem::Token(token) => token.is_unknown(),
        ClauseItem::Calculation(links) => links.iter().any(|link| link.text.contains('$')),
    };
    !clauses.is_empty() && !clauses.iter().flat_map(|clause| &clause.items).any(is_stray)
}
