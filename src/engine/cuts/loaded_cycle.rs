//! Finds where to cut a green cycle that has nimbers standing on it.
//!
//! A cut opens the cycle into two stalks, and the nim-sum of their values must equal a given goal.

use crate::support::budget::bytes_of;
use crate::support::{Budget, BudgetResult};
use rustc_hash::FxHashSet;

/// An arc with more edges than this is *long*: its cuts count against the limit on listed cuts.
const SHORT_ARC_EDGES: u64 = 64;
/// A cycle with at most this many arcs is always searched arc by arc.
const FEW_ARCS: u64 = 8;

/// A green cycle with nimbers (its *loads*) on some vertices, listed as arcs from its root round to its root.
pub struct LoadedCycle {
    arcs: Vec<CycleArc>,
}

/// A path along the cycle that has a load only at its far end.
#[derive(Clone, Copy)]
struct CycleArc {
    /// The number of edges.
    length: u64,
    /// The nimber that stands on the far end.
    load: u64,
}

impl LoadedCycle {
    /// Builds a cycle from the `(length, load)` of each run, merging runs that have no load between them. The last load
    /// is the root's, and must be 0.
    pub fn new(runs: impl Iterator<Item = (u64, u64)>) -> Self {
        let mut arcs: Vec<CycleArc> = Vec::new();
        for (length, load) in runs {
            match arcs.last_mut() {
                Some(last) if last.load == 0 => *last = CycleArc { length: last.length + length, load },
                _ => arcs.push(CycleArc { length, load }),
            }
        }
        Self { arcs }
    }

    /// The edges, counted round the cycle from 0, whose cut nim-adds `change` to the fused value of the cycle.
    ///
    /// A long arc can have a huge number of such edges. So each one that the search of a long arc finds is subtracted
    /// from `cuts_allowed`, and that search stops when `cuts_allowed` reaches zero.
    pub fn cuts(&self, change: u64, cuts_allowed: &mut usize, budget: &mut Budget) -> BudgetResult<Vec<u64>> {
        let length: u64 = self.arcs.iter().map(|arc| arc.length).sum();
        // By the fusion principle, the cycle is worth the nim-sum of its loads and of a `*` for each edge.
        let goal = self.arcs.iter().fold(change ^ (length % 2), |sum, arc| sum ^ arc.load);
        let (reversed_cycle, arc_count) = (self.reversed(), self.arcs.len() as u64);
        // With many short arcs, valuing the stalks of every cut is cheaper than searching each arc. The first
        // takes time in proportion to the length, and the second to the square of the number of arcs.
        let bits = self.nimber_bits(length);
        let trie_bytes = bytes_of(length, (bits - length.ilog2() + 4) as usize * 24);
        if arc_count > FEW_ARCS && length < 4 * arc_count * arc_count && budget.reserve(trie_bytes).is_ok() {
            // The reservation only checks that there is room for a trie, which is freed as soon as it is read.
            budget.release(trie_bytes);
            budget.charge(length.saturating_mul(2 * u64::from(bits)))?;
            let (near, far) = (self.stalk_nimbers(length, bits), reversed_cycle.stalk_nimbers(length, bits));
            let sums = near.iter().zip(far.iter().rev()).map(|(a, b)| a ^ b);
            return Ok((0..).zip(sums).filter(|&(_, sum)| sum == goal).map(|(edge, _)| edge).collect());
        }
        let (mut edges, mut start) = (Vec::new(), 0);
        for (index, arc) in self.arcs.iter().enumerate() {
            let sides = [&self.arcs[..index], &reversed_cycle.arcs[..self.arcs.len() - 1 - index]];
            let mut search = OffsetSearch {
                sides,
                last_offset: arc.length - 1,
                goal,
                dead_ends: FxHashSet::default(),
                offsets: Vec::new(),
            };
            let mut unlimited = usize::MAX;
            search.extend(0, 0, if arc.length > SHORT_ARC_EDGES { cuts_allowed } else { &mut unlimited }, budget)?;
            edges.extend(search.offsets.into_iter().map(|offset| start + offset));
            start += arc.length;
        }
        Ok(edges)
    }

    /// The same cycle, listed in the opposite direction.
    fn reversed(&self) -> Self {
        let loads = self.arcs.iter().rev().skip(1).map(|arc| arc.load).chain([0]);
        Self {
            arcs: self.arcs.iter().rev().zip(loads).map(|(arc, load)| CycleArc { length: arc.length, load }).collect(),
        }
    }

    /// The bits that any stalk's nimber needs. No stalk is worth more than the cycle's length plus all the loads.
    fn nimber_bits(&self, length: u64) -> u32 {
        (length + self.arcs.iter().map(|arc| arc.load).sum::<u64>()).ilog2() + 1
    }

