//! Reduces a small graph to a [`Term`], by the rules of `engine::reduce`, but leaves its hardest jungle unvalued.

use super::JungleSearch;
use super::small_graph::{Edge, Load, MOST_EDGES, Mask, SmallGraph};
use super::table::{NodeId, Shape, Term};
use crate::game::Colour;
use crate::support::BudgetResult;
use crate::support::bits::members;
use crate::support::budget::Budgeted;
use crate::value::GameId;
use smallvec::SmallVec;

/// The most edges and loads in a position that is valued as soon as it is met.
const ALWAYS_VALUED_SIZE: u8 = 4;

/// Some of the edges and vertices of a graph. Every vertex that is not listed counts as the ground.
#[derive(Clone, Copy, Default)]
pub struct Part {
    pub edges: Mask,
    pub vertices: Mask,
}

/// A graph with the edges that meet each vertex.
pub struct IndexedGraph {
    pub graph: SmallGraph,
    meeting: SmallVec<[Mask; 24]>,
}

impl IndexedGraph {
    pub fn new(graph: SmallGraph) -> Self {
        let mut meeting = SmallVec::from_elem(0, graph.loads.len());
        for (index, edge) in graph.edges.iter().enumerate() {
            edge.ends.iter().for_each(|&end| meeting[usize::from(end)] |= 1 << index);
        }
        Self { graph, meeting }
    }

    /// Every edge, and every vertex but the ground.
    pub fn whole(&self) -> Part {
        let [edges, vertices] = [self.graph.edges.len(), self.graph.loads.len()].map(|n| Mask::MAX >> (MOST_EDGES - n));
        Part { edges, vertices: vertices ^ 1 }
    }
}

/// The state of a depth-first search for the blocks of a part (the Hopcroft-Tarjan algorithm).
struct BlockFinder<'a> {
    edges: &'a [Edge],
    meeting: &'a [Mask],
    /// The edges and vertices that the search has not reached.
    unseen: Part,
    /// What stands on each vertex: its load, and the blocks that have been found on it.
    standing: SmallVec<[Term; 24]>,
}

