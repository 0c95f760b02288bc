//! Results as text and JSON. Pure functions: nothing here reads or writes a file.

pub mod checked;
pub mod diagnostic;
pub mod json;
pub mod marks;
pub mod page;
pub mod picture;
mod source;
pub mod text;
mod wire;

pub use source::Source;
