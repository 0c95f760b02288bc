//! The transposition table of the blue-red search, which holds the bounds proved so far for each position.

use super::bitboard::Subgraph;
use super::word::MachineWord;
use crate::game::Player;
use crate::support::{Budget, limits};

/// The number of home slots that the table first allocates.
const INITIAL_SLOTS: usize = 64;
/// The limit on the table's size. While the table grows, it must fit in a job's memory beside its half-size
/// predecessor: 5/8 + 5/16 is just under 1.
const MOST_BYTES: usize = limits::JOB_MEMORY / 8 * 5;
/// How many consecutive slots, starting at its home slot, may hold a position.
const PROBE_LENGTH: usize = 4;

/// The least that a position is worth to each player, from that player's point of view. Indexed by [`Player`].
///
/// Each `W` is a fixed-point number. Right's bound, negated, is an upper bound for Left.
pub type LowerBounds<W> = [W; 2];

/// A position and its bounds. The default value marks a free slot.
#[derive(Clone, Copy, Default)]
struct TableSlot<W> {
    part: Subgraph<W>,
    bounds: LowerBounds<W>,
}

/// A hash table with bounded linear probing. It doubles in size up to a limit. When all the slots for a position are
/// full, the position with the fewest edges is evicted.
#[derive(Default)]
pub struct TranspositionTable<W> {
    slots: Vec<TableSlot<W>>,
    /// The number of slots that a hash can select. [`PROBE_LENGTH`] more slots follow them, so probes never wrap.
    home_slots: usize,
    /// The number of insertions since the last attempt to grow, including the entries copied by that attempt.
    insertions: usize,
}

impl<W: MachineWord> TranspositionTable<W> {
    /// The bounds stored for `part`, if there are any.
    #[inline]
    pub fn get(&self, part: Subgraph<W>) -> Option<LowerBounds<W>> {
        let home = self.home(part);
        let slot =
            self.slots.get(home..home + PROBE_LENGTH)?.iter().find(|slot| slot.part == part || slot.is_free())?;
        (!slot.is_free()).then_some(slot.bounds)
    }

    /// Records that `part`, which must have an edge, is worth at least `bound` to `player`.
    #[inline]
    pub fn raise_bound(&mut self, part: Subgraph<W>, player: Player, bound: W, budget: &mut Budget) {
        // The table grows when it is half full, so that evictions stay rare.
        if self.insertions * 2 >= self.home_slots {
            self.grow(budget);
        }
        if let Some(slot) = self.slot_for(part) {
            slot.bounds[player] = slot.bounds[player].max(bound);
        }
    }

    /// What `part` is worth to `player`, if its bounds have met.
    #[inline]
    pub fn value(&self, part: Subgraph<W>, player: Player) -> Option<W> {
        self.get(part).filter(|bounds| bounds[0] == -bounds[1]).map(|bounds| bounds[player])
    }

    /// Records that `part` is worth exactly `value` to `player`.
    pub fn store_value(&mut self, part: Subgraph<W>, player: Player, value: W, budget: &mut Budget) {
        self.raise_bound(part, player, value, budget);
        self.raise_bound(part, player.opponent(), -value, budget);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    /// The first slot in which to look for `part`.
    #[inline]
    fn home(&self, part: Subgraph<W>) -> usize {
        // The top 32 bits of the hash, read as a fraction of 1, are scaled to `0..home_slots`. This avoids a division.
        (((part.hashed() >> 32) * self.home_slots as u64) >> 32) as usize
    }

    /// The slot that holds `part`, which is inserted if it is absent. `None` if the table has no slots.
    #[inline]
    fn slot_for(&mut self, part: Subgraph<W>) -> Option<&mut TableSlot<W>> {
        let home = self.home(part);
        let near = self.slots.get_mut(home..home + PROBE_LENGTH)?;
        let slot = match near.iter().position(|slot| slot.part == part || slot.is_free()) {
            Some(place) => &mut near[place],
            None => near.iter_mut().min_by_key(|slot| slot.part.edges().count())?,
        };
        if slot.part != part {
            // No position is worth less than this to either player.
            *slot = TableSlot { part, bounds: [-W::whole(W::MAX_EDGES); 2] };
            self.insertions += 1;
        }
        Some(slot)
    }

    /// Doubles the table. If there is not enough memory, the table keeps its present size.
    #[cold]
    fn grow(&mut self, budget: &mut Budget) {
        let home_slots = (self.home_slots * 2).max(INITIAL_SLOTS);
        let bytes = (home_slots + PROBE_LENGTH) * size_of::<TableSlot<W>>();
        self.insertions = 0;
        if bytes > MOST_BYTES || budget.reserve(bytes).is_err() {
            return;
        }
        let old = std::mem::replace(
            self,
            Self { slots: vec![TableSlot::default(); home_slots + PROBE_LENGTH], home_slots, insertions: 0 },
        );
        for kept in old.slots.iter().filter(|slot| !slot.is_free()) {
            if let Some(slot) = self.slot_for(kept.part) {
                *slot = *kept;
            }
        }
        budget.release(old.bytes());
    }
}

impl<W: MachineWord> TableSlot<W> {
    #[inline]
    fn is_free(&self) -> bool {
        self.part == Subgraph::default()
    }
}
