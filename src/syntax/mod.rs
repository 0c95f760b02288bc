//! Parses positions, values and puzzle files into syntax trees whose nodes carry spans.
//!
//! [`parse()`] reads one expression. [`file::outline`] splits a puzzle file into fields, whose bodies are parsed later.

pub mod ast;
mod error;
pub mod file;
mod normalize;
mod parse;
mod working;

pub use normalize::{Snippet, plain_char};
pub use parse::{PinSyntax, parse, parse_cuts, parse_pins};
pub use working::split_working;
