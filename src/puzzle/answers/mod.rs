//! Reads students' free-form answers: a claim inside a sentence, or a working in the student's own layout.
//!
//! [`text`] turns an answer into clauses of words and calculations, using the [`vocabulary`] of each language.
//! [`short`] then finds the claim of a short answer, and [`working`] finds which steps of a working belong to the
//! position. This module gives no verdict: `puzzle::marking` and `puzzle::kinds` do that.

mod doubt;
pub mod short;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;
pub mod working;

pub use doubt::Doubt;
pub use text::without_emphasis;
