//! The grounded graph, its blocks, and its text.

mod blocks;
mod fingerprint;
mod graph;
mod write;

pub use blocks::{Block, Blocks};
pub use graph::{GROUND, Graph, Run, Vertex};
