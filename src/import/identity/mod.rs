//! Works out which student a row or a file belongs to.

mod directory;
pub mod owners;
mod record;

pub use directory::{Directory, Found};
pub use record::{Identity, Submitter};
