//! Drawings like a given one: a random walk of small changes that keep its character.

use super::rng::SeededRng;
use crate::game::Colour;
use crate::position::{Blocks, GROUND, Graph, Run};
use crate::puzzle::BuildShape;

/// Runs up to this long are changed edge by edge.
const SHORT_RUN: u64 = 8;

/// What a variant keeps exactly.
#[derive(PartialEq)]
struct Character {
    colours: [bool; 3],
    /// Whether only green edges touch the ground.
    is_all_small: bool,
    parts: Vec<Part>,
    /// Those longer than a loop.
    cycles: usize,
}

/// What meets the rest only at the ground. Blue and red count alike, since they may be swapped.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    shape: BuildShape,
    has_green: bool,
    other_colours: usize,
    feet: usize,
    /// Green ones, and others.
    has_loops: [bool; 2],
}

impl Part {
    fn of(graph: &Graph) -> Self {
        let has_loop =
            |is_green| graph.runs.iter().any(|run| is_loop(run) && (run.colour == Colour::Green) == is_green);
        Self {
            shape: BuildShape::of(graph),
            has_green: graph.has(Colour::Green),
            other_colours: [Colour::Blue, Colour::Red].into_iter().filter(|&colour| graph.has(colour)).count(),
            feet: graph.runs.iter().flat_map(|run| [run.from, run.to]).filter(|&end| end == GROUND).count(),
            has_loops: [true, false].map(has_loop),
        }
    }
}

fn is_loop(run: &Run) -> bool {
    run.from == run.to && run.length == 1
}

impl Character {
    fn of(graph: &Graph) -> Self {
        let mut parts: Vec<Part> =
            Blocks::of(graph).parts().map(|runs| Part::of(&graph.extract(runs, GROUND).0)).collect();
        parts.sort_unstable();
        let loops = graph.runs.iter().filter(|run| is_loop(run)).count();
        Self {
            colours: Colour::ALL.map(|colour| graph.has(colour)),
            is_all_small: graph
                .runs
                .iter()
                .all(|run| run.colour == Colour::Green || run.from != GROUND && run.to != GROUND),
            parts,

            cycles: graph.runs.len() + 1 - graph.vertices as usize - loops,
        }
    }
}

pub(super) struct Walk {
    character: Character,
    edges: u64,
    at: Graph,
}

impl Walk {
    pub fn from(graph: &Graph) -> Self {
        let at = in_single_edges(graph);
        Self { character: Character::of(&at), edges: at.edges(), at }
    }

    /// Within a fifth of the original's edges, or one edge.
    pub fn next(&mut self, rng: &mut SeededRng) -> &Graph {
        for _ in 0..if self.at.runs.is_empty() { 0 } else { 12 } {
            let changed = in_single_edges(&change(&self.at, rng));
            let is_near = changed.edges().abs_diff(self.edges) <= (self.edges / 5).max(1);
            if is_near && !changed.reachable(|_| true).contains(&false) && Character::of(&changed) == self.character {
                self.at = changed;
            }
        }
        &self.at
    }
}

/// The same drawing with its short runs as single edges, and no unused vertex.
fn in_single_edges(graph: &Graph) -> Graph {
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

fn change(graph: &Graph, rng: &mut SeededRng) -> Graph {
    let mut graph = graph.clone();
    let place = rng.place(graph.runs.len());
    let run = graph.runs[place];
    let step = rng.between(1..=1 + run.length / 10);
    match rng.between(1..=7) {
        1 | 2 if is_loop(&run) => graph.runs.push(run),
        1 | 2 => graph.runs[place].length += step,
        3 | 4 if run.length > step => graph.runs[place].length -= step,
        3 | 4 => {
            graph.runs.remove(place);
            let (kept, gone) = (run.from.min(run.to), run.from.max(run.to));
            graph
                .runs
                .iter_mut()
                .flat_map(|run| [&mut run.from, &mut run.to])
                .filter(|end| **end == gone)
                .for_each(|end| *end = kept);
        }
        5 => graph.runs[place].colour = rng.pick(&graph.runs).colour,
        6 => graph.runs.iter_mut().for_each(|run| run.colour = run.colour.swapped()),
        // Only a branch moves, so that cycles stay as easy to draw as they were.
        _ => {
            let foot = rng.place(graph.vertices as usize) as u32;
            if graph.cut(place, 0).reachable(|_| true).get(run.to as usize) == Some(&false) {
                graph.runs[place].from = foot;
            }
        }
    }
    graph
}
