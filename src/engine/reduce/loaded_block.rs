//! One block (a biconnected component) taken out of its drawing, and the rules that value it without search.
//!
//! For speed, `search/jungle/reduction.rs` applies the same rules to its own compact graphs.

use super::split_value::{Infinitesimal, SplitValue};
use crate::game::Colour;
use crate::position::Graph;
use crate::value::Dyadic;

/// The estimated memory of a hash map entry for a block, apart from the block's runs and loads.
const ENTRY_BYTES: usize = 320;
/// The memory of a load, apart from its digits. It is a fixed number, so that a browser is charged the same.
const LOAD_BYTES: usize = 48;
const _: () = assert!(size_of::<SplitValue>() <= LOAD_BYTES);

/// A block that stands on the ground, with its *loads*: the value of whatever stands on each of its vertices.
///
/// By the colon principle, nothing else about those higher parts matters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoadedBlock {
    pub graph: Graph,
    /// The load on each vertex. The load on the ground is zero.
    pub loads: Vec<SplitValue>,
}

impl LoadedBlock {
    /// Values the block by the fusion principle: each edge becomes a loop worth `*`, and the loops and loads are
    /// nim-added. Returns `None` unless every edge is green and every load is a nimber.
    pub fn fused(&self) -> Option<SplitValue> {
        if !self.graph.is_green() {
            return None;
        }
        // The loops cancel in pairs, because `* + *` is 0.
        let loops = self.graph.edge_count() % 2;
        let nimber = self.loads.iter().try_fold(loops, |sum, load| Some(sum ^ load.as_nimber()?))?;
        Some(Infinitesimal::Nimber(nimber).into())
    }

    /// Values a block in which only one player can ever move. That player cuts from the top down, so each edge is one
    /// move. Returns `None` unless the block is all blue or all red, and each load is zero or an integer that favours
    /// the same player.
    pub fn counted(&self) -> Option<SplitValue> {
        let colour = self.graph.runs[0].colour;
        let owner = colour.owner()?;
        if self.graph.runs.iter().any(|run| run.colour != colour) {
            return None;
        }
        let edges = Dyadic::whole(self.graph.edge_count()).seen_by(owner);
        let is_owners_integer = |load: &SplitValue| {
            load.is_number() && load.number.is_integer() && load.number.sign() != edges.sign().reverse()
        };
        if !self.loads.iter().all(is_owners_integer) {
            return None;
        }
        Some(self.loads.iter().fold(edges, |sum, load| &sum + &load.number).into())
    }

    /// Whether no edge is green and every load is a number.
    pub fn is_blue_red(&self) -> bool {
        !self.graph.has_colour(Colour::Green) && self.loads.iter().all(SplitValue::is_number)
    }

    /// The number part of each load, indexed by vertex.
    pub fn numbers(&self) -> Vec<Dyadic> {
        self.loads.iter().map(|load| load.number.clone()).collect()
    }

    /// An estimate of the memory that the block takes as the key of a hash map.
    pub fn bytes(&self) -> usize {
        let loads: usize = self.loads.iter().map(|load| LOAD_BYTES + load.number.bits() / 8).sum();
        ENTRY_BYTES + size_of_val(&self.graph.runs[..]) + loads
    }
}
