//! Runs the binary as a user would. Every test looks at the exit code and both streams.
#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod authoring;
mod check;
mod ci;
mod course;
mod diagnostics;
mod expressions;
mod frozen;
mod generate;
mod grade;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod gradescope;
mod lsp;
mod pages;
mod quizzes;
mod reference;
mod repository;
#[cfg(target_os = "linux")]
mod resources;
mod sandbox;
mod traces;
mod variants;
