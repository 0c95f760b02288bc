//! Splits a position into the parts that a student would value one by one: sums of branches, trunks, stalks and cycles.

use crate::engine::Engine;
use crate::game::{Colour, Player};
use crate::position::{Blocks, GROUND, Graph, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult, limits};
use crate::value::{Dyadic, GameId};

/// The parts of a position as a tree, stored in post-order, so the whole position is last. A part is known by its
/// index.
pub struct PartTree(Vec<PositionPart>);

/// A piece of the position that a step of a working may value.
pub struct PositionPart {
    pub value: GameId,
    pub kind: PartKind,
    /// The summands of a sum, the edges of a stalk, or the single part that stands on a trunk.
    pub children: Vec<usize>,
    pub parent: Option<usize>,
    /// The part as a drawing of its own, or `None` for a single edge within a stalk.
    pub graph: Option<Graph>,
}

/// The structure of a part, which decides what steps can value it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// A part that needs no step, such as a stalk of one colour. A stalk too long to list edge by edge also counts.
    Trivial,
    /// Branches that meet at a vertex, or pieces that stand on the ground.
    Sum,
    /// A blue-red stalk. Its children are the contributions of its edges, from the ground up.
    Stalk,
    /// A path that carries its only child, the load. The field holds the colour and length of each run, from the top
    /// down.
    Trunk(Vec<(Colour, u64)>),
    /// A green cycle, which the fusion principle turns into this many loops.
    GreenCycle(u64),
    /// A cycle with more than one colour in it or on it, which has to be valued by its options.
    MixedCycle,
}

impl PartTree {
    /// Splits the position into parts and values each part.
    pub fn of(graph: &Graph, engine: &mut Engine) -> BudgetResult<Self> {
        let blocks = Blocks::of(graph);
        let mut builder =
            PartTreeBuilder { graph, first_above: blocks.subtree_starts(graph), blocks, engine, parts: Vec::new() };
        builder.push_vertex(GROUND)?;
        Ok(Self(builder.parts))
    }

    /// The index of the part that is the whole position.
    pub fn root(&self) -> usize {
        self.0.len() - 1
    }

    /// The part itself, then its parent, and so on to the root.
    pub fn ancestors(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(part), |&part| self.0[part].parent)
    }
}

impl std::ops::Deref for PartTree {
    type Target = [PositionPart];

    fn deref(&self) -> &[PositionPart] {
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

/// Builds a [`PartTree`] from the blocks (bridges and cycles) of a position. Each part is added after its children.
struct PartTreeBuilder<'a> {
    graph: &'a Graph,
    blocks: Blocks,
    /// For each block, the index of the first block above it. The blocks above it fill the range from there to itself.
    first_above: Vec<usize>,
    engine: &'a mut Engine,
    parts: Vec<PositionPart>,
}

impl Budgeted for PartTreeBuilder<'_> {
    fn budget(&mut self) -> &mut Budget {
        self.engine.budget()
    }
}

