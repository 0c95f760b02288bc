//! A drawing as a graph whose grounded vertices are all one vertex.

use crate::game::Colour;
use std::ops::{Range, RangeInclusive};

pub type Vertex = u32;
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
    pub fn other_end(&self, end: Vertex) -> Vertex {
        self.from ^ self.to ^ end
    }
}

/// Edges are numbered from 1 along the runs, each from its `from` end. Whatever has no path to
/// the ground has fallen, and takes no part in the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph {
    /// The ground included.
    pub vertices: u32,
    pub runs: Vec<Run>,
}

impl Default for Graph {
    fn default() -> Self {
        Self { vertices: 1, runs: Vec::new() }
    }
}

impl Graph {
    /// Runs of edges, one on top of the other.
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

    pub fn edges(&self) -> u64 {
        self.runs.iter().map(|run| run.length).sum()
    }

    pub fn has(&self, colour: Colour) -> bool {
        self.runs.iter().any(|run| run.colour == colour)
    }

    pub fn is_green(&self) -> bool {
        self.runs.iter().all(|run| run.colour == Colour::Green)
    }

    /// Each run with the numbers of its edges.
    pub fn numbered(&self) -> impl Iterator<Item = (&Run, RangeInclusive<u64>)> {
        self.runs.iter().scan(0, |drawn, run| {
            *drawn += run.length;
            Some((run, *drawn - run.length + 1..=*drawn))
        })
    }

    /// The run that holds an edge, and how many of its edges come before that one.
    pub fn locate(&self, edge: u64) -> Option<(usize, u64)> {
        let mut runs = self.numbered().enumerate();
        runs.find(|(_, (_, edges))| edges.contains(&edge)).map(|(run, (_, edges))| (run, edge - edges.start()))
    }

    pub fn colour_of(&self, edge: u64) -> Option<Colour> {
        self.locate(edge).map(|(run, _)| self.runs[run].colour)
    }

    /// The graph with one edge gone. The numbers after it move down by one.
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

    /// Sets another drawing beside this one, with blue and red swapped if `negated`.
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

    /// Some runs as a drawing of their own that stands on `root`, and the vertex that each of
    /// its vertices above the ground was.
    pub fn extract(&self, runs: &[u32], root: Vertex) -> (Self, Vec<Vertex>) {
        let vertices = self.ends_of(runs, root);
        let renamed = |vertex: Vertex| vertices.binary_search(&vertex).map_or(GROUND, |place| place as Vertex + 1);
        let runs = runs.iter().map(|&run| self.runs[run as usize]);
        let runs = runs.map(|run| Run { from: renamed(run.from), to: renamed(run.to), ..run }).collect();
        (Self { vertices: vertices.len() as u32 + 1, runs }, vertices)
    }

    /// The ends of some runs, other than `root`, in ascending order.
    pub(super) fn ends_of(&self, runs: &[u32], root: Vertex) -> Vec<Vertex> {
        let mut ends = Vec::with_capacity(2 * runs.len());
        for run in runs.iter().map(|&run| &self.runs[run as usize]) {
            ends.extend([run.from, run.to].into_iter().filter(|&end| end != root));
        }
        ends.sort_unstable();
        ends.dedup();
        ends
    }

    /// Which vertices have a path to the ground along the runs that `usable` accepts.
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

    /// The runs at each vertex, in drawn order. A loop is listed once.
    pub fn incidence(&self) -> Groups {
        let ends = self.runs.iter().zip(0..).flat_map(|(run, index)| {
            [Some((run.from, index)), (run.to != run.from).then_some((run.to, index))].into_iter().flatten()
        });
        Groups::new(self.vertices, ends)
    }
}

/// A list of indices for each vertex, stored flat.
pub struct Groups {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Groups {
    pub fn new(vertices: u32, pairs: impl Iterator<Item = (Vertex, u32)> + Clone) -> Self {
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

    /// Where a vertex's indices lie among all of them.
    pub(super) fn places(&self, vertex: Vertex) -> Range<u32> {
        self.starts[vertex as usize]..self.starts[vertex as usize + 1]
    }

    pub fn at(&self, vertex: Vertex) -> &[u32] {
        &self.items[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
