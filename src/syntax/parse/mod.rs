//! Parses positions, values and lists with the pest grammars, and turns pest's pairs into syntax trees.

mod atom;
mod brackets;
mod chunked;
mod edge_list;
mod expression;
mod lists;
mod sum;
mod symbols;

pub use lists::{PinSyntax, parse_cuts, parse_pins};

use super::normalize::{NormalizedText, Snippet};
use super::{ast, error};
use crate::diagnostics::Diagnostic;
use crate::support::with_stack;

/// The pest parser for expressions and lists. The grammar files share one set of rules.
#[derive(pest_derive::Parser)]
#[grammar = "../grammar/expression.pest"]
#[grammar = "../grammar/position.pest"]
#[grammar = "../grammar/value.pest"]
#[grammar = "../grammar/lists.pest"]
struct Grammar;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// The stack that is reserved for a parse. pest fails when the stack runs low, so without this the result would depend
/// on the build and the thread.
const STACK_BYTES: usize = 6 << 20;

/// Parses a position, a value, or a sum of both.
pub fn parse(snippet: Snippet) -> Result<ast::WholeExpr, Vec<Diagnostic>> {
    parse_in_chunks(snippet, chunked::CHUNK_BYTES)
}

/// Parses a text of up to `chunk_bytes` in one call to pest, and a longer text in chunks of that size.
fn parse_in_chunks(snippet: Snippet, chunk_bytes: usize) -> Result<ast::WholeExpr, Vec<Diagnostic>> {
    use pest::Parser;
    let input = NormalizedText::of(snippet);
    let long_brackets = brackets::check(&input, chunk_bytes / 2)?;
    with_stack(STACK_BYTES, || {
        if input.text().len() > chunk_bytes {
            return chunked::parse(&input, long_brackets, chunk_bytes);
        }
        let pairs = Grammar::parse(Rule::expression, input.text());
        expression::build(&input, pairs.map_err(|error| error::explain(&input, error_offset(&error)))?)
    })
}

/// The byte offset at which pest stopped.
fn error_offset(error: &pest::error::Error<Rule>) -> usize {
    match error.location {
        pest::error::InputLocation::Pos(offset) | pest::error::InputLocation::Span((offset, _)) => offset,
    }
}
