//! Parses a long expression in chunks, to bound memory. pest keeps about 80 bytes for every pair until it returns, so
//! one parse of a very long text could need gigabytes.
//!
//! The grammar defines every token. A token here is a match of the rule `part`: an operator, a separator, or a
//! piece such as `g4` or a whole short bracket. This module descends into long brackets and checks that the tokens come
//! in a valid order. A bracket is long if it spans more than half a chunk. A property test checks that the tree is the
//! same as from a single parse.

use super::expression::{FormElement, TreeBuilder};
use super::sum::{OperandPiece, SumBuilder};
use super::{Grammar, Pair, Rule, edge_list, error_offset};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::syntax::ast::{BindingName, Expr, Item, ItemKind, WholeExpr};
use crate::syntax::error;
use crate::syntax::normalize::NormalizedText;
use pest::Parser;
use pest::iterators::Pairs;
use std::collections::BTreeMap;

/// The size of a chunk. A text that is no longer than this is parsed in one call.
pub const CHUNK_BYTES: usize = 16 << 10;
/// The number of tokens at the end of a chunk that are discarded and parsed again with the next chunk. A chunk can end
/// inside a word or a number, which is then misread as at most this many tokens.
const UNRELIABLE_TOKENS: usize = 8;
/// The most tokens of an edge list that are read in one call.
const BATCH_TOKENS: usize = 1024;

/// Parses `input` in chunks of `chunk_bytes`. `long_brackets` is the result of [`super::brackets::check`].
pub fn parse(
    input: &NormalizedText,
    long_brackets: BTreeMap<usize, usize>,
    chunk_bytes: usize,
) -> Result<WholeExpr, Vec<Diagnostic>> {
    // Each of these tests is slower than the one before.
    let text = input.text();
    if text.len() as u64 > limits::ITEMS
        && item_count_upper_bound(text) > limits::ITEMS
        && item_count_lower_bound(text) > limits::ITEMS
    {
        let message = format!("this is past the limit of {} items", limits::ITEMS);
        let error = Diagnostic::new(Code::Limit, message, "write each run with a count, as in `g1000`");
        return Err(error.at(input.span(0, 1), "it starts here").into());
    }
    let mut parser = ChunkedParser { input, builder: TreeBuilder::new(input), long_brackets, chunk_bytes };
    let contents = parser.parse_contents(None, 0, input.text().len())?;
    let mut sums = sums_in(contents.elements);
    let body = sums.next();
    parser.builder.finish(body, contents.bound_names.into_iter().zip(sums).collect())
}

/// Estimates the number of items from above, which is many times quicker than the estimate from below.
fn item_count_upper_bound(text: &str) -> u64 {
    let (bytes, is_digit) = (text.as_bytes(), u8::is_ascii_digit);
    let may_start_item = |(before, byte): (&u8, &u8)| {
        u8::from((*byte > b' ') & !(is_digit(byte) & (is_digit(before) | (*before == b'@'))))
    };
    // The sums are taken in bytes, so that the processor can work on many at once.
    let chunks = bytes.chunks(128).zip(bytes.get(1..).unwrap_or_default().chunks(128));
    1 + chunks.map(|(before, bytes)| u64::from(before.iter().zip(bytes).map(may_start_item).sum::<u8>())).sum::<u64>()
}

/// Estimates the number of items from below without parsing, so that a huge text is rejected before it fills memory.
fn item_count_lower_bound(text: &str) -> u64 {
    // Each of these characters starts a stroke, a joint, a name, a bracket or a nimber.
    let marks = text.bytes().filter(|byte| b";@$({*".contains(byte)).count();
    // The characters `@$_*/.` stay inside a word, so that `@bb`, `*2` and `3/4` are not counted twice.
    let words =
        text.as_bytes().split(|&byte| byte.is_ascii() && !byte.is_ascii_alphanumeric() && !b"@$_*/.".contains(&byte));
    // A number is one item, and a stalk such as `brr` has one item for each letter.
    let items = |word: &[u8]| match word.first() {
        Some(b'0'..=b'9') => 1,
        _ if word.iter().all(|byte| b"brgleBRGLE".contains(byte)) => word.len(),
        _ => 0,
    };
    (marks + words.map(items).sum::<usize>()) as u64
}

/// The state of a recursive-descent parse that calls pest for one chunk at a time.
struct ChunkedParser<'a> {
    input: &'a NormalizedText<'a>,
    builder: TreeBuilder<'a>,
    /// Maps the offset of each long opening bracket to the offset of its closing bracket.
    long_brackets: BTreeMap<usize, usize>,
    chunk_bytes: usize,
}

/// The parsed contents of one long bracket, or of the whole text.
#[derive(Default)]
struct BracketContents {
    /// The rule that matched the opening bracket, or `None` for the whole text.
    bracket: Option<Rule>,
    /// The finished sums, with the runs of bars between them if the bracket is a form such as `{0|1}`.
    elements: Vec<FormElement>,
    /// The names that a `where` clause defines. Each belongs to one of the sums after the first.
    bound_names: Vec<BindingName>,
    /// The sum that is being read.
    current_sum: SumBuilder,
}

