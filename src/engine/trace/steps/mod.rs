//! The rules that a step of a worked solution can apply.
//!
//! `wording` puts them into words. Each other module makes and words the steps for one subject.

mod childish;
mod form;
mod infinite;
mod misere;
mod question;
mod wording;

pub use question::Topic;
pub use wording::{show_briefly, show_exact_briefly, stalk_sum};

use crate::engine::infinite::InfiniteStep;
use crate::game::{Colour, Rules};
use crate::position::{EdgeSet, Graph};
use crate::value::Value;
use childish::ChildishStep;
use form::FormStep;
use misere::MisereStep;
use question::QuestionStep;

/// The rule that a step applies, with the data that its explanation needs.
///
/// In every variant, `edges` holds edge numbers of the original drawing, and `value` is the value of the part that the
/// step reduces, including whatever stands on that part.
#[derive(Debug)]
pub enum Rule {
    /// All vertices on the ground count as one, so a path from the ground back to the ground is a cycle.
    GroundMerge,
    /// The fusion principle: the vertices of green cycles fuse into one, and their edges become loops.
    Fusion {
        edges: EdgeSet,
        /// Whether anything stood on the fused vertices.
        has_loads: bool,
    },
    /// Each green loop is replaced by a single green edge.
    LoopToEdge {
        loops: u64,
    },
    /// Green stalks of equal height on one vertex cancel in pairs.
    PairsCancel {
        /// Each height, with the number of pairs of that height.
        pairs: Vec<(u64, u64)>,
    },
    /// The colon principle: green stalks on a vertex above the ground become one stalk, whose height is their nim-sum.
    Branches {
        heights: Vec<u64>,
        sum: u64,
    },
    /// The heights of the green stalks on the ground are nim-added.
    NimSum {
        heights: Vec<u64>,
        sum: u64,
    },
    /// A single green stalk on the ground is worth the nimber of its height.
    Bamboo {
        height: u64,
    },
    /// A blue-red stalk is valued from the colours of its edges.
    Stalk {
        /// The stalk on its own. `None` if it is too large to draw.
        stalk: Option<Graph>,
        value: Value,
    },
    /// The values of the parts that meet at one vertex are added.
    Sum {
        on_ground: bool,
        parts: Vec<Value>,
        total: Value,
        /// Whether the total can be drawn as a stalk that replaces the parts.
        redrawn: bool,
    },
    /// A run with something standing on it is valued as an ordinal sum.
    OrdinalSum {
        edges: EdgeSet,
        colour: Colour,
        /// The value of what stands on the run.
        load: Value,
        value: Value,
    },
    /// Only one player can move in the block, so its edges are counted.
    Count {
        edges: EdgeSet,
        colour: Colour,
        value: Value,
    },
    /// The block is split into its mountain (the edges with a blue-and-red path to its foot) and its jungle.
    Mountain {
        edges: EdgeSet,
        /// The value of the mountain.
        number: Value,
        /// The value of the jungle.
        jungle: Value,
        value: Value,
        /// Whether the mountain or the jungle needed a search.
        searched: bool,
        /// Each player's undominated moves. `None` if there was no search, or if the budget did not cover them.
        best: Option<[Vec<BestMove>; 2]>,
    },
    /// A block with no green edge is worth the simplest number between the players' best options.
    SimplestNumber {
        edges: EdgeSet,
        /// Each player's undominated moves. `None` if the budget did not cover them.
        best: Option<[Vec<BestMove>; 2]>,
        value: Value,
    },
    /// A block with green edges is valued from the players' options.
    Search {
        edges: EdgeSet,
        /// Each player's undominated moves. `None` if the budget did not cover them.
        best: Option<[Vec<BestMove>; 2]>,
        value: Value,
    },
    /// The rules are stated, because they are not the normal ones.
    Rules(Rules),
    Childish(ChildishStep),
    Misere(MisereStep),
    Infinite(InfiniteStep),
    Form(FormStep),
    /// The terms of a sum of values are added.
    Terms {
        parts: Vec<Value>,
        total: Value,
    },
    /// A game in braces is negated.
    Negative {
        value: Value,
        negative: Value,
    },
    Question(QuestionStep),
}

/// One of a player's undominated moves in a block.
#[derive(Debug)]
pub struct BestMove {
    /// The number of the cut edge. `None` for a move in what stands on the block.
    pub edge: Option<u64>,
    /// The value of the block after the move.
    pub value: Value,
}

impl Rule {
    /// The rule's stable name in JSON output.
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
            Self::Negative { .. } => "negative",
            Self::Sum { .. } | Self::Terms { .. } => "sum",
            Self::OrdinalSum { .. } => "ordinal-sum",
            Self::Count { .. } => "count",
            Self::Mountain { .. } => "mountain",
            Self::SimplestNumber { .. } => "simplest-number",
            Self::Search { .. } => "search",
            Self::Rules(_) => "rules",
            Self::Childish(_) => "childish-part",
            Self::Misere(step) => step.id(),
            Self::Infinite(step) => step.id(),
            Self::Form(_) => "form",
            Self::Question(step) => step.id(),
        }
    }
}
