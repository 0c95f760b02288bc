//! Works out which student a row or a file belongs to.

mod compare;
mod details;
mod directory;
mod record;

pub use compare::{Relation, names_agree};
pub use details::{Evidence, push_detail};
pub use directory::{Directory, StudentMatch};
pub use record::{Identity, Submitter};
