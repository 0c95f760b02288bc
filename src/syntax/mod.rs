//! Text to syntax trees with spans. Nothing here knows what a drawing is worth.

mod atom;
mod brackets;
mod complaint;
mod expression;
pub mod file;
mod lists;
mod long;
mod plain;
mod sum;
pub mod tree;
mod working;

pub use lists::{PinSyntax, parse_cuts, parse_pins};
pub use plain::{Snippet, plain_char};
pub use working::split_working;

use crate::base::Diagnostic;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/expression.pest"]
#[grammar = "../grammar/position.pest"]
#[grammar = "../grammar/value.pest"]
#[grammar = "../grammar/lists.pest"]
struct Grammar;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// Parses a position, a value, or a sum of both.
pub fn parse(snippet: Snippet) -> Result<tree::Expression, Vec<Diagnostic>> {
    parse_in_stretches(snippet, long::STRETCH_BYTES)
}

fn parse_in_stretches(snippet: Snippet, stretch: usize) -> Result<tree::Expression, Vec<Diagnostic>> {
    use pest::Parser;
    let plain = plain::Plain::of(snippet);
    let long_brackets = brackets::scan(&plain, stretch / 2)?;
    // pest's own stack guard depends on the build and the thread, so leave it no reason to fire.
    stacker::maybe_grow(6 << 20, 16 << 20, || {
        if plain.text().len() > stretch {
            return long::read(&plain, long_brackets, stretch);
        }
        let pairs = Grammar::parse(Rule::expression, plain.text());
        expression::build(&plain, pairs.map_err(|error| complaint::explain(&plain, error_offset(&error)))?)
    })
}

fn error_offset(error: &pest::error::Error<Rule>) -> usize {
    match error.location {
        pest::error::InputLocation::Pos(offset) | pest::error::InputLocation::Span((offset, _)) => offset,
    }
}
