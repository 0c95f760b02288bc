//! The basic terms of the game: colours, players and outcomes.

mod colour;
mod outcome;

pub use colour::{Colour, Player};
pub use outcome::Outcome;
