//! The tree of biconnected blocks, found without recursion.

use super::graph::{GROUND, Graph, Groups, Run, Vertex};
use std::ops::{Range, RangeInclusive};

/// A bridge, a loop, or a largest set of runs in which every two lie on a cycle.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    /// The vertex on which the block stands.
    pub root: Vertex,
    /// Indices into the graph's runs, in drawn order.
    pub runs: &'a [u32],
}

/// The blocks that have not fallen. Each comes after all the blocks that stand on it.
pub struct Blocks {
    roots: Vec<Vertex>,
    starts: Vec<u32>,
    runs: Vec<u32>,
    standing: Groups,
}

struct Visit {
    vertex: Vertex,
    /// The run by which the search came here.
    via: u32,
    /// The exits that are still to be tried.
    exits: Range<u32>,
    /// The least depth that a run from here or above leads back to.
    low: u32,
    /// How many runs were waiting for a block before `via`.
    mark: u32,
}

impl Blocks {
    pub fn of(graph: &Graph) -> Self {
        const UNSEEN: u32 = u32::MAX;
        // On a large graph the time goes in waiting for memory, so what is read together lies together.
        let incidence = graph.incidence();
        let exit = |vertex: Vertex, run: u32| {
            let other = graph.runs[run as usize].other_end(vertex);
            (run, other, incidence.places(other))
        };
        let mut exits = Vec::with_capacity(2 * graph.runs.len());
        (0..graph.vertices).for_each(|vertex| exits.extend(incidence.at(vertex).iter().map(|&run| exit(vertex, run))));
        let mut depths = vec![UNSEEN; graph.vertices as usize];
        depths[GROUND as usize] = 0;
        let size = graph.runs.len();
        let (mut roots, mut runs) = (Vec::with_capacity(size), Vec::with_capacity(size));
        let mut starts = Vec::with_capacity(size + 1);
        starts.push(0);
        let mut waiting: Vec<u32> = Vec::with_capacity(size.min(64));
        let mut close = |root: Vertex, waiting: &mut Vec<u32>, mark: usize| {
            waiting[mark..].sort_unstable();
            runs.extend(waiting.drain(mark..));
            roots.push(root);
            starts.push(runs.len() as u32);
        };
        let mut path = Vec::with_capacity(size.min(64) + 1);
        path.push(Visit { vertex: GROUND, via: UNSEEN, exits: incidence.places(GROUND), low: 0, mark: 0 });
        while let Some(visit) = path.last_mut() {
            let (vertex, depth) = (visit.vertex, depths[visit.vertex as usize]);
            let Some((run, other, onward)) = visit.exits.next().map(|exit| exits[exit as usize].clone()) else {
                let (low, mark) = (visit.low, visit.mark);
                path.pop();
                if let Some(parent) = path.last_mut() {
                    parent.low = parent.low.min(low);
                    if low + 1 >= depth {
                        close(parent.vertex, &mut waiting, mark as usize);
                    }
                }
                continue;
            };
            let mark = waiting.len();
            // A loop, or a leaf.
            if other == vertex || other != GROUND && onward.len() == 1 {
                waiting.push(run);
                close(vertex, &mut waiting, mark);
                continue;
            }
            let other_depth = depths[other as usize];
            if other_depth == UNSEEN {
                waiting.push(run);
                depths[other as usize] = depth + 1;
                path.push(Visit { vertex: other, via: run, exits: onward, low: depth + 1, mark: mark as u32 });
            } else if other_depth < depth && run != visit.via {
                waiting.push(run);
                visit.low = visit.low.min(other_depth);
            }
        }
        drop((exits, incidence));
        let standing = Groups::new(graph.vertices, roots.iter().copied().zip(0..));
        Self { roots, starts, runs, standing }
    }

    pub fn len(&self) -> usize {
        self.roots.len()
    }

    pub fn get(&self, index: usize) -> Block<'_> {
        Block {
            root: self.roots[index],
            runs: &self.runs[self.starts[index] as usize..self.starts[index + 1] as usize],
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Block<'_>> + ExactSizeIterator {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Reads what the next blocks will need, many at a time, so that the waits for memory overlap.
    pub fn fetch_ahead(&self, graph: &Graph, index: usize) {
        const BATCH: usize = 256;
        if index.is_multiple_of(BATCH) && index + BATCH <= self.len() {
            let runs: [Run; BATCH] = std::array::from_fn(|ahead| graph.runs[self.get(index + ahead).runs[0] as usize]);
            let places = runs.map(|run| self.standing.at(run.to).first());
            std::hint::black_box(places.map(Option::<&u32>::copied));
        }
    }

    /// For each block, the first of those above it. They fill the range from there up to itself.
    pub fn firsts(&self, graph: &Graph) -> Vec<usize> {
        let mut firsts: Vec<usize> = Vec::with_capacity(self.len());
        for (index, block) in self.iter().enumerate() {
            let ends = block.runs.iter().flat_map(|&run| [graph.runs[run as usize].from, graph.runs[run as usize].to]);
            let above = ends.filter(|&end| end != block.root).filter_map(|end| self.on(end).next());
            firsts.push(above.map(|child| firsts[child]).min().unwrap_or(index));
        }
        firsts
    }

    /// The runs of a range of blocks.
    pub fn runs_of(&self, blocks: RangeInclusive<usize>) -> &[u32] {
        &self.runs[self.starts[*blocks.start()] as usize..self.starts[blocks.end() + 1] as usize]
    }

    /// The runs of each part that meets the others only at the ground.
    pub fn parts(&self) -> impl Iterator<Item = &[u32]> {
        self.on(GROUND).scan(0, |first, last| Some(self.runs_of(std::mem::replace(first, last + 1)..=last)))
    }

    /// The blocks that stand on a vertex.
    pub fn on(&self, vertex: Vertex) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.standing.at(vertex).iter().map(|&block| block as usize)
    }
}

impl Block<'_> {
    /// The far end of the block, if it is a run that lies on no cycle.
    pub fn bridge_top(&self, graph: &Graph) -> Option<Vertex> {
        match self.runs {
            &[run] => Some(graph.runs[run as usize].other_end(self.root)).filter(|&top| top != self.root),
            _ => None,
        }
    }

    /// The block's vertices other than its root, in ascending order.
    pub fn vertices(&self, graph: &Graph) -> Vec<Vertex> {
        graph.ends_of(self.runs, self.root)
    }
}
