//! The baseline solver: a memoised search over sets of edges, using the canonical forms of the `cgt` crate.
//! Its only shortcut is to solve separately the parts that meet only at the ground. Misère parts do not add, so there
//! it finds the outcome of each set of edges as a whole.

use crate::cases::Rules;
use anyhow::{Context, Result, bail, ensure};
use cgt::short::partizan::canonical_form::CanonicalForm;
use rustc_hash::FxHashMap;

/// The search for one position. Each `u64` is a set of edges, with one bit for each edge.
#[derive(Default)]
pub struct Baseline {
    /// The edges that touch the ground.
    grounded: u64,
    /// For each edge, the edges that share an end with it above the ground.
    touching: Vec<u64>,
    /// The edges that Left may cut, and the edges that Right may cut.
    cuttable: [u64; 2],
    /// The value of each connected part solved so far.
    known: FxHashMap<u64, CanonicalForm>,
    /// The edges that may be cut only if no other falls.
    fragile: u64,
    /// In misère play, whether each player wins by starting on a set of edges.
    wins: FxHashMap<u64, [bool; 2]>,
}

impl Baseline {
    /// Solves an edge list such as `ground b @1; @1 r @2`. Returns its value, or in misère play its outcome.
    pub fn solve(position: &str, rules: Rules) -> Result<String> {
        let edges: Vec<[&str; 3]> = position
            .split(';')
            .map(|edge| Vec::from_iter(edge.split_whitespace()).try_into().ok().context("not an edge list"))
            .collect::<Result<_>>()?;
        ensure!(edges.len() <= 64, "more than 64 edges");
        let at = |vertex: &str| {
            let meets = edges.iter().map(|&[from, _, to]| u64::from(from == vertex || to == vertex));
            meets.rev().fold(0, |mask, bit| mask << 1 | bit)
        };
        let mut baseline = Self { grounded: at("ground"), ..Self::default() };
        for (index, &[from, colour, to]) in edges.iter().enumerate() {
            let ends = [from, to].into_iter().filter(|&end| end != "ground");
            baseline.touching.push(ends.fold(0, |mask, end| mask | at(end)));
            let players = match colour {
                "b" => 0..1,
                "r" => 1..2,
                "g" => 0..2,
                _ => bail!("no colour {colour}"),
            };
            players.for_each(|player| baseline.cuttable[player] |= 1 << index);
        }
        let [left, right] = baseline.cuttable;
        if rules == Rules::Misere {
            let [left_wins, right_wins] = baseline.misere_wins(left | right);
            return Ok([["P", "R"], ["L", "N"]][usize::from(left_wins)][usize::from(right_wins)].into());
        }
        baseline.fragile = if rules == Rules::Childish { left ^ right } else { 0 };
        Ok(baseline.sum(left | right).to_string())
    }

    /// Whether each player wins by starting in misère play, found by trying every cut.
    fn misere_wins(&mut self, edges: u64) -> [bool; 2] {
        if let Some(&known) = self.wins.get(&edges) {
            return known;
        }
        let mut wins = self.cuttable.map(|cuttable| edges & cuttable == 0);
        for cut in (0..64).map(|edge| 1 << edge).filter(|cut| edges & cut != 0) {
            let after = self.misere_wins(self.standing(edges ^ cut));
            for player in [0, 1] {
                wins[player] |= self.cuttable[player] & cut != 0 && !after[1 - player];
            }
        }
        self.wins.insert(edges, wins);
        wins
    }

    /// The edges that are joined to the ground.
    fn standing(&self, edges: u64) -> u64 {
        self.joined_to(edges & self.grounded, edges)
    }

    /// The edges among `edges` that are joined to those in `start`, above the ground.
    fn joined_to(&self, start: u64, edges: u64) -> u64 {
        let (mut pending, mut joined) = (start, start);
        while pending != 0 {
            let new = self.touching[pending.trailing_zeros() as usize] & edges & !joined;
            joined |= new;
            pending = pending & (pending - 1) | new;
        }
        joined
    }

    /// The value of a set of edges: the sum of its connected parts that reach the ground.
    fn sum(&mut self, mut edges: u64) -> CanonicalForm {
        let mut total = None;
        while edges & self.grounded != 0 {
            let branch = self.joined_to(1 << (edges & self.grounded).trailing_zeros(), edges);
            edges ^= branch;
            let value = self.branch(branch);
            total = Some(match total {
                Some(total) => total + value,
                None => value,
            });
        }
        total.unwrap_or(CanonicalForm::new_integer(0))
    }

    /// The value of one connected part, found by trying every cut.
    fn branch(&mut self, edges: u64) -> CanonicalForm {
        if let Some(known) = self.known.get(&edges) {
            return known.clone();
        }
        let mut sides = [Vec::new(), Vec::new()];
        for cut in (0..64).map(|edge| 1 << edge).filter(|cut| edges & cut != 0) {
            if cut & self.fragile != 0 && self.standing(edges ^ cut) != edges ^ cut {
                continue;
            }
            let rest = self.sum(edges ^ cut);
            for (side, cuttable) in sides.iter_mut().zip(self.cuttable) {
                if cuttable & cut != 0 && !side.contains(&rest) {
                    side.push(rest.clone());
                }
            }
        }
        let [left, right] = sides;
        let value = CanonicalForm::new_from_moves(left, right);
        self.known.insert(edges, value.clone());
        value
    }
}
