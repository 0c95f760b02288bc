//! A drawing that may have infinite stalks: a finite graph in which some paths are marked as repeating for ever.

use super::blocks::Blocks;
use super::graph::{GROUND, Graph, Run};
use crate::game::Colour;
use std::ops::Range;

/// A picture shows a repeated path often enough to have at least this many edges, and always at least twice.
const SKETCHED_EDGES: u64 = 3;

/// The indices of consecutive runs that form a path which repeats for ever. Whatever stands on the path's upper end
/// stands above all of its copies.
pub type Period = Range<usize>;

/// A drawing, finite or infinite.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Drawing {
    /// The drawing with one copy of each repeated path.
    pub graph: Graph,
    /// The repeated paths, in ascending order.
    pub periods: Vec<Period>,
}

/// Why an infinite drawing has no value that can be worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    Green,
    /// A repeated path has a branch, or another repeated path inside it.
    NotAPath,
    /// A repeated path lies on a cycle, or stands on one.
    Cycle,
    /// A repeated path is drawn towards the ground.
    Downwards,
}

impl From<Graph> for Drawing {
    fn from(graph: Graph) -> Self {
        Self { graph, periods: Vec::new() }
    }
}

impl Drawing {
    pub fn is_infinite(&self) -> bool {
        !self.periods.is_empty()
    }

    /// The period that starts with the run of this index, if there is one.
    pub fn period_from(&self, run: usize) -> Option<&Period> {
        self.periods.binary_search_by_key(&run, |period| period.start).ok().map(|index| &self.periods[index])
    }

    /// Whether the run with this index belongs to a period.
    pub fn repeats(&self, run: usize) -> bool {
        let next = self.periods.partition_point(|period| period.end <= run);
        self.periods.get(next).is_some_and(|period| period.contains(&run))
    }

    /// For each block, whether it is part of an infinite stalk or holds one up.
    pub fn infinite_blocks(&self, blocks: &Blocks) -> Vec<bool> {
        let mut carries = vec![false; self.graph.vertices as usize];
        let is_infinite = blocks.iter().map(|block| {
            let is_infinite = block.runs.iter().any(|&run| self.repeats(run as usize))
                || block.vertices(&self.graph).into_iter().any(|vertex| carries[vertex as usize]);
            carries[block.root as usize] |= is_infinite;
            is_infinite
        });
        is_infinite.collect()
    }

    /// Checks that every period is a plain blue-red path that leads up from the ground through bridges alone.
    pub fn check_supported(&self) -> Result<(), Unsupported> {
        let Self { graph, periods } = self;
        if periods.is_empty() {
            return Ok(());
        }
        if graph.has_colour(Colour::Green) {
            return Err(Unsupported::Green);
        }
        let (blocks, incidence) = (Blocks::of(graph), graph.incidence());
        let continues =
            |pair: &[Run]| pair[0].to == pair[1].from && pair[0].to != GROUND && incidence.at(pair[0].to).len() == 2;
        let is_path = |period: &Period| !period.is_empty() && graph.runs[period.clone()].windows(2).all(continues);
        if !periods.iter().all(is_path) || periods.windows(2).any(|pair| pair[0].end > pair[1].start) {
            return Err(Unsupported::NotAPath);
        }
        for (block, _) in blocks.iter().zip(self.infinite_blocks(&blocks)).filter(|(_, is_infinite)| *is_infinite) {
            let (top, run) = (block.bridge_top(graph).ok_or(Unsupported::Cycle)?, block.runs[0] as usize);
            if self.repeats(run) && graph.runs[run].to != top {
                return Err(Unsupported::Downwards);
            }
        }
        Ok(())
    }

    /// A finite graph to draw in place of this drawing, with the numbers of its edges that stand for "and so on". Each
    /// period is shown a few times, and is followed by one such edge.
    pub fn sketch(&self) -> (Graph, Vec<u64>) {
        let mut sketch = Graph { vertices: self.graph.vertices, runs: Vec::new() };
        let (mut dotted, mut edges) = (Vec::new(), 0u64);
        for (index, &run) in self.graph.runs.iter().enumerate() {
            let Some(period) = self.period_from(index) else {
                if !self.repeats(index) {
                    edges = edges.saturating_add(run.length);
                    sketch.runs.push(run);
                }
                continue;
            };
            let path = &self.graph.runs[period.clone()];
            let length: u64 = path.iter().map(|run| run.length).sum();
            let copies = SKETCHED_EDGES.div_ceil(length).max(2);
            let mut from = run.from;
            for &run in std::iter::repeat_n(path, copies as usize).flatten() {
                let to = sketch.new_vertex();
                sketch.runs.push(Run { from: std::mem::replace(&mut from, to), to, ..run });
            }
            sketch.runs.push(Run { from, to: path[path.len() - 1].to, colour: run.colour, length: 1 });
            edges = edges.saturating_add(copies * length + 1);
            dotted.push(edges);
        }
        // The vertices inside each period are no longer used.
        let all_runs: Vec<u32> = (0..sketch.runs.len() as u32).collect();
        (if dotted.is_empty() { sketch } else { sketch.extract(&all_runs, GROUND).0 }, dotted)
    }
}
