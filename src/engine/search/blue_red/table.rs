//! The transposition table of the blue-red search, which holds the bounds proved so far for each position.

use super::bitboard::Subgraph;
use super::word::{MachineWord, mix_bits};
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

/// A position: a subgraph, perhaps with loads on its vertices.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key<W> {
    pub part: Subgraph<W>,
    /// The `LoadCode` of the loads, or 0 if there are none.
    pub loads: u64,
}

impl<W> From<Subgraph<W>> for Key<W> {
    #[inline]
    fn from(part: Subgraph<W>) -> Self {
        Self { part, loads: 0 }
    }
}

/// A position and its bounds. The default value marks a free slot.
#[derive(Clone, Copy, Default)]
struct TableSlot<W> {
    key: Key<W>,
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
    /// The bounds stored for `key`, if there are any.
    #[inline]
    pub fn get(&self, key: impl Into<Key<W>>) -> Option<LowerBounds<W>> {
        let key = key.into();
        let home = self.home(key);
        let slot = self.slots.get(home..home + PROBE_LENGTH)?.iter().find(|slot| slot.key == key || slot.is_free())?;
        (!slot.is_free()).then_some(slot.bounds)
    }

    /// Records that `key`, which must have an edge, is worth at least `bound` to `player`.
    #[inline]
    pub fn raise_bound(&mut self, key: impl Into<Key<W>>, player: Player, bound: W, budget: &mut Budget) {
        // The table grows when it is half full, so that evictions stay rare.
        if self.insertions * 2 >= self.home_slots {
            self.grow(budget);
        }
        if let Some(slot) = self.slot_for(key.into()) {
            slot.bounds[player] = slot.bounds[player].max(bound);
        }
    }

    /// What `key` is worth to `player`, if its bounds have met.
    #[inline]
    pub fn value(&self, key: impl Into<Key<W>>, player: Player) -> Option<W> {
        self.get(key).filter(|bounds| bounds[0] == -bounds[1]).map(|bounds| bounds[player])
    }

    /// Records that `key` is worth exactly `value` to `player`.
    pub fn store_value(&mut self, key: impl Into<Key<W>>, player: Player, value: W, budget: &mut Budget) {
        let key = key.into();
        self.raise_bound(key, player, value, budget);
        self.raise_bound(key, player.opponent(), -value, budget);
    }

    /// Reads the first slot for each of the positions. The reads do not wait for each other, so the slots reach the
    /// processor's cache together, which is several times quicker than one by one.
    #[inline]
    pub fn prefetch(&self, parts: impl Iterator<Item = Subgraph<W>>) {
        let slots = parts.filter_map(|part| self.slots.get(self.home(part.into())));
        std::hint::black_box(slots.fold(0, |all, slot| all ^ slot.key.loads));
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    /// The first slot in which to look for `key`.
    #[inline]
    fn home(&self, key: Key<W>) -> usize {
        // The top 32 bits of the hash, read as a fraction of 1, are scaled to `0..home_slots`. This avoids a division.
        ((((key.part.hashed() ^ mix_bits(key.loads)) >> 32) * self.home_slots as u64) >> 32) as usize
    }

    /// The slot that holds `key`, which is inserted if it is absent. `None` if the table has no slots.
    #[inline]
    fn slot_for(&mut self, key: Key<W>) -> Option<&mut TableSlot<W>> {
        let home = self.home(key);
        let near = self.slots.get_mut(home..home + PROBE_LENGTH)?;
        let slot = match near.iter().position(|slot| slot.key == key || slot.is_free()) {
            Some(place) => &mut near[place],
            None => near.iter_mut().min_by_key(|slot| slot.key.part.edges().count())?,
        };
        if slot.key != key {
            // No position is worth less than this to either player.
            *slot = TableSlot { key, bounds: [-W::whole(W::MAX_EDGES); 2] };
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
            if let Some(slot) = self.slot_for(kept.key) {
                *slot = *kept;
            }
        }
        budget.release(old.bytes());
    }
}

impl<W: MachineWord> TableSlot<W> {
    #[inline]
    fn is_free(&self) -> bool {
        self.key == Key::default()
    }
}
