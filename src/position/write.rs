//! Writes a graph in the position notation, in the style that a person would use, such as `g2 (b, loop(r3))`.

use super::blocks::{Block, Blocks};
use super::drawing::{Drawing, Period};
use super::graph::{GROUND, Graph, Run, Vertex};
use crate::support::limits;
use std::collections::{BTreeMap, BTreeSet};

/// A stalk of several colours is written letter by letter, as in `brrb`, if no run is longer than this.
const MOST_REPEATED_LETTERS: u64 = 3;

impl Graph {
    /// The standing edges in the position notation. Returns `None` if the graph has more than [`limits::TRACE_RUNS`]
    /// runs, a limit that also keeps the text within the nesting limit.
    pub fn notation(&self) -> Option<String> {
        self.notation_with(&[])
    }

    fn notation_with(&self, periods: &[Period]) -> Option<String> {
        if self.runs.len() > limits::TRACE_RUNS {
            return None;
        }
        let blocks = Blocks::of(self);
        let mut writer = NotationWriter { graph: self, periods, blocks: &blocks, joint_numbers: BTreeMap::new() };
        let parts = writer.write_blocks_on(GROUND);
        Some(if parts.is_empty() {
            "0".into()
        } else {
            parts.iter().map(|part| path_text(part)).collect::<Vec<_>>().join(" + ")
        })
    }
}

impl Drawing {
    /// The drawing in the position notation, within the limit of [`Graph::notation`].
    pub fn notation(&self) -> Option<String> {
        self.graph.notation_with(&self.periods)
    }
}

/// One item in the notation of a path.
enum PathItem {
    /// A run that is not yet text, so that it can be merged with the runs next to it.
    Edges(Run),
    /// Finished text: a joint, `ground`, an infinite stalk, a loop or a list of branches.
    Text(String),
}

/// The items of a path, in the order in which they are written.
type WrittenPath = Vec<PathItem>;

/// Writes a graph block by block, from the ground up.
struct NotationWriter<'a> {
    graph: &'a Graph,
    /// The paths that repeat for ever.
    periods: &'a [Period],
    blocks: &'a Blocks,
    /// The `n` of each vertex that has been written as a joint `@n`.
    joint_numbers: BTreeMap<Vertex, usize>,
}

