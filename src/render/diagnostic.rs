//! Formats a diagnostic for a terminal, using miette.
//!
//! miette prints whole source lines and does not escape control characters. We therefore give it only a short,
//! sanitised excerpt of the source around each label.

use crate::diagnostics::{Diagnostic, LineColumn, Severity, Source};
use crate::support::text::printable;
use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceSpan};
use std::fmt::{self, Display};
use std::ops::Range;

/// How many characters of source are shown on each side of a labelled span.
const CONTEXT_CHARS: usize = 40;
/// The most characters of a labelled span that are underlined.
const MAX_LABEL_CHARS: usize = 80;
/// The unused bytes between excerpts in the virtual source (see [`Excerpt`]), so that no span can lie in two.
const EXCERPT_GAP: usize = 8;

/// Formats a diagnostic, with the lines of `source` that it points at. `colour` turns on ANSI colours.
pub fn draw(diagnostic: &Diagnostic, source: Option<&Source>, colour: bool) -> String {
    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let handler =
        GraphicalReportHandler::new_themed(theme).with_context_lines(0).with_wrap_lines(false).with_links(false);
    let mut report = MietteAdapter { diagnostic, name: String::new(), excerpts: Vec::new(), labels: Vec::new() };
    if let Some(source) = source {
        report.add_excerpts(source);
    }
    let mut out = String::new();
    match handler.render_report(&mut out, &report) {
        Ok(()) => out,
        Err(fmt::Error) => format!("{}: {report}\n", diagnostic.code.name()),
    }
}

/// Adapts a [`Diagnostic`] to miette's traits. It also serves as miette's source code.
#[derive(Debug)]
struct MietteAdapter<'a> {
    diagnostic: &'a Diagnostic,
    /// The name of the source file, made printable.
    name: String,
    excerpts: Vec<Excerpt>,
    /// Each label with its line and column in the real source. Its span is an offset into the excerpts.
    labels: Vec<(LabeledSpan, usize, usize)>,
}

/// Part of one source line. miette sees a virtual source in which the excerpts follow each other, with gaps between.
#[derive(Debug)]
struct Excerpt {
    text: String,
    /// The offset of `text` in the virtual source.
    start: usize,
    /// The bytes of the real source that the excerpt shows.
    shown: Range<usize>,
    /// The prefix of `text`: `…` if the start of the line was cut off, and otherwise empty.
    ellipsis: &'static str,
}

impl Excerpt {
    /// Makes the excerpt of the `labelled` bytes of one line, with some context on each side.
    fn around(source: &Source, labelled: Range<usize>, virtual_start: usize) -> Self {
        let text = &source.text;
        let (_, line_start) = source.line_at(labelled.start);
        let context_before = text[line_start..labelled.start].char_indices().rev().take(CONTEXT_CHARS);
        let from = context_before.last().map_or(labelled.start, |(at, _)| line_start + at);
        let shown = from..advance_on_line(text, labelled.end, CONTEXT_CHARS);
        let ellipsis = if from > line_start { "…" } else { "" };
        let trailing_ellipsis = if advance_on_line(text, shown.end, 1) > shown.end { "…" } else { "" };
        Self {
            text: format!("{ellipsis}{}{trailing_ellipsis}\n", printable(&text[shown.clone()])),
            start: virtual_start,
            shown,
            ellipsis,
        }
    }
}

/// The offset `chars` characters after `from`, or the end of the line if that comes first.
fn advance_on_line(text: &str, from: usize, chars: usize) -> usize {
    let skipped = text[from..].chars().take(chars).take_while(|c| !matches!(c, '\n' | '\r'));
    from + skipped.map(char::len_utf8).sum::<usize>()
}

impl MietteAdapter<'_> {
    /// Makes an excerpt around each label, and translates the labels' spans into the virtual source.
    fn add_excerpts(&mut self, source: &Source) {
        self.name = printable(&source.name).into_owned();
        let mut labels: Vec<_> = self.diagnostic.labels.iter().enumerate().collect();
        labels.sort_by_key(|(_, label)| label.span.start);
        let text = &source.text;
        for (index, label) in labels {
            let start = label.span.start as usize;
            let end = advance_on_line(text, start, MAX_LABEL_CHARS).min(label.span.end as usize).max(start);
            // Labels that are close together share an excerpt.
            if !self.excerpts.last().is_some_and(|excerpt| excerpt.shown.contains(&start) && end <= excerpt.shown.end) {
                let virtual_start = self.excerpts.last().map_or(0, |last| last.start + last.text.len() + EXCERPT_GAP);
                self.excerpts.push(Excerpt::around(source, start..end, virtual_start));
            }
            let excerpt = &self.excerpts[self.excerpts.len() - 1];
            let virtual_offset = |offset: usize| {
                excerpt.start + excerpt.ellipsis.len() + printable(&text[excerpt.shown.start..offset]).len()
            };
            let (label_text, span) =
                (Some(printable(&label.text).into_owned()), virtual_offset(start)..virtual_offset(end));
            let label = if index == 0 {
                LabeledSpan::new_primary_with_span(label_text, span)
            } else {
                LabeledSpan::new_with_span(label_text, span)
            };
            let LineColumn { line, column } = source.line_column(start);
            self.labels.push((label, line, column));
        }
    }
}

impl miette::SourceCode for MietteAdapter<'_> {
    /// Returns the whole excerpt that holds a label's span. The two unused arguments ask for lines of context.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn miette::SpanContents<'a> + 'a>, MietteError> {
        let contains_span = |excerpt: &&Excerpt| {
            excerpt.start <= span.offset() && span.offset() + span.len() <= excerpt.start + excerpt.text.len()
        };
        let excerpt = self.excerpts.iter().find(contains_span).ok_or(MietteError::OutOfBounds)?;
        let (_, line, column) =
            self.labels.iter().find(|(label, ..)| label.offset() == span.offset()).ok_or(MietteError::OutOfBounds)?;
        let whole = (excerpt.start, excerpt.text.len()).into();
        // miette counts lines and columns from 0. The last argument is the number of lines.
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            excerpt.text.as_bytes(),
            whole,
            line - 1,
            column - 1,
            1,
        )))
    }
}

impl Display for MietteAdapter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.diagnostic.message))
    }
}

impl std::error::Error for MietteAdapter<'_> {}

impl miette::Diagnostic for MietteAdapter<'_> {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(format!("{}[{}]", self.diagnostic.code.severity().label(), self.diagnostic.code.name())))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.code.severity() {
            Severity::Note => miette::Severity::Advice,
            Severity::Warning => miette::Severity::Warning,
            _ => miette::Severity::Error,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(printable(&self.diagnostic.help)))
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().map(|(label, ..)| label.clone())))
    }
}
