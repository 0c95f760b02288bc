//! TODO

mod colour;
mod outcome;

pub use colour::{Colour, Player};
pub use outcome::Outcome;