impl<'a> ChunkedParser<'a> {
    /// Parses the text from `at` to `end`, which is the inside of a long bracket or, if `bracket` is `None`,
    /// everything.
    fn parse_contents(
        &mut self,
        bracket: Option<Rule>,
        mut at: usize,
        end: usize,
    ) -> Result<BracketContents, Diagnostic> {
        let mut contents = BracketContents { bracket, ..BracketContents::default() };
        loop {
            while let Some(next) = self.add_edge_list_tokens(at, end, &mut contents.current_sum) {
                at = next;
            }
            let before = at;
            let next_bracket = self.long_brackets.range(at..end).next().map(|(&open, &close)| (open, close));
            // The chunk stops before the next long bracket, and never inside a character.
            let stop = (at + self.chunk_bytes).min(next_bracket.map_or(end, |(open, _)| open));
            let stop = (at..=stop).rfind(|&stop| self.input.text().is_char_boundary(stop)).unwrap_or(at);
            let tokens = self.parse_range(Rule::stretch, at, stop)?;
            let reliable = tokens.len().saturating_sub(if stop == end { 0 } else { UNRELIABLE_TOKENS });
            for token in tokens.take(reliable) {
                at = self.add_token(token, &mut contents)?;
            }
            if at > before {
                continue;
            }
            // The chunk gave no reliable token, so parse a single long bracket or a single token instead.
            let opening = self.parse_range(Rule::opening, at, end).ok().and_then(|mut pairs| pairs.next());
            at = match (opening, next_bracket) {
                // An opening such as `loop(` ends with its bracket, so this tests whether that bracket is the long one.
                (Some(opening), Some((open, close))) if self.end_of(&opening) == open + 1 => {
                    self.parse_long_bracket(&opening, close, end, &mut contents.current_sum)?
                }
                _ => match self.parse_range(Rule::first_part, at, end)?.find(|token| token.as_rule() != Rule::EOI) {
                    Some(token) => self.add_token(token, &mut contents)?,
                    None => {
                        self.end_sum(&mut contents, end, true)?;
                        return Ok(contents);
                    }
                },
            };
        }
    }

    /// Adds a batch of the tokens that [`edge_list`] can read, and returns the offset after them if there are any.
    ///
    /// A browser switches to its optimised code for a function only at the next call. So this loop is kept short, in a
    /// function of its own.
    #[inline(never)]
    fn add_edge_list_tokens(&mut self, start: usize, end: usize, sum: &mut SumBuilder) -> Option<usize> {
        let (text, mut at) = (&self.input.text()[..end], start);
        for _ in 0..BATCH_TOKENS {
            let Some((rule, token)) = edge_list::next_token(text.as_bytes(), at) else { break };
            let span = self.input.span(token.start, token.end);
            at = token.end;
            sum.push(OperandPiece::Item(self.builder.plain_item(rule, &text[token], span)));
        }
        (at > start).then_some(at)
    }

