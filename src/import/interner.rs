//! A string interner. Each distinct string is stored once, so a table cell costs four bytes and no allocation.

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// A set of distinct strings, stored end to end in one buffer.
pub struct Interner {
    buffer: String,
    /// String `n` occupies the bytes of `buffer` from `bounds[n]` to `bounds[n + 1]`.
    bounds: Vec<usize>,
    /// Each string's handle and hash. Keeping the hash lets the table grow without reading the strings again.
    table: HashTable<(Interned, u32)>,
}

/// A handle to a string in an [`Interner`]. The default is the empty string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Interned(u32);

impl Interned {
    pub const EMPTY: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Returns this string, or `other` if this string is empty.
    pub fn or(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    /// The string's number. The empty string is 0, and the others follow in the order they were first interned.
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
    /// Returns the handle of `text`, storing the text if it is new.
    pub fn intern(&mut self, text: &str) -> Interned {
        if text.is_empty() {
            return Interned::EMPTY;
        }
        let widen_hash = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let hash = FxBuildHasher.hash_one(text.as_bytes()) as u32;
        let is_same = |&(id, other): &(Interned, u32)| {
            other == hash && self.buffer.as_bytes()[self.range(id)] == *text.as_bytes()
        };
        if let Some(&(existing, _)) = self.table.find(widen_hash(hash), is_same) {
            return existing;
        }
        let id = Interned(self.bounds.len() as u32 - 1);
        self.buffer.push_str(text);
        self.bounds.push(self.buffer.len());
        self.table.insert_unique(widen_hash(hash), (id, hash), |&(_, hash)| widen_hash(hash));
        id
    }

    /// The position of a string's bytes in the buffer.
    #[inline]
    fn range(&self, text: Interned) -> std::ops::Range<usize> {
        self.bounds[text.index()]..self.bounds[text.index() + 1]
    }

    /// Every string, in the order of [`Interned::index`].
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
