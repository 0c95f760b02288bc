//! Writes a graph in the notation, as a person would.

use super::blocks::{Block, Blocks};
use super::graph::{GROUND, Graph, Run, Vertex};
use crate::support::limits;
use std::collections::{BTreeMap, BTreeSet};

impl Graph {
    /// `None` past [`limits::TRACE_RUNS`], which also keeps the text inside the nesting limit.
    pub fn notation(&self) -> Option<String> {
        if self.runs.len() > limits::TRACE_RUNS {
            return None;
        }
        let blocks = Blocks::of(self);
        let mut writer = Writer { graph: self, blocks: &blocks, names: BTreeMap::new() };
        let parts = writer.standing_on(GROUND);
        Some(if parts.is_empty() {
            "0".into()
        } else {
            parts.iter().map(|part| text(part)).collect::<Vec<_>>().join(" + ")
        })
    }
}

enum Token {
    Edges(Run),
    Word(String),
}

type Path = Vec<Token>;

struct Writer<'a> {
    graph: &'a Graph,
    blocks: &'a Blocks,
    names: BTreeMap<Vertex, usize>,
}

impl Writer<'_> {
    /// One path for each block on the vertex.
    fn standing_on(&mut self, vertex: Vertex) -> Vec<Path> {
        let blocks = self.blocks;
        blocks.on(vertex).map(|index| self.block(blocks.get(index))).collect()
    }

    fn block(&mut self, block: Block) -> Path {
        if let Some(top) = block.bridge_top(self.graph) {
            return fork(Token::Edges(self.graph.runs[block.runs[0] as usize]), self.standing_on(top));
        }
        if block.runs.len() == block.vertices(self.graph).len() + 1 {
            return self.cycle(block);
        }
        let mut unused: BTreeSet<u32> = block.runs.iter().copied().collect();
        let paths = self.tangle(block.root, &mut unused, &mut vec![block.root]);
        match block.root {
            GROUND => paths.into_iter().flatten().collect(),
            root => fork(self.joint(root), paths),
        }
    }

    fn cycle(&mut self, block: Block) -> Path {
        let (mut path, mut at, mut unused) = (Path::new(), block.root, BTreeSet::from_iter(block.runs.iter().copied()));
        while let Some(run) = self.take_run(at, &mut unused) {
            path.push(Token::Edges(run));
            at = run.other_end(at);
            let sides = if at == block.root { Vec::new() } else { self.standing_on(at) };
            path.extend((!sides.is_empty()).then(|| branches(&sides)));
        }
        vec![Token::Word(format!("loop({})", text(&path)))]
    }

    /// A depth-first walk of one block, which closes its cycles on joints.
    fn tangle(&mut self, at: Vertex, unused: &mut BTreeSet<u32>, seen: &mut Vec<Vertex>) -> Vec<Path> {
        let mut paths = Vec::new();
        while let Some(run) = self.take_run(at, unused) {
            let next = run.other_end(at);
            if seen.contains(&next) {
                paths.push(vec![Token::Edges(run), self.joint(next)]);
                continue;
            }
            seen.push(next);
            let onward = self.tangle(next, unused, seen);
            // Only the walk above can close a cycle on this vertex, so its name is known by now.
            let name = self.names.contains_key(&next).then(|| self.joint(next));
            let mut path = fork(Token::Edges(run), self.standing_on(next).into_iter().chain(onward).collect());
            path.splice(1..1, name);
            paths.push(path);
        }
        paths
    }

    fn take_run(&self, at: Vertex, unused: &mut BTreeSet<u32>) -> Option<Run> {
        let run = |index: u32| self.graph.runs[index as usize];
        let index = unused.iter().copied().find(|&index| run(index).from == at || run(index).to == at)?;
        unused.take(&index).map(run)
    }

    fn joint(&mut self, vertex: Vertex) -> Token {
        if vertex == GROUND {
            return Token::Word("ground".into());
        }
        let next = self.names.len() + 1;
        Token::Word(format!("@{}", self.names.entry(vertex).or_insert(next)))
    }
}

/// `first`, and then the paths that start where it ends.
fn fork(first: Token, mut paths: Vec<Path>) -> Path {
    let rest = if paths.len() > 1 { vec![branches(&paths)] } else { paths.pop().unwrap_or_default() };
    std::iter::once(first).chain(rest).collect()
}

fn branches(paths: &[Path]) -> Token {
    Token::Word(format!("({})", paths.iter().map(|path| text(path)).collect::<Vec<_>>().join(", ")))
}

fn text(path: &[Token]) -> String {
    let both_edges = |a: &Token, b: &Token| matches!((a, b), (Token::Edges(_), Token::Edges(_)));
    let words = path.chunk_by(both_edges).map(|tokens| match tokens {
        [Token::Word(word)] => word.clone(),
        edges => stalk(
            edges.iter().filter_map(|token| if let Token::Edges(run) = token { Some(*run) } else { None }).collect(),
        ),
    });
    words.collect::<Vec<_>>().join(" ")
}

/// `g3`, `brrb` or `b5 r`.
fn stalk(runs: Vec<Run>) -> String {
    let merged = runs.chunk_by(|a, b| a.colour == b.colour);
    let merged: Vec<(char, u64)> =
        merged.map(|same| (same[0].colour.letter(), same.iter().map(|run| run.length).sum())).collect();
    if merged.len() > 1 && merged.iter().all(|&(_, length)| length <= 3) {
        return merged.iter().flat_map(|&(letter, length)| std::iter::repeat_n(letter, length as usize)).collect();
    }
    let mut words = Vec::new();
    for (letter, mut length) in merged {
        while length > 0 {
            let count = length.min(limits::COUNT);
            words.push(if count == 1 { letter.to_string() } else { format!("{letter}{count}") });
            length -= count;
        }
    }
    words.join(" ")
}
