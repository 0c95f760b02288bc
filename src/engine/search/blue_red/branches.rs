//! Scans a blue-red position one branch at a time. A single pass replaces what hangs from the branch by loads, and
//! finds the cuts that are worth searching.
//!
//! A *bridge* is an edge that lies on no cycle. Each `W` is a bit set of edges, unless it is described as a value.

use super::NullWindowSearch;
use super::bitboard::Subgraph;
use super::load_code::LoadCode;
use super::table::Key;
use super::word::MachineWord;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};

/// The most edges in a part with a cycle that is replaced by its value. A larger one is cheaper to search in place,
/// and so is one that is over two fifths of the position.
const MOST_VALUED_EDGES: u32 = 15;
/// The memory that is charged for an entry in the table of such parts. It allows for the peak while the table grows.
pub const VALUED_PART_BYTES: usize = 256;

/// A value that stands on a vertex, with the player's best cut in it. Values are as the player sees them.
#[derive(Clone, Copy, Default)]
pub struct Load<W> {
    value: W,
    /// The edges that the best cut removes. Empty if the canonical form of the value gives the player no move.
    best_cut: W,
    /// The best cut lowers the value by no more than this.
    loss: W,
}

impl<W: MachineWord> Load<W> {
    /// Adds another load on the same vertex. By the colon principle, only the total matters, and more is better. So
    /// only the cut that loses least needs to be kept.
    #[inline]
    fn add(&mut self, other: Self) {
        self.value += other.value;
        if !other.best_cut.is_empty() && (self.best_cut.is_empty() || other.loss < self.loss) {
            (self.best_cut, self.loss) = (other.best_cut, other.loss);
        }
    }

    /// This load on a bridge. `removed` is the bridge with everything on it.
    #[inline]
    fn on_bridge(self, is_own: bool, removed: W) -> Self {
        let on_edge = |load: W| if is_own { load.on_edge() } else { -(-load).on_edge() };
        let value = on_edge(self.value);
        // A cut above the player's own bridge leaves more than 0, which is what the cut of the bridge leaves.
        match (self.best_cut.is_empty(), is_own) {
            (false, _) => Self { value, best_cut: self.best_cut, loss: value - on_edge(self.value - self.loss) },
            (true, true) => Self { value, best_cut: removed, loss: value },
            (true, false) => Self { value, ..Self::default() },
        }
    }
}

/// What is known of a vertex and everything above it in the depth-first spanning tree.
struct Subtree<W> {
    /// The edges with exactly one end in the subtree.
    leaving: W,
    /// The edges with at least one end in the subtree.
    touched: W,
    /// The load on the vertex itself.
    load: Load<W>,
    /// The loads on the other vertices of the subtree that are not themselves part of a load.
    code: LoadCode,
}

/// The state of the scan of one position.
pub struct Scan<W> {
    player: Player,
    edges: W,
    /// The edges from a vertex that has been reached, the root included, to a vertex that has not.
    frontier: W,
    /// The edges that have been replaced by loads.
    replaced: W,
    /// The bridges that have not.
    bridges: W,
}

/// A part that meets the rest of the position only at the root, which serves as the ground.
pub enum Branch<W> {
    /// The branch's edges, and its value to the player.
    Valued(W, W),
    /// The edges of a branch that needs a search, and a key that it shares with those that differ only inside loads.
    Unvalued(W, Option<Key<W>>),
}

/// A cut that is worth searching.
#[derive(Clone, Copy)]
pub struct CandidateCut<W> {
    /// The edge that is cut.
    pub edge: u8,
    /// The number of edges that fall with it.
    pub falling: u8,
    /// The cut edge, and all the edges that fall with it.
    pub removed: W,
}

impl<W: MachineWord> CandidateCut<W> {
    /// The cut that removes these edges. Only the order of the search depends on which of `own` it is taken to be.
    #[inline]
    fn new(removed: W, own: W) -> Self {
        Self { edge: (removed & own).lowest_bit() as u8, falling: removed.count() as u8 - 1, removed }
    }
}

