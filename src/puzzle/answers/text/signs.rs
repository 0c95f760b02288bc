//! Rules for the signs that have several uses.

use super::token::{Context, Replacement, Token, TokenKind, as_kind};
use crate::puzzle::answers::vocabulary::Tag;

/// Some editors write three quarters as `(3)/(4)`.
pub fn bracketed_integer(before: &[Token], rest: &[Token], _: Context) -> Replacement {
    let [open, number, close, after @ ..] = rest else { return None };
    let is_in_fraction = [before.last(), after.first()].into_iter().flatten().any(|slash| slash.is("/"));
    (is_in_fraction && open.is("(") && number.is_whole_number() && close.is(")"))
        .then(|| (3, Token { is_spaced: open.is_spaced, ..number.clone() }))
}

/// `75%` is `0.75`.
pub fn percentage(_: &[Token], rest: &[Token], _: Context) -> Replacement {
    let number = rest[0]
        .text
        .parse::<f64>()
        .ok()
        .filter(|_| rest[0].kind == TokenKind::Number && rest.get(1).is_some_and(|sign| sign.text == "%"))?;
    let is_remainder = rest.get(2).is_some_and(Token::is_whole_number);
    (!is_remainder).then(|| (2, Token::new(TokenKind::Number, (number / 100.0).to_string(), rest[0].is_spaced)))
}

/// In a working, `2(1/2)`, `2br` and `4x` are products. The rule puts the sign in and takes no token away.
pub fn implied_product(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    let is_factor = rest[0].is("(") || matches!(rest[0].kind, TokenKind::Drawing | TokenKind::Variable);
    let is_product =
        context.is_working && is_factor && !rest[0].is_spaced && before.last().is_some_and(Token::is_whole_number);
    is_product.then(|| (0, Token::new(TokenKind::Sign, "·", false)))
}

/// In `1) 3/4` the number only starts an item of a list.
pub fn item_number(before: &[Token], rest: &[Token], _: Context) -> Replacement {
    let [number, close, _, ..] = rest else { return None };
    let is_item = (number.is_whole_number() || number.kind == TokenKind::Variable)
        && close.is(")")
        && before.iter().all(|earlier| !earlier.is("("));
    is_item.then(|| (2, Token::word(&number.text, &[Tag::Filler])))
}

/// `^` is a power or a nim-sum between two operands, and otherwise up.
pub fn caret(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    let (sign, next) = (Some(&rest[0]).filter(|sign| sign.is("^"))?, rest.get(1));
    let is_raised = before.last().is_some_and(|last| last.text.ends_with('↑'))
        && !sign.is_spaced
        && next.is_some_and(|next| next.is("["));
    let is_operator = is_between_operands(before, rest)
        && (!context.has_fractions || next.is_some_and(|next| !next.is("*") && !next.is_spaced));
    // In a green working, `^4 = 3` carries on a running nim-sum.
    let carries_on = context.is_working && !context.has_fractions && next.is_some_and(Token::is_whole_number);
    as_kind(TokenKind::Sign, if carries_on { "⊕" } else { "↑" }, sign).filter(|_| !is_raised && !is_operator)
}

/// With no green edge there is no nimber, so `*` between two operands is a product.
pub fn asterisk(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    as_kind(TokenKind::Sign, "·", &rest[0])
        .filter(|_| rest[0].is("*") && !context.has_green && is_between_operands(before, rest))
}

/// A colon is an ordinal sum only as in `1:-2` and `* : (3)`. Elsewhere it is punctuation.
pub fn colon(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    let sign = Some(&rest[0]).filter(|sign| sign.is(":"))?;
    let follows_base = match before {
        [.., name, equals, _] if name.kind == TokenKind::Variable && equals.is("=") && sign.is_spaced => false,
        [.., slash, _] if slash.is("/") => false,
        _ => before.last().is_some_and(|last| last.is_whole_number() || last.is("* )")),
    };
    let is_spaced_evenly =
        rest.get(1).is_some_and(|next| next.is_spaced == sign.is_spaced && (!sign.is_spaced || next.is("( -")));
    let is_ordinal_sum = context.has_fractions && follows_base && is_spaced_evenly && is_between_operands(before, rest);
    as_kind(TokenKind::Punctuation, ":", sign).filter(|_| !is_ordinal_sum)
}

/// A dash with spaces around it is a minus sign, or punctuation between clauses.
pub fn dash(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    let sign = Some(&rest[0])
        .filter(|sign| sign.is("-") && sign.is_spaced && rest.get(1).is_none_or(|next| next.is_spaced))?;
    let follows_prose = before.last().is_some_and(|last| {
        let expects_value =
            last.spells_a_sign() || last.has_any(&[Tag::Equals, Tag::Result, Tag::Countable, Tag::Blue, Tag::Red]);
        last.kind == TokenKind::Word && !expects_value
    });
    match (precedes_operand(rest), follows_prose) {
        (true, false) => None,
        // In `value - 1/2` it may be either, so it must not be dropped unseen.
        (true, true) if context.has_fractions && !context.is_working => Some((1, Token::word("-", &[Tag::Negative]))),
        _ => as_kind(TokenKind::Punctuation, "-", sign),
    }
}

fn precedes_operand(rest: &[Token]) -> bool {
    rest.get(1).is_some_and(|next| next.starts_operand() || next.is("-"))
}

fn is_between_operands(before: &[Token], rest: &[Token]) -> bool {
    before.last().is_some_and(Token::ends_operand) && precedes_operand(rest)
}
