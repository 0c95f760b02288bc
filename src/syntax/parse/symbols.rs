//! Gives each name of a joint or a `$name` a number, its [`Symbol`].

use crate::syntax::ast::Symbol;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// The names that have been read so far.
#[derive(Default)]
pub struct SymbolInterner {
    /// The text of each name, indexed by [`Symbol`].
    names: Vec<Box<str>>,
    /// For each name that is a small number, its symbol plus 1, or 0. Edge lists name nearby joints together, so this
    /// stays in the processor's cache.
    numbers: Vec<Symbol>,
    /// The symbols of other names of up to eight bytes. The key holds the name inline, so a lookup follows no pointer.
    short: FxHashMap<[u8; 8], Symbol>,
    /// The symbols of longer names.
    long: FxHashMap<Box<str>, Symbol>,
    /// The numbers below this are kept in `numbers`.
    number_limit: usize,
}

impl SymbolInterner {
    /// An interner for the names in a text of this length.
    pub fn new(text_bytes: usize) -> Self {
        Self { number_limit: text_bytes / 4, ..Self::default() }
    }

    /// Interns a name, in lower case and without its `@` or `$`.
    #[inline]
    pub fn intern(&mut self, written: &str) -> Symbol {
        // LaTeX writes `\$` for `$`.
        let (text, next) = (&written[1 + usize::from(written.starts_with('\\'))..], self.names.len() as Symbol);
        // `@01` is not the same joint as `@1`.
        let Some(number) =
            text.parse().ok().filter(|&number: &usize| number < self.number_limit && !text.starts_with('0'))
        else {
            return self.intern_word(text);
        };
        if self.numbers.len() <= number {
            self.numbers.resize(number + 1, 0);
        }
        if self.numbers[number] == 0 {
            self.numbers[number] = next + 1;
            self.names.push(text.into());
        }
        self.numbers[number] - 1
    }

    fn intern_word(&mut self, text: &str) -> Symbol {
        let is_lower = text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let text = if is_lower { Cow::Borrowed(text) } else { text.to_lowercase().into() };
        let (next, mut key) = (self.names.len() as Symbol, [0; 8]);
        let symbol = match key.get_mut(..text.len()) {
            Some(start) => {
                start.copy_from_slice(text.as_bytes());
                *self.short.entry(key).or_insert(next)
            }
            None => *self.long.entry((*text).into()).or_insert(next),
        };
        if symbol == next {
            self.names.push(text.into());
        }
        symbol
    }

    /// The text of each name, indexed by [`Symbol`].
    pub fn finish(self) -> Vec<Box<str>> {
        self.names
    }
}
