//! Turns results into output: terminal text, JSON, gradebooks, pictures and pages.
//!
//! Everything here is a pure function of its arguments. Nothing opens a file.

pub mod checked;
pub mod diagnostic;
mod escape;
pub mod json;
pub mod marks;
pub mod pages;
pub mod picture;
pub mod spread;
mod symbols;
mod template;
pub mod text;
mod wire;
