//! A place in a source text.

/// A range of bytes in a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Sources are far smaller than 4 GiB: see `limits::SOURCE_BYTES`.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn whole(text: &str) -> Self {
        Self::new(0, text.len())
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn of(self, source: &str) -> &str {
        &source[self.range()]
    }

    /// The same text with some of its parts replaced. They are in order.
    pub fn edited(self, source: &str, edits: impl IntoIterator<Item = (Self, impl AsRef<str>)>) -> String {
        let (mut text, mut copied) = (String::with_capacity(self.range().len()), self.start as usize);
        for (span, new) in edits {
            text.extend([&source[copied..span.start as usize], new.as_ref()]);
            copied = span.end as usize;
        }
        text + &source[copied..self.end as usize]
    }
}
