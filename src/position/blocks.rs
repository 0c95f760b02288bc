//! Splits a graph into its biconnected blocks, which form a tree rooted at the ground.

use super::graph::{GROUND, Graph, Run, Vertex, VertexLists};
use crate::game::Colour;
use std::ops::{Range, RangeInclusive};

/// A biconnected block: a bridge, a loop, or a maximal set of runs in which every two lie on a common cycle.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    /// The vertex on which the block stands.
    pub root: Vertex,
    /// Indices into the graph's runs, in ascending order.
    pub runs: &'a [u32],
}

/// The blocks that have a path to the ground, in post-order: each comes after all the blocks that stand on it.
pub struct Blocks {
    /// The vertex on which each block stands.
    roots: Vec<Vertex>,
    /// The runs of block `i` are `runs[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    runs: Vec<u32>,
    /// For each vertex, the indices of the blocks that stand on it.
    by_root: VertexLists,
}

/// A vertex on the current path of the depth-first search.
struct SearchFrame {
    vertex: Vertex,
    /// The run by which the search came here, or `u32::MAX` at the ground.
    via: u32,
    /// The runs from this vertex that are still to be tried, as a range of the search's `exits` array.
    exits: Range<u32>,
    /// The lowpoint: the least depth that a run from this vertex or from a descendant leads back to.
    low: u32,
    /// The height of the run stack before `via` was pushed.
    block_start: u32,
}

impl Blocks {
    /// Finds the blocks with the Hopcroft-Tarjan algorithm, using an explicit stack in place of recursion.
    pub fn of(graph: &Graph) -> Self {
        const UNSEEN: u32 = u32::MAX;
        // Cache misses dominate on a large graph, so each exit holds all that the search needs to follow it:
        // the run, the vertex at its other end, and the range of that vertex's own exits.
        let incidence = graph.incidence();
        let exit = |vertex: Vertex, run: u32| {
            let other = graph.runs[run as usize].other_end(vertex);
            (run, other, incidence.range(other))
        };
        let mut exits = Vec::with_capacity(2 * graph.runs.len());
        (0..graph.vertices).for_each(|vertex| exits.extend(incidence.at(vertex).iter().map(|&run| exit(vertex, run))));
        let mut depths = vec![UNSEEN; graph.vertices as usize];
        depths[GROUND as usize] = 0;
        let size = graph.runs.len();
        let (mut roots, mut runs) = (Vec::with_capacity(size), Vec::with_capacity(size));
        let mut starts = Vec::with_capacity(size + 1);
        starts.push(0);
        // This stack holds the runs that have been visited but not yet assigned to a block.
        let mut run_stack: Vec<u32> = Vec::with_capacity(size.min(64));
        let mut close_block = |root: Vertex, run_stack: &mut Vec<u32>, block_start: usize| {
            run_stack[block_start..].sort_unstable();
            runs.extend(run_stack.drain(block_start..));
            roots.push(root);
            starts.push(runs.len() as u32);
        };
        let mut path = Vec::with_capacity(size.min(64) + 1);
        path.push(SearchFrame { vertex: GROUND, via: UNSEEN, exits: incidence.range(GROUND), low: 0, block_start: 0 });
        while let Some(frame) = path.last_mut() {
            let (vertex, depth) = (frame.vertex, depths[frame.vertex as usize]);
            let Some((run, other, onward)) = frame.exits.next().map(|exit| exits[exit as usize].clone()) else {
                let (low, block_start) = (frame.low, frame.block_start);
                path.pop();
                if let Some(parent) = path.last_mut() {
                    parent.low = parent.low.min(low);
                    // If nothing from here leads back past the parent, the runs since `via` form a block on the parent.
                    if low + 1 >= depth {
                        close_block(parent.vertex, &mut run_stack, block_start as usize);
                    }
                }
                continue;
            };
            let block_start = run_stack.len();
            // A loop, or a run that ends at a leaf, is a block by itself.
            if other == vertex || other != GROUND && onward.len() == 1 {
                run_stack.push(run);
                close_block(vertex, &mut run_stack, block_start);
                continue;
            }
            let other_depth = depths[other as usize];
            if other_depth == UNSEEN {
                run_stack.push(run);
                depths[other as usize] = depth + 1;
                path.push(SearchFrame {
                    vertex: other,
                    via: run,
                    exits: onward,
                    low: depth + 1,
                    block_start: block_start as u32,
                });
            } else if other_depth < depth && run != frame.via {
                run_stack.push(run);
                // The run leads back to an ancestor, and so closes a cycle.
                frame.low = frame.low.min(other_depth);
            }
        }
        drop((exits, incidence));
        let by_root = VertexLists::new(graph.vertices, roots.iter().copied().zip(0..));
        Self { roots, starts, runs, by_root }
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

    /// Prefetches data for the blocks from `index` onwards, a batch at a time, so that their cache misses overlap.
    /// Call it for each block in turn. It affects only speed.
    pub fn prefetch(&self, graph: &Graph, index: usize) {
        const BATCH: usize = 256;
        if index.is_multiple_of(BATCH) && index + BATCH <= self.len() {
            let runs: [Run; BATCH] = std::array::from_fn(|ahead| graph.runs[self.get(index + ahead).runs[0] as usize]);
            let first_blocks = runs.map(|run| self.by_root.at(run.to).first());
            // Nothing uses these reads, so `black_box` keeps the compiler from removing them.
            std::hint::black_box(first_blocks.map(Option::<&u32>::copied));
        }
    }

    /// For each block `i`, the least index in its subtree. The range `firsts[i]..=i` is the block and all above it.
    pub fn subtree_starts(&self, graph: &Graph) -> Vec<usize> {
        let mut firsts: Vec<usize> = Vec::with_capacity(self.len());
        for (index, block) in self.iter().enumerate() {
            let ends = block.runs.iter().flat_map(|&run| [graph.runs[run as usize].from, graph.runs[run as usize].to]);
            let above = ends.filter(|&end| end != block.root).filter_map(|end| self.standing_on(end).next());
            firsts.push(above.map(|child| firsts[child]).min().unwrap_or(index));
        }
        firsts
    }

    /// The runs of a range of blocks.
    pub fn runs_of(&self, blocks: RangeInclusive<usize>) -> &[u32] {
        &self.runs[self.starts[*blocks.start()] as usize..self.starts[blocks.end() + 1] as usize]
    }

    /// The runs of each part of the position. Parts meet each other only at the ground, so their values add.
    pub fn parts(&self) -> impl Iterator<Item = &[u32]> {
        // In post-order, each part is a range of blocks that ends with its block on the ground.
        self.standing_on(GROUND).scan(0, |first, last| {
            let runs = self.runs_of(*first..=last);
            *first = last + 1;
            Some(runs)
        })
    }

    /// The colour and length of each run from the ground up, if the graph is one stalk.
    pub fn as_stalk(&self, graph: &Graph) -> Option<Vec<(Colour, u64)>> {
        let mut top = GROUND;
        let runs = self.iter().rev().map(|block| {
            top = block.bridge_top(graph).filter(|_| block.root == top)?;
            let run = graph.runs[block.runs[0] as usize];
            Some((run.colour, run.length))
        });
        runs.collect()
    }

    /// The indices of the blocks that stand on a vertex.
    pub fn standing_on(&self, vertex: Vertex) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.by_root.at(vertex).iter().map(|&block| block as usize)
    }
}

impl Block<'_> {
    /// The upper end of the block if it is a bridge (a run that lies on no cycle), and otherwise `None`.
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
