//! Text as people type it, turned into the plain characters of the grammar.

use crate::diagnostics::Span;
use pest::RuleType;
use pest::iterators::Pair;
use std::borrow::Cow;

/// A part of a source to parse. Spans in the result point into the whole source.
#[derive(Clone, Copy, Debug)]
pub struct Snippet<'a> {
    pub source: &'a str,
    pub span: Span,
    /// Whether `#` starts a comment. It does for authors, and not in a student's answer.
    pub comments: bool,
}

impl<'a> Snippet<'a> {
    pub fn by_author(source: &'a str, span: Span) -> Self {
        Self { source, span, comments: true }
    }

    pub fn by_student(source: &'a str, span: Span) -> Self {
        Self { source, span, comments: false }
    }

    /// The whole of a text that is, or stands for, a student's answer.
    pub fn of_answer(text: &'a str) -> Self {
        Self::by_student(text, Span::whole(text))
    }

    pub fn text(self) -> &'a str {
        self.span.of(self.source)
    }

    /// The text in plain characters, without its comments.
    pub fn plain_text(self) -> String {
        Plain::of(self).text().to_owned()
    }
}

/// The plain form of a character, or `None` for one that is invisible. This is a table because
/// Unicode's own normal forms would turn `1½` into `11⁄2`.
pub fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => ' ',
        '∗' | '⋆' | '﹡' => '*',
        '⁄' | '∕' => '/',
        '⋅' | '∙' | '•' | '×' => '·',
        '∣' | '│' => '|',
        'ˆ' => '^',
        '‖' | '∥' => '‖',
        _ => c,
    })
}

pub struct Plain<'a> {
    text: Cow<'a, str>,
    /// The part of `text` inside any spaces and `$…$`.
    inner: std::ops::Range<usize>,
    /// Places in `text` where its distance from the source changes, with their source offsets.
    anchors: Vec<(usize, usize)>,
}

impl<'a> Plain<'a> {
    pub fn of(snippet: Snippet<'a>) -> Self {
        let (raw, start) = (snippet.text(), snippet.span.start as usize);
        let mut anchors = vec![(0, start)];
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
                    anchors.push((text.len(), start + offset + c.len_utf8()));
                }
            }
            Cow::Owned(text)
        };
        let mut inner = text.trim();
        for (open, close) in [("$$", "$$"), ("$", "$"), (r"\(", r"\)")] {
            inner = inner.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).map_or(inner, str::trim);
        }
        let offset = inner.as_ptr() as usize - text.as_ptr() as usize;
        Self { inner: offset..offset + inner.len(), text, anchors }
    }

    pub fn text(&self) -> &str {
        &self.text[self.inner.clone()]
    }

    /// Where a range of [`Plain::text`] stands in the source.
    pub fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.source_offset(start), self.source_offset(end))
    }

    pub fn span_of(&self, pair: &Pair<impl RuleType>) -> Span {
        let start = self.offset_of(pair);
        self.span(start, start + pair.as_str().trim_end().len())
    }

    /// Where a pair starts in [`Plain::text`], whichever stretch of it was parsed.
    pub fn offset_of(&self, pair: &Pair<impl RuleType>) -> usize {
        pair.as_str().as_ptr() as usize - self.text().as_ptr() as usize
    }

    fn source_offset(&self, offset: usize) -> usize {
        let offset = offset + self.inner.start;
        let next = self.anchors.partition_point(|&(at, _)| at <= offset);
        match self.anchors.get(next) {
            // Between the two bars of a `‖` there is no place in the source.
            Some(&(at, source)) if at == offset + 1 && self.text[..at].ends_with("||") => source,
            _ => self.anchors[next - 1].1 + offset - self.anchors[next - 1].0,
        }
    }
}
