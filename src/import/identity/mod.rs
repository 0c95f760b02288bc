//! Works out which student a row or a file belongs to.

mod directory;
pub mod owners;
mod record;

pub use directory::{Directory, StudentMatch};
pub use record::{Identity, Submitter};
