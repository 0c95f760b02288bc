//! Reads a long file in parts, on all cores.

use super::{Grammar, Outline, Pair, Rule, definition, field, junk, span_of};
use crate::diagnostics::Span;
use pest::Parser;
use rayon::prelude::*;
use std::ops::Range;

const PART_BYTES: usize = 32 << 10;

pub fn outline(source: &str) -> Outline {
    outline_in_parts(source, PART_BYTES)
}

/// Parts start at lines that look like the start of a puzzle. That reading is kept as far as each
/// part ends with a closed puzzle and leaves no quote open; the rest is read in one piece.
fn outline_in_parts(source: &str, size: usize) -> Outline {
    let mut starts = vec![0];
    for (at, _) in source.match_indices("\npuzzle ") {
        starts.extend((at > starts[starts.len() - 1] + size).then_some(at + 1));
    }
    starts.push(source.len());
    let parts: Vec<Part> = starts.par_windows(2).map(|ends| Part::of(source, ends[0]..ends[1])).collect();
    let mut whole = Outline::default();
    for (part, ends) in parts.into_iter().zip(starts.windows(2)) {
        let is_sure = part.stands_alone || ends[1] == source.len();
        let outline = if is_sure { part } else { Part::of(source, ends[0]..source.len()) }.outline;
        whole.settings.extend(outline.settings);
        whole.definitions.extend(outline.definitions);
        whole.puzzles.extend(outline.puzzles);
        whole.errors.extend(outline.errors);
        if !is_sure {
            break;
        }
    }
    whole
}

struct Part {
    outline: Outline,
    stands_alone: bool,
}

impl Part {
    fn of(source: &str, range: Range<usize>) -> Self {
        let mut outline = Outline::default();
        let Ok(file) = Grammar::parse(Rule::file, &source[range.clone()]) else {
            outline.errors.push(junk(source, Span::new(range.start, range.end), false));
            return Self { outline, stands_alone: false };
        };
        let leaves_quote =
            |pair: Pair| matches!(pair.as_rule(), Rule::body | Rule::setting) && pair.as_str().starts_with(['"', '\'']);
        let is_quoted = file.clone().flatten().any(leaves_quote);
        for pair in file.flat_map(Pair::into_inner) {
            match pair.as_rule() {
                Rule::field => outline.settings.push(field(source, pair)),
                Rule::definition => outline.definitions.extend(definition(source, pair)),
                Rule::puzzle => outline.add_puzzle(source, pair),
                Rule::junk => outline.errors.push(junk(source, span_of(source, &pair), false)),
                _ => {}
            }
        }
        let end = range.start + source[range].trim_end().len();
        let ends_with_puzzle = outline.puzzles.last().is_some_and(|puzzle| puzzle.span.end as usize == end);
        Self { stands_alone: !is_quoted && ends_with_puzzle && outline.errors.is_empty(), outline }
    }
}

#[test]
fn parts_read_as_the_whole_does() {
    let plain = "puzzle a {\n  position: g # c\n  nim: 1\n}\n";
    let odd = [
        "puzzle b {\n  prompt: \"x\n}\npuzzle c {\n\"\n}\n",
        "puzzle b {\n  nim(prompt = 'x): 1\n}\npuzzle c {\n'): 1\n}\n",
        "title: 'x\npuzzle c {\n}\npuzzle d {}'\n",
        "puzzle b {\n  value: {0|\n}\n",
        "let $x = g\n",
        "puzzle b {\n",
        "junk\n",
    ];
    for text in odd.map(|odd| [plain, plain, odd, plain, plain].concat()) {
        assert_eq!(format!("{:?}", outline_in_parts(&text, 1)), format!("{:?}", outline(&text)), "{text}");
    }
}
