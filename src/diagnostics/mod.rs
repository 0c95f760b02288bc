//! TODO

mod code;
mod diagnostic;
mod source;

pub use code::{Code, Severity};
pub use diagnostic::{Diagnostic, Span};
pub use source::{Place, Source};
