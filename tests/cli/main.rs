//! Runs the binary as a user would. Every test looks at the exit code and both streams.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod authoring;
mod check;
mod ci;
mod diagnostics;
mod expressions;
mod generate;
mod grade;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod gradescope;
mod layering;
mod lsp;
mod manual;
mod pages;
mod reference;
mod sandbox;
mod traces;
mod variants;
