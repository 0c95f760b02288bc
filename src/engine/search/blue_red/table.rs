//! The bounds proved so far for each position. It grows to a fixed size, then forgets small positions.

use super::board::Part;
use super::word::Word;
use crate::game::Player;
use crate::support::{Budget, limits};

const FIRST_SLOTS: usize = 64;
/// With the half-size table that it replaces, the largest stays inside a job's memory.
const MOST_BYTES: usize = limits::JOB_MEMORY / 8 * 5;
/// A position is in one of this many slots from its home.
const REACH: usize = 4;

/// The least that a position is worth to each player.
pub type Floors<W> = [W; 2];

#[derive(Clone, Copy, Default)]
struct Slot<W> {
    part: Part<W>,
    floors: Floors<W>,
}

#[derive(Default)]
pub struct Table<W> {
    slots: Vec<Slot<W>>,
    homes: usize,
    added: usize,
}

impl<W: Word> Table<W> {
    #[inline]
    pub fn get(&self, part: Part<W>) -> Option<Floors<W>> {
        let home = self.home(part);
        let slot = self.slots.get(home..home + REACH)?.iter().find(|slot| slot.part == part || slot.is_free())?;
        (!slot.is_free()).then_some(slot.floors)
    }

    /// Notes that `part`, which has an edge, is worth at least `floor` to `player`.
    #[inline]
    pub fn raise(&mut self, part: Part<W>, player: Player, floor: W, budget: &mut Budget) {
        if self.added * 2 >= self.homes {
            self.grow(budget);
        }
        if let Some(slot) = self.slot_for(part) {
            slot.floors[player] = slot.floors[player].max(floor);
        }
    }

    /// What `part` is worth to `player`, if its bounds have met.
    #[inline]
    pub fn value(&self, part: Part<W>, player: Player) -> Option<W> {
        self.get(part).filter(|floors| floors[0] == -floors[1]).map(|floors| floors[player])
    }

    pub fn settle(&mut self, part: Part<W>, player: Player, value: W, budget: &mut Budget) {
        self.raise(part, player, value, budget);
        self.raise(part, player.opponent(), -value, budget);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }

    #[inline]
    fn home(&self, part: Part<W>) -> usize {
        (((part.scrambled() >> 32) * self.homes as u64) >> 32) as usize
    }

    #[inline]
    fn slot_for(&mut self, part: Part<W>) -> Option<&mut Slot<W>> {
        let home = self.home(part);
        let near = self.slots.get_mut(home..home + REACH)?;
        let slot = match near.iter().position(|slot| slot.part == part || slot.is_free()) {
            Some(place) => &mut near[place],
            None => near.iter_mut().min_by_key(|slot| slot.part.edges().count())?,
        };
        if slot.part != part {
            *slot = Slot { part, floors: [-W::whole(W::EDGES); 2] };
            self.added += 1;
        }
        Some(slot)
    }

    /// Without memory to spare, the search goes on with the table that it has.
    #[cold]
    fn grow(&mut self, budget: &mut Budget) {
        let homes = (self.homes * 2).max(FIRST_SLOTS);
        let bytes = (homes + REACH) * size_of::<Slot<W>>();
        self.added = 0;
        if bytes > MOST_BYTES || budget.reserve(bytes).is_err() {
            return;
        }
        let old = std::mem::replace(self, Self { slots: vec![Slot::default(); homes + REACH], homes, added: 0 });
        for kept in old.slots.iter().filter(|slot| !slot.is_free()) {
            if let Some(slot) = self.slot_for(kept.part) {
                *slot = *kept;
            }
        }
        budget.release(old.bytes());
    }
}

impl<W: Word> Slot<W> {
    #[inline]
    fn is_free(&self) -> bool {
        self.part == Part::default()
    }
}
