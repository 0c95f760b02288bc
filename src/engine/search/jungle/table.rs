//! Stores each position that the jungle search meets, with what is known of its value.

use super::small_graph::{Edge, Load, SmallGraph};
use crate::game::Player;
use crate::support::{Budget, BudgetResult};
use crate::value::GameId;
use hashbrown::HashTable;
use rustc_hash::{FxHashMap, FxHasher};
use smallvec::SmallVec;
use std::hash::{Hash, Hasher};

/// The index of a [`Node`] in its table.
pub type NodeId = u32;

/// A known value plus, perhaps, an all-small position whose value may not be known.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Term {
    pub known: Load,
    pub node: Option<NodeId>,
}

impl From<Load> for Term {
    fn from(known: Load) -> Self {
        Self { known, node: None }
    }
}

impl From<NodeId> for Term {
    fn from(node: NodeId) -> Self {
        Self { known: Load::default(), node: Some(node) }
    }
}

/// What a node's position is.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A block with a cycle. Its edges and loads start at these offsets in the table's pools.
    Block { edges: u32, loads: u32, edge_count: u8, vertex_count: u8 },
    /// A green stalk of this height, with a term on top.
    Stalk { height: u32, top: Term },
}

/// The answer to "does the player like the position at least as much as the game?".
#[derive(Clone, Copy)]
pub struct Fact {
    pub game: GameId,
    pub player: Player,
    pub holds: bool,
}

/// A rough measure of how hard a position is to search. The first field counts for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SearchCost {
    /// The number of edges on the ground.
    legs: u8,
    /// The number of edges and loads.
    pub size: u8,
}

/// A position, with what is known of it.
pub struct Node {
    pub shape: Shape,
    pub cost: SearchCost,
    pub value: Option<Load>,
    /// The comparisons that have been searched.
    pub facts: SmallVec<[Fact; 2]>,
    /// For a block, the result of each cut that has been tried.
    cuts: Vec<Option<Term>>,
}

/// The positions of one job. A position is stored once, however it was reached.
#[derive(Default)]
pub struct JungleTable {
    nodes: Vec<Node>,
    edge_pool: Vec<Edge>,
    load_pool: Vec<Load>,
    /// Each block with its hash.
    blocks: HashTable<(NodeId, u32)>,
    stalks: FxHashMap<(u32, Term), NodeId>,
}

/// The memory that is charged for a node, apart from its lists. It allows for the peak while a table doubles in size.
/// It is a fixed number, so that a browser, where a node is smaller, decides the same positions.
const NODE_BYTES: usize = 288;
const _: () = assert!(3 * size_of::<Node>() <= NODE_BYTES);
/// The memory that is charged for a fact. It allows for the spare room in a list.
const FACT_BYTES: usize = 2 * size_of::<Fact>();

impl JungleTable {
    /// Finds or adds a block.
    pub fn block(&mut self, graph: &SmallGraph, budget: &mut Budget) -> BudgetResult<NodeId> {
        let mut hasher = FxHasher::default();
        graph
            .edges
            .iter()
            .for_each(|edge| hasher.write_u32(u32::from_le_bytes([edge.ends[0], edge.ends[1], edge.colour as u8, 0])));
        graph.loads.iter().for_each(|load| load.hash(&mut hasher));
        let hash = hasher.finish() as u32;
        let widened = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same =
            |&(id, other): &(NodeId, u32)| other == hash && self.parts(id) == (&graph.edges[..], &graph.loads[..]);
        if let Some(&(id, _)) = self.blocks.find(widened(hash), is_same) {
            return Ok(id);
        }
        budget.reserve(2 * (size_of_val(&graph.edges[..]) + size_of_val(&graph.loads[..])))?;
        let shape = Shape::Block {
            edges: self.edge_pool.len() as u32,
            loads: self.load_pool.len() as u32,
            edge_count: graph.edges.len() as u8,
            vertex_count: graph.loads.len() as u8,
        };
        let size = graph.edges.len() + graph.loads.iter().filter(|&&load| load != Load::default()).count();
        let legs = graph.edges.iter().filter(|edge| edge.ends.contains(&0)).count();
        let id = self.push(shape, SearchCost { legs: legs as u8, size: size as u8 }, budget)?;
        self.edge_pool.extend_from_slice(&graph.edges);
        self.load_pool.extend_from_slice(&graph.loads);
        self.blocks.insert_unique(widened(hash), (id, hash), |&(_, hash)| widened(hash));
        Ok(id)
    }

