//! One block and its loads, with every edge as a bit.

use super::word::Word;
use crate::game::Player;
use crate::position::{GROUND, Graph};
use crate::value::Dyadic;

pub struct Board<W> {
    /// For each edge, the exclusive or of its two ends.
    ends: Vec<u8>,
    /// The edges at each vertex. A loop is drawn as a leaf, which plays the same.
    pub incident: Vec<W>,
    /// For each edge, those that share an end with it.
    touching: Vec<W>,
    pub owned: [W; 2],
    /// For each edge, the later ones of its colour that join the same two vertices.
    pub twins: Vec<W>,
}

/// Some edges of a board, all with a path to the vertex that serves as their ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part<W>(W);

impl<W: Word> Part<W> {
    #[inline]
    pub fn new(root: u8, edges: W) -> Self {
        Self(W::from(root) << W::EDGES | edges)
    }

    #[inline]
    pub fn root(self) -> u8 {
        (self.0 >> W::EDGES).low_bits() as u8
    }

    #[inline]
    pub fn edges(self) -> W {
        self.0 & (W::bit(W::EDGES) - W::UNIT)
    }

    #[inline]
    pub fn without(self, edges: W) -> Self {
        Self(self.0 & !edges)
    }

    #[inline]
    pub fn scrambled(self) -> u64 {
        self.0.scrambled()
    }
}

impl<W: Word> Board<W> {
    /// Edge n of the graph is bit n - 1. Each load follows as the stalk of its value.
    pub fn new(graph: &Graph, loads: &[Dyadic]) -> Option<Self> {
        let edges = loads.iter().map(Dyadic::stalk_length).fold(graph.edges(), u64::saturating_add);
        if edges > W::EDGES.into() || graph.vertices > W::EDGES + 1 {
            return None;
        }
        let edges = edges as usize;
        let mut incident = Vec::with_capacity(graph.vertices as usize + edges);
        incident.resize(graph.vertices as usize, W::ZERO);
        let (ends, twins) = (Vec::with_capacity(edges), Vec::with_capacity(edges));
        let mut board = Self { ends, incident, touching: Vec::new(), owned: [W::ZERO; 2], twins };
        for run in &graph.runs {
            let owner = run.colour.owner()?;
            let last = board.grow(run.from as u8, owner, run.length - 1);
            if last == run.to as u8 {
                board.grow(last, owner, 1);
            } else {
                board.join(last, run.to as u8, owner);
            }
        }
        for (load, vertex) in loads.iter().zip(0..) {
            load.stalk().into_iter().fold(vertex, |top, (owner, length)| board.grow(top, owner, length));
        }
        board.touching = vec![W::ZERO; edges];
        for &meeting in &board.incident {
            meeting.members().for_each(|edge| board.touching[edge as usize] |= meeting);
        }
        Some(board)
    }

    /// Adds a path to a new vertex, and returns its top.
    fn grow(&mut self, foot: u8, owner: Player, length: u64) -> u8 {
        (0..length).fold(foot, |below, _| {
            let top = self.incident.len() as u8;
            self.incident.push(W::ZERO);
            self.join(below, top, owner);
            top
        })
    }

    fn join(&mut self, from: u8, to: u8, owner: Player) {
        let bit = W::bit(self.ends.len() as u32);
        for twin in (self.at(from) & self.at(to) & self.owned[owner]).members() {
            self.twins[twin as usize] |= bit;
        }
        self.ends.push(from ^ to);
        self.twins.push(W::ZERO);
        self.incident[from as usize] |= bit;
        self.incident[to as usize] |= bit;
        self.owned[owner] |= bit;
    }

    #[inline]
    pub fn at(&self, vertex: u8) -> W {
        self.incident[vertex as usize]
    }

    #[inline]
    pub fn touching(&self, edge: u32) -> W {
        self.touching[edge as usize]
    }

    #[inline]
    pub fn other_end(&self, edge: u32, end: u8) -> u8 {
        self.ends[edge as usize] ^ end
    }

    /// What stands after a cut of the graph's edge with this number, if any.
    pub fn after(&self, cut: Option<u64>) -> Part<W> {
        let gone = cut.map_or(W::ZERO, |edge| W::bit(edge as u32 - 1));
        Part::new(GROUND as u8, self.standing(GROUND as u8, (self.owned[0] | self.owned[1]) & !gone))
    }

    /// For each edge, how many edges lie between it and the ground.
    pub fn heights(&self) -> Vec<i32> {
        let mut heights = vec![0; self.ends.len()];
        let (mut storey, mut seen) = (self.at(GROUND as u8), W::ZERO);
        while !storey.is_empty() {
            seen |= storey;
            let height = heights[storey.first() as usize];
            storey = storey.members().fold(W::ZERO, |next, edge| next | self.touching[edge as usize]) & !seen;
            storey.members().for_each(|edge| heights[edge as usize] = height + 1);
        }
        heights
    }

    /// Those of `edges` that have a path among them to `root`.
    #[inline]
    pub fn standing(&self, root: u8, edges: W) -> W {
        self.joined(self.at(root) & edges, edges)
    }

    /// Those of `edges` that have a path among them to one of `reached`.
    #[inline]
    pub fn joined(&self, mut reached: W, edges: W) -> W {
        let mut pending = reached;
        while !pending.is_empty() {
            let new = self.touching[pending.first() as usize] & edges & !reached;
            reached |= new;
            pending = (pending & (pending - W::UNIT)) | new;
        }
        reached
    }
}
