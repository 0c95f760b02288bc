//! Builds the leaves of the syntax tree: numbers, multiples of ω, nimbers, ups and runs of edges.

use super::{Pair, Rule};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::{Colour, Player};
use crate::support::limits;
use crate::support::text::quote;
use crate::syntax::ast::{Expr, ExprKind, Item, ItemKind, Number, OmegaTerm};
use crate::syntax::normalize::NormalizedText;
use dashu_int::UBig;
use unicode_normalization::UnicodeNormalization;

/// A leaf, or the error that its text caused.
type LeafResult<T> = Result<T, Diagnostic>;

/// Builds a number, a nimber or one of the values written with arrows, such as `^^` or `v[3]`.
pub fn value(input: &NormalizedText, pair: Pair) -> LeafResult<ExprKind> {
    let (rule, span) = (pair.as_rule(), input.span_of(&pair));
    reject_ambiguity(input, &pair)?;
    if rule == Rule::number || rule == Rule::omega_term {
        let minus_signs = pair.clone().into_inner().flatten().filter(|part| part.as_rule() == Rule::below_zero);
        let is_negative = minus_signs.count() % 2 == 1;
        let kind = match rule {
            Rule::number => ExprKind::Number(number(pair, span)?.into()),
            _ => ExprKind::Omega(omega_term(pair, span)?.into()),
        };
        return Ok(if is_negative { ExprKind::Negative(Expr { kind, span }.into()) } else { kind });
    }
    let (mut favours, mut arrow_count, mut written_count) = (Player::Left, 1, None);
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::integer => written_count = Some(part.as_str()),
            Rule::again => arrow_count += 1,
            Rule::down => favours = Player::Right,
            Rule::double | Rule::double_up => arrow_count = 2,
            Rule::double_down => (favours, arrow_count) = (Player::Right, 2),
            _ => {}
        }
    }
    // Nimbers and ups have higher limits than other counts, so that any value that is printed can be parsed again.
    let max = match rule {
        Rule::star => limits::NIMBER,
        Rule::arrows | Rule::multiple => limits::UPS,
        _ => limits::COUNT,
    };
    let min = u64::from(rule == Rule::up_power);
    let n = written_count.map_or(Ok(arrow_count), |digits| count_in_range(digits, min, max, span))?;
    Ok(match rule {
        Rule::star => ExprKind::Star(n),
        Rule::up_sum => ExprKind::UpSum(favours, n),
        Rule::up_power => ExprKind::UpPower(favours, n),
        _ if favours == Player::Left => ExprKind::Ups(n as i64),
        _ => ExprKind::Ups(-(n as i64)),
    })
}

