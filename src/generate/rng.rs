//! Random choices that are the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};
use std::ops::RangeInclusive;

/// A ChaCha8 generator with its own sampling methods, so that a library update cannot change the choices.
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Creates a generator. Each combination of a seed and `labels`, such as a puzzle name and a student id, gives an
    /// independent stream.
    pub fn new(seed: u64, labels: &[&str]) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        // Each 32 bytes of a label are mixed in by scrambling the key and XORing them into it. The byte 0xff, which
        // UTF-8 never uses, marks the end of a label.
        for chunk in labels.iter().flat_map(|label| label.as_bytes().chunks(32).chain([&b"\xff"[..]])) {
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
            key.iter_mut().zip(chunk).for_each(|(byte, more)| *byte ^= more);
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A random number in `range`. It treats 64 random bits as a fraction below 1, and multiplies that by the size of
    /// the range.
    pub fn between(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + ((u128::from(self.next_u64()) * u128::from(range.end() - range.start() + 1)) >> 64) as u64
    }

    /// Returns `true` with probability `1/n`.
    pub fn one_in(&mut self, n: u64) -> bool {
        self.between(1..=n) == 1
    }

    /// A random index below `length`, which must not be zero.
    pub fn index(&mut self, length: usize) -> usize {
        self.between(0..=length as u64 - 1) as usize
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.index(choices.len())]
    }
}
