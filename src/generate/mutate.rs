//! Makes drawings that resemble a given drawing, by a random walk of small mutations that keep its overall structure.

use super::rng::SeededRng;
use crate::game::Colour;
use crate::position::{Blocks, GROUND, Graph, Run, Vertex};
use crate::puzzle::BuildShape;

/// Runs up to this length are split into single edges, so that each edge can be mutated separately.
const SHORT_RUN: u64 = 8;
/// How many mutations are tried between one drawing of a walk and the next.
const MUTATIONS_PER_STEP: usize = 12;

/// The structural features of a drawing that every variant must share with the original.
#[derive(PartialEq)]
pub(super) struct DrawingInvariants {
    /// Whether each colour of `Colour::ALL` is present.
    colours: [bool; 3],
    /// Whether only green edges touch the ground.
    is_all_small: bool,
    /// The features of each part, sorted so that the order of the parts does not matter.
    parts: Vec<PartInvariants>,
    /// The number of independent cycles, not counting loops of one edge.
    cycles: usize,
}

/// The features of one part, which is a piece of the drawing that meets the rest only at the ground. Blue and red are
/// not told apart, since a mutation may swap them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PartInvariants {
    shape: BuildShape,
    has_green: bool,
    /// How many of blue and red are present.
    other_colours: usize,
    /// The number of run ends that touch the ground.
    feet: usize,
    /// Whether there is a green loop, and whether there is a blue or red loop.
    has_loops: [bool; 2],
    is_flower: bool,
}

impl PartInvariants {
    fn of(graph: &Graph) -> Self {
        let has_loop =
            |is_green| graph.runs.iter().any(|run| is_loop(run) && (run.colour == Colour::Green) == is_green);
        Self {
            shape: BuildShape::of(graph),
            has_green: graph.has_colour(Colour::Green),
            other_colours: [Colour::Blue, Colour::Red].into_iter().filter(|&colour| graph.has_colour(colour)).count(),
            feet: graph.runs.iter().flat_map(|run| [run.from, run.to]).filter(|&end| end == GROUND).count(),
            has_loops: [true, false].map(has_loop),
            is_flower: is_flower(graph),
        }
    }
}

/// Whether the part is a green stalk with blue or red loops at its top, and nothing else.
fn is_flower(part: &Graph) -> bool {
    let (stem, petals): (Vec<Run>, Vec<Run>) = part.runs.iter().partition(|run| run.colour == Colour::Green);
    let is_top = |vertex: Vertex| {
        vertex != GROUND && stem.iter().filter(|run| run.from == vertex || run.to == vertex).count() == 1
    };
    let has_petals = !petals.is_empty() && petals.iter().all(|petal| is_loop(petal) && is_top(petal.from));
    has_petals && BuildShape::of(&Graph { vertices: part.vertices, runs: stem }) == BuildShape::Stalk
}

/// Whether the run is a single edge from a vertex to itself.
fn is_loop(run: &Run) -> bool {
    run.from == run.to && run.length == 1
}

impl DrawingInvariants {
    pub fn of(graph: &Graph) -> Self {
        let mut parts: Vec<PartInvariants> =
            Blocks::of(graph).parts().map(|runs| PartInvariants::of(&graph.extract(runs, GROUND).0)).collect();
        parts.sort_unstable();
        let loops = graph.runs.iter().filter(|run| is_loop(run)).count();
        Self {
            colours: Colour::ALL.map(|colour| graph.has_colour(colour)),
            is_all_small: graph
                .runs
                .iter()
                .all(|run| run.colour == Colour::Green || run.from != GROUND && run.to != GROUND),
            parts,
            // A spanning tree has `vertices - 1` runs, and each further run closes one cycle.
            cycles: graph.runs.len() + 1 - graph.vertices as usize - loops,
        }
    }
}

/// A random walk through the drawings that have the same invariants as an original, and about as many edges.
pub(super) struct MutationWalk {
    invariants: DrawingInvariants,
    original_edges: u64,
    current: Graph,
}

impl MutationWalk {
    pub fn from(graph: &Graph) -> Self {
        let current = split_short_runs(graph);
        Self { invariants: DrawingInvariants::of(&current), original_edges: current.edge_count(), current }
    }

    /// Tries several mutations, and returns the resulting drawing. A mutation is kept only if the invariants hold,
    /// every edge stays connected to the ground, and the edge count is within a fifth (or one edge) of the original's.
    pub fn next(&mut self, rng: &mut SeededRng) -> &Graph {
        if self.current.runs.is_empty() {
            return &self.current;
        }
        for _ in 0..MUTATIONS_PER_STEP {
            let mutated = split_short_runs(&mutate(&self.current, rng));
            if has_like_size(&mutated, self.original_edges)
                && !mutated.reachable(|_| true).contains(&false)
                && DrawingInvariants::of(&mutated) == self.invariants
            {
                self.current = mutated;
            }
        }
        &self.current
    }
}

/// Whether the drawing's edges are within a fifth, or one edge, of the original's.
pub(super) fn has_like_size(graph: &Graph, original_edges: u64) -> bool {
    graph.edge_count().abs_diff(original_edges) <= (original_edges / 5).max(1)
}

/// Returns the same drawing with its short runs split into single edges, and with unused vertices removed.
fn split_short_runs(graph: &Graph) -> Graph {
    let mut single = Graph { vertices: graph.vertices, runs: Vec::new() };
    for &run in &graph.runs {
        let pieces = if run.length > SHORT_RUN { 1 } else { run.length };
        (1..=pieces).fold(run.from, |from, number| {
            let to = if number == pieces { run.to } else { single.new_vertex() };
            single.runs.push(Run { from, to, colour: run.colour, length: run.length / pieces });
            to
        });
    }
    single.extract(&(0..single.runs.len() as u32).collect::<Vec<_>>(), GROUND).0
}

/// Applies one random mutation: lengthens, shortens, contracts, recolours or moves a run, duplicates a loop, or swaps
/// blue and red throughout.
fn mutate(graph: &Graph, rng: &mut SeededRng) -> Graph {
    let mut graph = graph.clone();
    let index = rng.index(graph.runs.len());
    let run = graph.runs[index];
    let step = rng.between(1..=1 + run.length / 10);
    // Growing and shrinking are equally likely, so the size does not drift.
    match rng.between(1..=7) {
        1 | 2 if is_loop(&run) => graph.runs.push(run),
        1 | 2 => graph.runs[index].length += step,
        3 | 4 if run.length > step => graph.runs[index].length -= step,
        // The run is too short to shorten, so contract it: remove it and merge its ends. The ground is never lost,
        // since it has the lowest number.
        3 | 4 => {
            graph.runs.remove(index);
            let (kept, gone) = (run.from.min(run.to), run.from.max(run.to));
            graph
                .runs
                .iter_mut()
                .flat_map(|run| [&mut run.from, &mut run.to])
                .filter(|end| **end == gone)
                .for_each(|end| *end = kept);
        }
        5 => graph.runs[index].colour = rng.pick(&graph.runs).colour,
        6 => graph.runs.iter_mut().for_each(|run| run.colour = run.colour.swapped()),
        // A run is moved only if it is a bridge, so that the cycles stay as easy to picture as they were.
        _ => {
            let new_base = rng.index(graph.vertices as usize) as u32;
            let top_falls_if_cut = graph.cut(index, 0).reachable(|_| true).get(run.to as usize) == Some(&false);
            if top_falls_if_cut {
                graph.runs[index].from = new_base;
            }
        }
    }
    graph
}
