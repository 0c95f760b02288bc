//! Utilities that every other layer uses: the budget of work and memory, the fixed limits, the stack guard, and helpers
//! for bit sets and text.

pub mod bits;
pub mod budget;
pub mod limits;
mod memory;
mod stack;
pub mod text;

pub use budget::{Budget, BudgetLimits, BudgetResult, Exhausted};
pub use stack::{is_too_deep, with_stack};
