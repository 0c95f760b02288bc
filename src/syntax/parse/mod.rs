//! Parses positions, values and lists with the pest grammars, and turns pest's pairs into syntax trees.

mod atom;
mod brackets;
mod chunked;
mod expression;
mod lists;
mod sum;

pub use lists::{PinSyntax, parse_cuts, parse_pins};

use super::normalize::{Plain, Snippet};
use super::{ast, error};
use crate::diagnostics::Diagnostic;
use crate::support::with_stack;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/expression.pest"]
#[grammar = "../grammar/position.pest"]
#[grammar = "../grammar/value.pest"]
#[grammar = "../grammar/lists.pest"]
struct Grammar;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// Parses a position, a value, or a sum of both.
pub fn parse(snippet: Snippet) -> Result<ast::Expression, Vec<Diagnostic>> {
    parse_in_stretches(snippet, chunked::STRETCH_BYTES)
}

fn parse_in_stretches(snippet: Snippet, stretch: usize) -> Result<ast::Expression, Vec<Diagnostic>> {
    use pest::Parser;
    let plain = Plain::of(snippet);
    let long_brackets = brackets::scan(&plain, stretch / 2)?;
    // pest's own stack guard depends on the build and the thread, so leave it no reason to fire.
    with_stack(6 << 20, || {
        if plain.text().len() > stretch {
            return chunked::read(&plain, long_brackets, stretch);
        }
        let pairs = Grammar::parse(Rule::expression, plain.text());
        expression::build(&plain, pairs.map_err(|error| error::explain(&plain, error_offset(&error)))?)
    })
}

fn error_offset(error: &pest::error::Error<Rule>) -> usize {
    match error.location {
        pest::error::InputLocation::Pos(offset) | pest::error::InputLocation::Span((offset, _)) => offset,
    }
}
