//! Packs a set for use somewhere else.

mod binary;
mod gradescope;
mod page;

pub use binary::Binary;
pub use gradescope::export_gradescope;
pub use page::HandInPages;
