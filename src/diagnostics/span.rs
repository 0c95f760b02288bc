//! Byte ranges in a source text.

/// A range of bytes in a source text. `end` is exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Creates a span. The offsets fit in `u32` because `limits::SOURCE_BYTES` is far below 4 GiB.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// The span that covers all of `text`.
    pub fn whole(text: &str) -> Self {
        Self::new(0, text.len())
    }

    /// The span from the start of `self` to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The text that this span covers in `source`.
    pub fn of(self, source: &str) -> &str {
        &source[self.range()]
    }

    /// The text of this span, with each span in `edits` replaced by its new text. The edits must be in order, must not
    /// overlap, and must lie inside this span.
    pub fn edited(self, source: &str, edits: impl IntoIterator<Item = (Self, impl AsRef<str>)>) -> String {
        let (mut text, mut copied_until) = (String::with_capacity(self.range().len()), self.start as usize);
        for (span, replacement) in edits {
            text.extend([&source[copied_until..span.start as usize], replacement.as_ref()]);
            copied_until = span.end as usize;
        }
        text + &source[copied_until..self.end as usize]
    }
}