    /// Parses the text from `start` to `end` with `rule`.
    fn parse_range(&self, rule: Rule, start: usize, end: usize) -> Result<Pairs<'a, Rule>, Diagnostic> {
        Grammar::parse(rule, &self.input.text()[start..end])
            .map_err(|error| error::explain(self.input, start + error_offset(&error)))
    }

    /// The offset just after `pair`.
    fn end_of(&self, pair: &Pair) -> usize {
        self.input.offset_of(pair) + pair.as_str().len()
    }

    /// Adds `token` to `contents` if it is allowed there, and returns the offset just after it.
    fn add_token(&mut self, token: Pair, contents: &mut BracketContents) -> Result<usize, Diagnostic> {
        let (start, end) = (self.input.offset_of(&token), self.end_of(&token));
        let is_in = |kinds: &[Rule]| contents.bracket.is_some_and(|bracket| kinds.contains(&bracket));
        match token.as_rule() {
            Rule::comma if is_in(&[Rule::open_group, Rule::open_form]) => self.end_sum(contents, start, false)?,
            Rule::bars if is_in(&[Rule::open_form]) => {
                self.end_sum(contents, start, true)?;
                contents.elements.push(self.builder.form_element(token));
            }
            // Definitions stand outside all brackets. The first starts with `where`, and each later one with `;`.
            Rule::defining
                if contents.bracket.is_none() && token.as_str().starts_with(';') != contents.bound_names.is_empty() =>
            {
                self.end_sum(contents, start, false)?;
                contents.bound_names.extend(token.into_inner().map(|name| self.builder.binding_name(&name)));
            }
            Rule::comma | Rule::bars | Rule::defining => return Err(error::explain(self.input, start)),
            Rule::nim_plus | Rule::colon if !contents.current_sum.ends_with_piece() => {
                return Err(error::explain(self.input, start));
            }
            _ => self.builder.add_to_sum(token, &mut contents.current_sum),
        }
        Ok(end)
    }

    /// Ends the current sum at offset `at`. `ends_side` is true at a bar and at the end of the contents.
    ///
    /// An empty sum is an error, unless it is a whole side of a form, as in `{|0}`.
    fn end_sum(&mut self, contents: &mut BracketContents, at: usize, ends_side: bool) -> Result<(), Diagnostic> {
        let starts_side = contents.bracket == Some(Rule::open_form)
            && !matches!(contents.elements.last(), Some(FormElement::Option(_)));
        if contents.current_sum.ends_with_piece() {
            contents
                .elements
                .push(FormElement::Option(std::mem::take(&mut contents.current_sum).finish(&mut self.builder.errors)));
        } else if !(starts_side && ends_side && contents.current_sum.is_empty()) {
            return Err(error::explain(self.input, at));
        }
        Ok(())
    }

    /// Parses the long bracket from `opening` to `close`, adds it to `sum`, and returns the offset just after it.
    ///
    /// The count of a repeat follows the closing bracket, and may reach as far as `limit`.
    fn parse_long_bracket(
        &mut self,
        opening: &Pair,
        close: usize,
        limit: usize,
        sum: &mut SumBuilder,
    ) -> Result<usize, Diagnostic> {
        let (rule, start) = (opening.as_rule(), self.input.offset_of(opening));
        // LaTeX closes a form with `\}`, and that backslash is not part of the contents.
        let is_escaped = rule == Rule::open_form && self.input.text()[..close].ends_with('\\');
        let sibling_depth = if rule == Rule::open_form { std::mem::take(&mut self.builder.form_depth) } else { 0 };
        let elements = self.parse_contents(Some(rule), self.end_of(opening), close - usize::from(is_escaped))?.elements;
        let count = if rule == Rule::open_repeat {
            self.parse_range(Rule::after_repeat, close + 1, limit)?.next()
        } else {
            None
        };
        let end = count.as_ref().map_or(close + 1, |count| self.end_of(count));
        let (span, builder) = (self.input.span(start, end), &mut self.builder);
        sum.push(match rule {
            Rule::open_form => OperandPiece::Value(Expr { kind: builder.form(elements, sibling_depth, span), span }),
            Rule::open_group => builder.group(sums_in(elements).collect(), span),
            _ => {
                let path = sums_in(elements).next().map(|path| builder.path(path)).unwrap_or_default();
                let kind = if rule == Rule::open_loop {
                    ItemKind::Loop(path.into())
                } else {
                    builder.repeat(path, count, span)
                };
                OperandPiece::Item(Item { kind, span })
            }
        });
        Ok(end)
    }
}

/// The sums among `elements`, without the bars. Every sum is stored as a `FormElement::Option`, even outside a form.
fn sums_in(elements: Vec<FormElement>) -> impl Iterator<Item = Expr> {
    elements
        .into_iter()
        .filter_map(|element| if let FormElement::Option(option) = element { Some(option) } else { None })
}

#[cfg(test)]
mod tests {
    use crate::diagnostics::Span;
    use crate::syntax::Snippet;
    use crate::syntax::parse::{parse, parse_in_chunks};
    use proptest::prelude::*;
    use proptest::sample::select;

    const PIECES: [&str; 16] = [
        "ground b @1; @1 r2 @a; @a g ground",
        "g",
        "green 12",
        "brr",
        "@é1",
        "; ground",
        "g4 ground",
        "1 1/2",
        "5/2^6",
        "^[2]*",
        "$a",
        "+-1",
        "↓",
        "b...",
        "3w/4",
        "1/(2w)",
    ];
    const JOINS: [&str; 9] = [" + ", " - -", " + ", "-", " : ", " xor ", " ", " ", ","];
    /// Templates in which each `#` is replaced by an expression.
    const BRACKETS: [&str; 11] = [
        "(#)",
        "g (#, #)",
        "loop (#)",
        "[#] 3",
        "[#]...",
        "{#|#,#}",
        "{|#}",
        "\\{#||#|\\}",
        "tiny(#)",
        "+-(#)",
        "# where $a = #; $b = #",
    ];

    /// Generates random nested expressions, not all of them valid.
    fn text() -> impl Strategy<Value = String> {
        select(&PIECES).prop_map(String::from).prop_recursive(4, 60, 6, |inner| {
            let joined = prop::collection::vec((inner.clone(), select(&JOINS)), 1..12);
            prop_oneof![
                (joined, inner.clone()).prop_map(|(all, last)| all
                    .iter()
                    .map(|(text, join)| format!("{text}{join}"))
                    .collect::<String>()
                    + &last),
                (select(&BRACKETS), inner).prop_map(|(bracket, text)| bracket.replace('#', &text)),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn chunked_parse_matches_single_parse(text in text(), chunk_bytes in 16..80usize, dropped in 0..400usize) {
            let text: String = text.chars().enumerate().filter(|(at, _)| *at != dropped).map(|(_, c)| c).collect();
            let snippet = Snippet::by_author(&text, Span::whole(&text));
            let [whole, chunked] = [parse(snippet), parse_in_chunks(snippet, chunk_bytes)].map(|tree| tree.ok().map(|tree| format!("{tree:?}")));
            prop_assert_eq!(whole, chunked, "{}", text);
        }
    }
}
