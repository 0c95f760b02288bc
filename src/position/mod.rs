//! The grounded graph, its blocks, and its text.

mod blocks;
mod edge_set;
mod fingerprint;
mod graph;
mod write;

pub use blocks::{Block, Blocks};
pub use edge_set::EdgeSet;
pub use graph::{GROUND, Graph, Run, Vertex};
