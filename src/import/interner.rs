//! Interned text: a million cells cost four bytes each, and no allocation.

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Distinct strings, end to end in one buffer.
pub struct Interner {
    buffer: String,
    /// Text `n` runs from `bounds[n]` to `bounds[n + 1]`.
    bounds: Vec<usize>,
    /// Each text with its hash, so that growing the table reads no text.
    table: HashTable<(Interned, u32)>,
}

/// A string in a [`Interner`]. The default is the empty string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Interned(u32);

impl Interned {
    pub const EMPTY: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    /// Texts are numbered in the order first seen, from 0 for the empty one.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Default for Interner {
    fn default() -> Self {
        Self { buffer: String::new(), bounds: vec![0, 0], table: HashTable::new() }
    }
}

impl Interner {
    pub fn intern(&mut self, text: &str) -> Interned {
        if text.is_empty() {
            return Interned::EMPTY;
        }
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let hash = FxBuildHasher.hash_one(text.as_bytes()) as u32;
        let is_same = |&(id, other): &(Interned, u32)| {
            other == hash && self.buffer.as_bytes()[self.range(id)] == *text.as_bytes()
        };
        if let Some(&(found, _)) = self.table.find(spread(hash), is_same) {
            return found;
        }
        let id = Interned(self.bounds.len() as u32 - 1);
        self.buffer.push_str(text);
        self.bounds.push(self.buffer.len());
        self.table.insert_unique(spread(hash), (id, hash), |&(_, hash)| spread(hash));
        id
    }

    #[inline]
    fn range(&self, text: Interned) -> std::ops::Range<usize> {
        self.bounds[text.index()]..self.bounds[text.index() + 1]
    }

    /// Every text, in the order of [`Interned::index`].
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.bounds.windows(2).map(|bounds| &self.buffer[bounds[0]..bounds[1]])
    }
}

impl std::ops::Index<Interned> for Interner {
    type Output = str;

    #[inline]
    fn index(&self, text: Interned) -> &str {
        if text.is_empty() { "" } else { &self.buffer[self.range(text)] }
    }
}
