//! A compiler, exact solver and grader for Hackenbush puzzles.
//!
//! Most of it is used through the `hackenbush` command. The library solves one expression:
//!
//! ```
//! use hackenbush::{Notation, Outcome, solve};
//!
//! let fork = solve("b (r, r)")?;
//! assert_eq!(fork.value(Notation::Ascii)?, "1/4");
//! assert_eq!(fork.outcome(), Outcome::Left);
//! assert_eq!(solve("g (b").unwrap_err().code(), "unbalanced-bracket");
//! # Ok::<(), hackenbush::Error>(())
//! ```

mod author;
mod base;
mod cli;
mod eval;
mod facade;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod generate;
mod grade;
mod intake;
mod lower;
#[cfg(test)]
mod naive;
mod position;
mod puzzle;
mod render;
mod solve;
mod syntax;
mod value;

pub use base::Outcome;
pub use cli::run;
pub use facade::{Error, Solution, solve};
pub use value::Notation;
