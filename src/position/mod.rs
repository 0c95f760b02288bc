//! A position as a graph that stands on the ground: its blocks, its notation, and playing it cut by cut.

mod blocks;
mod edge_set;
mod graph;
mod isomorphism;
mod play;
mod write;

pub use blocks::{Block, Blocks};
pub use edge_set::EdgeSet;
pub use graph::{GROUND, Graph, Run, Vertex};
pub use isomorphism::DrawingKey;
pub use play::Play;
