//! Exact values: dyadic numbers, closed forms, and canonical forms of any short game.

mod arena;
mod braces;
mod dyadic;
mod names;
mod order_bounds;
mod owned;
mod print;
#[cfg(test)]
mod shortcut_tests;
mod simple;
mod weight;

pub use arena::{Arena, GameId, Options};
pub use dyadic::Dyadic;
#[cfg(test)]
pub use owned::Node;
pub use owned::Value;
pub use print::Notation;
pub use simple::Simple;
