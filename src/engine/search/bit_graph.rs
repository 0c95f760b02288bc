//! A graph of up to 128 edges, for searches that hold each set of standing edges as a bit mask.

use crate::game::{Colour, Player};
use crate::position::{GROUND, Graph};

/// A set of edges. Edge number `n` is bit `n - 1`.
pub type EdgeBits = u128;

/// A graph whose runs have been split into single edges.
pub struct BitGraph {
    /// For each edge, the exclusive or of its two ends. Applying it to either end gives the other.
    ends: Vec<u8>,
    /// For each vertex, the edges that meet it.
    meeting: Vec<EdgeBits>,
    /// The edges that join a vertex to itself.
    loops: EdgeBits,
    /// The edges of each colour, in the order of [`Colour::ALL`].
    colours: [EdgeBits; 3],
    /// The spanning tree of the latest [`BitGraph::first_part`], which is kept here to save allocating it.
    tree: Vec<TreeVertex>,
}

/// A vertex of a breadth-first spanning tree.
#[derive(Clone, Copy)]
struct TreeVertex {
    /// The edges that leave the vertex's subtree. This is the exclusive or of the edges that meet its vertices.
    leaving: EdgeBits,
    /// The normal-play nimber of what stands on the vertex, with every edge taken as green.
    nimber: u32,
    vertex: u8,
    /// The index of the tree edge that leads here.
    edge: u8,
    /// The place of the parent in the tree.
    parent: u8,
}

/// A connected piece of a position, which meets the rest only at the ground.
#[derive(Clone, Copy)]
pub struct BitPart {
    pub edges: EdgeBits,
    /// The edges whose cut makes other edges fall.
    pub supports: EdgeBits,
    /// The part's value in normal play, if all its edges are green.
    pub nimber: u32,
}

impl BitGraph {
    /// Returns `None` if the graph has too many edges.
    pub fn new(graph: &Graph) -> Option<Self> {
        if graph.edge_count() > u64::from(EdgeBits::BITS) {
            return None;
        }
        let (graph, _) = graph.extract(&(0..graph.runs.len() as u32).collect::<Vec<_>>(), GROUND);
        let meeting = vec![0; graph.vertices as usize];
        let mut bits = Self { ends: Vec::new(), meeting, loops: 0, colours: [0; 3], tree: Vec::new() };
        for run in &graph.runs {
            let mut from = run.from as usize;
            for place in 1..=run.length {
                let to = if place == run.length { run.to as usize } else { bits.meeting.len() };
                bits.meeting.resize(bits.meeting.len().max(to + 1), 0);
                let edge = 1 << bits.ends.len();
                bits.ends.push(u8::try_from(from ^ to).ok()?);
                bits.meeting[from] |= edge;
                bits.meeting[to] |= edge;
                bits.loops |= if from == to { edge } else { 0 };
                bits.colours[run.colour as usize] |= edge;
                from = to;
            }
        }
        (bits.meeting.len() <= usize::from(u8::MAX)).then_some(bits)
    }

    /// Every edge that has a path to the ground.
    pub fn all(&self) -> EdgeBits {
        self.standing(self.colours[0] | self.colours[1] | self.colours[2])
    }

    pub fn of_colour(&self, colour: Colour) -> EdgeBits {
        self.colours[colour as usize]
    }

    /// The edges that are green or of the player's own colour.
    pub fn cuttable(&self, player: Player) -> EdgeBits {
        self.of_colour(player.colour()) | self.of_colour(Colour::Green)
    }

    /// The edges that touch the ground.
    pub fn grounded(&self) -> EdgeBits {
        self.meeting[GROUND as usize]
    }

    /// For each edge, the edges that share an end with it.
    pub fn neighbours(&self) -> Vec<EdgeBits> {
        let around = |edge: usize| {
            self.meeting.iter().filter(|&meeting| meeting >> edge & 1 == 1).fold(0, |all, meeting| all | meeting)
        };
        (0..self.ends.len()).map(around).collect()
    }

    /// The edges of the set that have a path to the ground within it.
    pub fn standing(&self, edges: EdgeBits) -> EdgeBits {
        let (mut standing, mut pending) = (0, smallvec::SmallVec::<[u8; 64]>::from_slice(&[GROUND as u8]));
        while let Some(vertex) = pending.pop() {
            let new = self.meeting[usize::from(vertex)] & edges & !standing;
            standing |= new;
            pending.extend(each_edge(new).map(|edge| self.ends[edge] ^ vertex));
        }
        standing
    }

    /// The part that holds the set's first edge on the ground. The set must not be empty, and must all be standing.
    pub fn first_part(&mut self, edges: EdgeBits) -> BitPart {
        let foot = (edges & self.grounded()).trailing_zeros() as usize;
        if self.loops >> foot & 1 == 1 {
            return BitPart { edges: 1 << foot, supports: 0, nimber: 1 };
        }
        self.tree.clear();
        self.tree.push(TreeVertex { leaving: 0, nimber: 0, vertex: self.ends[foot], edge: foot as u8, parent: 0 });
        let mut is_reached = [false; 256];
        is_reached[GROUND as usize] = true;
        is_reached[usize::from(self.ends[foot])] = true;
        let (mut part, mut leaves, mut next): (EdgeBits, EdgeBits, usize) = (1 << foot, 0, 0);
        while let Some(&TreeVertex { vertex, edge, .. }) = self.tree.get(next) {
            let meeting = self.meeting[usize::from(vertex)] & edges;
            leaves |= if meeting == 1 << edge { meeting } else { 0 };
            self.tree[next].leaving = meeting & !self.loops;
            for edge in each_edge(meeting & !part) {
                let other = self.ends[edge] ^ vertex;
                if std::mem::replace(&mut is_reached[usize::from(other)], true) {
                    // The edge closes a cycle, so fusion turns it into a loop.
                    self.tree[next].nimber ^= 1;
                } else {
                    let (edge, parent) = (edge as u8, next as u8);
                    self.tree.push(TreeVertex { leaving: 0, nimber: 0, vertex: other, edge, parent });
                }
            }
            part |= meeting;
            next += 1;
        }
        // Children come after their parents, so this adds up each subtree. The first vertex is the last to be seen.
        let (mut bridges, mut carried) = (0, 0);
        for place in (0..self.tree.len()).rev() {
            let TreeVertex { leaving, nimber, edge, parent, .. } = self.tree[place];
            let is_bridge = leaving == 1 << edge;
            bridges |= if is_bridge { leaving } else { 0 };
            carried = if is_bridge { nimber + 1 } else { nimber ^ 1 };
            let parent = &mut self.tree[usize::from(parent)];
            parent.leaving ^= leaving;
            parent.nimber ^= carried;
        }
        BitPart { edges: part, supports: bridges & !leaves, nimber: carried }
    }
}

/// The indices of the edges in a set, in ascending order.
#[inline]
pub fn each_edge(mut edges: EdgeBits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let edge = (edges != 0).then(|| edges.trailing_zeros() as usize)?;
        edges &= edges - 1;
        Some(edge)
    })
}
