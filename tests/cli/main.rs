//! Runs the binary as a user would. Every test looks at the exit code and both streams.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod authoring;
mod check;
mod ci;
mod diagnostics;
mod expressions;
#[cfg(target_os = "linux")]
mod faults;
mod frozen;
mod generate;
mod grade;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod gradescope;
mod layering;
#[cfg(target_os = "linux")]
mod limits;
mod lsp;
mod manual;
mod pages;
mod reference;
mod sandbox;
mod traces;
mod variants;
