//! The basic terms of the game: colours, players, outcomes and rule sets.

mod colour;
mod outcome;
mod rules;

pub use colour::{Colour, Player};
pub use outcome::Outcome;
pub use rules::Rules;
