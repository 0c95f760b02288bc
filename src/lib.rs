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
//!
//! # A tour of the source
//!
//! The modules below are private. `cargo doc --document-private-items` shows them, with these links.
//!
//! 1. [`syntax`] parses the notation into syntax trees, with the pest grammars in `grammar/`.
//! 2. [`lower`] turns a syntax tree into a graph ([`position`]) and terms that are not yet evaluated.
//! 3. The [`engine`] reduces or searches the graph, and gives its exact [`value`], its outcome, its winning
//!    cuts, and a trace that a student can follow. Everything is charged to a work budget ([`support`]).
//!    [`game`] has the colours, players and outcomes that all these stages share.
//! 4. [`puzzle`] compiles a puzzle file, proves its stated answers, and judges what a student writes.
//! 5. [`import`] reads a class's answers from whatever the teacher downloaded, and [`grade`] marks them.
//!    [`generate`] makes new puzzles and variants, and [`ide`] helps to edit a file.
//! 6. [`render`] turns results into text, JSON, pictures and pages, in a language from [`i18n`].
//! 7. [`api`] joins these stages into one function for each thing that a user can ask for. Each takes the
//!    contents of files, and returns its result with any [`diagnostics`].
//! 8. `cli` is the command line, and the only code that touches files or terminals. It is behind the
//!    default feature `cli`. `wasm` binds the same use cases for the web page, behind the feature `wasm`.
#![forbid(unsafe_code)]
#![allow(rustdoc::private_intra_doc_links)]
// Some use cases are called by only one of the two front ends.
#![cfg_attr(not(all(feature = "cli", feature = "wasm")), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "cli")]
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
#[cfg(feature = "wasm")]
mod wasm;

pub use api::{Error, Solution, solve};
#[cfg(feature = "cli")]
pub use cli::run;
pub use game::Outcome;
pub use value::Notation;
