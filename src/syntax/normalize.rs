//! Normalises text before parsing, and maps offsets in the result back to the source.
//!
//! Typographic characters become the plain ones that the grammar expects, comments become spaces, and LaTeX maths
//! delimiters around the text are dropped.

use crate::diagnostics::Span;
use pest::RuleType;
use pest::iterators::Pair;
use std::borrow::Cow;

/// The part of a source text that is to be parsed. Spans in the parsed result point into the whole source.
#[derive(Clone, Copy, Debug)]
pub struct Snippet<'a> {
    pub source: &'a str,
    pub span: Span,
    /// Whether `#` starts a comment. This is true in an author's text and false in a student's answer.
    pub comments: bool,
}

impl<'a> Snippet<'a> {
    /// A snippet in which `#` starts a comment.
    pub fn by_author(source: &'a str, span: Span) -> Self {
        Self { source, span, comments: true }
    }

    /// A snippet in which `#` is an ordinary character.
    pub fn by_student(source: &'a str, span: Span) -> Self {
        Self { source, span, comments: false }
    }

    /// A snippet that covers all of `text` and is read as a student's answer.
    pub fn of_answer(text: &'a str) -> Self {
        Self::by_student(text, Span::whole(text))
    }

    /// The text as written, before normalisation.
    pub fn text(self) -> &'a str {
        self.span.of(self.source)
    }

    /// The normalised text: in plain characters, and without comments.
    pub fn plain_text(self) -> String {
        NormalizedText::of(self).text().to_owned()
    }
}

/// Maps a typographic character to its plain equivalent, such as `−` to `-`. Returns `None` for an invisible character.
///
/// Unicode normalisation (NFKC) cannot replace this table, because it would turn `1½` into `11⁄2`.
pub fn plain_char(c: char) -> Option<char> {
    Some(match c {
        // The soft hyphen, zero-width characters, direction marks, variation selectors and the byte order mark.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        // The full-width forms, such as `（`, are in the same order as ASCII `!` to `~`, at a fixed distance.
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        // Hyphens, dashes and minus signs.
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        // No-break spaces, and spaces of other widths.
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '∗' | '⋆' | '﹡' => '*',
        '⁄' | '∕' => '/',
        '⋅' | '∙' | '•' | '×' => '·',
        '∣' | '│' => '|',
        'ˆ' => '^',
        // A double bar has no single plain character. `NormalizedText::of` expands it to `||`.
        '‖' | '∥' => '‖',
        _ => c,
    })
}

/// The normalised text of a [`Snippet`], with a map from its offsets back to the source.
pub struct NormalizedText<'a> {
    text: Cow<'a, str>,
    /// The range of `text` that is left after trimming spaces and maths delimiters such as `$…$`.
    inner: std::ops::Range<usize>,
    /// Sorted pairs of an offset in `text` and the matching offset in the source. There is a pair for the start, and
    /// one after each character whose length in bytes changed.
    offset_map: Vec<(usize, usize)>,
}

impl<'a> NormalizedText<'a> {
    pub fn of(snippet: Snippet<'a>) -> Self {
        let (raw, start) = (snippet.text(), snippet.span.start as usize);
        let mut offset_map = vec![(0, start)];
        let text = if raw.is_ascii() && !(snippet.comments && raw.contains('#')) {
            Cow::Borrowed(raw)
        } else {
            let mut text = String::with_capacity(raw.len());
            let mut in_comment = false;
            for (offset, c) in raw.char_indices() {
                in_comment = (in_comment || snippet.comments && c == '#') && !matches!(c, '\n' | '\r');
                let before = text.len();
                match plain_char(c) {
                    _ if in_comment => text.extend(std::iter::repeat_n(' ', c.len_utf8())),
                    Some('‖') => text.push_str("||"),
                    plain => text.extend(plain),
                }
                if text.len() - before != c.len_utf8() {
                    offset_map.push((text.len(), start + offset + c.len_utf8()));
                }
            }
            Cow::Owned(text)
        };
        let mut inner = text.trim();
        for (open, close) in [("$$", "$$"), ("$", "$"), (r"\(", r"\)")] {
            inner = inner.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).map_or(inner, str::trim);
        }
        let offset = inner.as_ptr() as usize - text.as_ptr() as usize;
        Self { inner: offset..offset + inner.len(), text, offset_map }
    }

    /// The text to parse. The other methods take and return byte offsets into this text.
    pub fn text(&self) -> &str {
        &self.text[self.inner.clone()]
    }

    /// Converts a range of [`Self::text`] to a span in the source.
    #[inline]
    pub fn span(&self, start: usize, end: usize) -> Span {
        if let [(_, source_start)] = self.offset_map[..] {
            return Span::new(source_start + self.inner.start + start, source_start + self.inner.start + end);
        }
        Span::new(self.source_offset(start), self.source_offset(end))
    }

    /// The span of a pest pair in the source, without trailing spaces.
    pub fn span_of(&self, pair: &Pair<impl RuleType>) -> Span {
        let start = self.offset_of(pair);
        self.span(start, start + pair.as_str().trim_end().len())
    }

    /// The offset of a pest pair in [`Self::text`], even if the pair came from parsing only a slice of that text.
    pub fn offset_of(&self, pair: &Pair<impl RuleType>) -> usize {
        pair.as_str().as_ptr() as usize - self.text().as_ptr() as usize
    }

    /// Converts an offset in [`Self::text`] to an offset in the source.
    fn source_offset(&self, offset: usize) -> usize {
        let offset = offset + self.inner.start;
        let next = self.offset_map.partition_point(|&(at, _)| at <= offset);
        match self.offset_map.get(next) {
            // The source's `‖` became `||`. An offset between the two bars maps to the end of the `‖`.
            Some(&(at, source)) if at == offset + 1 && self.text[..at].ends_with("||") => source,
            _ => {
                let (text_start, source_start) = self.offset_map[next - 1];
                source_start + (offset - text_start)
            }
        }
    }
}
