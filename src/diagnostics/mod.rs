//! Errors and warnings as data: their codes, and the sources and spans that they point to.

mod code;
mod diagnostic;
mod source;
mod span;
mod status;

pub use code::{Code, Severity};
pub use diagnostic::Diagnostic;
pub use source::{LineColumn, Source};
pub use span::Span;
pub use status::Status;
