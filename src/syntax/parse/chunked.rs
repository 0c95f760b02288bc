//! Reads a long expression a stretch at a time. pest holds some 80 bytes for every pair until it
//! returns, which for one parse of a whole file could be gigabytes.
//!
//! The grammar still reads every piece. This only walks through long brackets and checks the order
//! of what it is given, and a property test holds it to the one-parse reading.

use super::expression::{Builder, Slot};
use super::sum::{Piece, Sum};
use super::{Grammar, Pair, Rule, error_offset};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::syntax::ast::{Expr, Expression, Item, ItemKind, Name};
use crate::syntax::error;
use crate::syntax::normalize::Plain;
use pest::Parser;
use pest::iterators::Pairs;
use std::collections::BTreeMap;

pub const STRETCH_BYTES: usize = 16 << 10;
/// A stretch may end inside a word or a number, which is then misread as at most this many parts.
const UNSURE_PARTS: usize = 8;

pub fn read(plain: &Plain, brackets: BTreeMap<usize, usize>, stretch: usize) -> Result<Expression, Vec<Diagnostic>> {
    if fewest_items(plain.text()) > limits::ITEMS {
        let message = format!("this is past the limit of {} items", limits::ITEMS);
        let error = Diagnostic::new(Code::Limit, message, "write each run with a count, as in `g1000`");
        return Err(error.at(plain.span(0, 1), "it starts here").into());
    }
    let mut reader = Reader { plain, builder: Builder::new(plain), brackets, stretch };
    let list = reader.list(None, 0, plain.text().len())?;
    let mut sums = options(list.slots);
    let body = sums.next();
    reader.builder.finish(body, list.names.into_iter().zip(sums).collect())
}

/// Counts the plainest items without parsing, so that the limit is met before memory runs out.
fn fewest_items(text: &str) -> u64 {
    let marks = text.bytes().filter(|byte| b";@$({*".contains(byte)).count();
    let words =
        text.as_bytes().split(|&byte| byte.is_ascii() && !byte.is_ascii_alphanumeric() && !b"@$_*/.".contains(&byte));
    let items = |word: &[u8]| match word.first() {
        Some(b'0'..=b'9') => 1,
        _ if word.iter().all(|byte| b"brgleBRGLE".contains(byte)) => word.len(),
        _ => 0,
    };
    (marks + words.map(items).sum::<usize>()) as u64
}

struct Reader<'a> {
    plain: &'a Plain<'a>,
    builder: Builder<'a>,
    /// Where each long bracket opens and closes.
    brackets: BTreeMap<usize, usize>,
    stretch: usize,
}

/// What one pair of brackets holds, or the whole text.
#[derive(Default)]
struct List {
    bracket: Option<Rule>,
    slots: Vec<Slot>,
    /// Those of `where`, one for each sum but the first.
    names: Vec<Name>,
    open: Sum,
}

impl<'a> Reader<'a> {
    fn list(&mut self, bracket: Option<Rule>, mut at: usize, end: usize) -> Result<List, Diagnostic> {
        let mut list = List { bracket, ..List::default() };
        loop {
            let before = at;
            let bracket = self.brackets.range(at..end).next().map(|(&open, &close)| (open, close));
            let stop = (at + self.stretch).min(bracket.map_or(end, |(open, _)| open));
            let stop = (at..=stop).rfind(|&stop| self.plain.text().is_char_boundary(stop)).unwrap_or(at);
            let parts = self.parse(Rule::stretch, at, stop)?;
            let sure = parts.len().saturating_sub(if stop == end { 0 } else { UNSURE_PARTS });
            for part in parts.take(sure) {
                at = self.add(part, &mut list)?;
            }
            if at > before {
                continue;
            }
            let opening = self.parse(Rule::opening, at, end).ok().and_then(|mut pairs| pairs.next());
            at = match opening.zip(bracket).filter(|(opening, (open, _))| self.end_of(opening) == open + 1) {
                Some((opening, (_, close))) => self.bracket(&opening, close, end, &mut list.open)?,
                None => match self.parse(Rule::first_part, at, end)?.find(|part| part.as_rule() != Rule::EOI) {
                    Some(part) => self.add(part, &mut list)?,
                    None => return self.end_sum(&mut list, end, true).map(|()| list),
                },
            };
        }
    }

