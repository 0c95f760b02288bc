//! TODO

mod solve;

pub use solve::{Error, Solution, solve};
