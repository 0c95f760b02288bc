//! A position as a graph that stands on the ground, with its biconnected blocks, its written notation,
//! an isomorphism test, and a game in progress. A [`Drawing`] may also have infinite stalks.

mod blocks;
mod drawing;
mod edge_set;
mod graph;
mod isomorphism;
mod play;
mod write;

pub use blocks::{Block, Blocks};
pub use drawing::{Drawing, Period, Unsupported};
pub use edge_set::EdgeSet;
pub use graph::{GROUND, Graph, Run, Vertex};
pub use isomorphism::DrawingKey;
pub use play::Play;
