//! Rewrites numbers in standard figures. It handles forms such as `three eighths`, `one and a half`, `0,375` and
//! `1 0 1`.

use super::token::{QuestionContext, Token, TokenKind};
use crate::puzzle::answers::vocabulary::Tag;

/// Replaces each number that is written in words, or over several tokens, with one `Number` token.
pub fn in_figures(tokens: &[Token], context: QuestionContext) -> Vec<Token> {
    let (mut rewritten, mut at, mut brace_depth) = (Vec::<Token>::new(), 0, 0);
    while at < tokens.len() {
        let rest = &tokens[at..];
        brace_depth += i32::from(rest[0].is_one_of("{")) - i32::from(rest[0].is_one_of("}"));
        let matched = match_number(rest, rewritten.last(), brace_depth > 0, context);
        let Some((length, figures)) = matched else {
            rewritten.push(rest[0].clone());
            at += 1;
            continue;
        };
        // A number after `star` joins the star, so that `star two` becomes `*2`.
        let has_space_before =
            rest[0].has_space_before && rewritten.last().is_none_or(|last| last.meaning.sign != Some("*"));
        rewritten.push(Token::new(TokenKind::Number, figures, has_space_before));
        at += length;
        // An empty word keeps a number in words and a following one in figures from being read as one mixed number.
        if rest[0].kind == TokenKind::Word && tokens.get(at).is_some_and(|next| next.kind == TokenKind::Number) {
            rewritten.push(Token::word("", &[Tag::Filler]));
        }
    }
    rewritten
}

/// A number at the start of some tokens: how many tokens it takes, and its figures. It is `None` if there is no match.
type NumberMatch = Option<(usize, String)>;

/// Matches a number in any form, trying the longer forms first. `before` is the token before `tokens`.
fn match_number(tokens: &[Token], before: Option<&Token>, in_braces: bool, context: QuestionContext) -> NumberMatch {
    if context.has_fractions
        && let Some(decimal) = comma_decimal(tokens, in_braces)
    {
        return Some(decimal);
    }
    if context.is_working
        && context.has_green
        && let Some(bits) = spaced_bits(tokens)
    {
        return Some(bits);
    }
    mixed_number(tokens, context.is_working)
        .or_else(|| fraction(tokens, before))
        .or_else(|| spoken_decimal(tokens))
        .or_else(|| whole_number(tokens).filter(|&(length, _)| length > 1 || is_used_as_number(tokens, before)))
}

/// Matches a whole number such as `12`, `twelve` or `twenty one`.
fn whole_number(tokens: &[Token]) -> NumberMatch {
    let first = tokens.first()?;
    if first.is_whole_number() {
        return Some((1, first.text.clone()));
    }
    let number = first.meaning.number?;
    let units = tokens.get(1).and_then(|next| next.meaning.number).filter(|units| (1..10).contains(units));
    let is_tens = number >= 20 && number % 10 == 0;
    match units {
        Some(units) if is_tens => Some((2, (number + units).to_string())),
        _ => Some((1, number.to_string())),
    }
}

/// Whether the first token is used as a number. `one` and `un` may be a pronoun or an article, as in `the blue one`.
fn is_used_as_number(tokens: &[Token], before: Option<&Token>) -> bool {
    let is_word = |token: &Token| token.kind == TokenKind::Word && token.meaning.sign.is_none();
    let introduces = |word: &Token| {
        word.has_any(&[Tag::Equals, Tag::Result, Tag::Label, Tag::Edge, Tag::Of, Tag::So, Tag::And, Tag::Or, Tag::Cut])
    };
    !tokens[0].has(Tag::Article)
        || before.is_none_or(|before| !is_word(before) || introduces(before))
            && tokens.get(1).is_none_or(|next| !is_word(next) || next.has_any(&[Tag::And, Tag::Because, Tag::So]))
}

/// Matches a fraction in words, such as `three eighths`, `a quarter` or `half`.
fn fraction(tokens: &[Token], before: Option<&Token>) -> NumberMatch {
    let article = || tokens.first()?.has(Tag::Article).then(|| (1, "1".to_owned()));
    if let Some((length, numerator)) = whole_number(tokens).or_else(article) {
        return Some((length + 1, format!("{numerator}/{}", tokens.get(length)?.meaning.denominator?)));
    }
    // `half` and `quarter` are fractions by themselves, but `eighth` alone is an ordinal.
    let first = tokens
        .first()
        .filter(|first| !first.has(Tag::Ordinal) && !first.is_plural() && before.is_none_or(|b| !b.has(Tag::Part)))?;
    Some((1, format!("1/{}", first.meaning.denominator?)))
}

/// Matches `one and a half` or `1 and 1/2`. In a working the latter is left alone, since it is more likely two values.
fn mixed_number(tokens: &[Token], is_working: bool) -> NumberMatch {
    let with_article = || (tokens[0].has(Tag::Article) && tokens.get(1)?.has(Tag::Move)).then(|| (1, "1".to_owned()));
    let (length, units) = whole_number(tokens).or_else(with_article)?;
    if let [and, numerator, slash, denominator, ..] = &tokens[length..]
        && and.has(Tag::And)
        && slash.is_one_of("/")
        && numerator.is_whole_number()
        && denominator.is_whole_number()
        && !is_working
    {
        return Some((length + 4, format!("{units} {}/{}", numerator.text, denominator.text)));
    }
    // A unit may come before the fraction, as in `one move and a half`.
    let length = length + usize::from(tokens.get(length)?.has(Tag::Move));
    if !tokens.get(length)?.has(Tag::And) {
        return None;
    }
    let (more, fraction) = fraction(&tokens[length + 1..], None)?;
    Some((length + 1 + more, format!("{units} {fraction}")))
}

/// Matches a decimal in words, such as `zero point three seven five`.
fn spoken_decimal(tokens: &[Token]) -> NumberMatch {
    let (mut length, units) = whole_number(tokens).unwrap_or((0, "0".to_owned()));
    if tokens.get(length)?.meaning.sign != Some(".") {
        return None;
    }
    let mut places = String::new();
    while let Some((more, digits)) = whole_number(&tokens[length + 1..]) {
        length += more;
        places += &digits;
    }
    (!places.is_empty()).then(|| (length + 1, format!("{units}.{places}")))
}

/// Matches a decimal with a comma, such as `0,375`.
///
/// In braces a comma also separates options, so there the decimal must end in 5, as every dyadic fraction does.
fn comma_decimal(tokens: &[Token], in_braces: bool) -> NumberMatch {
    let [units, comma, places, ..] = tokens else { return None };
    let is_unspaced_comma = comma.is_one_of(",") && !comma.has_space_before && !places.has_space_before;
    // `0,1/2` is a list of two values.
    let precedes_slash = tokens.get(3).is_some_and(|next| next.is_one_of("/"));
    let is_decimal = is_unspaced_comma && units.is_whole_number() && places.is_whole_number() && !precedes_slash;
    (is_decimal && (!in_braces || places.text.ends_with('5'))).then(|| (3, format!("{}.{}", units.text, places.text)))
}

/// Matches binary digits with spaces between them, such as `1 0 1` in a row of a nim-sum.
fn spaced_bits(tokens: &[Token]) -> NumberMatch {
    let bits = tokens.iter().take_while(|token| token.is_whole_number() && matches!(&*token.text, "0" | "1"));
    let bits: String = bits.map(|bit| bit.text.as_str()).collect();
    (bits.len() > 1).then_some((bits.len(), bits))
}
