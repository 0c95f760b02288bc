//! One pass over a position: its branches at the ground, the values of its trees, and the cuts worth trying.

use super::board::{Board, Part};
use super::word::Word;
use crate::game::Player;

/// Scratch space, one entry for each vertex.
pub struct Survey<W> {
    vertices: Vec<Summary<W>>,
    order: Vec<u8>,
}

/// A vertex together with all that is above it in a spanning tree.
#[derive(Clone, Copy, Default)]
struct Summary<W> {
    /// The edge that leads down from the vertex.
    stem: u8,
    /// Edges with exactly one end here.
    leaving: W,
    /// Edges with an end here.
    touched: W,
    /// The sum of the trees that stand on the vertex.
    load: W,
    /// The best cut in those trees, as the edges that go (none if there is no cut) and the value lost.
    best: W,
    loss: W,
}

/// A part that meets the rest of the position only at the ground.
pub struct Branch<W> {
    pub edges: W,
    /// What it is worth to the player, if it is a tree.
    pub value: Option<W>,
}

/// A cut, as the edge and all the edges that go with it.
#[derive(Clone, Copy)]
pub struct Cut<W> {
    pub edge: u8,
    pub gone: W,
}

impl<W: Word> Survey<W> {
    pub fn new(board: &Board<W>) -> Self {
        let vertices = board.incident.len();
        Self { vertices: vec![Summary::default(); vertices], order: Vec::with_capacity(vertices) }
    }

    /// The branch that holds the first edge at the root. Unless it is a tree, a set of
    /// `player`'s cuts in it that includes a best one is added to `cuts`.
    pub fn branch(&mut self, board: &Board<W>, part: Part<W>, player: Player, cuts: &mut Vec<Cut<W>>) -> Branch<W> {
        let edges = self.span(board, part);
        let own = board.owned[player] & edges;
        let (mut bridges, mut value) = (W::ZERO, None);
        let mut offer = |gone: W| cuts.push(Cut { edge: (gone & own).first() as u8, gone });
        for &vertex in self.order.iter().rev() {
            let Summary { stem, leaving, touched, load, mut best, loss } = self.vertices[vertex as usize];
            let (stem_bit, below) = (W::bit(stem.into()), board.other_end(stem.into(), vertex));
            let (is_bridge, is_own) = (leaving == stem_bit, own.meets(stem_bit));
            if is_bridge {
                bridges |= stem_bit;
            }
            let parent = &mut self.vertices[below as usize];
            parent.leaving ^= leaving;
            parent.touched |= touched;
            // A bridge with another of the player's edges above it is never the best cut: she could
            // cut that edge and then the bridge, and each cut of hers makes a number worse for her.
            let is_topmost = is_bridge && touched & own == stem_bit;
            if touched.meets(!bridges) {
                if !best.is_empty() {
                    offer(best);
                }
                if is_topmost {
                    offer(touched);
                }
                continue;
            }
            // The colon principle: only the value of what stands on a vertex matters, and more is
            // better. So of all the cuts in the trees on one vertex, the one that loses least is enough.
            let on_stem = |load: W| if is_own { load.on_edge() } else { -(-load).on_edge() };
            let split_value = on_stem(load);
            let mut lost = split_value;
            if is_topmost {
                best = touched;
            } else if !best.is_empty() {
                lost = split_value - on_stem(load - loss);
            }
            if below == part.root() {
                value = Some(split_value);
            }
            parent.load += split_value;
            if !best.is_empty() && (parent.best.is_empty() || lost < parent.loss) {
                (parent.best, parent.loss) = (best, lost);
            }
        }
        // Parallel edges of one colour are interchangeable.
        (own & !bridges).members().filter(|&edge| !board.twins[edge as usize].meets(edges)).map(W::bit).for_each(offer);
        Branch { edges, value }
    }

    /// Grows a spanning tree of the branch from the root, and returns the branch's edges.
    fn span(&mut self, board: &Board<W>, part: Part<W>) -> W {
        let (root, edges) = (part.root(), part.edges());
        self.order.clear();
        self.vertices[root as usize] = Summary::default();
        // The edges from a vertex in the tree to one that is not, the root counting as in it.
        let mut open = board.at(root) & edges;
        let (mut from, mut stems, mut next) = (root, W::bit(open.first()), 0);
        let mut branch = W::ZERO;
        loop {
            while !stems.is_empty() {
                let stem = stems.first();
                let vertex = board.other_end(stem, from);
                let at = board.at(vertex) & edges;
                self.vertices[vertex as usize] =
                    Summary { stem: stem as u8, leaving: at, touched: at, ..Summary::default() };
                self.order.push(vertex);
                open ^= at;
                stems &= open;
                branch |= at;
            }
            let Some(&vertex) = self.order.get(next) else {
                return branch;
            };
            (from, stems, next) = (vertex, board.at(vertex) & open, next + 1);
        }
    }
}
