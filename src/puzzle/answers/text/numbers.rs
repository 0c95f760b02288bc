//! Rewrites numbers in figures: `three eighths`, `one and a half`, `0,375` and `1 0 1`.

use super::token::{Context, Token, TokenKind};
use crate::puzzle::answers::vocabulary::Tag;

pub fn in_figures(tokens: &[Token], context: Context) -> Vec<Token> {
    let (mut out, mut at, mut braces) = (Vec::<Token>::new(), 0, 0);
    while at < tokens.len() {
        let rest = &tokens[at..];
        braces += i32::from(rest[0].is("{")) - i32::from(rest[0].is("}"));
        let found = comma_decimal(rest, braces > 0)
            .filter(|_| context.has_fractions)
            .or_else(|| spaced_bits(rest).filter(|_| context.is_working && context.has_green))
            .or_else(|| mixed_number(rest, context.is_working))
            .or_else(|| fraction(rest, out.last()))
            .or_else(|| spoken_decimal(rest))
            .or_else(|| whole(rest).filter(|&(length, _)| length > 1 || is_number_here(rest, out.last())));
        let Some((length, figures)) = found else {
            out.push(rest[0].clone());
            at += 1;
            continue;
        };
        let is_spaced = rest[0].is_spaced && out.last().is_none_or(|last| last.meaning.sign != Some("*"));
        out.push(Token::new(TokenKind::Number, figures, is_spaced));
        at += length;
        // A number in words and one in figures do not make a mixed number together.
        if rest[0].kind == TokenKind::Word && tokens.get(at).is_some_and(|next| next.kind == TokenKind::Number) {
            out.push(Token::word("", &[Tag::Filler]));
        }
    }
    out
}

/// How many tokens a number takes, and the number in figures.
type Found = Option<(usize, String)>;

fn whole(tokens: &[Token]) -> Found {
    let first = tokens.first()?;
    if first.is_whole_number() {
        return Some((1, first.text.clone()));
    }
    let number = first.meaning.number?;
    let units = tokens.get(1).and_then(|next| next.meaning.number).filter(|units| (1..10).contains(units));
    match units.filter(|_| number >= 20 && number % 10 == 0) {
        Some(units) => Some((2, (number + units).to_string())),
        None => Some((1, number.to_string())),
    }
}

/// `one` and `un` are also a pronoun and an article, as in `the blue one`.
fn is_number_here(tokens: &[Token], before: Option<&Token>) -> bool {
    let is_word = |token: &Token| token.kind == TokenKind::Word && token.meaning.sign.is_none();
    let introduces = |word: &Token| {
        word.has_any(&[Tag::Equals, Tag::Result, Tag::Label, Tag::Edge, Tag::Of, Tag::So, Tag::And, Tag::Or, Tag::Cut])
    };
    !tokens[0].has(Tag::Article)
        || before.is_none_or(|before| !is_word(before) || introduces(before))
            && tokens.get(1).is_none_or(|next| !is_word(next) || next.has_any(&[Tag::And, Tag::Because, Tag::So]))
}

fn fraction(tokens: &[Token], before: Option<&Token>) -> Found {
    let article = || tokens.first()?.has(Tag::Article).then(|| (1, "1".to_owned()));
    if let Some((length, above)) = whole(tokens).or_else(article) {
        return Some((length + 1, format!("{above}/{}", tokens.get(length)?.meaning.denominator?)));
    }
    // `half` and `quarter` need no `one`, but `eighth` alone gives a place in an order.
    let first = tokens
        .first()
        .filter(|first| !first.has(Tag::Ordinal) && !first.is_plural() && before.is_none_or(|b| !b.has(Tag::Part)))?;
    Some((1, format!("1/{}", first.meaning.denominator?)))
}

/// In a working, `1 and 1/2` is more likely two values.
fn mixed_number(tokens: &[Token], is_working: bool) -> Found {
    let with_article = || (tokens[0].has(Tag::Article) && tokens.get(1)?.has(Tag::Move)).then(|| (1, "1".to_owned()));
    let (length, units) = whole(tokens).or_else(with_article)?;
    if let [and, above, slash, below, ..] = &tokens[length..]
        && and.has(Tag::And)
        && slash.is("/")
        && above.is_whole_number()
        && below.is_whole_number()
        && !is_working
    {
        return Some((length + 4, format!("{units} {}/{}", above.text, below.text)));
    }
    // A unit may come before the fraction, as in `one move and a half`.
    let length = length + usize::from(tokens.get(length)?.has(Tag::Move));
    let (more, fraction) = fraction(tokens.get(length + 1..).filter(|_| tokens[length].has(Tag::And))?, None)?;
    Some((length + 1 + more, format!("{units} {fraction}")))
}

fn spoken_decimal(tokens: &[Token]) -> Found {
    let (mut length, units) = whole(tokens).unwrap_or((0, "0".to_owned()));
    tokens.get(length).filter(|point| point.meaning.sign == Some("."))?;
    let mut places = String::new();
    while let Some((more, digits)) = whole(&tokens[length + 1..]) {
        length += more;
        places += &digits;
    }
    (!places.is_empty()).then(|| (length + 1, format!("{units}.{places}")))
}

/// In braces a comma also separates options, so there the decimal must end in 5, as every dyadic one does.
fn comma_decimal(tokens: &[Token], in_braces: bool) -> Found {
    let [units, comma, places, ..] = tokens else { return None };
    let touch = comma.is(",") && !comma.is_spaced && !places.is_spaced;
    let goes_on = tokens.get(3).is_some_and(|next| next.is("/"));
    let is_decimal = touch && units.is_whole_number() && places.is_whole_number() && !goes_on;
    (is_decimal && (!in_braces || places.text.ends_with('5'))).then(|| (3, format!("{}.{}", units.text, places.text)))
}

/// A row of a binary column may have spaces between its digits.
fn spaced_bits(tokens: &[Token]) -> Found {
    let bits = tokens.iter().take_while(|token| token.is_whole_number() && matches!(&*token.text, "0" | "1"));
    let bits: String = bits.map(|bit| bit.text.as_str()).collect();
    (bits.len() > 1).then_some((bits.len(), bits))
}
