//! Results as text and JSON. Pure functions: nothing here reads or writes a file.

pub mod checked;
pub mod diagnostic;
mod escape;
pub mod json;
pub mod marks;
pub mod pages;
pub mod picture;
mod symbols;
mod template;
pub mod text;
mod wire;