impl PartTreeBuilder<'_> {
    /// Adds a part and returns its index.
    fn push(&mut self, kind: PartKind, children: Vec<usize>, value: GameId, graph: Option<Graph>) -> usize {
        let index = self.parts.len();
        children.iter().for_each(|&child| self.parts[child].parent = Some(index));
        self.parts.push(PositionPart { value, kind, children, parent: None, graph });
        index
    }

    /// Adds a part whose value is the value of `graph`, and returns its index.
    fn push_graph(&mut self, kind: PartKind, children: Vec<usize>, graph: Graph) -> BudgetResult<usize> {
        let value = self.engine.position_value(&graph)?;
        Ok(self.push(kind, children, value, Some(graph)))
    }

    /// The blocks and all that stands on them, as a drawing whose ground is `root`.
    fn drawing(&self, blocks: impl Iterator<Item = usize>, root: Vertex) -> Graph {
        let runs: Vec<u32> =
            blocks.flat_map(|block| self.blocks.runs_of(self.first_above[block]..=block)).copied().collect();
        self.graph.extract(&runs, root).0
    }

    /// Adds the part made of all that stands on a vertex, and returns its index.
    fn push_vertex(&mut self, vertex: Vertex) -> BudgetResult<usize> {
        let children = self.recurse(|builder| builder.push_branches(vertex))?;
        match children[..] {
            [only] => Ok(only),
            _ => self.push_graph(PartKind::Sum, children, self.drawing(self.blocks.standing_on(vertex), vertex)),
        }
    }

    /// Adds a part for each branch at a vertex, and returns their indices. A green cycle is fused, so whatever stands
    /// on the cycle also counts as a branch at this vertex.
    fn push_branches(&mut self, vertex: Vertex) -> BudgetResult<Vec<usize>> {
        let mut branches = Vec::new();
        for index in self.blocks.standing_on(vertex).collect::<Vec<usize>>() {
            let (block, whole) = (self.blocks.get(index), self.drawing([index].into_iter(), vertex));
            let (own, _) = self.graph.extract(block.runs, vertex);
            let is_one_colour = Colour::ALL.iter().filter(|&&colour| whole.has_colour(colour)).count() == 1;
            if block.bridge_top(self.graph).is_some() {
                branches.push(self.push_path(index, whole)?);
            } else if whole.is_green() && own.edge_count() > 1 {
                let (tops, loops) = (block.vertices(self.graph), PartKind::GreenCycle(own.edge_count()));
                branches.push(self.push_graph(loops, Vec::new(), own)?);
                for top in tops {
                    branches.extend(self.recurse(|builder| builder.push_branches(top))?);
                }
            } else {
                let kind = if is_one_colour { PartKind::Trivial } else { PartKind::MixedCycle };
                branches.push(self.push_graph(kind, Vec::new(), whole)?);
            }
        }
        Ok(branches)
    }

    /// Adds the stalk or trunk that starts with the bridge `first`, and returns its index. `whole` is that bridge with
    /// all that it carries. The path ends at the first fork or cycle, or where green meets blue or red.
    fn push_path(&mut self, first: usize, whole: Graph) -> BudgetResult<usize> {
        let (mut runs, mut top) = (Vec::<(Colour, u64)>::new(), GROUND);
        let mut next = Some(first);
        while let Some(block) = next.map(|index| self.blocks.get(index)) {
            let run = self.graph.runs[block.runs[0] as usize];
            let continues_path =
                runs.first().is_none_or(|&(colour, _)| colour.owner().is_some() == run.colour.owner().is_some());
            if !continues_path {
                break;
            }
            let Some(end) = block.bridge_top(self.graph) else { break };
            match runs.last_mut() {
                Some((colour, length)) if *colour == run.colour => *length += run.length,
                _ => runs.push((run.colour, run.length)),
            }
            top = end;
            let mut above = self.blocks.standing_on(top);
            next = if above.len() == 1 { above.next() } else { None };
        }
        if self.blocks.standing_on(top).len() > 0 {
            let load = self.push_vertex(top)?;
            runs.reverse();
            return self.push_graph(PartKind::Trunk(runs), vec![load], whole);
        }
        if runs.len() == 1 || whole.edge_count() > limits::TABULATED_EDGES {
            return self.push_graph(PartKind::Trivial, Vec::new(), whole);
        }
        let mut edges = Vec::new();
        for edge_value in stalk_edge_values(&runs) {
            let value = self.engine.arena().number(edge_value)?;
            edges.push(self.push(PartKind::Trivial, Vec::new(), value, None));
        }
        self.push_graph(PartKind::Stalk, edges, whole)
    }
}

/// What each edge adds to the value of a blue-red stalk. Edges count 1 until the colour first changes, and after that
/// each counts half as much as the edge below. Red edges are negative, so `bbrb` gives `1, 1, -1/2, 1/4`.
pub fn stalk_edge_values(runs: &[(Colour, u64)]) -> Vec<Dyadic> {
    let first_run_length = runs.first().map_or(0, |&(_, length)| length as usize);
    let owners =
        runs.iter().flat_map(|&(colour, length)| (0..length).map(move |_| colour.owner().unwrap_or(Player::Left)));
    owners
        .enumerate()
        .map(|(index, owner)| Dyadic::new(1, (index + 1).saturating_sub(first_run_length)).seen_by(owner))
        .collect()
}
