//! What every other layer needs: spans, diagnostics, limits, the budget, colours and languages.

pub mod budget;
pub mod limits;
pub mod text;

pub use budget::{Budget, BudgetLimits, BudgetResult, Exhausted};