impl NotationWriter<'_> {
    /// Returns a path for each block that stands on the vertex.
    fn write_blocks_on(&mut self, vertex: Vertex) -> Vec<WrittenPath> {
        let blocks = self.blocks;
        blocks.standing_on(vertex).map(|index| self.write_block(blocks.get(index))).collect()
    }

    /// Writes a block and everything that stands on it.
    fn write_block(&mut self, block: Block) -> WrittenPath {
        if let Some(period) = self.periods.iter().find(|period| period.start == block.runs[0] as usize) {
            let runs = &self.graph.runs[period.clone()];
            let text = match runs.iter().all(|run| run.colour == runs[0].colour) {
                true => format!("{}...", runs[0].colour.letter()),
                false => format!("[{}]...", stalk_text(runs.to_vec())),
            };
            return fork(PathItem::Text(text), self.write_blocks_on(runs[runs.len() - 1].to));
        }
        if let Some(top) = block.bridge_top(self.graph) {
            return fork(PathItem::Edges(self.graph.runs[block.runs[0] as usize]), self.write_blocks_on(top));
        }
        // A block with as many runs as vertices, its root included, is a single cycle.
        if block.runs.len() == block.vertices(self.graph).len() + 1 {
            return self.write_cycle(block);
        }
        let mut unused: BTreeSet<u32> = block.runs.iter().copied().collect();
        let paths = self.write_depth_first(block.root, &mut unused, &mut vec![block.root]);
        match block.root {
            // The search leaves a block's root only once, so there is one path. Only a root above the ground needs a
            // joint for the cycles to return to.
            GROUND => paths.into_iter().flatten().collect(),
            root => fork(self.joint(root), paths),
        }
    }

    /// Writes a block that is a single cycle, as `loop(...)`.
    fn write_cycle(&mut self, block: Block) -> WrittenPath {
        let (mut path, mut at, mut unused) =
            (WrittenPath::new(), block.root, BTreeSet::from_iter(block.runs.iter().copied()));
        while let Some(run) = self.take_run(at, &mut unused) {
            path.push(PathItem::Edges(run));
            at = run.other_end(at);
            let sides = if at == block.root { Vec::new() } else { self.write_blocks_on(at) };
            if !sides.is_empty() {
                path.push(branches(&sides));
            }
        }
        vec![PathItem::Text(format!("loop({})", path_text(&path)))]
    }

    /// Writes the `unused` runs of a block by a depth-first search, and returns the paths that start from `at`.
    /// A run that leads back to a vertex in `seen` closes a cycle, and ends with that vertex's joint.
    fn write_depth_first(
        &mut self,
        at: Vertex,
        unused: &mut BTreeSet<u32>,
        seen: &mut Vec<Vertex>,
    ) -> Vec<WrittenPath> {
        let mut paths = Vec::new();
        while let Some(run) = self.take_run(at, unused) {
            let next = run.other_end(at);
            if seen.contains(&next) {
                paths.push(vec![PathItem::Edges(run), self.joint(next)]);
                continue;
            }
            seen.push(next);
            let onward = self.write_depth_first(next, unused, seen);
            // Only the recursive call above can close a cycle at this vertex, so any joint that it needs exists by now.
            let name = self.joint_numbers.contains_key(&next).then(|| self.joint(next));
            let mut path = fork(PathItem::Edges(run), self.write_blocks_on(next).into_iter().chain(onward).collect());
            if let Some(name) = name {
                // The joint is written straight after the run that leads to it.
                path.insert(1, name);
            }
            paths.push(path);
        }
        paths
    }

    /// Removes and returns the first run in `unused` that has an end at the vertex `at`.
    fn take_run(&self, at: Vertex, unused: &mut BTreeSet<u32>) -> Option<Run> {
        let run = |index: u32| self.graph.runs[index as usize];
        let index = unused.iter().copied().find(|&index| run(index).from == at || run(index).to == at)?;
        unused.take(&index).map(run)
    }

    /// The name of a vertex: `ground`, or a joint such as `@1`. Joints are numbered on first use.
    fn joint(&mut self, vertex: Vertex) -> PathItem {
        if vertex == GROUND {
            return PathItem::Text("ground".into());
        }
        let next = self.joint_numbers.len() + 1;
        PathItem::Text(format!("@{}", self.joint_numbers.entry(vertex).or_insert(next)))
    }
}

/// Joins `first` to the paths that start where it ends. Two or more paths are written as branches.
fn fork(first: PathItem, mut paths: Vec<WrittenPath>) -> WrittenPath {
    let rest = if paths.len() > 1 { vec![branches(&paths)] } else { paths.pop().unwrap_or_default() };
    std::iter::once(first).chain(rest).collect()
}

/// Writes paths that start at the same vertex, such as `(b, r2)`.
fn branches(paths: &[WrittenPath]) -> PathItem {
    PathItem::Text(format!("({})", paths.iter().map(|path| path_text(path)).collect::<Vec<_>>().join(", ")))
}

/// The text of a path, in which consecutive runs are written together as a stalk.
fn path_text(path: &[PathItem]) -> String {
    let both_edges = |a: &PathItem, b: &PathItem| matches!((a, b), (PathItem::Edges(_), PathItem::Edges(_)));
    let words = path.chunk_by(both_edges).map(|items| match items {
        [PathItem::Text(word)] => word.clone(),
        edges => stalk_text(
            edges.iter().filter_map(|item| if let PathItem::Edges(run) = item { Some(*run) } else { None }).collect(),
        ),
    });
    words.collect::<Vec<_>>().join(" ")
}

/// The text of consecutive runs, such as `g3`, `brrb` or `b5 r`.
fn stalk_text(runs: Vec<Run>) -> String {
    let merged = runs.chunk_by(|a, b| a.colour == b.colour);
    let merged: Vec<(char, u64)> =
        merged.map(|same| (same[0].colour.letter(), same.iter().map(|run| run.length).sum())).collect();
    if merged.len() > 1 && merged.iter().all(|&(_, length)| length <= MOST_REPEATED_LETTERS) {
        return merged.iter().flat_map(|&(letter, length)| std::iter::repeat_n(letter, length as usize)).collect();
    }
    let mut words = Vec::new();
    for (letter, mut length) in merged {
        // A run that is longer than the largest count allowed is written as several.
        while length > 0 {
            let count = length.min(limits::COUNT);
            words.push(if count == 1 { letter.to_string() } else { format!("{letter}{count}") });
            length -= count;
        }
    }
    words.join(" ")
}
