//! Turns the rows of a table into attempts, a roster or a teacher's overrides.

mod clock;
mod columns;
mod decisions;
mod header;
pub mod long;
mod roster;
mod scan;
mod swaps;
mod table;
pub mod wide;

pub use columns::ANSWERS_NEEDED;
pub use decisions::{Decision, read_decisions};
pub use header::{Header, MARKING, Role};
pub use roster::read_roster;
pub use table::{Row, Table, Tabular};
