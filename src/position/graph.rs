//! The graph of a drawing. All the points on the ground are merged into one vertex.

use crate::game::Colour;
use std::ops::{Range, RangeInclusive};

/// The index of a vertex in its [`Graph`].
pub type Vertex = u32;
/// The vertex that stands for the whole of the ground.
pub const GROUND: Vertex = 0;

/// A path of `length` edges of one colour, with nothing attached along the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub from: Vertex,
    pub to: Vertex,
    pub colour: Colour,
    pub length: u64,
}

impl Run {
    /// The end of the run opposite `end`, which must be `from` or `to`.
    pub fn other_end(&self, end: Vertex) -> Vertex {
        // `end` cancels itself out of the exclusive or, which leaves the other end.
        self.from ^ self.to ^ end
    }
}

/// A drawing, as runs of edges between vertices.
///
/// Edges are numbered from 1, run by run, starting at each run's `from` end. An edge with no path to the ground
/// has fallen, and takes no part in the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph {
    /// The number of vertices, including the ground.
    pub vertices: u32,
    pub runs: Vec<Run>,
}

impl Default for Graph {
    fn default() -> Self {
        Self { vertices: 1, runs: Vec::new() }
    }
}

impl Graph {
    /// A stalk made of these `(colour, length)` runs, from the ground up.
    pub fn stalk(runs: impl IntoIterator<Item = (Colour, u64)>) -> Self {
        let runs =
            runs.into_iter().zip(GROUND..).map(|((colour, length), from)| Run { from, to: from + 1, colour, length });
        let runs: Vec<Run> = runs.collect();
        Self { vertices: runs.len() as u32 + 1, runs }
    }

    pub fn new_vertex(&mut self) -> Vertex {
        self.vertices += 1;
        self.vertices - 1
    }

    /// The number of edges, including any that have fallen.
    pub fn edge_count(&self) -> u64 {
        self.runs.iter().map(|run| run.length).sum()
    }

    /// Whether any edge has this colour.
    pub fn has_colour(&self, colour: Colour) -> bool {
        self.runs.iter().any(|run| run.colour == colour)
    }

    /// Whether every edge is green, which makes the game impartial.
    pub fn is_green(&self) -> bool {
        self.runs.iter().all(|run| run.colour == Colour::Green)
    }

    /// Each run with the numbers of its edges.
    pub fn numbered(&self) -> impl Iterator<Item = (&Run, RangeInclusive<u64>)> {
        self.runs.iter().scan(0, |edges_so_far, run| {
            *edges_so_far += run.length;
            Some((run, *edges_so_far - run.length + 1..=*edges_so_far))
        })
    }

    /// The number of the first edge of each run.
    pub fn first_edges(&self) -> Vec<u64> {
        self.numbered().map(|(_, edges)| *edges.start()).collect()
    }

    /// Finds an edge by its number. Returns the index of its run, and its offset from the run's `from` end.
    pub fn locate(&self, edge: u64) -> Option<(usize, u64)> {
        let mut runs = self.numbered().enumerate();
        runs.find(|(_, (_, edges))| edges.contains(&edge)).map(|(run, (_, edges))| (run, edge - edges.start()))
    }

    /// The colour of the edge with this number, if there is one.
    pub fn colour_of(&self, edge: u64) -> Option<Colour> {
        self.locate(edge).map(|(run, _)| self.runs[run].colour)
    }

    /// The graph without the edge at this offset in this run. The numbers of later edges go down by one.
    /// Edges that fall as a result stay in the graph.
    pub fn cut(&self, run: usize, offset: u64) -> Self {
        let mut rest = Self { vertices: self.vertices, runs: Vec::with_capacity(self.runs.len() + 1) };
        rest.runs.extend_from_slice(&self.runs[..run]);
        let Run { from, to, colour, length } = self.runs[run];
        if offset > 0 {
            let to = rest.new_vertex();
            rest.runs.push(Run { from, to, colour, length: offset });
        }
        if offset + 1 < length {
            let from = rest.new_vertex();
            rest.runs.push(Run { from, to, colour, length: length - offset - 1 });
        }
        rest.runs.extend_from_slice(&self.runs[run + 1..]);
        rest
    }

    /// Adds another drawing beside this one, with its blue and red swapped if `negated` is set.
    pub fn add(&mut self, other: &Self, negated: bool) {
        let shift = self.vertices - 1;
        let moved = |vertex: Vertex| if vertex == GROUND { GROUND } else { vertex + shift };
        self.runs.extend(other.runs.iter().map(|run| Run {
            from: moved(run.from),
            to: moved(run.to),
            colour: if negated { run.colour.swapped() } else { run.colour },
            length: run.length,
        }));
        self.vertices += other.vertices - 1;
    }

