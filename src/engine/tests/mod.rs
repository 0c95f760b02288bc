//! Holds the engine against a naive solver and against stated values.

mod games;
mod isomorphism;
mod play;
mod positions;
mod rules;
mod stated;

use super::Engine;
use crate::diagnostics::{Diagnostic, Span};
use crate::lower::{self, Definitions, Expression, Scope};
use crate::support::BudgetLimits;
use crate::syntax::Snippet;
use proptest::test_runner::{Config, RngSeed};

/// `PROPTEST_CASES` raises the number of cases for a long run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() }
}

fn engine() -> Engine {
    Engine::new(&BudgetLimits::default())
}

fn try_read(text: &str) -> Result<Expression, Vec<Diagnostic>> {
    let scope = Scope::of_author(Definitions::none());
    lower::read(Snippet::by_author(text, Span::whole(text)), scope).map(|lowered| lowered.expression)
}

#[track_caller]
fn read(text: &str) -> Expression {
    try_read(text).unwrap_or_else(|errors| panic!("{text}: {errors:?}"))
}
