//! What every other layer needs: spans, diagnostics, limits, the budget, colours and languages.

pub mod budget;
mod code;
mod colour;
mod diagnostic;
mod language;
pub mod limits;
mod outcome;
pub mod text;

pub use budget::{Allowance, Budget, Exhausted, Work};
pub use code::{Code, Fault};
pub use colour::{Colour, Player};
pub use diagnostic::{Diagnostic, Span};
pub use language::Language;
pub(crate) use language::say;
pub use outcome::Outcome;
