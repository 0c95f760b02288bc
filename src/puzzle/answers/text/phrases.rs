//! Rules for words that stand for a sign, or that make a number into a name.

use super::token::{Context, Replacement, Token, TokenKind, as_kind};
use crate::puzzle::answers::vocabulary::{Tag, Tags};

/// In `no. 4` and `edge no 4`, `no` is short for `number`.
pub fn number_sign(before: &[Token], rest: &[Token], _: Context) -> Replacement {
    let dots = usize::from(rest.get(1)?.is(".") && before.last().is_none_or(|last| !last.is("? . !")));
    let is_short = dots > 0
        || before.last().is_some_and(|last| {
            last.has(Tag::Edge) || last.has(Tag::Filler) && !last.has(Tag::Equals) && !last.has(Tag::Exists)
        });
    let fits = rest[0].text.eq_ignore_ascii_case("no") && is_short && rest.get(1 + dots)?.is_whole_number();
    fits.then(|| (1 + dots, Token::word("no.", &[Tag::Edge, Tag::Filler])))
}

/// `star` is always a value. `up` is one only where a value can start.
pub fn value_word(before: &[Token], rest: &[Token], _: Context) -> Replacement {
    let word = &rest[0];
    let sign = word.meaning.sign.filter(|sign| sign.starts_with(['*', '↑', '↓', '⇑', '⇓']))?;
    let introduces = |last: &Token| {
        last.kind != TokenKind::Word
            || last.meaning.sign.is_some()
            || last.has_any(&[Tag::Equals, Tag::Result, Tag::Label, Tag::So, Tag::Or, Tag::Negation, Tag::Equal])
    };
    let is_value = !word.has_any(&[Tag::Modifier, Tag::Part])
        || rest.get(1).is_some_and(|next| next.is("* +") || matches!(next.meaning.sign, Some("*" | "+")))
        || before.last().is_none_or(introduces) && rest.get(1).is_none_or(|next| !next.is(":"));
    as_kind(TokenKind::Sign, sign, word).filter(|_| is_value)
}

/// In `stalk 2: 1/4` and `edges 1-5` the numbers are names, so they become part of the word.
pub fn numbered_thing(_: &[Token], rest: &[Token], context: Context) -> Replacement {
    let word = &rest[0];
    let is_edge = word.has(Tag::Edge);
    if !word.has(Tag::Numbered) || context.asks_for_edges && (is_edge || word.has(Tag::Branch)) {
        return None;
    }
    let start = 1 + rest[1..].iter().take_while(|token| token.has(Tag::Edge) && token.has(Tag::Filler)).count();
    rest.get(start).filter(|number| number.is_whole_number() && number.text.len() < 3)?;
    let continues = |pair: &&[Token]| (pair[0].is("- ,") || pair[0].has(Tag::And)) && pair[1].is_whole_number();
    let is_list = is_edge && word.is_plural();
    let end = start + 1 + 2 * rest[start + 1..].chunks_exact(2).take_while(|pair| is_list && continues(pair)).count();
    // In `branches 2 xor 3` and `stalks 3, 4` the numbers are heights.
    let is_calculation = rest[end..]
        .iter()
        .take_while(|token| token.kind != TokenKind::Word && !token.is("\n"))
        .any(|token| token.is("="));
    let is_operand = |next: &Token| {
        next.is("+ ⊕ / ^ · *")
            || next.is("-") && (!next.is_spaced || is_calculation)
            || matches!(next.meaning.sign, Some("+" | "⊕"))
    };
    let is_listed =
        |next: &Token| (next.is(",") || next.has(Tag::And)) && rest.get(end + 1).is_some_and(Token::is_whole_number);
    if rest.get(end).is_some_and(|next| is_operand(next) || is_listed(next)) {
        return None;
    }
    let mut named = Token { text: format!("{} {}", word.text, rest[start].text), ..word.clone() };
    named.meaning.number = rest[start].text.parse().ok();
    if !word.has(Tag::Filler) {
        named.meaning.tags = named.meaning.tags.union(Tags::of(&[Tag::Part]));
    }
    Some((end, named))
}

/// `plus`, `xor` and `over` are operators between two operands, and `minus` before one.
pub fn operator_word(before: &[Token], rest: &[Token], _: Context) -> Replacement {
    let sign = rest[0].meaning.sign.filter(|sign| "+-⊕×/%".contains(sign))?;
    let next = rest[1..].iter().find(|next| !next.is("\n"))?;
    let precedes_operand = next.starts_operand() || next.is("-") || next.meaning.sign == Some("-");
    let follows_operand = before.last().is_some_and(Token::ends_operand);
    let carries_on =
        sign == "+" || sign == "⊕" && !rest[0].text.contains(' ') && rest.get(2).is_some_and(Token::is_relation);
    let is_operator = precedes_operand && (follows_operand || !rest[1].is("\n") && (sign == "-" || carries_on));
    as_kind(TokenKind::Sign, sign.replace('×', "·"), &rest[0]).filter(|_| is_operator)
}

/// `is` and `gives` link two numbers, as does the colon in `br: 1/2`.
pub fn linking_word(before: &[Token], rest: &[Token], _: Context) -> Replacement {
    let previous = before.last().filter(|last| last.ends_operand())?;
    let is_drawing = matches!(previous.kind, TokenKind::Drawing | TokenKind::ColourStalk);
    let words = rest.iter().take_while(|word| word.has(Tag::Equals) || is_drawing && word.is(":")).count();
    let next = rest.get(words).filter(|_| words > 0)?;
    (next.starts_operand() || next.is("-")).then(|| (words, Token::new(TokenKind::Sign, "→", true)))
}

/// The French `ne … que` means `only`, and denies nothing.
pub fn restriction(_: &[Token], rest: &[Token], _: Context) -> Replacement {
    let mut clause = rest[1..]
        .iter()
        .take(4)
        .take_while(|word| word.kind == TokenKind::Word && !word.has_any(&[Tag::Negation, Tag::None]));
    let is_restriction =
        rest[0].has(Tag::Particle) && clause.any(|word| matches!(&*word.text.to_lowercase(), "que" | "qu'"));
    is_restriction.then(|| (1, Token::word(&rest[0].text, &[Tag::Filler])))
}
