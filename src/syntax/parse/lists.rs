//! Lists of edge numbers, and the pins of `layout`.

use super::{Grammar, Rule, error_offset};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::syntax::normalize::{Plain, Snippet};
use pest::Parser;
use pest::iterators::Pairs;
use std::ops::RangeInclusive;

/// Edge numbers such as `3, 7-9`. The word `none` is the empty list.
pub fn parse_cuts(snippet: Snippet) -> Result<Vec<(RangeInclusive<u64>, Span)>, Diagnostic> {
    const NONE: [&str; 8] = ["none", "aucun", "aucune", "no move", "no winning move", "aucun coup", "∅", "{}"];
    let plain = Plain::of(snippet);
    if NONE.contains(&plain.text().trim_end_matches('.').to_lowercase().as_str()) {
        return Ok(Vec::new());
    }
    let help = "write edge numbers, as in `3, 7-9`, or `none`";
    let pairs = parse(Rule::cuts, &plain, "this is not a list of edges", help)?;
    let ranges = pairs.filter(|pair| pair.as_rule() == Rule::cut_range).map(|pair| {
        let span = plain.span_of(&pair);
        // No position has an edge as high as the largest u64, so that stands for anything larger.
        let mut ends = pair.into_inner().map(|end| end.as_str().parse().unwrap_or(u64::MAX - 1));
        let first = ends.next().unwrap_or_default();
        let last = ends.next().unwrap_or(first);
        if last < first {
            let help = format!("write `{last}-{first}` for the range, or `{first}, {last}` for the two edges");
            return Err(Diagnostic::new(Code::Ambiguous, "this range runs backwards", help).at(span, "high to low"));
        }
        Ok((first..=last.min(u64::MAX - 1), span))
    });
    ranges.collect()
}

pub struct PinSyntax {
    /// In lower case, without its `@`.
    pub joint: String,
    pub span: Span,
    pub x: f64,
    pub y: f64,
}

pub fn parse_pins(snippet: Snippet) -> Result<Vec<PinSyntax>, Diagnostic> {
    let plain = Plain::of(snippet);
    let help = "write each joint with its place, as in `@hip (0, 2), @head (0, 4)`";
    let pairs = parse(Rule::pins, &plain, "this is not a list of pinned joints", help)?;
    let pins = pairs.filter_map(|pair| {
        let mut parts = pair.into_inner();
        let (joint, x, y) = (parts.next()?, parts.next()?, parts.next()?);
        let (x, y) = (x.as_str().parse().ok()?, y.as_str().parse().ok()?);
        Some(PinSyntax { joint: joint.as_str()[1..].to_lowercase(), span: plain.span_of(&joint), x, y })
    });
    Ok(pins.collect())
}

fn parse<'a>(rule: Rule, plain: &'a Plain, message: &str, help: &str) -> Result<Pairs<'a, Rule>, Diagnostic> {
    Grammar::parse(rule, plain.text()).map_err(|error| {
        let (text, start) = (plain.text(), error_offset(&error));
        let end = text[start..].find(char::is_whitespace).map_or(text.len(), |length| start + length);
        let span = if start == end { plain.span(0, text.len()) } else { plain.span(start, end) };
        Diagnostic::new(Code::Syntax, message, help).at(span, "cannot be read")
    })
}
