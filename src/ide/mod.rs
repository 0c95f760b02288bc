//! Editor support for puzzle files: formatting, automatic fixes, completion, hover, go-to-definition and the outline.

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
pub use symbols::{OutlineSymbol, SymbolKind, symbols};
