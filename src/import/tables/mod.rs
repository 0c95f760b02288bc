//! Turns the rows of a table into attempts, a roster or a teacher's overrides.

mod columns;
mod decisions;
mod header;
mod identity_columns;
pub mod long;
mod roster;
mod scanner;
mod swaps;
mod table;
mod time_column;
pub mod wide;

pub use columns::ANSWERS_NEEDED;
pub use decisions::{Decision, read_decisions};
pub use header::ColumnRole;
pub use roster::read_roster;
pub use table::{InputTable, TableFile};
