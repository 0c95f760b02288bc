//! Puzzle sets, from the text of a file to the marking of a student's answer.
//!
//! [`compile()`] turns the text into a set, and [`check()`] also proves the author's stated answers with the engine. A
//! set that passes becomes a [`VerifiedSet`], which judges students' answers.

mod answers;
mod build_rules;
mod check;
mod compile;
mod fields;
mod givens;
mod kind;
mod kinds;
mod lint;
mod marking;
mod points;
mod question;
mod set;
mod solution;
#[cfg(test)]
mod tests;
mod text;
mod verdict;
mod verified;

pub use build_rules::{BuildRules, BuildShape};
pub use check::check;
pub use compile::{SETTINGS, compile};
pub use fields::read_rules;
pub use givens::GIVENS;
pub use kind::{AnswerType, Kind};
pub use kinds::{all_kinds, kind_of_key};
pub use marking::AnswerForm;
pub use points::Points;
pub use question::Question;
pub use set::{BuildTarget, Description, Pin, Puzzle};
pub use text::{TEXT_KEYS, TEXT_OPTIONS};
pub use verdict::{Judgement, Suggestion, Verdict};
pub use verified::{ScoredQuestion, VerifiedSet, preview};
