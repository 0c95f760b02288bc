//! A compiler, exact solver and grader for Hackenbush puzzles.

mod base;
mod position;
mod value;
