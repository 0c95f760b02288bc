//! Turns the rows of a table into attempts, a roster or a teacher's overrides.

mod columns;
mod header;
mod identity_columns;
pub mod long;
mod overrides;
mod roster;
mod scanner;
mod swaps;
mod table;
mod time_column;
pub mod wide;

pub use columns::ANSWERS_NEEDED;
pub use header::ColumnRole;
pub use overrides::{Override, read_overrides};
pub use roster::read_roster;
pub use table::{InputTable, TableFile};
