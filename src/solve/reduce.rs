//! The one evaluator: it works down the tree of blocks, and puts each one's value in its place.

use super::Solver;
use super::mountain::Terrain;
use super::piece::Piece;
use super::worth::Worth;
use crate::base::budget::Budgeted;
use crate::base::{Exhausted, Player, Work};
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::value::Dyadic;
use std::ops::Range;

/// Past this many blocks, a tall blue-red stalk is valued at one go, and makes no events.
pub const OBSERVED_BLOCKS: usize = 20_000;
/// In runs.
const TALL_STALK: usize = 256;

/// How a block was valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A run on no cycle: an ordinal sum with what stands on it.
    Run,
    Fusion,
    Count,
    Mountain {
        searched: bool,
    },
    Search,
}

/// What a reduction does, as it does it.
pub enum Event<'a> {
    /// The blocks on a vertex were added up.
    Load {
        vertex: Vertex,
        worth: &'a Worth,
    },
    Block {
        index: usize,
        method: Method,
        piece: Option<&'a Piece>,
        worth: &'a Worth,
    },
}

/// A reduction under way. `observe` sees each event; one that ignores them costs nothing.
pub struct Reduction<'a, O> {
    graph: &'a Graph,
    blocks: &'a Blocks,
    /// Values that stand on the vertices, besides the graph's own blocks. May be short or empty.
    given: &'a [Worth],
    /// By block, until the block below takes it.
    worths: Vec<Worth>,
    observe: O,
}

impl<'a, O: FnMut(Event)> Reduction<'a, O> {
    pub fn new(graph: &'a Graph, blocks: &'a Blocks, given: &'a [Worth], observe: O) -> Self {
        Self { graph, blocks, given, worths: vec![Worth::default(); blocks.len()], observe }
    }

    /// The value of the whole position.
    pub fn finish(mut self, solver: &mut Solver) -> Work<Worth> {
        let mut index = 0;
        while index < self.blocks.len() {
            let runs = if index < OBSERVED_BLOCKS { Vec::new() } else { self.stalk_below(index) };
            let blocks = index..index + runs.len().max(1);
            index = blocks.end;
            if runs.len() < TALL_STALK {
                blocks.into_iter().try_for_each(|index| self.block(solver, index))?;
            } else {
                self.tall_stalk(solver, blocks, runs)?;
            }
        }
        self.load(solver, GROUND)
    }

    /// The blue and red runs that go down from a block, with nothing else standing between them.
    fn stalk_below(&self, top: usize) -> Vec<(Player, u64)> {
        let run = |index: usize| {
            let block = self.blocks.get(index);
            let end = block.bridge_top(self.graph)?;
            let carries_last = self.blocks.on(end).eq([index - 1]) && end as usize >= self.given.len();
            let run = self.graph.runs[block.runs[0] as usize];
            Some((run.colour.owner()?, run.length)).filter(|_| index == top || carries_last)
        };
        (top..self.blocks.len()).map_while(run).collect()
    }

    /// Run by run, the number would be copied as often as it has bits.
    fn tall_stalk(&mut self, solver: &mut Solver, blocks: Range<usize>, mut runs: Vec<(Player, u64)>) -> Work<()> {
        let top = self.blocks.get(blocks.start).bridge_top(self.graph).unwrap_or(GROUND);
        let mut worth = self.load(solver, top)?;
        solver.budget().charge(runs.len() as u64 + worth.number.bits() as u64 / 8)?;
        if worth.number.stalk_length() == u64::MAX {
            return Err(Exhausted::NumberSize);
        }
        runs.reverse();
        runs.extend(worth.number.stalk());
        worth.number = Dyadic::of_stalk(&runs)?;
        self.worths[blocks.end - 1] = worth;
        Ok(())
    }

    /// Values a block. Those that stand on it must have been valued.
    pub fn block(&mut self, solver: &mut Solver, index: usize) -> Work<()> {
        self.blocks.fetch_ahead(self.graph, index);
        let block = self.blocks.get(index);
        solver.budget().charge(2 * block.runs.len() as u64)?;
        let (piece, (worth, method)) = match block.bridge_top(self.graph) {
            Some(top) => {
                let run = self.graph.runs[block.runs[0] as usize];
                (None, (self.load(solver, top)?.on_run(run.colour, run.length, &mut solver.arena)?, Method::Run))
            }
            None => {
                let piece = self.piece(solver, index)?;
                let valued = solver.piece(&piece)?;
                (Some(piece), valued)
            }
        };
        (self.observe)(Event::Block { index, method, piece: piece.as_ref(), worth: &worth });
        self.worths[index] = worth;
        Ok(())
    }

    /// A block with the sums of what has been valued on its vertices.
    pub fn piece(&mut self, solver: &mut Solver, index: usize) -> Work<Piece> {
        let block = self.blocks.get(index);
        let (graph, vertices) = self.graph.extract(block.runs, block.root);
        let mut loads = Vec::with_capacity(vertices.len() + 1);
        loads.push(Worth::default());
        for vertex in vertices {
            loads.push(self.load(solver, vertex)?);
        }
        Ok(Piece { graph, loads })
    }

    /// The sum of what has been valued on a vertex.
    pub fn load(&mut self, solver: &mut Solver, vertex: Vertex) -> Work<Worth> {
        let mut worth = self.given.get(vertex as usize).cloned().unwrap_or_default();
        for index in self.blocks.on(vertex) {
            worth = worth.plus(std::mem::take(&mut self.worths[index]), &mut solver.arena)?;
        }
        (self.observe)(Event::Load { vertex, worth: &worth });
        Ok(worth)
    }
}

impl Solver {
    /// The value of a graph with `loads` standing on its vertices.
    pub(super) fn worth(&mut self, graph: &Graph, loads: &[Worth]) -> Work<Worth> {
        self.budget().charge(20 + 2 * graph.runs.len() as u64)?;
        Reduction::new(graph, &Blocks::of(graph), loads, |_| {}).finish(self)
    }

    pub(super) fn piece(&mut self, piece: &Piece) -> Work<(Worth, Method)> {
        if let Some(worth) = piece.fused() {
            return Ok((worth, Method::Fusion));
        }
        if let Some(worth) = piece.counted() {
            return Ok((worth, Method::Count));
        }
        if !piece.is_blue_red() && Terrain::has_mountain(&piece.graph) {
            let before = self.searches;
            let worth = self.deeper(|solver| solver.mountain_and_jungle(piece))?;
            return Ok((worth, Method::Mountain { searched: self.searches > before }));
        }
        self.searches += 1;
        Ok((self.search(piece)?, Method::Search))
    }
}
