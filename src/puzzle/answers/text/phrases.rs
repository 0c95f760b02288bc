//! Rewrite rules for words that stand for a sign, or that turn a number into a label, as in `stalk 2`.
//!
//! Each rule may replace tokens at the start of `rest`; `before` holds the earlier tokens. `disambiguate` runs the
//! rules.

use super::token::{QuestionContext, Replacement, Token, TokenKind, replace_as};
use crate::puzzle::answers::vocabulary::{Tag, Tags};

/// The most digits in a number that labels a noun, as in `stalk 12`. A longer number is taken as a value.
const MAX_LABEL_DIGITS: usize = 2;
/// How many words after the French `ne` are searched for its `que`.
const MAX_WORDS_TO_QUE: usize = 4;

/// Reads `no` as short for `number` in `no. 4` and `edge no 4`.
pub fn number_abbreviation(before: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    // The dot is part of `no.` unless `No.` is a sentence of its own.
    let dots = usize::from(rest.get(1)?.is_one_of(".") && before.last().is_none_or(|last| !last.is_one_of("? . !")));
    let is_abbreviation = dots > 0
        || before.last().is_some_and(|last| {
            last.has(Tag::Edge) || last.has(Tag::Filler) && !last.has(Tag::Equals) && !last.has(Tag::Exists)
        });
    let applies = rest[0].text.eq_ignore_ascii_case("no") && is_abbreviation && rest.get(1 + dots)?.is_whole_number();
    applies.then(|| (1 + dots, Token::word("no.", &[Tag::Edge, Tag::Filler])))
}

/// Turns words such as `star` and `up` into signs. `star` is always converted, but `up` and `down` are ordinary words
/// too, so they are converted only where a value is expected.
pub fn value_word(before: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    let word = &rest[0];
    let sign = word.meaning.sign.filter(|sign| sign.starts_with(['*', '↑', '↓', '⇑', '⇓']))?;
    let introduces_value = |last: &Token| {
        last.kind != TokenKind::Word
            || last.meaning.sign.is_some()
            || last.has_any(&[Tag::Equals, Tag::Result, Tag::Label, Tag::So, Tag::Or, Tag::Negation, Tag::Equal])
    };
    let is_value = !word.has_any(&[Tag::Modifier, Tag::Part])
        || rest.get(1).is_some_and(|next| next.is_one_of("* +") || matches!(next.meaning.sign, Some("*" | "+")))
        || before.last().is_none_or(introduces_value) && rest.get(1).is_none_or(|next| !next.is_one_of(":"));
    if is_value { replace_as(TokenKind::Sign, sign, word) } else { None }
}

/// Merges a noun with the number that labels it, as in `stalk 2: 1/4` and `edges 1-5`, so that the number is not read
/// as a value.
pub fn numbered_noun(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let word = &rest[0];
    let is_edge = word.has(Tag::Edge);
    if !word.has(Tag::Numbered) || context.asks_for_edges && (is_edge || word.has(Tag::Branch)) {
        return None;
    }
    // `start` is the index of the number, after any word such as `number` in `stalk number 2`.
    let start = 1 + rest[1..].iter().take_while(|token| token.has(Tag::Edge) && token.has(Tag::Filler)).count();
    if !rest.get(start).is_some_and(|number| number.is_whole_number() && number.text.len() <= MAX_LABEL_DIGITS) {
        return None;
    }
    // In `then with the last stalk 6` the stalk is already named, and nothing follows. So the number is a value.
    let is_named = before.last().is_some_and(|last| last.has_any(&[Tag::Ordinal, Tag::First, Tag::Second, Tag::Last]));
    let ends_phrase = rest.get(start + 1).is_none_or(|next| next.is_one_of(". ; ! \n"));
    if is_named && ends_phrase && !context.asks_for_edges && !is_edge {
        return None;
    }
    let continues_list =
        |pair: &&[Token]| (pair[0].is_one_of("- ,") || pair[0].has(Tag::And)) && pair[1].is_whole_number();
    let is_list = is_edge && word.is_plural();
    // `end` is the index after the label. Each further number in `edges 1, 2 and 5` takes two tokens.
    let end =
        start + 1 + 2 * rest[start + 1..].chunks_exact(2).take_while(|pair| is_list && continues_list(pair)).count();
    // In `branches 2 xor 3` and `stalks 3, 4` the numbers are heights.
    let is_calculation = rest[end..]
        .iter()
        .take_while(|token| token.kind != TokenKind::Word && !token.is_one_of("\n"))
        .any(|token| token.is_one_of("="));
    let continues_calculation = |next: &Token| {
        next.is_one_of("+ ⊕ / ^ · *")
            || next.is_one_of("-") && (!next.has_space_before || is_calculation)
            || matches!(next.meaning.sign, Some("+" | "⊕"))
    };
    let starts_next_number = |next: &Token| {
        (next.is_one_of(",") || next.has(Tag::And)) && rest.get(end + 1).is_some_and(Token::is_whole_number)
    };
    if rest.get(end).is_some_and(|next| continues_calculation(next) || starts_next_number(next)) {
        return None;
    }
    let mut named = Token { text: format!("{} {}", word.text, rest[start].text), ..word.clone() };
    named.meaning.number = rest[start].text.parse().ok();
    if !word.has(Tag::Filler) {
        named.meaning.tags = named.meaning.tags.union(Tags::of(&[Tag::Part]));
    }
    Some((end, named))
}

/// Turns `plus`, `xor` and `over` into operators between two operands, and `minus` into a sign before an operand.
pub fn operator_word(before: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    let sign = rest[0].meaning.sign.filter(|sign| "+-⊕×/%".contains(sign))?;
    let next = rest[1..].iter().find(|next| !next.is_one_of("\n"))?;
    let precedes_operand = next.starts_operand() || next.is_one_of("-") || next.meaning.sign == Some("-");
    let follows_operand = before.last().is_some_and(Token::ends_operand);
    // In `plus 1` and `xor 4 = 3` the operator continues an earlier calculation.
    let continues_earlier =
        sign == "+" || sign == "⊕" && !rest[0].text.contains(' ') && rest.get(2).is_some_and(Token::is_relation);
    let is_operator =
        precedes_operand && (follows_operand || !rest[1].is_one_of("\n") && (sign == "-" || continues_earlier));
    if is_operator { replace_as(TokenKind::Sign, sign.replace('×', "·"), &rest[0]) } else { None }
}

/// Turns `is` or `gives` between two operands into an arrow, and likewise the colon in `br: 1/2`.
pub fn linking_word(before: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    let previous = before.last().filter(|last| last.ends_operand())?;
    let is_drawing = matches!(previous.kind, TokenKind::Drawing | TokenKind::ColourStalk);
    let words = rest.iter().take_while(|word| word.has(Tag::Equals) || is_drawing && word.is_one_of(":")).count();
    if words == 0 {
        return None;
    }
    let next = rest.get(words)?;
    (next.starts_operand() || next.is_one_of("-")).then(|| (words, Token::new(TokenKind::Sign, "→", true)))
}

/// Turns the `ne` of the French `ne … que` into a filler, because the phrase means `only` and denies nothing.
pub fn french_ne_que(_: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    let mut clause = rest[1..]
        .iter()
        .take(MAX_WORDS_TO_QUE)
        .take_while(|word| word.kind == TokenKind::Word && !word.has_any(&[Tag::Negation, Tag::None]));
    let is_restriction =
        rest[0].has(Tag::Particle) && clause.any(|word| matches!(&*word.text.to_lowercase(), "que" | "qu'"));
    is_restriction.then(|| (1, Token::word(&rest[0].text, &[Tag::Filler])))
}
