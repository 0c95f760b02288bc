//! The drawing part-way through a reduction: what is left of it, with twigs where parts were.

use super::View;
use crate::engine::reduce::{Infinitesimal, SplitValue};
use crate::game::Colour;
use crate::position::{Graph, Run, Vertex};
use crate::support::limits;
use std::collections::BTreeMap;

/// A part that has been reduced.
#[derive(Clone)]
pub struct Twig {
    pub shape: Shape,
    pub copies: u64,
    pub split_value: SplitValue,
    /// Whether a step has said what it is worth.
    pub explained: bool,
    /// Whether the current step is about it.
    pub marked: bool,
}

#[derive(Clone, PartialEq)]
pub enum Shape {
    /// From the top down.
    Stalk(Vec<(Colour, u64)>),
    GreenLoop,
    OnlyAValue,
}

impl Twig {
    /// A number plus a nimber is drawn as the number's stalk with green edges on top.
    pub fn split_value(split_value: SplitValue) -> Self {
        let shape = match split_value.small {
            Infinitesimal::Nimber(height)
                if split_value.number.stalk_length() <= limits::EDGES && split_value.number.halvings() < 4096 =>
            {
                let number =
                    split_value.number.stalk().into_iter().rev().map(|(owner, length)| (owner.colour(), length));
                Shape::Stalk((height > 0).then_some((Colour::Green, height)).into_iter().chain(number).collect())
            }
            _ => Shape::OnlyAValue,
        };
        Self { shape, copies: 1, split_value, explained: true, marked: true }
    }

    pub fn green_height(&self) -> Option<u64> {
        let Shape::Stalk(runs) = &self.shape else { return None };
        runs.iter().map(|&(colour, length)| (colour == Colour::Green).then_some(length)).sum()
    }

    /// The twig alone, if it can be drawn.
    pub fn drawing(&self) -> Option<Graph> {
        let mut graph = Graph::default();
        self.draw(&mut graph, crate::position::GROUND).map(|()| graph)
    }

    fn draw(&self, graph: &mut Graph, root: Vertex) -> Option<()> {
        match &self.shape {
            Shape::OnlyAValue => return None,
            Shape::GreenLoop => graph.runs.push(Run { from: root, to: root, colour: Colour::Green, length: 1 }),
            Shape::Stalk(runs) => {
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

pub struct Sketch<'a> {
    graph: &'a Graph,
    /// By run of the original drawing.
    gone: Vec<bool>,
    left: usize,
    /// Each twig with the run that it took the place of, so that parts keep their order.
    twigs: BTreeMap<Vertex, Vec<(u32, Twig)>>,
}

impl<'a> Sketch<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, gone: vec![false; graph.runs.len()], left: graph.runs.len(), twigs: BTreeMap::new() }
    }

    pub fn erase(&mut self, runs: &[u32]) {
        runs.iter().for_each(|&run| self.gone[run as usize] = true);
        self.left -= runs.len();
    }

    pub fn on(&mut self, vertex: Vertex) -> &mut Vec<(u32, Twig)> {
        self.twigs.entry(vertex).or_default()
    }

    pub fn take(&mut self, vertex: Vertex) -> Vec<(u32, Twig)> {
        self.twigs.remove(&vertex).unwrap_or_default()
    }

    /// The whole position. The twigs' marks are cleared.
    pub fn snapshot(&mut self) -> Option<View> {
        let view = self.view(&[], &[]);
        self.twigs.values_mut().flatten().for_each(|(_, twig)| twig.marked = false);
        view
    }

    /// The whole position, with these runs and the twigs on these vertices marked as well.
    pub fn view(&self, marked_runs: &[u32], marked_vertices: &[Vertex]) -> Option<View> {
        if self.left > limits::TRACE_RUNS {
            return None;
        }
        let twigs = self
            .twigs
            .iter()
            .flat_map(|(&root, twigs)| twigs.iter().map(move |(place, twig)| (*place, Some((root, twig)))));
        let runs = (0..).zip(&self.gone).filter(|(_, gone)| !**gone).map(|(place, _)| (place, None));
        let mut parts: Vec<_> = twigs.chain(runs).collect();
        parts.sort_by_key(|(place, _)| *place);
        let (mut graph, mut marked) = (Graph { vertices: self.graph.vertices, runs: Vec::new() }, Vec::new());
        for (place, twig) in parts {
            let Some((root, twig)) = twig else {
                marked.extend(marked_runs.contains(&place).then_some(graph.runs.len()));
                graph.runs.push(self.graph.runs[place as usize]);
                continue;
            };
            let first = graph.runs.len();
            (0..twig.copies).try_for_each(|_| twig.draw(&mut graph, root))?;
            marked.extend((first..graph.runs.len()).filter(|_| twig.marked || marked_vertices.contains(&root)));
        }
        let all: Vec<u32> = (0..graph.runs.len() as u32).collect();
        let (graph, origins) =
            (all.len() <= limits::TRACE_RUNS).then(|| graph.extract(&all, crate::position::GROUND))?;
        Some(View { graph, marked, origins })
    }
}
