//! Tests of reading and marking what students write. Every label and expected verdict is model-labelled.

mod claims;
mod course;
mod spellings;
mod workings;
mod wrapped;

use crate::puzzle::check::check;
use crate::puzzle::verdict::{Judgement, Verdict};
use crate::puzzle::verified::VerifiedSet;
use crate::support::BudgetLimits;
use crate::support::text::clip;
use proptest::test_runner::{Config, RngSeed};

/// Builds a verified set of one puzzle. In `settings` and `fields`, ` && ` stands for a line break.
fn verified_set(settings: &str, fields: &str) -> VerifiedSet {
    let source = format!("{settings}\npuzzle p {{\n{fields}\n}}").replace(" && ", "\n");
    check(&source, &BudgetLimits::default()).into_verified(&source).unwrap_or_else(|| panic!("{fields} fails `check`"))
}

/// Marks an answer to the set's first question.
fn judge(verified: &VerifiedSet, answer: &str) -> Judgement {
    verified.judge(0, answer, &BudgetLimits::default().for_one_answer())
}

/// Asserts that each answer gets the verdict that it is listed under, for the puzzle with these fields.
#[track_caller]
fn assert_verdicts(fields: &str, cases: &[(Verdict, &[&str])]) {
    let verified = verified_set("", fields);
    let answers = cases.iter().flat_map(|&(verdict, answers)| answers.iter().map(move |answer| (verdict, answer)));
    let judged = answers.map(|(verdict, answer)| (verdict, answer, judge(&verified, answer)));
    let mismatches = judged.filter(|(verdict, _, judgement)| judgement.verdict != *verdict);
    let shown = mismatches.map(|(verdict, answer, got)| {
        format!("{:?} should be {verdict:?}, not {:?}: {}\n", clip(answer, 80), got.verdict, got.feedback)
    });
    assert_eq!(shown.collect::<String>(), "", "{fields}");
}

/// A proptest configuration with a fixed seed. `PROPTEST_CASES` raises the number of cases for a long run.
fn seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() }
}
