//! Parses the two kinds of list: the edge numbers that answer a move question, and the pinned joints of `layout`.

use super::{Grammar, Rule, error_offset};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::syntax::normalize::{NormalizedText, Snippet};
use pest::Parser;
use pest::iterators::Pairs;
use std::ops::RangeInclusive;

/// Stands for any larger edge number. It is past the last edge of any position, and adding 1 to it cannot overflow.
const MAX_EDGE_NUMBER: u64 = u64::MAX - 1;

/// Parses edge numbers such as `3, 7-9` into ranges, each with its span. A word such as `none` gives an empty list.
pub fn parse_cuts(snippet: Snippet) -> Result<Vec<(RangeInclusive<u64>, Span)>, Diagnostic> {
    const EMPTY_LIST_WORDS: [&str; 8] =
        ["none", "aucun", "aucune", "no move", "no winning move", "aucun coup", "∅", "{}"];
    let input = NormalizedText::of(snippet);
    if EMPTY_LIST_WORDS.contains(&input.text().trim_end_matches('.').to_lowercase().as_str()) {
        return Ok(Vec::new());
    }
    let help = "write edge numbers, as in `3, 7-9`, or `none`";
    let pairs = parse_list(Rule::cuts, &input, "this is not a list of edges", help)?;
    let ranges = pairs.filter(|pair| pair.as_rule() == Rule::cut_range).map(|pair| {
        let span = input.span_of(&pair);
        let mut ends = pair.into_inner().map(|end| end.as_str().parse().unwrap_or(MAX_EDGE_NUMBER));
        let first = ends.next().unwrap_or_default();
        let last = ends.next().unwrap_or(first);
        if last < first {
            let help = format!("write `{last}-{first}` for the range, or `{first}, {last}` for the two edges");
            return Err(Diagnostic::new(Code::Ambiguous, "this range runs backwards", help).at(span, "high to low"));
        }
        Ok((first..=last.min(MAX_EDGE_NUMBER), span))
    });
    ranges.collect()
}

/// One entry of a `layout` field, such as `@hip (0, 2)`, which fixes where a joint is drawn in pictures.
pub struct PinSyntax {
    /// The joint's name in lower case, without its `@`.
    pub joint: String,
    /// The span of the joint's name.
    pub span: Span,
    pub x: f64,
    pub y: f64,
}

/// Parses the body of a `layout` field, such as `@hip (0, 2), @head (0, 4)`.
pub fn parse_pins(snippet: Snippet) -> Result<Vec<PinSyntax>, Diagnostic> {
    let input = NormalizedText::of(snippet);
    let help = "write each joint with its place, as in `@hip (0, 2), @head (0, 4)`";
    let pairs = parse_list(Rule::pins, &input, "this is not a list of pinned joints", help)?;
    let pins = pairs.filter_map(|pair| {
        let mut parts = pair.into_inner();
        let (joint, x, y) = (parts.next()?, parts.next()?, parts.next()?);
        let (x, y) = (x.as_str().parse().ok()?, y.as_str().parse().ok()?);
        Some(PinSyntax { joint: joint.as_str()[1..].to_lowercase(), span: input.span_of(&joint), x, y })
    });
    Ok(pins.collect())
}

/// Parses `input` with `rule`. A failure is reported with `message` and `help`, at the word where the parser stopped.
fn parse_list<'a>(
    rule: Rule,
    input: &'a NormalizedText,
    message: &str,
    help: &str,
) -> Result<Pairs<'a, Rule>, Diagnostic> {
    Grammar::parse(rule, input.text()).map_err(|error| {
        let (text, start) = (input.text(), error_offset(&error));
        let end = text[start..].find(char::is_whitespace).map_or(text.len(), |length| start + length);
        let span = if start == end { input.span(0, text.len()) } else { input.span(start, end) };
        Diagnostic::new(Code::Syntax, message, help).at(span, "cannot be read")
    })
}
