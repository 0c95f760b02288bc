//! Turns the rows of a table into attempts, a roster or a teacher's overrides.

mod answers;
mod find_header;
mod identity_columns;
mod overrides;
mod roster;
mod rows;
mod table;

pub use answers::{ANSWERS_NEEDED, holds_copied_texts, read_answers};
pub use overrides::{Override, read_overrides};
pub use roster::{Roster, read_roster};
pub use table::{InputTable, TableFile};
