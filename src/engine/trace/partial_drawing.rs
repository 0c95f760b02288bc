//! Keeps the drawing as it looks part-way through a worked solution, so that each step can be pictured.

use super::StepPicture;
use crate::engine::reduce::{Infinitesimal, SplitValue};
use crate::game::Colour;
use crate::position::{Graph, Run, Vertex};
use crate::support::limits;
use std::collections::BTreeMap;

/// A number with this many binary places, or more, is not drawn. Its stalk has an edge for each place.
const UNDRAWN_BINARY_PLACES: usize = 4096;

/// A part of the drawing that has been valued, and the simpler shape that now stands in its place.
#[derive(Clone)]
pub struct ReducedPart {
    pub shape: ReducedShape,
    /// How many copies stand side by side. Fusion makes one copy for each fused edge.
    pub copies: u64,
    /// The value of one copy.
    pub split_value: SplitValue,
    /// Whether a step has already stated the part's value.
    pub explained: bool,
    /// Whether the part is highlighted in the picture of the current step.
    pub marked: bool,
}

/// How a reduced part is drawn.
#[derive(Clone, PartialEq)]
pub enum ReducedShape {
    /// A stalk, as the colour and length of each run from the top down. The stalk of the value 0 has no runs.
    Stalk(Vec<(Colour, u64)>),
    /// A single green loop, as fusion leaves.
    GreenLoop,
    /// The part's value has no stalk, or the stalk is too large to draw.
    Undrawable,
}

impl ReducedPart {
    /// A part with this value, already explained and highlighted.
    ///
    /// A number plus a nimber is drawn as the number's stalk with green edges on top. Other values are not drawn.
    pub fn with_value(split_value: SplitValue) -> Self {
        let shape = match split_value.infinitesimal {
            Infinitesimal::Nimber(height)
                if split_value.number.stalk_length() <= limits::EDGES
                    && split_value.number.exponent() < UNDRAWN_BINARY_PLACES =>
            {
                let number =
                    split_value.number.stalk().into_iter().rev().map(|(owner, length)| (owner.colour(), length));
                ReducedShape::Stalk((height > 0).then_some((Colour::Green, height)).into_iter().chain(number).collect())
            }
            _ => ReducedShape::Undrawable,
        };
        Self { shape, copies: 1, split_value, explained: true, marked: true }
    }

    /// The number of edges, if the part is drawn as a stalk that is entirely green.
    pub fn green_height(&self) -> Option<u64> {
        let ReducedShape::Stalk(runs) = &self.shape else { return None };
        runs.iter().map(|&(colour, length)| (colour == Colour::Green).then_some(length)).sum()
    }

    /// One copy of the part as a drawing of its own, if it can be drawn.
    pub fn drawing(&self) -> Option<Graph> {
        let mut graph = Graph::default();
        self.draw(&mut graph, crate::position::GROUND).map(|()| graph)
    }

    /// Adds one copy of the part to `graph` at `root`. Returns `None` if it has no drawing or `graph` grows too large.
    fn draw(&self, graph: &mut Graph, root: Vertex) -> Option<()> {
        match &self.shape {
            ReducedShape::Undrawable => return None,
            ReducedShape::GreenLoop => graph.runs.push(Run { from: root, to: root, colour: Colour::Green, length: 1 }),
            ReducedShape::Stalk(runs) => {
                // One run past the limit is enough to fail the test below.
                runs.iter().rev().take(limits::TRACE_RUNS + 1).fold(root, |from, &(colour, length)| {
                    let to = graph.new_vertex();
                    graph.runs.push(Run { from, to, colour, length });
                    to
                });
            }
        }
        (graph.runs.len() <= limits::TRACE_RUNS).then_some(())
    }
}

/// The original drawing with the runs that have been valued erased, and reduced parts standing in their place.
pub struct PartialDrawing<'a> {
    graph: &'a Graph,
    /// For each run of the original drawing, whether it has been erased.
    erased: Vec<bool>,
    /// The number of runs that have not been erased.
    runs_left: usize,
    /// The reduced parts on each vertex. Each is paired with the index of a run that it replaced, which keeps the parts
    /// in their drawn order.
    reduced_parts: BTreeMap<Vertex, Vec<(u32, ReducedPart)>>,
}

impl<'a> PartialDrawing<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            erased: vec![false; graph.runs.len()],
            runs_left: graph.runs.len(),
            reduced_parts: BTreeMap::new(),
        }
    }

    /// Removes these runs of the original drawing.
    pub fn erase(&mut self, runs: &[u32]) {
        runs.iter().for_each(|&run| self.erased[run as usize] = true);
        self.runs_left -= runs.len();
    }

    /// The reduced parts on a vertex, each with the index of a run that it replaced.
    pub fn parts_on(&mut self, vertex: Vertex) -> &mut Vec<(u32, ReducedPart)> {
        self.reduced_parts.entry(vertex).or_default()
    }

    /// Removes and returns the reduced parts on a vertex.
    pub fn take_parts_on(&mut self, vertex: Vertex) -> Vec<(u32, ReducedPart)> {
        self.reduced_parts.remove(&vertex).unwrap_or_default()
    }

    /// Returns a picture of the whole position as [`Self::view`] does, and then clears every highlight.
    pub fn snapshot(&mut self) -> Option<StepPicture> {
        let view = self.view(&[], &[]);
        self.reduced_parts.values_mut().flatten().for_each(|(_, part)| part.marked = false);
        view
    }

    /// A picture of the whole position. It highlights the marked parts, `marked_runs`, and the parts that stand on
    /// `marked_vertices`. Returns `None` if the position is too large or some part cannot be drawn.
    pub fn view(&self, marked_runs: &[u32], marked_vertices: &[Vertex]) -> Option<StepPicture> {
        if self.runs_left > limits::TRACE_RUNS {
            return None;
        }
        // Each item is a run index with either a reduced part and its vertex, or `None` for the original run itself.
        let reduced_parts = self.reduced_parts.iter().flat_map(|(&root, reduced_parts)| {
            reduced_parts.iter().map(move |(run_index, part)| (*run_index, Some((root, part))))
        });
        let runs = (0..).zip(&self.erased).filter(|(_, erased)| !**erased).map(|(run_index, _)| (run_index, None));
        let mut items: Vec<_> = reduced_parts.chain(runs).collect();
        items.sort_by_key(|(run_index, _)| *run_index);
        let (mut graph, mut marked) = (Graph { vertices: self.graph.vertices, runs: Vec::new() }, Vec::new());
        for (run_index, part) in items {
            let Some((root, part)) = part else {
                if marked_runs.contains(&run_index) {
                    marked.push(graph.runs.len());
                }
                graph.runs.push(self.graph.runs[run_index as usize]);
                continue;
            };
            let first = graph.runs.len();
            (0..part.copies).try_for_each(|_| part.draw(&mut graph, root))?;
            if part.marked || marked_vertices.contains(&root) {
                marked.extend(first..graph.runs.len());
            }
        }
        if graph.runs.len() > limits::TRACE_RUNS {
            return None;
        }
        // Extracting every run drops the vertices that are no longer used.
        let all: Vec<u32> = (0..graph.runs.len() as u32).collect();
        let (graph, origins) = graph.extract(&all, crate::position::GROUND);
        Some(StepPicture { graph, highlighted_runs: marked, original_vertices: origins })
    }
}
