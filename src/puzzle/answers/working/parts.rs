//! A position as a student takes it apart: sums of branches, trunks, stalks and cycles.

use crate::engine::Engine;
use crate::game::{Colour, Player};
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult, limits};
use crate::value::{Dyadic, GameId};

/// The parts of a position. Each comes after those that it is made of, so the whole is last.
pub struct Parts(Vec<Part>);

pub struct Part {
    pub value: GameId,
    pub kind: PartKind,
    /// The parts that it adds up, or the one that stands on a trunk.
    pub children: Vec<usize>,
    pub parent: Option<usize>,
    /// The part as a drawing of its own. An edge within a stalk has none.
    pub graph: Option<Graph>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// Its value can be read off the picture, as with a stalk of one colour.
    Plain,
    /// Branches that meet at a vertex, or pieces that stand on the ground.
    Sum,
    /// A blue-red stalk. Its children are what its edges count, from the ground up.
    Stalk,
    /// A path that carries its child. It holds the runs of the path, from the top down.
    Trunk(Vec<(Colour, u64)>),
    /// A green cycle, which fuses into this many loops.
    Loops(u64),
    /// A cycle that has to be valued by its options.
    Searched,
}

impl Parts {
    pub fn of(graph: &Graph, engine: &mut Engine) -> BudgetResult<Self> {
        let blocks = Blocks::of(graph);
        let mut builder = Builder { graph, firsts: blocks.firsts(graph), blocks, engine, parts: Vec::new() };
        builder.vertex(GROUND)?;
        Ok(Self(builder.parts))
    }

    pub fn root(&self) -> usize {
        self.0.len() - 1
    }

    /// The part and those that it belongs to, from the inside out.
    pub fn ancestors(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(part), |&part| self.0[part].parent)
    }
}

impl std::ops::Deref for Parts {
    type Target = [Part];

    fn deref(&self) -> &[Part] {
        &self.0
    }
}

/// The value of a run of edges with nothing on it.
pub fn run_value(colour: Colour, length: u64, engine: &mut Engine) -> BudgetResult<GameId> {
    match colour.owner() {
        Some(owner) => engine.arena().number(Dyadic::whole(length).seen_by(owner)),
        None => engine.arena().nimber(length),
    }
}

struct Builder<'a> {
    graph: &'a Graph,
    blocks: Blocks,
    firsts: Vec<usize>,
    engine: &'a mut Engine,
    parts: Vec<Part>,
}

impl Budgeted for Builder<'_> {
    fn budget(&mut self) -> &mut Budget {
        self.engine.budget()
    }
}

impl Builder<'_> {
    fn push(&mut self, kind: PartKind, children: Vec<usize>, value: GameId, graph: Option<Graph>) -> usize {
        let index = self.parts.len();
        children.iter().for_each(|&child| self.parts[child].parent = Some(index));
        self.parts.push(Part { value, kind, children, parent: None, graph });
        index
    }

    fn push_drawn(&mut self, kind: PartKind, children: Vec<usize>, graph: Graph) -> BudgetResult<usize> {
        let value = self.engine.position_value(&graph)?;
        Ok(self.push(kind, children, value, Some(graph)))
    }

    /// The blocks, with all that stands on them, as a drawing on `root`.
    fn drawing(&self, blocks: impl Iterator<Item = usize>, root: Vertex) -> Graph {
        let runs: Vec<u32> =
            blocks.flat_map(|block| self.blocks.runs_of(self.firsts[block]..=block)).copied().collect();
        self.graph.extract(&runs, root).0
    }

    /// The part that stands on a vertex.
    fn vertex(&mut self, vertex: Vertex) -> BudgetResult<usize> {
        let children = self.recurse(|builder| builder.branches(vertex))?;
        match children[..] {
            [only] => Ok(only),
            _ => self.push_drawn(PartKind::Sum, children, self.drawing(self.blocks.on(vertex), vertex)),
        }
    }

    /// A green cycle is fused, so what stands on it joins the branches at its foot.
    fn branches(&mut self, vertex: Vertex) -> BudgetResult<Vec<usize>> {
        let mut branches = Vec::new();
        for index in self.blocks.on(vertex).collect::<Vec<usize>>() {
            let (block, whole) = (self.blocks.get(index), self.drawing([index].into_iter(), vertex));
            let (own, _) = self.graph.extract(block.runs, vertex);
            let is_one_colour = Colour::ALL.iter().filter(|&&colour| whole.has(colour)).count() == 1;
            if block.bridge_top(self.graph).is_some() {
                branches.push(self.path(index, whole)?);
            } else if whole.is_green() && own.edges() > 1 {
                let (tops, loops) = (block.vertices(self.graph), PartKind::Loops(own.edges()));
                branches.push(self.push_drawn(loops, Vec::new(), own)?);
                for top in tops {
                    branches.extend(self.recurse(|builder| builder.branches(top))?);
                }
            } else {
                let kind = if is_one_colour { PartKind::Plain } else { PartKind::Searched };
                branches.push(self.push_drawn(kind, Vec::new(), whole)?);
            }
        }
        Ok(branches)
    }

    /// Follows bridges up to the first fork, or to where green meets blue or red.
    fn path(&mut self, first: usize, whole: Graph) -> BudgetResult<usize> {
        let (mut runs, mut top) = (Vec::<(Colour, u64)>::new(), GROUND);
        let mut next = Some(first);
        while let Some(block) = next.map(|index| self.blocks.get(index)) {
            let run = self.graph.runs[block.runs[0] as usize];
            let is_like =
                runs.first().is_none_or(|&(colour, _)| colour.owner().is_some() == run.colour.owner().is_some());
            let Some(end) = block.bridge_top(self.graph).filter(|_| is_like) else { break };
            match runs.last_mut() {
                Some((colour, length)) if *colour == run.colour => *length += run.length,
                _ => runs.push((run.colour, run.length)),
            }
            top = end;
            next = self.blocks.on(top).next().filter(|_| self.blocks.on(top).len() == 1);
        }
        if self.blocks.on(top).len() > 0 {
            let load = self.vertex(top)?;
            runs.reverse();
            return self.push_drawn(PartKind::Trunk(runs), vec![load], whole);
        }
        if runs.len() == 1 || whole.edges() > limits::TABULATED_EDGES {
            return self.push_drawn(PartKind::Plain, Vec::new(), whole);
        }
        let mut edges = Vec::new();
        for share in edge_shares(&runs) {
            let value = self.engine.arena().number(share)?;
            edges.push(self.push(PartKind::Plain, Vec::new(), value, None));
        }
        self.push_drawn(PartKind::Stalk, edges, whole)
    }
}

/// What each edge of a blue-red stalk counts: one until the colour changes, and then half the one before.
pub fn edge_shares(runs: &[(Colour, u64)]) -> Vec<Dyadic> {
    let whole = runs.first().map_or(0, |&(_, length)| length as usize);
    let owners =
        runs.iter().flat_map(|&(colour, length)| (0..length).map(move |_| colour.owner().unwrap_or(Player::Left)));
    owners.enumerate().map(|(place, owner)| Dyadic::new(1, (place + 1).saturating_sub(whole)).seen_by(owner)).collect()
}
