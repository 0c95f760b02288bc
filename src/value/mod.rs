//! Exact game values: dyadic numbers, closed forms, and the canonical form of any short game.
//!
//! [`Dyadic`] is a number, and [`ClosedForm`] is a closed form such as `1/2 + ^*`. An [`Arena`] interns values and does
//! arithmetic on their [`GameId`]s. A [`Value`] is a self-contained copy that can be kept and printed.
//! [`Surreal`] is the value of an infinite stalk, and [`ExactValue`] is a value of either kind.

mod arena;
mod braces;
mod closed_form;
mod dyadic;
mod exact;
mod flower;
mod infinite;
mod measure;
mod names;
mod order_bounds;
mod owned;
mod print;
#[cfg(test)]
mod shortcut_tests;
mod thermograph;
mod weight;

pub use arena::{Arena, GameId, Options};
pub use closed_form::ClosedForm;
pub use dyadic::Dyadic;
pub use exact::ExactValue;
#[cfg(test)]
pub use flower::Flower;
pub use infinite::{EndlessBlock, OmegaPower, Runs, SignExpansion, StalkPiece, StalkPieceKind, Surreal};
pub use measure::Measure;
pub use owned::Value;
#[cfg(test)]
pub use owned::ValueNode;
pub use print::Notation;