impl<W: MachineWord> NullWindowSearch<W> {
    /// Scans the branch of `part` that holds the lowest-numbered edge at the root.
    ///
    /// Unless the branch is valued, this adds some of the player's cuts to `self.cuts`. A best cut is always among
    /// them.
    pub(super) fn scan_branch(
        &mut self,
        player: Player,
        part: Subgraph<W>,
        budget: &mut Budget,
    ) -> BudgetResult<Branch<W>> {
        let (root, edges, own) = (part.root(), part.edges(), self.board.owned[player]);
        let frontier = self.board.at(root) & edges;
        let scan = &mut Scan { player, edges, frontier, replaced: W::ZERO, bridges: W::ZERO };
        let foot = frontier.lowest_bit();
        let subtree = self.scan_subtree(scan, self.board.other_end(foot, root), budget)?;
        let core = subtree.touched & !scan.replaced;
        if core == W::bit(foot) {
            let load = subtree.load.on_bridge(own.intersects(core), subtree.touched);
            return Ok(Branch::Valued(subtree.touched, load.value));
        }
        let code = self.keep_vertex(player, &subtree);
        // Every cut on a cycle is a candidate. Parallel edges of one colour are interchangeable, so one is kept.
        for edge in (own & core & !scan.bridges).members() {
            if !self.board.parallels[edge as usize].intersects(edges) {
                self.cuts.push(CandidateCut { edge: edge as u8, falling: 0, removed: W::bit(edge) });
            }
        }
        let key =
            code.bits().filter(|_| core != subtree.touched).map(|loads| Key { part: Subgraph::new(root, core), loads });
        Ok(Branch::Unvalued(subtree.touched, key))
    }

    /// Searches depth first from a vertex that has just been reached.
    fn scan_subtree(&mut self, scan: &mut Scan<W>, vertex: u8, budget: &mut Budget) -> BudgetResult<Subtree<W>> {
        let (at, own) = (self.board.at(vertex) & scan.edges, self.board.owned[scan.player]);
        // The vertex's edges to the tree leave the frontier, and its other edges join it.
        scan.frontier ^= at;
        let mut subtree = Subtree { leaving: at, touched: at, load: Load::default(), code: LoadCode::EMPTY };
        while at.intersects(scan.frontier) {
            let (edge, first_cut) = ((at & scan.frontier).lowest_bit(), self.cuts.len());
            let (bit, top) = (W::bit(edge), self.board.other_end(edge, vertex));
            // Leaves are common enough to be worth a short cut.
            if self.board.at(top) & scan.edges == bit {
                subtree.load.add(Load::default().on_bridge(own.intersects(bit), bit));
                subtree.leaving ^= bit;
                scan.frontier ^= bit;
                scan.replaced |= bit;
                continue;
            }
            let child = self.scan_subtree(scan, top, budget)?;
            // An edge with both ends in the subtree is added twice, and so cancels out.
            subtree.leaving ^= child.leaving;
            subtree.touched |= child.touched;
            let hangs_here = !child.leaving.intersects(!at);
            if hangs_here && child.touched & !scan.replaced == bit {
                subtree.load.add(child.load.on_bridge(own.intersects(bit), child.touched));
                scan.replaced |= bit;
            } else if hangs_here && child.touched.count() <= MOST_VALUED_EDGES.min(2 * scan.edges.count() / 5) {
                self.cuts.truncate(first_cut);
                subtree.load.add(self.valued_part(scan.player, Subgraph::new(vertex, child.touched), budget)?);
                scan.replaced |= child.touched;
            } else {
                subtree.code = subtree.code.followed_by(self.keep_vertex(scan.player, &child));
                if child.leaving == bit {
                    scan.bridges |= bit;
                    // A bridge with another of the player's edges above it is never the best cut. The player could cut
                    // that edge and then the bridge, and each cut makes a number worse for the player who cuts.
                    if child.touched & own & !scan.replaced == bit && self.cuts.len() == first_cut {
                        self.cuts.push(CandidateCut::new(child.touched, own));
                    }
                }
            }
        }
        Ok(subtree)
    }

    /// Makes the best cut in a vertex's load a candidate, and returns the code of the subtree's loads.
    #[inline]
    fn keep_vertex(&mut self, player: Player, subtree: &Subtree<W>) -> LoadCode {
        let Load { value, best_cut, .. } = subtree.load;
        if !best_cut.is_empty() {
            self.cuts.push(CandidateCut::new(best_cut, self.board.owned[player]));
        }
        subtree.code.followed_by(LoadCode::of(if player == Player::Left { value } else { -value }))
    }

    /// The value of a small part, and a cut that leaves at least the player's option in the value's canonical form.
    fn valued_part(&mut self, player: Player, part: Subgraph<W>, budget: &mut Budget) -> BudgetResult<Load<W>> {
        if let Some(&known) = self.valued_parts[player].get(&part) {
            return Ok(known);
        }
        let mut load = Load { value: self.value(player, part, budget)?, ..Load::default() };
        if let Some(option) = (-load.value).right_option().map(|option| -option) {
            for edge in Vec::from_iter((part.edges() & self.board.owned[player]).members()).into_iter().rev() {
                let rest = self.board.standing(part.root(), part.edges() ^ W::bit(edge));
                if self.reaches(player, Subgraph::new(part.root(), rest), option, budget)? {
                    (load.best_cut, load.loss) = (part.edges() ^ rest, load.value - option);
                    break;
                }
            }
        }
        if budget.reserve(VALUED_PART_BYTES).is_ok() {
            self.valued_parts[player].insert(part, load);
        }
        Ok(load)
    }
}