    /// Copies the runs with these indices into a new graph, in which `root` becomes the ground.
    /// Also returns the original of each new vertex: new vertex `v` was `originals[v - 1]`.
    pub fn extract(&self, runs: &[u32], root: Vertex) -> (Self, Vec<Vertex>) {
        let originals = self.ends_of(runs, root);
        let mut numbers = vec![GROUND; if self.is_large_share(runs) { self.vertices as usize } else { 0 }];
        if !numbers.is_empty() {
            originals.iter().zip(1..).for_each(|(&original, number)| numbers[original as usize] = number);
        }
        let renamed = |vertex: Vertex| match numbers.get(vertex as usize) {
            Some(&number) => number,
            None => originals.binary_search(&vertex).map_or(GROUND, |index| index as Vertex + 1),
        };
        let runs = runs.iter().map(|&run| self.runs[run as usize]);
        let runs = runs.map(|run| Run { from: renamed(run.from), to: renamed(run.to), ..run }).collect();
        (Self { vertices: originals.len() as u32 + 1, runs }, originals)
    }

    /// Whether there are so many runs that an array with a place for every vertex is quicker than sorting their ends.
    fn is_large_share(&self, runs: &[u32]) -> bool {
        runs.len() >= 64 && 8 * runs.len() >= self.vertices as usize
    }

    /// The ends of some runs, other than `root`, in ascending order.
    pub(super) fn ends_of(&self, runs: &[u32], root: Vertex) -> Vec<Vertex> {
        if self.is_large_share(runs) {
            let mut is_end = vec![false; self.vertices as usize];
            for run in runs.iter().map(|&run| &self.runs[run as usize]) {
                (is_end[run.from as usize], is_end[run.to as usize]) = (true, true);
            }
            return (0..self.vertices).filter(|&vertex| vertex != root && is_end[vertex as usize]).collect();
        }
        let mut ends = Vec::with_capacity(2 * runs.len());
        for run in runs.iter().map(|&run| &self.runs[run as usize]) {
            ends.extend([run.from, run.to].into_iter().filter(|&end| end != root));
        }
        ends.sort_unstable();
        ends.dedup();
        ends
    }

    /// For each vertex, whether it has a path to the ground along runs that `usable` accepts.
    pub fn reachable(&self, usable: impl Fn(&Run) -> bool) -> Vec<bool> {
        let incidence = self.incidence();
        let mut reached = vec![false; self.vertices as usize];
        reached[GROUND as usize] = true;
        let mut pending = vec![GROUND];
        while let Some(vertex) = pending.pop() {
            for run in incidence.at(vertex).iter().map(|&run| &self.runs[run as usize]).filter(|run| usable(run)) {
                let next = run.other_end(vertex);
                if !std::mem::replace(&mut reached[next as usize], true) {
                    pending.push(next);
                }
            }
        }
        reached
    }

    /// The indices of the runs that meet each vertex, in ascending order. A loop is listed once.
    pub fn incidence(&self) -> VertexLists {
        let ends = self.runs.iter().zip(0..).flat_map(|(run, index)| {
            [Some((run.from, index)), (run.to != run.from).then_some((run.to, index))].into_iter().flatten()
        });
        VertexLists::new(self.vertices, ends)
    }
}

/// A list of indices for each vertex, all stored in one array (compressed sparse row format).
pub struct VertexLists {
    /// The list of vertex `v` is `items[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl VertexLists {
    /// Groups `(vertex, item)` pairs by vertex with a counting sort, which keeps the order of each vertex's items.
    pub fn new(vertices: u32, pairs: impl Iterator<Item = (Vertex, u32)> + Clone) -> Self {
        // The counts are stored two places on, so that the running totals put the start of list `v` at `v + 1`. Filling
        // the list then advances that entry to the list's end, which is the start of list `v + 1`.
        let mut starts = vec![0; vertices as usize + 2];
        pairs.clone().for_each(|(vertex, _)| starts[vertex as usize + 2] += 1);
        for vertex in 1..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        let mut items = vec![0; starts[starts.len() - 1] as usize];
        pairs.for_each(|(vertex, item)| {
            let next = &mut starts[vertex as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        Self { starts, items }
    }

    /// The range that a vertex's list takes up when all the lists are laid end to end.
    pub(super) fn range(&self, vertex: Vertex) -> Range<u32> {
        self.starts[vertex as usize]..self.starts[vertex as usize + 1]
    }

    /// The list of a vertex.
    pub fn at(&self, vertex: Vertex) -> &[u32] {
        &self.items[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
