//! Rewrite rules for signs that have several uses, such as `^`, `*`, `:` and `-`.
//!
//! Each rule may replace tokens at the start of `rest`; `before` holds the earlier tokens. `disambiguate` runs the
//! rules.

use super::token::{QuestionContext, Replacement, Token, TokenKind, replace_as};
use crate::puzzle::answers::vocabulary::Tag;

/// Drops the brackets that some editors put in a fraction, as in `(3)/(4)`.
pub fn bracketed_integer(before: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    let [open, number, close, after @ ..] = rest else { return None };
    let is_in_fraction = [before.last(), after.first()].into_iter().flatten().any(|slash| slash.is_one_of("/"));
    (is_in_fraction && open.is_one_of("(") && number.is_whole_number() && close.is_one_of(")"))
        .then(|| (3, Token { has_space_before: open.has_space_before, ..number.clone() }))
}

/// Turns `75%` into `0.75`, but leaves the modulo operation `7 % 2` alone.
pub fn percentage(_: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    if rest[0].kind != TokenKind::Number || rest.get(1)?.text != "%" {
        return None;
    }
    let number: f64 = rest[0].text.parse().ok()?;
    let is_modulo = rest.get(2).is_some_and(Token::is_whole_number);
    (!is_modulo).then(|| (2, Token::new(TokenKind::Number, (number / 100.0).to_string(), rest[0].has_space_before)))
}

/// Inserts the multiplication sign in `2(1/2)`, `2br` and `4x` in a working. It removes no token.
pub fn implied_product(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let is_factor = rest[0].is_one_of("(") || matches!(rest[0].kind, TokenKind::Drawing | TokenKind::Variable);
    let is_product = context.is_working
        && is_factor
        && !rest[0].has_space_before
        && before.last().is_some_and(Token::is_whole_number);
    is_product.then(|| (0, Token::new(TokenKind::Sign, "·", false)))
}

/// Turns the list label in `1) 3/4` into a filler word.
pub fn item_number(before: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    let [number, close, _, ..] = rest else { return None };
    let is_item = (number.is_whole_number() || number.kind == TokenKind::Variable)
        && close.is_one_of(")")
        && before.iter().all(|earlier| !earlier.is_one_of("("));
    is_item.then(|| (2, Token::word(&number.text, &[Tag::Filler])))
}

/// Turns `^` into the value up, or into `⊕` where it continues a nim-sum. It is left alone between two operands, where
/// it is a power or a nim-sum.
pub fn caret(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let (sign, next) = (&rest[0], rest.get(1));
    if !sign.is_one_of("^") {
        return None;
    }
    // In `↑^[2]` the caret raises an index.
    let is_raised = before.last().is_some_and(|last| last.text.ends_with('↑'))
        && !sign.has_space_before
        && next.is_some_and(|next| next.is_one_of("["));
    // Where values may be fractions, `2^3` is a power, but `1^*` and `1 ^ 2` have an up.
    let is_operator = is_between_operands(before, rest)
        && (!context.has_fractions || next.is_some_and(|next| !next.is_one_of("*") && !next.has_space_before));
    if is_raised || is_operator {
        return None;
    }
    // In a green working, `^4 = 3` continues a running nim-sum.
    let continues_nim_sum = context.is_working && !context.has_fractions && next.is_some_and(Token::is_whole_number);
    replace_as(TokenKind::Sign, if continues_nim_sum { "⊕" } else { "↑" }, sign)
}

/// Turns `*` between two operands into a product if the position has no green edge, and so no nimber.
pub fn asterisk(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let is_product = rest[0].is_one_of("*") && !context.has_green && is_between_operands(before, rest);
    if is_product { replace_as(TokenKind::Sign, "·", &rest[0]) } else { None }
}

/// Turns a colon into punctuation, unless it is an ordinal sum as in `1:-2` and `* : (3)`.
pub fn colon(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let sign = &rest[0];
    if !sign.is_one_of(":") {
        return None;
    }
    // The base of an ordinal sum is a whole number, a star or a bracket. In `x = 1 : ...` and `3/8: ...` the colon
    // introduces an explanation instead.
    let follows_base = match before {
        [.., name, equals, _] if name.kind == TokenKind::Variable && equals.is_one_of("=") && sign.has_space_before => {
            false
        }
        [.., slash, _] if slash.is_one_of("/") => false,
        _ => before.last().is_some_and(|last| last.is_whole_number() || last.is_one_of("* )")),
    };
    // Punctuation has a space after it only, as in `1: 2`. French puts one on each side, so `1 : 2` is punctuation too.
    let is_spaced_evenly = rest.get(1).is_some_and(|next| {
        next.has_space_before == sign.has_space_before && (!sign.has_space_before || next.is_one_of("( -"))
    });
    let is_ordinal_sum = context.has_fractions && follows_base && is_spaced_evenly && is_between_operands(before, rest);
    if is_ordinal_sum { None } else { replace_as(TokenKind::Punctuation, ":", sign) }
}

/// Decides whether a dash with spaces around it is a minus sign, or punctuation between clauses.
pub fn dash(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let sign = &rest[0];
    let is_spaced = sign.has_space_before && rest.get(1).is_none_or(|next| next.has_space_before);
    if !sign.is_one_of("-") || !is_spaced {
        return None;
    }
    let follows_prose = before.last().is_some_and(|last| {
        let expects_value =
            last.spells_a_sign() || last.has_any(&[Tag::Equals, Tag::Result, Tag::Countable, Tag::Blue, Tag::Red]);
        last.kind == TokenKind::Word && !expects_value
    });
    match (precedes_operand(rest), follows_prose) {
        (true, false) => None,
        // The dash in `value - 1/2` is ambiguous. It becomes a word tagged `Negative`, which raises a doubt later.
        (true, true) if context.has_fractions && !context.is_working => Some((1, Token::word("-", &[Tag::Negative]))),
        _ => replace_as(TokenKind::Punctuation, "-", sign),
    }
}

/// Whether an operand, or a minus sign, follows the first token of `rest`.
fn precedes_operand(rest: &[Token]) -> bool {
    rest.get(1).is_some_and(|next| next.starts_operand() || next.is_one_of("-"))
}

fn is_between_operands(before: &[Token], rest: &[Token]) -> bool {
    before.last().is_some_and(Token::ends_operand) && precedes_operand(rest)
}
