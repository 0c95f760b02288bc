//! A hash of a drawing's shape, whatever order it was drawn in.

use super::graph::{GROUND, Graph, Run};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Enough to tell apart any two drawings that a person would write.
const ROUNDS: usize = 24;

impl Graph {
    /// Equal for two drawings of the same shape, and almost never otherwise.
    pub fn fingerprint(&self) -> u64 {
        let runs = self.longest_runs();
        let mut labels = vec![0u64; self.vertices as usize];
        for _ in 0..ROUNDS.min(runs.len() + 1) {
            let mut next = vec![0u64; labels.len()];
            next[GROUND as usize] = 1;
            for run in &runs {
                for (here, there) in [(run.from, run.to), (run.to, run.from)] {
                    let seen = hash((run.colour, run.length, here == there, labels[there as usize]));
                    next[here as usize] = next[here as usize].wrapping_add(seen);
                }
            }
            labels = next;
        }
        labels.into_iter().filter(|&label| label != 0).fold(0, |sum, label| sum.wrapping_add(hash(label)))
    }

    /// The runs, joined wherever two of one colour meet and nothing else does.
    fn longest_runs(&self) -> Vec<Run> {
        let incidence = self.incidence();
        let mut used = vec![false; self.runs.len()];
        let mut longest = Vec::new();
        for (index, &run) in self.runs.iter().enumerate() {
            if std::mem::replace(&mut used[index], true) {
                continue;
            }
            let mut length = run.length;
            let [from, to] = [run.from, run.to].map(|mut end| {
                while let &[a, b] = incidence.at(end) {
                    let place = if used[a as usize] { b } else { a } as usize;
                    let plain = |index: u32| self.runs[index as usize].from != self.runs[index as usize].to;
                    if end == GROUND || used[place] || self.runs[place].colour != run.colour || !plain(a) || !plain(b) {
                        break;
                    }
                    used[place] = true;
                    length += self.runs[place].length;
                    end = self.runs[place].other_end(end);
                }
                end
            });
            longest.push(Run { from, to, length, ..run });
        }
        longest
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
