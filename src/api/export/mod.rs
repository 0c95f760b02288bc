//! Packs a set for use somewhere else.

mod binary;
mod gradescope;
mod page;
mod quiz;
#[cfg(test)]
mod tests;

pub use binary::Binary;
pub use gradescope::export_gradescope;
pub use page::HandInPages;
pub use quiz::export_quiz;
