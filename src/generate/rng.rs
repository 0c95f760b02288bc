//! Random choices that are the same on every machine and in every release.

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};
use std::ops::RangeInclusive;

pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// A stream of its own for each seed and list of words.
    pub fn new(seed: u64, words: &[&str]) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        for chunk in words.iter().flat_map(|word| word.as_bytes().chunks(32).chain([&b"\xff"[..]])) {
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
            key.iter_mut().zip(chunk).for_each(|(byte, more)| *byte ^= more);
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn between(&mut self, range: RangeInclusive<u64>) -> u64 {
        range.start() + ((u128::from(self.bits()) * u128::from(range.end() - range.start() + 1)) >> 64) as u64
    }

    pub fn one_in(&mut self, n: u64) -> bool {
        self.between(1..=n) == 1
    }

    /// An index into a list of `length` things, which is not empty.
    pub fn place(&mut self, length: usize) -> usize {
        self.between(0..=length as u64 - 1) as usize
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.place(choices.len())]
    }
}