impl JungleSearch<'_> {
    /// The term of a part of a graph. Like a block, the graph must have no loop above the ground.
    pub(super) fn reduce(&mut self, indexed: &IndexedGraph, part: Part) -> BudgetResult<Term> {
        let IndexedGraph { graph, meeting } = indexed;
        self.budget().charge(4 + graph.edges.len() as u64 / 2)?;
        let standing = graph.loads.iter().map(|&load| load.into()).collect();
        let mut finder = BlockFinder { edges: &graph.edges, meeting, unseen: part, standing };
        let grounded =
            members(!part.vertices & (indexed.whole().vertices | 1)).fold(0, |all, vertex| all | meeting[vertex]);
        let mut total = Term::default();
        while let Some(edge) = members(finder.unseen.edges & grounded).next() {
            finder.unseen.edges ^= 1 << edge;
            let Edge { ends, colour } = graph.edges[edge];
            let term = match ends.into_iter().find(|&end| part.vertices >> end & 1 == 1) {
                Some(top) => {
                    let (block, _) = self.visit(&mut finder, edge, top.into())?;
                    self.block_term(&finder, block)?
                }
                None => self.on_edge(colour, Term::default())?,
            };
            total = self.add(total, term)?;
        }
        Ok(total)
    }

    /// Searches on from a vertex that was reached by the edge `via`, and values the blocks that are completed.
    ///
    /// Returns the rest of what it reached, which belongs to the block of `via`, and the vertices that the rest leads
    /// back to.
    fn visit(&mut self, finder: &mut BlockFinder, via: usize, vertex: usize) -> BudgetResult<(Part, Mask)> {
        finder.unseen.vertices ^= 1 << vertex;
        let (mut open, mut returns) = (Part { edges: 1 << via, vertices: 1 << vertex }, 0);
        while let Some(edge) = members(finder.unseen.edges & finder.meeting[vertex]).next() {
            finder.unseen.edges ^= 1 << edge;
            let [from, to] = finder.edges[edge].ends;
            let next = usize::from(from ^ to) ^ vertex;
            if finder.unseen.vertices >> next & 1 == 0 {
                open.edges |= 1 << edge;
                returns |= 1 << next;
                continue;
            }
            let (above, above_returns) = self.visit(finder, edge, next)?;
            if above_returns & !(1 << vertex) == 0 {
                let term = self.block_term(finder, above)?;
                finder.standing[vertex] = self.add(finder.standing[vertex], term)?;
            } else {
                open = Part { edges: open.edges | above.edges, vertices: open.vertices | above.vertices };
                returns |= above_returns;
            }
        }
        Ok((open, returns & !(1 << vertex)))
    }

    /// The term of a block that the finder has completed.
    fn block_term(&mut self, finder: &BlockFinder, block: Part) -> BudgetResult<Term> {
        if block.edges.is_power_of_two() {
            let [edge, top] = [block.edges, block.vertices].map(|set| set.trailing_zeros() as usize);
            return self.on_edge(finder.edges[edge].colour, finder.standing[top]);
        }
        // Vertices are numbered in the order in which the edges meet them, so that equal blocks get equal numbers.
        let (mut graph, mut numbers, mut unnumbered) = (SmallGraph::default(), [0; MOST_EDGES], block.vertices);
        graph.loads.push(Load::default());
        for edge in members(block.edges) {
            let Edge { ends, colour } = finder.edges[edge];
            for end in ends {
                if unnumbered >> end & 1 == 1 {
                    unnumbered ^= 1 << end;
                    numbers[usize::from(end)] = graph.loads.len() as u8;
                    graph.loads.push(self.term_value(finder.standing[usize::from(end)])?);
                }
            }
            graph.edges.push(Edge { ends: ends.map(|end| numbers[usize::from(end)]), colour });
        }
        self.cyclic_term(&graph)
    }

    /// The term of a block with a cycle, by the cheapest rule that applies.
    pub(super) fn cyclic_term(&mut self, graph: &SmallGraph) -> BudgetResult<Term> {
        self.budget().charge(4 + graph.edges.len() as u64 / 4)?;
        let arena = &mut self.engine.arena;
        let is_green = |edge: &Edge| edge.colour == Colour::Green;
        if graph.edges.iter().all(is_green) {
            let nimber = |load: &Load| arena.as_nimber(load.infinitesimal).filter(|_| load.number == GameId::ZERO);
            // By the fusion principle, each edge becomes a loop.
            let loops = graph.edges.len() as u64 % 2;
            if let Some(sum) = graph.loads.iter().try_fold(loops, |sum, load| Some(sum ^ nimber(load)?)) {
                return Ok(Load::from(arena.nimber(sum)?).into());
            }
        }
        let is_jungle = graph.edges.iter().all(|edge| is_green(edge) || !edge.ends.contains(&0));
        let is_blue_red =
            !graph.edges.iter().any(is_green) && graph.loads.iter().all(|load| load.infinitesimal == GameId::ZERO);
        let node = self.engine.jungles.block(graph, &mut arena.budget)?;
        if let Some(value) = self.engine.jungles[node].value {
            return Ok(value.into());
        }
        if is_jungle {
            return self.unvalued(node);
        }
        let term = match is_blue_red {
            true => {
                let (value, _) = self.engine.value_loaded_block(&graph.loaded_block(&self.engine.arena))?;
                Load::of(&value, &mut self.engine.arena)?.into()
            }
            false => self.recurse(|search| search.mountain_and_jungle(graph))?,
        };
        if term.node.is_none() {
            self.engine.jungles.set_value(node, term.known, &mut self.engine.arena.budget);
        }
        Ok(term)
    }

    /// The term of a jungle or a stalk. A small one is valued at once, so that positions that carry equal values meet.
    fn unvalued(&mut self, node: NodeId) -> BudgetResult<Term> {
        if self.engine.jungles[node].cost.size <= ALWAYS_VALUED_SIZE || self.engine.jungles.is_easy(node.into()) {
            return Ok(self.value(node)?.into());
        }
        Ok(node.into())
    }

    /// Splits a block as [`crate::engine::Engine::mountain_and_jungle`] does.
    fn mountain_and_jungle(&mut self, graph: &SmallGraph) -> BudgetResult<Term> {
        let mut indexed = IndexedGraph::new(graph.clone());
        let (mut mountain, mut pending) = (Part::default(), 1);
        while let Some(vertex) = members(pending).next() {
            mountain.vertices |= 1 << vertex;
            for edge in members(indexed.meeting[vertex]).filter(|&edge| graph.edges[edge].colour != Colour::Green) {
                mountain.edges |= 1 << edge;
                graph.edges[edge].ends.iter().for_each(|end| pending |= 1 << end);
            }
            pending &= !mountain.vertices;
        }
        mountain.vertices ^= 1;
        let whole = indexed.whole();
        let jungle = Part { edges: whole.edges ^ mountain.edges, vertices: whole.vertices ^ mountain.vertices };
        let mut total = self.reduce(&indexed, jungle)?;
        for vertex in members(mountain.vertices) {
            let infinitesimal = std::mem::take(&mut indexed.graph.loads[vertex].infinitesimal);
            total = self.add(total, Load::from(infinitesimal).into())?;
        }
        let number = self.reduce(&indexed, mountain)?;
        self.add(total, number)
    }

    /// The sum of two terms. If both have a node, the easier one is valued.
    pub(super) fn add(&mut self, mut first: Term, mut second: Term) -> BudgetResult<Term> {
        if first == Term::default() {
            return Ok(second);
        }
        if let (Some(a), Some(b)) = (first.node, second.node) {
            let size = |node: NodeId| self.engine.jungles[node].cost.size;
            let easier = if size(a) < size(b) { &mut first } else { &mut second };
            *easier = self.term_value(*easier)?.into();
        }
        Ok(Term { known: first.known.plus(second.known, &mut self.engine.arena)?, node: first.node.or(second.node) })
    }

    /// The term of one edge with `top` standing on it.
    fn on_edge(&mut self, colour: Colour, top: Term) -> BudgetResult<Term> {
        let Some(owner) = colour.owner() else { return self.on_green_stalk(1, top) };
        let number = self.engine.arena.number_on_edge(owner, top.known.number)?;
        Ok(Term { known: Load { number, ..top.known }, ..top })
    }

    /// The term of a green stalk with `top` standing on it.
    pub(super) fn on_green_stalk(&mut self, height: u32, top: Term) -> BudgetResult<Term> {
        let Some(node) = top.node else {
            let base = self.engine.arena.nimber(height.into())?;
            let value = self.engine.arena.ordinal_on_nimber(base, top.known.number, top.known.infinitesimal)?;
            return Ok(Load::from(value).into());
        };
        let (height, top) = match self.engine.jungles[node].shape {
            Shape::Stalk { height: more, top: higher } if top.known == Load::default() => (height + more, higher),
            _ => (height, top),
        };
        let node = self.engine.jungles.stalk(height, top, &mut self.engine.arena.budget)?;
        self.unvalued(node)
    }
}