    fn parse(&self, rule: Rule, start: usize, end: usize) -> Result<Pairs<'a, Rule>, Diagnostic> {
        Grammar::parse(rule, &self.plain.text()[start..end])
            .map_err(|error| error::explain(self.plain, start + error_offset(&error)))
    }

    fn end_of(&self, pair: &Pair) -> usize {
        self.plain.offset_of(pair) + pair.as_str().len()
    }

    /// Returns where the part ends.
    fn add(&mut self, part: Pair, list: &mut List) -> Result<usize, Diagnostic> {
        let (start, end) = (self.plain.offset_of(&part), self.end_of(&part));
        let is_in = |brackets: &[Rule]| list.bracket.is_some_and(|bracket| brackets.contains(&bracket));
        match part.as_rule() {
            Rule::comma if is_in(&[Rule::open_group, Rule::open_form]) => self.end_sum(list, start, false)?,
            Rule::bars if is_in(&[Rule::open_form]) => {
                self.end_sum(list, start, true)?;
                list.slots.push(self.builder.slot(part));
            }
            Rule::defining if list.bracket.is_none() && part.as_str().starts_with(';') != list.names.is_empty() => {
                self.end_sum(list, start, false)?;
                list.names.extend(part.into_inner().map(|name| self.builder.name(&name)));
            }
            Rule::comma | Rule::bars | Rule::defining => return Err(error::explain(self.plain, start)),
            Rule::nim_plus | Rule::colon if !list.open.ends_with_piece() => {
                return Err(error::explain(self.plain, start));
            }
            _ => self.builder.add(part, &mut list.open),
        }
        Ok(end)
    }

    /// One side of a form may have no option at all.
    fn end_sum(&mut self, list: &mut List, at: usize, ends_side: bool) -> Result<(), Diagnostic> {
        let starts_side = list.bracket == Some(Rule::open_form) && !matches!(list.slots.last(), Some(Slot::Option(_)));
        if list.open.ends_with_piece() {
            list.slots.push(Slot::Option(std::mem::take(&mut list.open).finish(&mut self.builder.errors)));
        } else if !(starts_side && ends_side && list.open.is_empty()) {
            return Err(error::explain(self.plain, at));
        }
        Ok(())
    }

    /// Adds a long bracket to `sum`, and returns where it ends.
    fn bracket(&mut self, opening: &Pair, close: usize, limit: usize, sum: &mut Sum) -> Result<usize, Diagnostic> {
        let (rule, start) = (opening.as_rule(), self.plain.offset_of(opening));
        let is_escaped = rule == Rule::open_form && self.plain.text()[..close].ends_with('\\');
        let beside = if rule == Rule::open_form { std::mem::take(&mut self.builder.depth) } else { 0 };
        let slots = self.list(Some(rule), self.end_of(opening), close - usize::from(is_escaped))?.slots;
        let count = self.parse(Rule::after_repeat, close + 1, limit)?.next().filter(|_| rule == Rule::open_repeat);
        let end = count.as_ref().map_or(close + 1, |count| self.end_of(count));
        let (span, builder) = (self.plain.span(start, end), &mut self.builder);
        sum.push(match rule {
            Rule::open_form => Piece::Value(Expr { kind: builder.form(slots, beside, span), span }),
            Rule::open_group => builder.group(options(slots).collect(), span),
            _ => {
                let path = options(slots).next().map(|path| builder.path(path)).unwrap_or_default();
                let kind =
                    if rule == Rule::open_loop { ItemKind::Loop(path) } else { builder.repeat(path, count, span) };
                Piece::Item(Item { kind, span })
            }
        });
        Ok(end)
    }
}

fn options(slots: Vec<Slot>) -> impl Iterator<Item = Expr> {
    slots.into_iter().filter_map(|slot| if let Slot::Option(option) = slot { Some(option) } else { None })
}

#[cfg(test)]
mod tests {
    use crate::diagnostics::Span;
    use crate::syntax::Snippet;
    use crate::syntax::parse::{parse, parse_in_stretches};
    use proptest::prelude::*;
    use proptest::sample::select;

    const PIECES: [&str; 12] =
        ["g", "green 12", "brr", "@é1", "; ground", "g4 ground", "1 1/2", "5/2^6", "^[2]*", "$a", "+-1", "↓"];
    const JOINS: [&str; 9] = [" + ", " - -", " + ", "-", " : ", " xor ", " ", " ", ","];
    const BRACKETS: [&str; 10] = [
        "(#)",
        "g (#, #)",
        "loop (#)",
        "[#] 3",
        "{#|#,#}",
        "{|#}",
        "\\{#||#|\\}",
        "tiny(#)",
        "+-(#)",
        "# where $a = #; $b = #",
    ];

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
        fn stretches_read_as_the_whole_does(text in text(), stretch in 16..80usize, dropped in 0..400usize) {
            let text: String = text.chars().enumerate().filter(|(place, _)| *place != dropped).map(|(_, c)| c).collect();
            let snippet = Snippet::by_author(&text, Span::whole(&text));
            let [whole, pieced] = [parse(snippet), parse_in_stretches(snippet, stretch)].map(|tree| tree.ok().map(|tree| format!("{tree:?}")));
            prop_assert_eq!(whole, pieced, "{}", text);
        }
    }
}
