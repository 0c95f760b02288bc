//! TODO

mod atom;
pub mod brackets;
pub mod chunked;
pub mod expression;
mod lists;
mod sum;

pub use lists::{PinSyntax, parse_cuts, parse_pins};