    /// For each edge, the nimber of the stalk that its cut leaves on the side of the first arc. `length` is the number
    /// of edges in the cycle, and every nimber fits in `bits` bits.
    ///
    /// All the stalks are valued together, from the far end back to the root. Their values are held in a binary trie
    /// keyed by lowest bit first, where adding 1 to every value changes one path and a nim-sum changes only a mask.
    fn stalk_nimbers(&self, length: u64, bits: u32) -> Vec<u64> {
        // Each node has a child for bit 0 and one for bit 1. Node 0 is the root, so a child of 0 means no child.
        let mut children = vec![[0u32; 2]];
        let mut leaves = Vec::with_capacity(length as usize);
        // The true value of each number in the trie is that number nim-added to `mask`.
        let mut mask = 0;
        for arc in self.arcs.iter().rev() {
            mask ^= arc.load;
            for _ in 0..arc.length {
                // This edge adds 1 to every stalk so far. The swap flips one bit of every number under the node, and
                // the carry goes on into those whose true bit has become 0.
                let mut node = 0;
                for bit in 0..bits {
                    children[node].swap(0, 1);
                    node = children[node][(mask >> bit & 1) as usize] as usize;
                    if node == 0 {
                        break;
                    }
                }
                // The cut of this edge starts a new stalk of value 0, which is stored as `mask`.
                leaves.push((0..bits).fold(0, |node, bit| {
                    let side = (mask >> bit & 1) as usize;
                    if children[node][side] == 0 {
                        children[node][side] = children.len() as u32;
                        children.push([0; 2]);
                    }
                    children[node][side] as usize
                }));
            }
        }
        // Each node gets the bits on its path, below a leading 1 that marks their length. Parents precede children.
        let mut numbers = vec![1u64; children.len()];
        for (node, pair) in children.iter().enumerate() {
            let marker_bit = 1 << numbers[node].ilog2();
            // Adding the marker once moves it up and leaves a 0 in its place. Adding it twice leaves a 1.
            for (side, &child) in (1..).zip(pair).filter(|(_, child)| **child != 0) {
                numbers[child as usize] = numbers[node] + side * marker_bit;
            }
        }
        leaves.into_iter().rev().map(|leaf| numbers[leaf] ^ (1 << bits) ^ mask).collect()
    }
}

/// A backtracking search for the offsets in one arc at which a cut leaves the nimber `goal`.
///
/// It chooses the bits of an offset from the lowest up. The low bits of a sum or nim-sum do not depend on higher bits,
/// so the low bits of an offset already fix the low bits of the value.
struct OffsetSearch<'a> {
    /// The arcs between the root and this one, on each side.
    sides: [&'a [CycleArc]; 2],
    /// The offset of the arc's last edge.
    last_offset: u64,
    goal: u64,
    /// The states from which no offset can be completed: the number of bits chosen, and the carries at that bit.
    dead_ends: FxHashSet<(u32, Vec<bool>)>,
    offsets: Vec<u64>,
}

impl OffsetSearch<'_> {
    /// Adds to `offsets` every solution whose lowest `bits` bits are those of `offset`.
    fn extend(&mut self, offset: u64, bits: u32, cuts_allowed: &mut usize, budget: &mut Budget) -> BudgetResult<()> {
        budget.charge(2 + (self.sides[0].len() + self.sides[1].len()) as u64 / 4)?;
        let low_mask = (1u64 << bits) - 1;
        // The chosen bits affect the higher bits only through the borrow in `last_offset - offset` and the carry in
        // each addition below. So two choices with the same carries have the same completions.
        let mut carries = vec![offset > self.last_offset & low_mask];
        let mut mismatch = self.goal;
        // Each of the two stalks is valued from the cut down to the root: a load is nim-added, and the edges under it
        // are added. `mismatch` ends as the bits in which their nim-sum differs from the goal.
        for (side, mut height) in self.sides.iter().zip([offset, self.last_offset.wrapping_sub(offset)]) {
            for arc in side.iter().rev() {
                height ^= arc.load;
                carries.push((height & low_mask) + (arc.length & low_mask) > low_mask);
                height = height.wrapping_add(arc.length);
            }
            mismatch ^= height;
        }
        // Every bit that an offset can have has been chosen.
        if self.last_offset <= low_mask {
            if mismatch == 0 && offset <= self.last_offset && *cuts_allowed > 0 {
                self.offsets.push(offset);
                *cuts_allowed -= 1;
            }
            return Ok(());
        }
        let state = (bits, carries);
        if mismatch & low_mask != 0 || *cuts_allowed == 0 || self.dead_ends.contains(&state) {
            return Ok(());
        }
        let before = self.offsets.len();
        self.extend(offset, bits + 1, cuts_allowed, budget)?;
        self.extend(offset | 1 << bits, bits + 1, cuts_allowed, budget)?;
        if self.offsets.len() == before {
            self.dead_ends.insert(state);
        }
        Ok(())
    }
}
