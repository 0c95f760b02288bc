//! Turns text into syntax trees with spans. This is the only code that looks at the characters of the notation.

pub mod ast;
mod error;
pub mod file;
mod normalize;
mod parse;
mod working;

pub use normalize::{Snippet, plain_char};
pub use parse::{PinSyntax, parse, parse_cuts, parse_pins};
pub use working::split_working;
