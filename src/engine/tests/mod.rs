//! Tests the engine against a naive solver and against known values. This file holds the shared test functions.

mod games;
mod infinite;
mod isomorphism;
mod long_inputs;
mod measures;
mod play;
mod positions;
mod rules;
mod solutions;
mod stated;

use super::Engine;
use crate::diagnostics::{Diagnostic, Span};
use crate::lower::{self, Definitions, Expression, Scope};
use crate::support::BudgetLimits;
use crate::syntax::Snippet;
use proptest::test_runner::{Config, RngSeed};

/// A proptest configuration that runs `cases` cases from a fixed seed. Set `PROPTEST_CASES` for a longer run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() }
}

fn engine() -> Engine {
    Engine::new(&BudgetLimits::default())
}

/// Parses and lowers an expression, as if a puzzle's author had written it.
fn try_read(text: &str) -> Result<Expression, Vec<Diagnostic>> {
    let scope = Scope::of_author(Definitions::none());
    lower::read(Snippet::by_author(text, Span::whole(text)), scope).map(|lowered| lowered.expression)
}

/// Reads an expression that must be valid.
#[track_caller]
fn read(text: &str) -> Expression {
    try_read(text).unwrap_or_else(|errors| panic!("{text}: {errors:?}"))
}
