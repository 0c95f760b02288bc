//! Builds the outline of a puzzle file. A long file is split into chunks that are parsed in parallel.

use super::{Grammar, Outline, Pair, Rule, build_definition, build_field, span_of, unreadable_line_error};
use crate::diagnostics::Span;
use pest::Parser;
use rayon::prelude::*;
use std::ops::Range;

/// The smallest size of a chunk, apart from the last chunk of a file.
const CHUNK_BYTES: usize = 32 << 10;

/// Parses the structure of a puzzle file. Syntax errors are collected in [`Outline::errors`].
pub fn outline(source: &str) -> Outline {
    outline_in_chunks(source, CHUNK_BYTES)
}

/// Splits `source` at lines that start with `puzzle `, parses the chunks in parallel, and joins their outlines.
///
/// A split can be wrong, for example inside a string of several lines. So from the first chunk that is not
/// self-contained, the rest of the file is parsed again in one piece.
fn outline_in_chunks(source: &str, chunk_bytes: usize) -> Outline {
    let mut starts = vec![0];
    for (at, _) in source.match_indices("\npuzzle ") {
        if at > starts[starts.len() - 1] + chunk_bytes {
            starts.push(at + 1);
        }
    }
    starts.push(source.len());
    let chunks: Vec<FileChunk> =
        starts.par_windows(2).map(|bounds| FileChunk::parse(source, bounds[0]..bounds[1])).collect();
    let mut whole = Outline::default();
    for (chunk, bounds) in chunks.into_iter().zip(starts.windows(2)) {
        let is_reliable = chunk.is_self_contained || bounds[1] == source.len();
        let outline = if is_reliable { chunk } else { FileChunk::parse(source, bounds[0]..source.len()) }.outline;
        whole.settings.extend(outline.settings);
        whole.definitions.extend(outline.definitions);
        whole.puzzles.extend(outline.puzzles);
        whole.errors.extend(outline.errors);
        if !is_reliable {
            break;
        }
    }
    whole
}

/// The result of parsing one chunk of a file by itself.
struct FileChunk {
    outline: Outline,
    /// Whether the following text cannot change how this chunk parses: the chunk has no errors, leaves no quote open,
    /// and ends with a puzzle.
    is_self_contained: bool,
}

impl FileChunk {
    fn parse(source: &str, range: Range<usize>) -> Self {
        let mut outline = Outline::default();
        let Ok(file) = Grammar::parse(Rule::file, &source[range.clone()]) else {
            outline.errors.push(unreadable_line_error(source, Span::new(range.start, range.end), false));
            return Self { outline, is_self_contained: false };
        };
        // A closed string parses as `Rule::string`, so any other value that starts with a quote may be unclosed.
        let opens_quote =
            |pair: Pair| matches!(pair.as_rule(), Rule::body | Rule::setting) && pair.as_str().starts_with(['"', '\'']);
        let has_open_quote = file.clone().flatten().any(opens_quote);
        for pair in file.flat_map(Pair::into_inner) {
            match pair.as_rule() {
                Rule::field => outline.settings.push(build_field(source, pair)),
                Rule::definition => outline.definitions.extend(build_definition(source, pair)),
                Rule::puzzle => outline.add_puzzle(source, pair),
                Rule::junk => outline.errors.push(unreadable_line_error(source, span_of(source, &pair), false)),
                _ => {}
            }
        }
        let end = range.start + source[range].trim_end().len();
        let ends_with_puzzle = outline.puzzles.last().is_some_and(|puzzle| puzzle.span.end as usize == end);
        Self { is_self_contained: !has_open_quote && ends_with_puzzle && outline.errors.is_empty(), outline }
    }
}

#[test]
fn chunked_outline_matches_whole_outline() {
    let ordinary = "puzzle a {\n  position: g # c\n  nim: 1\n}\n";
    let awkward = [
        "puzzle b {\n  prompt: \"x\n}\npuzzle c {\n\"\n}\n",
        "puzzle b {\n  nim(prompt = 'x): 1\n}\npuzzle c {\n'): 1\n}\n",
        "title: 'x\npuzzle c {\n}\npuzzle d {}'\n",
        "puzzle b {\n  value: {0|\n}\n",
        "let $x = g\n",
        "puzzle b {\n",
        "junk\n",
    ];
    for text in awkward.map(|awkward| [ordinary, ordinary, awkward, ordinary, ordinary].concat()) {
        assert_eq!(format!("{:?}", outline_in_chunks(&text, 1)), format!("{:?}", outline(&text)), "{text}");
    }
}
