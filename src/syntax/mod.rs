//! Text to syntax trees with spans. Nothing here knows what a drawing is worth.

mod atom;
mod brackets;
mod complaint;
mod expression;
pub mod file;
mod lists;
mod plain;
pub mod tree;
mod working;

pub use lists::{PinSyntax, parse_cuts, parse_pins};
pub use plain::Snippet;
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
    use pest::Parser;
    let plain = plain::Plain::of(snippet);
    brackets::scan(&plain)?;
    // pest's own stack guard depends on the build and the thread, so leave it no reason to fire.
    stacker::maybe_grow(6 << 20, 16 << 20, || match Grammar::parse(Rule::expression, plain.text()) {
        Ok(pairs) => expression::build(&plain, pairs),
        Err(error) => Err(complaint::explain(&plain, error_offset(&error)).into()),
    })
}

fn error_offset(error: &pest::error::Error<Rule>) -> usize {
    match error.location {
        pest::error::InputLocation::Pos(offset) | pest::error::InputLocation::Span((offset, _)) => offset,
    }
}
