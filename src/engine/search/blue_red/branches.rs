//! Scans a blue-red position one branch at a time. A single pass finds the branch's edges, its value if it is a tree,
//! and otherwise the cuts that are worth searching.
//!
//! A *bridge* is an edge that lies on no cycle. Each `W` is a bit set of edges, unless it is described as a value.

use super::bitboard::{Bitboard, Subgraph};
use super::word::MachineWord;
use crate::game::Player;

/// Reusable scratch space for scanning branches.
pub struct BranchScanner<W> {
    /// The summary of each vertex's subtree in the current spanning tree.
    vertices: Vec<SubtreeSummary<W>>,
    /// The branch's vertices other than the root, in breadth-first order.
    order: Vec<u8>,
}

/// What is known of a vertex and everything above it in the spanning tree. Values are as the player sees them.
#[derive(Clone, Copy, Default)]
struct SubtreeSummary<W> {
    /// The edge that leads from the vertex down to its parent.
    parent_edge: u8,
    /// The edges with exactly one end in the subtree.
    leaving: W,
    /// The edges with at least one end in the subtree.
    touched: W,
    /// The total value of the trees that stand on the vertex, as a fixed-point number.
    load: W,
    /// The edges that the player's best cut in those trees removes. Empty if the player has no cut there.
    best_cut: W,
    /// How much the best cut lowers the value `load`, as a fixed-point number.
    loss: W,
}

/// A part that meets the rest of the position only at the root, which serves as the ground.
pub struct Branch<W> {
    pub edges: W,
    /// The branch's value to the player, as a fixed-point number. `None` if the branch has a cycle.
    pub value: Option<W>,
}

/// A cut that is worth searching.
#[derive(Clone, Copy)]
pub struct CandidateCut<W> {
    /// The edge that is cut.
    pub edge: u8,
    /// The cut edge, and all the edges that fall with it.
    pub removed: W,
}

impl<W: MachineWord> BranchScanner<W> {
    pub fn new(board: &Bitboard<W>) -> Self {
        let vertices = board.incident.len();
        Self { vertices: vec![SubtreeSummary::default(); vertices], order: Vec::with_capacity(vertices) }
    }

    /// Scans the branch of `part` that holds the lowest-numbered edge at the root.
    ///
    /// Unless the branch is a tree, this adds some of the player's cuts to `cuts`. A best cut is always among them.
    pub fn scan_branch(
        &mut self,
        board: &Bitboard<W>,
        part: Subgraph<W>,
        player: Player,
        cuts: &mut Vec<CandidateCut<W>>,
    ) -> Branch<W> {
        let edges = self.build_spanning_tree(board, part);
        let own = board.owned[player] & edges;
        let (mut bridges, mut value) = (W::ZERO, None);
        // Of the edges that a candidate removes, only the cut edge is the player's own.
        let mut add_candidate =
            |removed: W| cuts.push(CandidateCut { edge: (removed & own).lowest_bit() as u8, removed });
        // In this order, each subtree is summarised before its parent.
        for &vertex in self.order.iter().rev() {
            let SubtreeSummary { parent_edge, leaving, touched, load, mut best_cut, loss } =
                self.vertices[vertex as usize];
            let (parent_edge_bit, below) = (W::bit(parent_edge.into()), board.other_end(parent_edge.into(), vertex));
            let (is_bridge, is_own) = (leaving == parent_edge_bit, own.intersects(parent_edge_bit));
            if is_bridge {
                bridges |= parent_edge_bit;
            }
            let parent = &mut self.vertices[below as usize];
            // An edge with both ends in the parent's subtree is added twice, and so cancels out.
            parent.leaving ^= leaving;
            parent.touched |= touched;
            // A bridge with another of the player's edges above it is never the best cut. The player could cut that
            // edge and then the bridge, and each cut makes a number worse for the player who cuts.
            let is_topmost = is_bridge && touched & own == parent_edge_bit;
            // If the subtree touches a cycle, it cannot be valued as a tree, so its cuts must be searched.
            if touched.intersects(!bridges) {
                if !best_cut.is_empty() {
                    add_candidate(best_cut);
                }
                if is_topmost {
                    add_candidate(touched);
                }
                continue;
            }
            // By the colon principle, only the value of what stands on a vertex matters, and more is better. So among
            // the cuts in the trees on one vertex, only the cut that loses least needs to be kept.
            let on_parent_edge = |load: W| if is_own { load.on_edge() } else { -(-load).on_edge() };
            let tree_value = on_parent_edge(load);
            let mut lost = tree_value;
            if is_topmost {
                best_cut = touched;
            } else if !best_cut.is_empty() {
                lost = tree_value - on_parent_edge(load - loss);
            }
            if below == part.root() {
                value = Some(tree_value);
            }
            parent.load += tree_value;
            if !best_cut.is_empty() && (parent.best_cut.is_empty() || lost < parent.loss) {
                (parent.best_cut, parent.loss) = (best_cut, lost);
            }
        }
        // Every cut on a cycle is a candidate. Parallel edges of one colour are interchangeable, so one is kept.
        (own & !bridges)
            .members()
            .filter(|&edge| !board.parallels[edge as usize].intersects(edges))
            .map(W::bit)
            .for_each(add_candidate);
        Branch { edges, value }
    }

    /// Builds a breadth-first spanning tree of the branch from the root, and returns the branch's edges.
    fn build_spanning_tree(&mut self, board: &Bitboard<W>, part: Subgraph<W>) -> W {
        let (root, edges) = (part.root(), part.edges());
        self.order.clear();
        self.vertices[root as usize] = SubtreeSummary::default();
        // The frontier is the edges from a vertex in the tree, the root included, to a vertex outside it.
        let mut frontier = board.at(root) & edges;
        let (mut from, mut child_edges, mut next) = (root, W::bit(frontier.lowest_bit()), 0);
        let mut branch = W::ZERO;
        loop {
            while !child_edges.is_empty() {
                let parent_edge = child_edges.lowest_bit();
                let vertex = board.other_end(parent_edge, from);
                let at = board.at(vertex) & edges;
                self.vertices[vertex as usize] = SubtreeSummary {
                    parent_edge: parent_edge as u8,
                    leaving: at,
                    touched: at,
                    ..SubtreeSummary::default()
                };
                self.order.push(vertex);
                // The new vertex's edges to the tree leave the frontier, and its other edges join it.
                frontier ^= at;
                child_edges &= frontier;
                branch |= at;
            }
            let Some(&vertex) = self.order.get(next) else {
                return branch;
            };
            (from, child_edges, next) = (vertex, board.at(vertex) & frontier, next + 1);
        }
    }
}
