//! Results as text and JSON. Pure functions: nothing here reads or writes a file.

pub mod checked;
pub mod diagnostic;
pub mod json;
pub mod marks;
pub mod pages;
pub mod picture;
pub mod text;
mod wire;