/// Rejects `2^3`, `2^-3`, `↑^*` and `*1.5`, which would otherwise be read as sums of values side by side.
fn reject_ambiguity(input: &NormalizedText, pair: &Pair) -> LeafResult<()> {
    let (text, start) = (input.text(), input.offset_of(pair));
    let digit = |c: char| c.is_ascii_digit();
    let before_letters = text[..start].trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let follows_latex_command = before_letters.ends_with('\\') && before_letters.len() < start;
    // In `↑^*` or `\uparrow^*`, the `^` may only be raising the star.
    if text[start..].starts_with('^') && (text[..start].ends_with(['↑', '↓', '⇑', '⇓']) || follows_latex_command)
    {
        let help = "leave the `^` out, or write `+ ^` for one more up";
        return Err(Diagnostic::new(Code::Ambiguous, "this `^` could be a superscript, or an up", help)
            .at(input.span(start, start + 1), "two readings"));
    }
    // The other cases have digits directly before this value, such as the `2` of `2^3`.
    let base = &text[text[..start].trim_end_matches(digit).len()..start];
    if base.is_empty() {
        return Ok(());
    }
    // `*1.5` parses as `*1` followed by the number `.5`.
    if pair.as_rule() == Rule::number {
        let help = "a count is a whole number; write `+` between two things that you mean to add";
        return Err(Diagnostic::new(Code::BadNumber, "this number runs into the digits before it", help)
            .at(input.span_of(pair), "not a whole count"));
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
    Err(Diagnostic::new(Code::Ambiguous, message, help).at(input.span(from, to), "two readings"))
}

/// Builds a term such as `3w/4` or `1/(2w)`, ignoring any sign.
fn omega_term(pair: Pair, span: Span) -> LeafResult<OmegaTerm> {
    let (text, mut term) = (pair.as_str(), OmegaTerm::default());
    let has_other_power = pair.get_input()[pair.as_span().end()..].starts_with('^');
    if has_other_power || ["^1/2", "^-1/2"].iter().any(|power| text.ends_with(power)) {
        let help = "an exponent is a whole number, or a number of halves in brackets, as in `w^2` and `w^(-1/2)`";
        return Err(Diagnostic::new(Code::Ambiguous, "this power of ω cannot be read", help).at(span, "unclear power"));
    }
    let parts: Vec<Pair> = pair.into_inner().collect();
    if let [coefficient, omega, ..] = &parts[..]
        && omega.as_rule() == Rule::omega_power
        && coefficient.as_span().end() == omega.as_span().start()
        && let Some((above, below)) = coefficient.as_str().split_once('/').filter(|_| !text.starts_with('('))
    {
        let (message, omega) = (format!("{} could have ω above the line or below it", quote(text)), omega.as_str());
        let help = format!("write `({above}/{below}){omega}` or `{above}/({below}{omega})`");
        return Err(Diagnostic::new(Code::Ambiguous, message, help).at(span, "two readings"));
    }
    parts.into_iter().try_for_each(|part| add_omega_part(part, false, &mut term, span))?;
    Ok(term)
}

/// Multiplies `term` by the numbers and the power of ω in `pair`, or divides it if they are below the line.
fn add_omega_part(pair: Pair, is_below: bool, term: &mut OmegaTerm, span: Span) -> LeafResult<()> {
    let factor = match pair.as_rule() {
        Rule::number => number(pair, span)?,
        Rule::decimal => decimal(pair.as_str(), span)?,
        Rule::omega_power => {
            let exponent = pair.into_inner().next().map_or("1", |exponent| exponent.as_str());
            let (digits, halves_each) = exponent.strip_suffix("/2").map_or((exponent, 2), |halves| (halves, 1));
            let size = count_in_range(digits.trim_start_matches('-'), 0, limits::COUNT, span)? as i64;
            term.half_exponents = if is_below == digits.starts_with('-') { 1 } else { -1 } * halves_each * size;
            return Ok(());
        }
        rule => {
            let is_below = is_below || matches!(rule, Rule::divisor | Rule::omega_divisor | Rule::latex_omega_divisor);
            return pair.into_inner().try_for_each(|part| add_omega_part(part, is_below, term, span));
        }
    };
    if is_below && factor.whole.is_zero() && factor.numerator.is_zero() {
        let error = Diagnostic::new(Code::BadNumber, "this divides by zero", "write a fraction such as `3w/4`");
        return Err(error.at(span, "zero below the line"));
    }
    if is_below { &mut term.divisors } else { &mut term.factors }.push(factor);
    Ok(())
}

/// Builds an integer, a decimal, a fraction or a mixed number, ignoring any sign.
fn number(pair: Pair, span: Span) -> LeafResult<Number> {
    let mut number = Number { whole: UBig::ZERO, numerator: UBig::ZERO, denominator: UBig::ONE, exponent: 0 };
    let mut integers: Vec<UBig> = Vec::new();
    let mut is_power = false;
    for part in pair.into_inner().flatten() {
        match part.as_rule() {
            Rule::decimal => return decimal(part.as_str(), span),
            Rule::power => is_power = true,
            Rule::integer | Rule::digit => integers.push(integer(part.as_str(), span)?),
            Rule::vulgar => {
                // Unicode normalisation spells a character such as `½` out as `1⁄2`.
                for digits in part.as_str().nfkc().collect::<String>().split('⁄') {
                    integers.push(integer(digits, span)?);
                }
            }
            _ => {}
        }
    }
    // The integers are taken from the end, because the whole part may be missing: `1 3/4` gave `[1, 3, 4]`, and `5/2^6`
    // gave `[5, 6]`.
    let denominator_or_exponent = integers.pop().unwrap_or_default();
    number.numerator = integers.pop().unwrap_or_default();
    number.whole = integers.pop().unwrap_or_default();
    if is_power {
        number.exponent = usize::try_from(denominator_or_exponent)
            .ok()
            .filter(|&n| n <= limits::NUMBER_BITS)
            .ok_or_else(|| too_big(span))?;
    } else if denominator_or_exponent.is_zero() {
        let help = "write a fraction whose denominator is a power of two, as in `3/4`";
        return Err(Diagnostic::new(Code::BadNumber, "this divides by zero", help).at(span, "zero below the line"));
    } else {
        number.denominator = denominator_or_exponent;
    }
    Ok(number)
}

/// Parses digits with an optional decimal point or comma, such as `3`, `0.75` or `0,75`.
pub fn decimal(text: &str, span: Span) -> LeafResult<Number> {
    let (whole, places) = text.split_once(['.', ',']).unwrap_or((text, ""));
    Ok(Number {
        whole: integer(whole, span)?,
        numerator: integer(places, span)?,
        // With n decimal places the denominator is 10^n, which is 5^n * 2^n.
        denominator: UBig::from(5u8).pow(places.len()),
        exponent: places.len(),
    })
}

/// Parses digits that are within the size limit for numbers. An empty string is zero.
fn integer(digits: &str, span: Span) -> LeafResult<UBig> {
    // This converts the limit from bits to decimal digits: log10(2) is a little under 0.30103.
    if digits.len() as u64 > limits::NUMBER_BITS as u64 * 30103 / 100_000 + 1 {
        return Err(too_big(span));
    }
    Ok(digits.parse().unwrap_or_default())
}

/// The error for a number of more than [`limits::NUMBER_BITS`] bits.
fn too_big(span: Span) -> Diagnostic {
    let message = format!("this number is past the limit of {} bits", limits::NUMBER_BITS);
    Diagnostic::new(Code::Limit, message, "use a smaller number").at(span, "too large")
}

/// Builds a run of edges from a colour and an optional count or dots, such as `g`, `blue 4` or `b...`.
pub fn edges(text: &str, span: Span) -> LeafResult<ItemKind> {
    // The first letter decides. `l` (Left) is blue, and `e` (either player) and `vert` are green.
    let colour = match text.as_bytes()[0].to_ascii_lowercase() {
        b'b' | b'l' => Colour::Blue,
        b'r' => Colour::Red,
        _ => Colour::Green,
    };
    let digits = text.trim_matches(|c: char| !c.is_ascii_digit());
    let length = if digits.is_empty() { 1 } else { count(digits, span)? };
    Ok(match is_for_ever(text) {
        true => ItemKind::Forever(Box::new([Item { kind: ItemKind::Edges(colour, 1), span }].into())),
        false => ItemKind::Edges(colour, length),
    })
}

/// Whether an edge, or the count of a repeat, ends in dots.
pub fn is_for_ever(text: &str) -> bool {
    text.ends_with(['.', '…', '⋯']) || text.ends_with("dots")
}

/// Parses the count of a run or a repeat, which must be from 1 to [`limits::COUNT`].
pub fn count(digits: &str, span: Span) -> LeafResult<u64> {
    count_in_range(digits, 1, limits::COUNT, span)
}

/// Parses a count that must be in `min..=max`, where `min` is 0 or 1.
fn count_in_range(digits: &str, min: u64, max: u64, span: Span) -> LeafResult<u64> {
    match digits.parse::<u64>() {
        Ok(n) if n < min => {
            let help = "use 1 or more, or leave this out; the empty drawing is `0`";
            Err(Diagnostic::new(Code::BadNumber, "a count cannot be zero", help).at(span, "zero of these"))
        }
        Ok(n) if n <= max => Ok(n),
        _ => Err(Diagnostic::new(Code::Limit, format!("this count is past the limit of {max}"), "use a smaller count")
            .at(span, "too large")),
    }
}
