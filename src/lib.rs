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

mod api;
mod cli;
mod diagnostics;
mod engine;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod game;
mod generate;
mod grade;
mod i18n;
mod ide;
mod import;
mod lower;
mod position;
mod puzzle;
mod render;
mod support;
mod syntax;
mod value;

pub use api::{Error, Solution, solve};
pub use cli::run;
pub use game::Outcome;
pub use value::Notation;
