//! Tests the questions, rule sets and infinite stalks that a whole course needs.

mod commands;
mod reference_cases;
mod refusals;
