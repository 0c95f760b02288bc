//! Tests of reading and marking what students write. Every label and expected verdict is model-labelled.

mod claims;
mod spellings;
mod workings;
mod wrapped;

use crate::puzzle::check::check;
use crate::puzzle::verdict::{Judgement, Verdict};
use crate::puzzle::verified::VerifiedSet;
use crate::support::BudgetLimits;
use crate::support::text::clip;
use proptest::test_runner::{Config, RngSeed};

/// A set of one puzzle. Its settings and its fields are each joined by ` && `.
fn verified(settings: &str, fields: &str) -> VerifiedSet {
    let source = format!("{settings}\npuzzle p {{\n{fields}\n}}").replace(" && ", "\n");
    check(&source, &BudgetLimits::default()).into_verified(&source).unwrap_or_else(|| panic!("{fields} fails `check`"))
}

fn judge(verified: &VerifiedSet, answer: &str) -> Judgement {
    verified.judge(0, answer, &BudgetLimits::default().for_one_answer())
}

#[track_caller]
fn assert_verdicts(fields: &str, cases: &[(Verdict, &[&str])]) {
    let verified = verified("", fields);
    let answers = cases.iter().flat_map(|&(verdict, answers)| answers.iter().map(move |answer| (verdict, answer)));
    let judged = answers.map(|(verdict, answer)| (verdict, answer, judge(&verified, answer)));
    let misses = judged.filter(|(verdict, _, judgement)| judgement.verdict != *verdict);
    let shown = misses.map(|(verdict, answer, got)| {
        format!("{:?} should be {verdict:?}, not {:?}: {}\n", clip(answer, 80), got.verdict, got.feedback)
    });
    assert_eq!(shown.collect::<String>(), "", "{fields}");
}

/// `PROPTEST_CASES` raises the number of cases for a long run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1982), failure_persistence: None, ..Config::default() }
}
