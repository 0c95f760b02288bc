//! Help with writing puzzle files: layout, fixes, and what an editor asks about a place in the text.

mod complete;
mod fix;
mod format;
mod locate;
mod spacing;
mod symbols;
#[cfg(test)]
mod tests;

pub use complete::{Completion, CompletionKind, complete};
pub use fix::{Fixes, fix};
pub use format::format;
pub use locate::{definition, hover};
pub use symbols::{Symbol, SymbolKind, symbols};
