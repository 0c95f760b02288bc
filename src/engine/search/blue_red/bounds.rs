//! Bounds a blue-red position by simpler ones.
//!
//! Every cut makes a number strictly worse for the player who cuts. So a position is worth more to a player than what
//! is left after any series of that player's cuts.

use super::NullWindowSearch;
use super::bitboard::{Bitboard, Subgraph};
use super::table::LowerBounds;
use super::word::MachineWord;
use crate::game::Player;
use crate::support::{Budget, BudgetResult};

/// The least number of edges by which a lower part must be smaller than its position.
const LEAST_FEWER_EDGES: u32 = 5;

/// The *lower parts* of a position are what is left if a player cuts all their edges above some height.
pub struct LowerParts<W> {
    /// For each height, the edges that are no higher.
    up_to_height: Vec<W>,
    /// A lower part is tried only if it has at least this many edges fewer than the position. It is harder to prove
    /// something of, so it must be far smaller: by a level and a half.
    fewer_edges: u32,
}

impl<W: MachineWord> LowerParts<W> {
    /// The lower parts of a position whose edges have these heights above the ground.
    pub fn new(heights: &[i32]) -> Self {
        let up_to = |most: i32| {
            heights
                .iter()
                .zip(0..)
                .filter(|(height, _)| **height <= most)
                .fold(W::ZERO, |set, (_, edge)| set | W::bit(edge))
        };
        let top = heights.iter().copied().max().unwrap_or(0);
        let fewer_edges = (3 * heights.len() as u32 / (2 * top.max(1) as u32)).max(LEAST_FEWER_EDGES);
        Self { up_to_height: (0..top).map(up_to).collect(), fewer_edges }
    }
}

impl<W: MachineWord> NullWindowSearch<W> {
    /// Whether a lower part is found to be worth at least `x` to the player, so that `part` is worth more than `x`.
    ///
    /// High edges often matter little, and many positions share their lower parts. In a tall block that saves
    /// most of the search.
    pub(super) fn lower_part_reaches(
        &mut self,
        player: Player,
        part: Subgraph<W>,
        x: W,
        budget: &mut Budget,
    ) -> BudgetResult<bool> {
        let (size, mut previous) = (part.edges().count(), part.edges());
        for height in 0..self.lower_parts.up_to_height.len() {
            budget.charge(2)?;
            let kept = self.lower_parts.up_to_height[height] | self.board.owned[player.opponent()];
            let edges = self.board.standing(part.root(), part.edges() & kept);
            if edges.count() + self.lower_parts.fewer_edges > size {
                break;
            }
            let is_new = std::mem::replace(&mut previous, edges) != edges;
            if is_new && self.reaches(player, Subgraph::new(part.root(), edges), x, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl<W: MachineWord> Bitboard<W> {
    /// A lower bound on what `part` is worth to each player, found by counting moves.
    ///
    /// An edge is *safe* if its owner's edges join it to the ground. If the player cuts all their edges, only the
    /// opponent's safe edges are left. If the player keeps the safe ones, those can be cut from the top down whatever
    /// the opponent does, and the opponent has at most one move for each edge that is left.
    #[inline]
    pub fn counting_bounds(&self, part: Subgraph<W>) -> LowerBounds<W> {
        let owned = [part.edges() & self.owned[0], part.edges() & self.owned[1]];
        let safe = [self.standing(part.root(), owned[0]), self.standing(part.root(), owned[1])];
        let bound = |player: Player| {
            let (own, opponent) = (safe[player], player.opponent());
            // `W::from(1)` is one unit, the least positive number, and not the number 1.
            let bare = W::from(u8::from(!owned[player].is_empty())) - W::whole(safe[opponent].count());
            let carried = self.connected_to(own | safe[opponent], own | owned[opponent]) ^ own;
            bare.max(W::whole(own.count()) - W::whole(carried.count()) + W::from(u8::from(own != owned[player])))
        };
        [bound(Player::Left), bound(Player::Right)]
    }
}
