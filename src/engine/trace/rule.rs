//! The rules that a step can apply.

use crate::game::Colour;
use crate::position::{EdgeSet, Graph};
use crate::value::Value;

/// `edges` are always numbers in the original drawing.
#[derive(Debug)]
pub enum Rule {
    GroundMerge,
    Fusion {
        edges: EdgeSet,
        carries: bool,
    },
    LoopToEdge {
        loops: u64,
    },
    /// Each height with its number of pairs.
    PairsCancel {
        pairs: Vec<(u64, u64)>,
    },
    Branches {
        heights: Vec<u64>,
        sum: u64,
    },
    NimSum {
        heights: Vec<u64>,
        sum: u64,
    },
    Bamboo {
        height: u64,
    },
    Stalk {
        stalk: Option<Graph>,
        value: Value,
    },
    Sum {
        on_ground: bool,
        parts: Vec<Value>,
        total: Value,
        redrawn: bool,
    },
    OrdinalSum {
        edges: EdgeSet,
        colour: Colour,
        load: Value,
        value: Value,
    },
    Count {
        edges: EdgeSet,
        colour: Colour,
        value: Value,
    },
    Mountain {
        edges: EdgeSet,
        number: Value,
        jungle: Value,
        value: Value,
        searched: bool,
        best: Option<[Vec<Choice>; 2]>,
    },
    SimplestNumber {
        edges: EdgeSet,
        best: Option<[Vec<Choice>; 2]>,
        value: Value,
    },
    Search {
        edges: EdgeSet,
        best: Option<[Vec<Choice>; 2]>,
        value: Value,
    },
}

/// A move, and what it leaves of the block. One with no edge is made in what stands on the block.
#[derive(Debug)]
pub struct Choice {
    pub edge: Option<u64>,
    pub value: Value,
}

impl Rule {
    /// The stable name in JSON.
    pub fn id(&self) -> &'static str {
        match self {
            Self::GroundMerge => "ground-merge",
            Self::Fusion { .. } => "fusion",
            Self::LoopToEdge { .. } => "loop-to-edge",
            Self::PairsCancel { .. } => "pairs-cancel",
            Self::Branches { .. } => "branches",
            Self::NimSum { .. } => "nim-sum",
            Self::Bamboo { .. } => "bamboo",
            Self::Stalk { .. } => "stalk",
            Self::Sum { .. } => "sum",
            Self::OrdinalSum { .. } => "ordinal-sum",
            Self::Count { .. } => "count",
            Self::Mountain { .. } => "mountain",
            Self::SimplestNumber { .. } => "simplest-number",
            Self::Search { .. } => "search",
        }
    }
}
