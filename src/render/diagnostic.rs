//! Draws a diagnostic with miette.
//!
//! miette prints lines whole and passes control characters on, so it is given only short, clean
//! windows of the source, one around each label.

use crate::diagnostics::{Diagnostic, Place, Severity, Source};
use crate::support::text::printable;
use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents, SourceSpan};
use std::fmt::{self, Display};
use std::ops::Range;

/// Characters shown on each side of a label, and of the label itself.
const MARGIN: usize = 40;
const LONGEST_LABEL: usize = 80;

pub fn draw(diagnostic: &Diagnostic, source: Option<&Source>, colour: bool) -> String {
    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let handler =
        GraphicalReportHandler::new_themed(theme).with_context_lines(0).with_wrap_lines(false).with_links(false);
    let mut report = Report { diagnostic, name: String::new(), windows: Vec::new(), labels: Vec::new() };
    if let Some(source) = source {
        report.cut_windows(source);
    }
    let mut out = String::new();
    match handler.render_report(&mut out, &report) {
        Ok(()) => out,
        Err(fmt::Error) => format!("{}: {report}\n", diagnostic.code.name()),
    }
}

#[derive(Debug)]
struct Report<'a> {
    diagnostic: &'a Diagnostic,
    name: String,
    windows: Vec<Window>,
    /// Each label as miette sees it, with its true line and column.
    labels: Vec<(LabeledSpan, usize, usize)>,
}

/// Part of one line. miette sees the windows laid end to end, with gaps between.
#[derive(Debug)]
struct Window {
    text: String,
    /// Where miette takes it to start.
    start: usize,
    /// What it shows of the source.
    shown: Range<usize>,
    ellipsis: &'static str,
}

impl Report<'_> {
    fn cut_windows(&mut self, source: &Source) {
        self.name = printable(&source.name).into_owned();
        let mut labels: Vec<_> = self.diagnostic.labels.iter().enumerate().collect();
        labels.sort_by_key(|(_, label)| label.span.start);
        let text = &source.text;
        for (index, label) in labels {
            let start = label.span.start as usize;
            let on_line = |from: usize, most: usize| {
                from + text[from..]
                    .chars()
                    .take(most)
                    .take_while(|c| !matches!(c, '\n' | '\r'))
                    .map(char::len_utf8)
                    .sum::<usize>()
            };
            let end = on_line(start, LONGEST_LABEL).min(label.span.end as usize).max(start);
            if !self.windows.last().is_some_and(|window| window.shown.contains(&start) && end <= window.shown.end) {
                let line = source.line_at(start).1;
                let from =
                    text[line..start].char_indices().rev().take(MARGIN).last().map_or(start, |(at, _)| line + at);
                let shown = from..on_line(end, MARGIN);
                let ellipsis = if from > line { "…" } else { "" };
                let more = if on_line(shown.end, 1) > shown.end { "…" } else { "" };
                let start = self.windows.last().map_or(0, |last| last.start + last.text.len() + 8);
                self.windows.push(Window {
                    text: format!("{ellipsis}{}{more}\n", printable(&text[shown.clone()])),
                    start,
                    shown,
                    ellipsis,
                });
            }
            let window = &self.windows[self.windows.len() - 1];
            let moved = |offset: usize| {
                window.start + window.ellipsis.len() + printable(&text[window.shown.start..offset]).len()
            };
            let (words, span) = (Some(printable(&label.text).into_owned()), moved(start)..moved(end));
            let label = if index == 0 {
                LabeledSpan::new_primary_with_span(words, span)
            } else {
                LabeledSpan::new_with_span(words, span)
            };
            let Place { line, column } = source.place(start);
            self.labels.push((label, line, column));
        }
    }
}

impl miette::SourceCode for Report<'_> {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn miette::SpanContents<'a> + 'a>, MietteError> {
        let holds = |window: &&Window| {
            window.start <= span.offset() && span.offset() + span.len() <= window.start + window.text.len()
        };
        let window = self.windows.iter().find(holds).ok_or(MietteError::OutOfBounds)?;
        let (_, line, column) =
            self.labels.iter().find(|(label, ..)| label.offset() == span.offset()).ok_or(MietteError::OutOfBounds)?;
        let whole = (window.start, window.text.len()).into();
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            window.text.as_bytes(),
            whole,
            line - 1,
            column - 1,
            1,
        )))
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.diagnostic.message))
    }
}

impl std::error::Error for Report<'_> {}

impl miette::Diagnostic for Report<'_> {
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
