//! Represents a blue-red block and the stalks of its loads as a bitboard, in which a set of edges is one machine word.

use super::word::MachineWord;
use crate::game::Player;
use crate::position::{GROUND, Graph};
use crate::value::Dyadic;

/// The fixed structure of a blue-red graph. Edges are numbered from 0, and each `W` is a bit set of edges.
pub struct Bitboard<W> {
    /// For each edge, the exclusive or of its two ends, so that either end gives the other.
    ends: Vec<u8>,
    /// The edges at each vertex. A loop is stored as an edge to a new leaf, which plays the same.
    pub incident: Vec<W>,
    /// For each edge, the edges that share an end with it, including itself.
    touching: Vec<W>,
    /// The edges that each player may cut, indexed by [`Player`].
    pub owned: [W; 2],
    /// For each edge, the higher-numbered edges of the same colour that join the same two vertices.
    pub parallels: Vec<W>,
}

/// A position within a [`Bitboard`]: a root vertex that serves as the ground, and a set of edges that stand on it.
///
/// The root is packed into the top byte of the word, and the edges into the other bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Subgraph<W>(W);

impl<W: MachineWord> Subgraph<W> {
    #[inline]
    pub fn new(root: u8, edges: W) -> Self {
        Self(W::from(root) << W::MAX_EDGES | edges)
    }

    #[inline]
    pub fn root(self) -> u8 {
        (self.0 >> W::MAX_EDGES).low_bits() as u8
    }

    #[inline]
    pub fn edges(self) -> W {
        self.0 & (W::bit(W::MAX_EDGES) - W::UNIT)
    }

    #[inline]
    pub fn without(self, edges: W) -> Self {
        Self(self.0 & !edges)
    }

    /// A hash for the transposition table.
    #[inline]
    pub fn hashed(self) -> u64 {
        self.0.hashed()
    }
}

impl<W: MachineWord> Bitboard<W> {
    /// Builds the bitboard, where edge number n of the graph is bit n - 1. Each load is added after the graph's edges,
    /// as the stalk of its value. Returns `None` if an edge is green or the graph does not fit in `W`.
    pub fn new(graph: &Graph, loads: &[Dyadic]) -> Option<Self> {
        let edges = loads.iter().map(Dyadic::stalk_length).fold(graph.edge_count(), u64::saturating_add);
        if edges > W::MAX_EDGES.into() || graph.vertices > W::MAX_EDGES + 1 {
            return None;
        }
        let edges = edges as usize;
        let mut incident = Vec::with_capacity(graph.vertices as usize + edges);
        incident.resize(graph.vertices as usize, W::ZERO);
        let (ends, parallels) = (Vec::with_capacity(edges), Vec::with_capacity(edges));
        let mut board = Self { ends, incident, touching: Vec::new(), owned: [W::ZERO; 2], parallels };
        for run in &graph.runs {
            let owner = run.colour.owner()?;
            // The run's last edge is added separately. If it would be a loop, it goes to a new leaf instead.
            let last_inner = board.add_path(run.from as u8, owner, run.length - 1);
            if last_inner == run.to as u8 {
                board.add_path(last_inner, owner, 1);
            } else {
                board.add_edge(last_inner, run.to as u8, owner);
            }
        }
        for (load, vertex) in loads.iter().zip(0..) {
            load.stalk().into_iter().fold(vertex, |top, (owner, length)| board.add_path(top, owner, length));
        }
        board.touching = vec![W::ZERO; edges];
        for &at_vertex in &board.incident {
            at_vertex.members().for_each(|edge| board.touching[edge as usize] |= at_vertex);
        }
        Some(board)
    }

    /// Adds a path of `length` edges from `foot` through new vertices, and returns its last vertex.
    fn add_path(&mut self, foot: u8, owner: Player, length: u64) -> u8 {
        (0..length).fold(foot, |below, _| {
            let top = self.incident.len() as u8;
            self.incident.push(W::ZERO);
            self.add_edge(below, top, owner);
            top
        })
    }

    /// Adds one edge between two existing vertices.
    fn add_edge(&mut self, from: u8, to: u8, owner: Player) {
        let bit = W::bit(self.ends.len() as u32);
        for twin in (self.at(from) & self.at(to) & self.owned[owner]).members() {
            self.parallels[twin as usize] |= bit;
        }
        self.ends.push(from ^ to);
        self.parallels.push(W::ZERO);
        self.incident[from as usize] |= bit;
        self.incident[to as usize] |= bit;
        self.owned[owner] |= bit;
    }

    /// The edges at a vertex.
    #[inline]
    pub fn at(&self, vertex: u8) -> W {
        self.incident[vertex as usize]
    }

    /// The edges that share an end with `edge`, including itself.
    #[inline]
    pub fn touching(&self, edge: u32) -> W {
        self.touching[edge as usize]
    }

    #[inline]
    pub fn other_end(&self, edge: u32, end: u8) -> u8 {
        self.ends[edge as usize] ^ end
    }

    /// The position on the ground after the edge numbered `cut` is cut, or the whole graph if `cut` is `None`.
    pub fn after(&self, cut: Option<u64>) -> Subgraph<W> {
        let removed = cut.map_or(W::ZERO, |edge| W::bit(edge as u32 - 1));
        Subgraph::new(GROUND as u8, self.standing(GROUND as u8, (self.owned[0] | self.owned[1]) & !removed))
    }

    /// For each edge, how many edges lie between it and the ground, found by breadth-first search.
    pub fn heights(&self) -> Vec<i32> {
        let mut heights = vec![0; self.ends.len()];
        let (mut level, mut seen) = (self.at(GROUND as u8), W::ZERO);
        while !level.is_empty() {
            seen |= level;
            let height = heights[level.lowest_bit() as usize];
            level = level.members().fold(W::ZERO, |next, edge| next | self.touching[edge as usize]) & !seen;
            level.members().for_each(|edge| heights[edge as usize] = height + 1);
        }
        heights
    }

    /// The members of `edges` that have a path within `edges` to `root`.
    #[inline]
    pub fn standing(&self, root: u8, edges: W) -> W {
        self.connected_to(self.at(root) & edges, edges)
    }

    /// Flood fill: `reached`, together with the members of `edges` that have a path within `edges` to it.
    #[inline]
    pub fn connected_to(&self, mut reached: W, edges: W) -> W {
        let mut pending = reached;
        while !pending.is_empty() {
            let new = self.touching[pending.lowest_bit() as usize] & edges & !reached;
            reached |= new;
            // `pending & (pending - 1)` drops the lowest edge, which has just been handled.
            pending = (pending & (pending - W::UNIT)) | new;
        }
        reached
    }
}