    /// Finds or adds a green stalk with a term on top.
    pub fn stalk(&mut self, height: u32, top: Term, budget: &mut Budget) -> BudgetResult<NodeId> {
        if let Some(&id) = self.stalks.get(&(height, top)) {
            return Ok(id);
        }
        let size = top.node.map_or(0, |node| self[node].cost.size).saturating_add(1);
        let id = self.push(Shape::Stalk { height, top }, SearchCost { legs: 1, size }, budget)?;
        self.stalks.insert((height, top), id);
        Ok(id)
    }

    fn push(&mut self, shape: Shape, cost: SearchCost, budget: &mut Budget) -> BudgetResult<NodeId> {
        budget.reserve(NODE_BYTES)?;
        self.nodes.push(Node { shape, cost, value: None, facts: SmallVec::new(), cuts: Vec::new() });
        Ok(self.nodes.len() as NodeId - 1)
    }

    /// Whether the term can be valued without a search.
    pub fn is_easy(&self, term: Term) -> bool {
        term.node.map(|node| &self[node]).is_none_or(|node| {
            node.value.is_some() || matches!(node.shape, Shape::Stalk { top, .. } if self.is_easy(top))
        })
    }

    /// Stores a position's value, and forgets what was stored only to find or avoid it.
    pub fn set_value(&mut self, id: NodeId, value: Load, budget: &mut Budget) {
        let node = &mut self.nodes[id as usize];
        node.value = Some(value);
        let (facts, cuts) = (std::mem::take(&mut node.facts), std::mem::take(&mut node.cuts));
        budget.release(FACT_BYTES * facts.len() + size_of_val(&cuts[..]));
    }

    pub fn add_fact(&mut self, id: NodeId, fact: Fact, budget: &mut Budget) -> BudgetResult<()> {
        budget.reserve(FACT_BYTES)?;
        self.nodes[id as usize].facts.push(fact);
        Ok(())
    }

    /// What is left of a block when this edge is cut, if that has been stored.
    pub fn after_cut(&self, id: NodeId, edge: usize) -> Option<Term> {
        self[id].cuts.get(edge).copied().flatten()
    }

    pub fn set_after_cut(&mut self, id: NodeId, edge: usize, term: Term, budget: &mut Budget) -> BudgetResult<()> {
        if self[id].cuts.is_empty() {
            let edges = self.parts(id).0.len();
            budget.reserve(edges * size_of::<Option<Term>>())?;
            self.nodes[id as usize].cuts = vec![None; edges];
        }
        self.nodes[id as usize].cuts[edge] = Some(term);
        Ok(())
    }

    /// The edges and loads of a block. A stalk has none.
    fn parts(&self, id: NodeId) -> (&[Edge], &[Load]) {
        match self[id].shape {
            Shape::Block { edges, loads, edge_count, vertex_count } => (
                &self.edge_pool[edges as usize..][..edge_count.into()],
                &self.load_pool[loads as usize..][..vertex_count.into()],
            ),
            Shape::Stalk { .. } => (&[], &[]),
        }
    }

    pub fn graph(&self, id: NodeId) -> SmallGraph {
        let (edges, loads) = self.parts(id);
        SmallGraph { edges: SmallVec::from_slice(edges), loads: SmallVec::from_slice(loads) }
    }
}

impl std::ops::Index<NodeId> for JungleTable {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}
