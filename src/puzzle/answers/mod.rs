//! Reads what students really write: a claim inside a sentence, or a working in their own layout.
//!
//! [`text`] turns an answer into clauses of words and calculations, using the [`vocabulary`] of each
//! language. [`short`] then finds the claim of a short answer, and [`working`] finds which steps of a
//! working belong to the position. Nothing here gives a verdict: `puzzle::kinds` does that.

mod doubt;
pub mod short;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;
pub mod working;

pub use doubt::Doubt;
pub use text::without_emphasis;
