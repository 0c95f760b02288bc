//! Where to cut a green cycle that carries nimbers, so that its two stalks nim-add to a goal.

use crate::support::{Budget, BudgetResult};
use rustc_hash::FxHashSet;

/// The cycle from its root round to its root: some edges, then a load, and so on.
pub struct Ring {
    arcs: Vec<Arc>,
}

#[derive(Clone, Copy)]
struct Arc {
    length: u64,
    load: u64,
}

impl Ring {
    /// The last load must be 0: it is the root's.
    pub fn new(links: impl Iterator<Item = (u64, u64)>) -> Self {
        let mut arcs: Vec<Arc> = Vec::new();
        for (length, load) in links {
            match arcs.last_mut() {
                Some(last) if last.load == 0 => *last = Arc { length: last.length + length, load },
                _ => arcs.push(Arc { length, load }),
            }
        }
        Self { arcs }
    }

    /// The places round the ring whose cut nim-adds `change` to its fused value. Long arcs can
    /// have any number of them, and take them out of `room`.
    pub fn cuts(&self, change: u64, room: &mut usize, budget: &mut Budget) -> BudgetResult<Vec<u64>> {
        let length: u64 = self.arcs.iter().map(|arc| arc.length).sum();
        let goal = self.arcs.iter().fold(change ^ (length % 2), |sum, arc| sum ^ arc.load);
        let (back, count) = (self.reversed(), self.arcs.len() as u64);
        if count > 8 && length < 4 * count * count {
            let (near, far) = (self.stalks(length, budget)?, back.stalks(length, budget)?);
            let sums = near.iter().zip(far.iter().rev()).map(|(a, b)| a ^ b);
            return Ok((0..).zip(sums).filter(|&(_, sum)| sum == goal).map(|(place, _)| place).collect());
        }
        let (mut found, mut start) = (Vec::new(), 0);
        for (index, arc) in self.arcs.iter().enumerate() {
            let sides = [&self.arcs[..index], &back.arcs[..self.arcs.len() - 1 - index]];
            let mut digits =
                Digits { sides, last: arc.length - 1, goal, dead: FxHashSet::default(), found: Vec::new() };
            let mut unlimited = usize::MAX;
            digits.extend(0, 0, if arc.length > 64 { room } else { &mut unlimited }, budget)?;
            found.extend(digits.found.into_iter().map(|offset| start + offset));
            start += arc.length;
        }
        Ok(found)
    }

    fn reversed(&self) -> Self {
        let loads = self.arcs.iter().rev().skip(1).map(|arc| arc.load).chain([0]);
        Self { arcs: self.arcs.iter().rev().zip(loads).map(|(arc, load)| Arc { length: arc.length, load }).collect() }
    }

    /// For each place, the nimber of the stalk that a cut there leaves on the near side. All the
    /// stalks are valued together from the far end, in a trie by lowest bit: there, adding 1 to
    /// every number touches one path, and a nim-sum touches nothing.
    fn stalks(&self, length: u64, budget: &mut Budget) -> BudgetResult<Vec<u64>> {
        let bits = (length + self.arcs.iter().map(|arc| arc.load).sum::<u64>()).ilog2() + 1;
        let bytes = length.saturating_mul(u64::from(bits - length.ilog2() + 4) * 24) as usize;
        budget.charge(length.saturating_mul(bits.into()))?;
        budget.reserve(bytes)?;
        budget.release(bytes);
        let mut children = vec![[0u32; 2]];
        let mut leaves = Vec::with_capacity(length as usize);
        // A number in the trie stands for itself nim-added to this.
        let mut mask = 0;
        for arc in self.arcs.iter().rev() {
            mask ^= arc.load;
            for _ in 0..arc.length {
                let mut node = 0;
                for bit in 0..bits {
                    children[node].swap(0, 1);
                    node = children[node][(mask >> bit & 1) as usize] as usize;
                    if node == 0 {
                        break;
                    }
                }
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
        // Each node's bits so far, under a marker bit. A child is always made after its parent.
        let mut numbers = vec![1u64; children.len()];
        for (node, pair) in children.iter().enumerate() {
            let checker = 1 << numbers[node].ilog2();
            for (side, &child) in (1..).zip(pair).filter(|(_, child)| **child != 0) {
                numbers[child as usize] = numbers[node] + side * checker;
            }
        }
        Ok(leaves.into_iter().rev().map(|leaf| numbers[leaf] ^ (1 << bits) ^ mask).collect())
    }
}

/// Finds the offsets in one arc bit by bit. Sums and nim-sums never look at higher bits, so the
/// low bits of an offset already fix the low bits of the value.
struct Digits<'a> {
    /// The arcs between the root and this one, on each side.
    sides: [&'a [Arc]; 2],
    last: u64,
    goal: u64,
    /// The carries, at some bit, from which no offset can be completed.
    dead: FxHashSet<(u32, Vec<bool>)>,
    found: Vec<u64>,
}

impl Digits<'_> {
    /// Completes an offset whose lowest `bits` bits are chosen.
    fn extend(&mut self, offset: u64, bits: u32, room: &mut usize, budget: &mut Budget) -> BudgetResult<()> {
        budget.charge(2 + (self.sides[0].len() + self.sides[1].len()) as u64 / 4)?;
        let low = (1u64 << bits) - 1;
        let mut carries = vec![offset > self.last & low];
        let mut error = self.goal;
        for (side, mut height) in self.sides.iter().zip([offset, self.last.wrapping_sub(offset)]) {
            for arc in side.iter().rev() {
                height ^= arc.load;
                carries.push((height & low) + (arc.length & low) > low);
                height = height.wrapping_add(arc.length);
            }
            error ^= height;
        }
        if self.last <= low {
            if error == 0 && offset <= self.last && *room > 0 {
                self.found.push(offset);
                *room -= 1;
            }
            return Ok(());
        }
        let state = (bits, carries);
        if error & low != 0 || *room == 0 || self.dead.contains(&state) {
            return Ok(());
        }
        let before = self.found.len();
        self.extend(offset, bits + 1, room, budget)?;
        self.extend(offset | 1 << bits, bits + 1, room, budget)?;
        if self.found.len() == before {
            self.dead.insert(state);
        }
        Ok(())
    }
}
