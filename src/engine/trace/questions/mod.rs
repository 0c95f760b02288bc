//! The steps that answer the questions which ask for more than a value or a winner.

mod after_cut;
mod build;
mod compare;
mod measures;
mod nim_cut;
mod options;

pub use build::{BuildGoal, Target};
pub use nim_cut::NimCut;
