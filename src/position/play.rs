//! A game in progress. Each edge keeps the number that it had in the starting position, which is called its id.

use super::edge_set::EdgeSet;
use super::graph::{Graph, Run};

/// A game in progress: the edges that still stand after some cuts, with their ids.
#[derive(Clone, Debug)]
pub struct Play {
    graph: Graph,
    /// The id of the first edge of each run. These ascend, because a cut keeps the runs in order.
    first_ids: Vec<u64>,
}

impl Play {
    /// Starts a game. Any edges that have no path to the ground fall at once.
    pub fn new(graph: &Graph) -> Self {
        Self::after_falling(graph.clone(), graph.numbered().map(|(_, edges)| *edges.start()).collect())
    }

    /// The standing edges as a graph, which numbers them from 1 again. [`Play::id_of`] turns those numbers into ids.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The id of the edge that has this number in [`Play::graph`].
    pub fn id_of(&self, number: u64) -> Option<u64> {
        self.graph.locate(number).map(|(run, offset)| self.first_ids[run] + offset)
    }

    /// The ids of the edges that stand.
    pub fn standing(&self) -> EdgeSet {
        let ids = |(run, &first): (&Run, &u64)| first..=first + run.length - 1;
        EdgeSet::new(self.graph.runs.iter().zip(&self.first_ids).map(ids).collect(), false)
    }

    /// The game once this edge is cut and what it held up has fallen. `None` if no edge with this id stands.
    pub fn cut(&self, id: u64) -> Option<Self> {
        let run = self.first_ids.partition_point(|&first| first <= id).checked_sub(1)?;
        let (first, length) = (self.first_ids[run], self.graph.runs[run].length);
        let offset = id - first;
        if offset >= length {
            return None;
        }
        // The run is replaced by its pieces before and after the cut, as in `Graph::cut`. Either may be missing.
        let pieces = [(offset > 0).then_some(first), (offset + 1 < length).then_some(id + 1)];
        let mut first_ids = self.first_ids.clone();
        first_ids.splice(run..=run, pieces.into_iter().flatten());
        Some(Self::after_falling(self.graph.cut(run, offset), first_ids))
    }

    /// Builds the game from the runs of `graph` that have a path to the ground, and drops the others.
    fn after_falling(graph: Graph, first_ids: Vec<u64>) -> Self {
        let is_grounded = graph.reachable(|_| true);
        let standing = graph.runs.into_iter().zip(first_ids).filter(|(run, _)| is_grounded[run.from as usize]);
        let (runs, first_ids) = standing.unzip();
        Self { graph: Graph { vertices: graph.vertices, runs }, first_ids }
    }
}
