//! Turns the rows of a table into attempts, a roster or a teacher's overrides.

mod clock;
mod columns;
mod decisions;
mod header;
mod identity_columns;
pub mod long;
mod roster;
mod scan;
mod swaps;
mod table;
pub mod wide;

pub use columns::ANSWERS_NEEDED;
pub use decisions::{Decision, read_decisions};
pub use header::Role;
pub use roster::read_roster;
pub use table::{Table, Tabular};
