//! Builds the leaves of the tree: numbers, nimbers, ups and edges.

use super::{Pair, Rule};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::{Colour, Player};
use crate::support::limits;
use crate::support::text::quote;
use crate::syntax::ast::{Expr, ExprKind, ItemKind, Number};
use crate::syntax::normalize::Plain;
use dashu_int::UBig;
use unicode_normalization::UnicodeNormalization;

type Built<T> = Result<T, Diagnostic>;

pub fn value(plain: &Plain, pair: Pair) -> Built<ExprKind> {
    let (rule, span) = (pair.as_rule(), plain.span_of(&pair));
    refuse_ambiguity(plain, &pair)?;
    if rule == Rule::number {
        let is_negative = pair.clone().into_inner().any(|part| part.as_rule() == Rule::below_zero);
        let kind = ExprKind::Number(number(pair, span)?.into());
        return Ok(if is_negative { ExprKind::Negative(Expr { kind, span }.into()) } else { kind });
    }
    let (mut favours, mut times, mut written) = (Player::Left, 1, None);
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::integer => written = Some(part.as_str()),
            Rule::again => times += 1,
            Rule::down => favours = Player::Right,
            Rule::double | Rule::double_up => times = 2,
            Rule::double_down => (favours, times) = (Player::Right, 2),
            _ => {}
        }
    }
    // A nimber can be as large as a whole position, and ups add up; both have to read back.
    let most = match rule {
        Rule::star => 2 * limits::EDGES,
        Rule::arrows | Rule::multiple => limits::UPS,
        _ => limits::COUNT,
    };
    let least = matches!(rule, Rule::up_sum | Rule::up_power).into();
    let n = written.map_or(Ok(times), |digits| bounded(digits, least, most, span))?;
    Ok(match rule {
        Rule::star => ExprKind::Star(n),
        Rule::up_sum => ExprKind::UpSum(favours, n),
        Rule::up_power => ExprKind::UpPower(favours, n),
        _ => ExprKind::Ups(n as i64 * [1, -1][favours]),
    })
}

/// Refuses `2^3`, `2^-3`, `↑^*` and `*1.5`, whose tokens would otherwise be read as a sum.
fn refuse_ambiguity(plain: &Plain, pair: &Pair) -> Built<()> {
    let (text, start) = (plain.text(), plain.offset_of(pair));
    let digit = |c: char| c.is_ascii_digit();
    let word = text[..start].trim_end_matches(|c: char| c.is_ascii_alphabetic());
    if text[start..].starts_with('^')
        && (text[..start].ends_with(['↑', '↓', '⇑', '⇓']) || word.ends_with('\\') && word.len() < start)
    {
        let help = "leave the `^` out, or write `+ ^` for one more up";
        return Err(Diagnostic::new(Code::Ambiguous, "this `^` could be a superscript, or an up", help)
            .at(plain.span(start, start + 1), "two readings"));
    }
    let base = &text[text[..start].trim_end_matches(digit).len()..start];
    if base.is_empty() {
        return Ok(());
    }
    if pair.as_rule() == Rule::number {
        let help = "a count is a whole number; write `+` between two things that you mean to add";
        return Err(Diagnostic::new(Code::BadNumber, "this number runs into the digits before it", help)
            .at(plain.span_of(pair), "not a whole count"));
    }
    let Some(after) = text[start..].strip_prefix('^') else {
        return Ok(());
    };
    let unsigned = after.strip_prefix('-').unwrap_or(after);
    let exponent = &after[..after.len() - unsigned.trim_start_matches(digit).len()];
    if !exponent.ends_with(digit) {
        return Ok(());
    }
    let (from, to) = (start - base.len(), start + 1 + exponent.len());
    let sum = format!("{base} + ^{}", exponent.replace('-', " - "));
    let message = format!("{} could be a power, or a number plus ups", quote(&text[from..to]));
    let help = format!("work the power out (only `/2^n` is read as one), or write {} for the ups", quote(&sum));
    Err(Diagnostic::new(Code::Ambiguous, message, help).at(plain.span(from, to), "two readings"))
}

fn number(pair: Pair, span: Span) -> Built<Number> {
    let mut number = Number { whole: UBig::ZERO, numerator: UBig::ZERO, denominator: UBig::ONE, halvings: 0 };
    let mut parts: Vec<UBig> = Vec::new();
    let mut is_power = false;
    for part in pair.into_inner().flatten() {
        match part.as_rule() {
            Rule::decimal => return decimal(part.as_str(), span),
            Rule::power => is_power = true,
            Rule::integer | Rule::digit => parts.push(integer(part.as_str(), span)?),
            Rule::vulgar => {
                for digits in part.as_str().nfkc().collect::<String>().split('⁄') {
                    parts.push(integer(digits, span)?);
                }
            }
            _ => {}
        }
    }
    let below = parts.pop().unwrap_or_default();
    number.numerator = parts.pop().unwrap_or_default();
    number.whole = parts.pop().unwrap_or_default();
    if is_power {
        number.halvings =
            usize::try_from(below).ok().filter(|&n| n <= limits::NUMBER_BITS).ok_or_else(|| too_big(span))?;
    } else if below.is_zero() {
        let help = "write a fraction whose denominator is a power of two, as in `3/4`";
        return Err(Diagnostic::new(Code::BadNumber, "this divides by zero", help).at(span, "zero below the line"));
    } else {
        number.denominator = below;
    }
    Ok(number)
}

pub fn decimal(text: &str, span: Span) -> Built<Number> {
    let (whole, places) = text.split_once(['.', ',']).unwrap_or((text, ""));
    Ok(Number {
        whole: integer(whole, span)?,
        numerator: integer(places, span)?,
        denominator: UBig::from(5u8).pow(places.len()),
        halvings: places.len(),
    })
}

fn integer(digits: &str, span: Span) -> Built<UBig> {
    // log10(2) is a little under 0.30103.
    if digits.len() as u64 > limits::NUMBER_BITS as u64 * 30103 / 100_000 + 1 {
        return Err(too_big(span));
    }
    Ok(digits.parse().unwrap_or_default())
}

fn too_big(span: Span) -> Diagnostic {
    let message = format!("this number is past the limit of {} bits", limits::NUMBER_BITS);
    Diagnostic::new(Code::Limit, message, "use a smaller number").at(span, "too large")
}

pub fn edges(text: &str, span: Span) -> Built<ItemKind> {
    let colour = match text.as_bytes()[0].to_ascii_lowercase() {
        b'b' | b'l' => Colour::Blue,
        b'r' => Colour::Red,
        _ => Colour::Green,
    };
    let digits = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    Ok(ItemKind::Edges(colour, if digits.is_empty() { 1 } else { count(digits, span)? }))
}

pub fn count(digits: &str, span: Span) -> Built<u64> {
    bounded(digits, 1, limits::COUNT, span)
}

fn bounded(digits: &str, least: u64, most: u64, span: Span) -> Built<u64> {
    match digits.parse::<u64>() {
        Ok(n) if n < least => {
            let help = "use 1 or more, or leave this out; the empty drawing is `0`";
            Err(Diagnostic::new(Code::BadNumber, "a count cannot be zero", help).at(span, "zero of these"))
        }
        Ok(n) if n <= most => Ok(n),
        _ => {
            Err(Diagnostic::new(Code::Limit, format!("this count is past the limit of {most}"), "use a smaller count")
                .at(span, "too large"))
        }
    }
}
