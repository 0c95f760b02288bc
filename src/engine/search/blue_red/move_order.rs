//! Chooses the order in which the search tries cuts.
//!
//! A stable order makes lines of play meet in the table, which saves more than a finely tuned order would. So each edge
//! has a priority that starts from its height and changes slowly.

use super::branches::CandidateCut;
use super::word::MachineWord;

/// The priority that an edge starts with for each edge between it and the ground.
const PER_LEVEL: i32 = 50;
/// The priority that a cut gains for each of the first three edges that fall with it.
const PER_FALLING_EDGE: i32 = 30;
/// Roughly the work of searching one position.
const POSITION_WORK: u64 = 40;

/// The priority of each edge.
pub struct MoveOrder(Vec<i32>);

impl MoveOrder {
    /// The starting order for edges with these heights above the ground.
    pub fn new(heights: &[i32]) -> Self {
        Self(heights.iter().map(|height| height * PER_LEVEL).collect())
    }

    /// The cut with the greatest rank is tried first. `safe` holds the edges that the opponent cannot bring down. Those
    /// can be cut later, so they are tried last.
    #[inline]
    pub fn rank<W: MachineWord>(&self, cut: CandidateCut<W>, safe: W) -> (bool, i32, u8) {
        let priority = self.0[usize::from(cut.edge)] + PER_FALLING_EDGE * i32::from(cut.falling.min(3));
        (!safe.intersects(cut.removed), priority, cut.edge)
    }

    /// Raises the priority of the edge whose cut succeeded, and lowers that of the edge that was tried first and
    /// failed. The step doubles for each tenfold rise in the work that was wasted.
    pub fn promote(&mut self, succeeded: u8, failed: u8, wasted_work: u64) {
        let step = 1 << (1 + wasted_work / POSITION_WORK).ilog10();
        for (edge, step) in [(succeeded, step), (failed, -step)] {
            let priority = &mut self.0[usize::from(edge)];
            // The clamp keeps a very long search from overflowing a priority.
            *priority = (*priority + step).clamp(i32::MIN / 2, i32::MAX / 2);
        }
    }
}
