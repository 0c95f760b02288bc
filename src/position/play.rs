//! A game in progress. Each edge keeps the number that it had in the starting position, which is called its id.

use super::edge_set::EdgeSet;
use super::graph::{Graph, Vertex};
use std::ops::RangeInclusive;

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
        Self::after_falling(graph.clone(), graph.first_edges())
    }

    /// The standing edges as a graph, which numbers them from 1 again. [`Play::id_of`] turns those numbers into ids.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The id of the edge that has this number in [`Play::graph`].
    pub fn id_of(&self, number: u64) -> Option<u64> {
        self.graph.locate(number).map(|(run, offset)| self.first_ids[run] + offset)
    }

    /// The ids of the edges that have these numbers in [`Play::graph`].
    pub fn ids_of_numbers(&self, numbers: &EdgeSet) -> EdgeSet {
        let (mut ids, ranges) = (Vec::new(), numbers.ranges());
        for ((_, own), &first_id) in self.graph.numbered().zip(&self.first_ids) {
            let from = ranges.partition_point(|range| range.end() < own.start());
            let id = |number: &u64| first_id + number.clamp(own.start(), own.end()) - own.start();
            let overlapping = ranges[from..].iter().take_while(|range| range.start() <= own.end());
            ids.extend(overlapping.map(|range| id(range.start())..=id(range.end())));
        }
        EdgeSet::new(ids, numbers.truncated)
    }

    /// The ids of the edges of one run.
    pub fn ids(&self, run: usize) -> RangeInclusive<u64> {
        self.first_ids[run]..=self.first_ids[run] + self.graph.runs[run].length - 1
    }

    /// The ids of the edges of these runs.
    pub fn ids_of(&self, runs: &[u32]) -> EdgeSet {
        EdgeSet::new(runs.iter().map(|&run| self.ids(run as usize)).collect(), false)
    }

    /// The ids of the edges that stand.
    pub fn standing(&self) -> EdgeSet {
        EdgeSet::new((0..self.graph.runs.len()).map(|run| self.ids(run)).collect(), false)
    }

    /// The game on these runs alone, in which `root` is the ground. Each must have a path to `root` along the others.
    pub fn part(&self, runs: &[u32], root: Vertex) -> Self {
        let mut runs = runs.to_vec();
        runs.sort_unstable();
        self.redrawn(&runs, self.graph.extract(&runs, root).0)
    }

    /// The game on `graph`, which joins these runs in some other way. They are listed in ascending order.
    pub fn redrawn(&self, runs: &[u32], graph: Graph) -> Self {
        Self { graph, first_ids: runs.iter().map(|&run| self.first_ids[run as usize]).collect() }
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
