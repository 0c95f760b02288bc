//! One block on its own, and the rules that value it without search.

use super::split_value::{Infinitesimal, SplitValue};
use crate::game::Colour;
use crate::position::Graph;
use crate::value::Dyadic;

/// A block that stands on the ground, with the value of whatever stands on each of its vertices.
/// By the colon principle, nothing else about those parts matters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LoadedBlock {
    pub graph: Graph,
    /// By vertex. The ground's is zero.
    pub loads: Vec<SplitValue>,
}

impl LoadedBlock {
    /// The fusion principle: a green block under nimbers is worth one loop for each edge, nim-added
    /// to its loads. It fails as soon as a load is not a nimber.
    pub fn fused(&self) -> Option<SplitValue> {
        let loops = self.graph.is_green().then(|| self.graph.edges() % 2)?;
        let star = self.loads.iter().try_fold(loops, |sum, load| Some(sum ^ load.as_nimber()?))?;
        Some(Infinitesimal::Nimber(star).into())
    }

    /// Where only one player can ever move, each edge is one move: they cut from the top down.
    pub fn counted(&self) -> Option<SplitValue> {
        let colour = self.graph.runs[0].colour;
        let owner = colour.owner().filter(|_| self.graph.runs.iter().all(|run| run.colour == colour))?;
        let edges = Dyadic::whole(self.graph.edges()).seen_by(owner);
        let own = |load: &SplitValue| {
            load.is_number() && load.number.is_whole() && load.number.sign() != edges.sign().reverse()
        };
        self.loads
            .iter()
            .all(own)
            .then(|| self.loads.iter().fold(edges.clone(), |sum, load| &sum + &load.number).into())
    }

    pub fn is_blue_red(&self) -> bool {
        !self.graph.has(Colour::Green) && self.loads.iter().all(SplitValue::is_number)
    }

    pub fn numbers(&self) -> Vec<Dyadic> {
        self.loads.iter().map(|load| load.number.clone()).collect()
    }

    /// About how much memory it holds as the key of a table.
    pub fn bytes(&self) -> usize {
        let loads: usize = self.loads.iter().map(|load| size_of::<SplitValue>() + load.number.bits() / 8).sum();
        320 + size_of_val(&self.graph.runs[..]) + loads
    }
}
