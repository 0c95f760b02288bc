//! The formatter for puzzle files. It changes only spaces and line breaks, and keeps every comment.

use super::spacing::{Spacing, respace};
use crate::diagnostics::{Diagnostic, Span};
use crate::puzzle;
use crate::support::BudgetLimits;
use crate::syntax::file::{self, Field};
use unicode_width::UnicodeWidthStr;

const INDENT: &str = "  ";
/// Continuation lines are aligned with the start of the field's body, unless the body starts past this column.
const MAX_ALIGNMENT_COLUMN: usize = 20;
/// A string starts on the next line if the field's head (its key and options) is wider than this.
const MAX_HEAD_WIDTH: usize = 60;

/// Formats a file. Returns the errors if the file does not compile; wrong answers do not prevent formatting.
pub fn format(source: &str) -> Result<String, Vec<Diagnostic>> {
    // The budget is zero because formatting needs no answer to be proved.
    let mut errors = puzzle::check(source, &BudgetLimits::of(0)).diagnostics;
    errors.retain(Diagnostic::is_bad_input);
    if !errors.is_empty() {
        return Err(errors);
    }
    let outline = file::outline(source);
    let mut formatter = FileFormatter { source, lines: Vec::new(), indent: "", wants_blank: false };
    let mut consumed = 0;
    for (span, item) in items_in_order(&outline) {
        formatter.write_gap(&source[consumed..span.start as usize], Some(&item));
        formatter.write_item(&item);
        consumed = span.end as usize;
    }
    formatter.write_gap(&source[consumed..], None);
    let line_end = first_line_ending(source);
    Ok(formatter.lines.iter().flat_map(|line| lines(line)).flat_map(|line| [line, line_end]).collect())
}

/// Every item of the file with its span, in written order.
fn items_in_order(outline: &file::Outline) -> Vec<(Span, FileItem<'_>)> {
    let mut items: Vec<(Span, FileItem)> = Vec::new();
    items.extend(outline.settings.iter().map(|field| (field.span(), FileItem::Field(field))));
    for definition in &outline.definitions {
        items.push((Span { start: definition.start, end: definition.body.end }, FileItem::Let(definition)));
    }
    for puzzle in &outline.puzzles {
        items.push((puzzle.span.to(puzzle.name), FileItem::PuzzleStart(puzzle.name)));
        items.extend(puzzle.fields.iter().map(|field| (field.span(), FileItem::Field(field))));
        items.push((Span { start: puzzle.span.end - 1, end: puzzle.span.end }, FileItem::PuzzleEnd));
    }
    items.sort_by_key(|(span, _)| span.start);
    items
}

/// The first line ending in `source`, or `\n` if there is none. The formatted file uses it throughout.
fn first_line_ending(source: &str) -> &'static str {
    match source.find(['\r', '\n']).map(|at| &source[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// A part of the file that starts on a line of its own.
enum FileItem<'a> {
    Field(&'a Field),
    Let(&'a file::LetSyntax),
    /// The line `puzzle name {`, with the span of the name.
    PuzzleStart(Span),
    /// The `}` that ends a puzzle.
    PuzzleEnd,
}

/// Builds the formatted file line by line.
struct FileFormatter<'a> {
    source: &'a str,
    /// The output so far. A string literal that spans several lines is a single entry.
    lines: Vec<String>,
    indent: &'static str,
    /// Whether a blank line should come before the next line.
    wants_blank: bool,
}

/// Splits text at `\r\n`, `\r` or `\n`.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(['\r', '\n']))
}

/// Splits a line into its code and its `#` comment, if it has one.
fn split_comment(line: &str) -> (&str, Option<&str>) {
    line.find('#').map_or((line, None), |at| (&line[..at], Some(line[at..].trim_end())))
}

impl FileFormatter<'_> {
    /// Adds a line, after any pending blank line. No blank line is put at the top of the file or just inside a puzzle's
    /// braces.
    fn push(&mut self, line: String) {
        let after_opening = self.lines.last().is_none_or(|last| last.starts_with("puzzle "));
        if std::mem::take(&mut self.wants_blank) && !after_opening && line != "}" {
            self.lines.push(String::new());
        }
        self.lines.push(line);
    }

    /// Writes the comments and blank lines in `text`, which lies between two items. `next` is `None` at the end of the
    /// file.
    fn write_gap(&mut self, text: &str, next: Option<&FileItem>) {
        let all: Vec<&str> = lines(text).collect();
        let mut rest = &all[..];
        if let Some(last) = self.lines.last_mut() {
            // The gap starts on the line of the previous item, and a comment there stays on that line.
            if let (_, Some(comment)) = split_comment(all[0]) {
                last.extend([INDENT, comment]);
            }
            rest = &all[1..];
        }
        // The blank line before a puzzle goes above any comments that directly precede the puzzle. The last
        // entry of `rest` is the start of the next item's own line, so it counts as neither a comment nor a blank line.
        let is_comment = |line: &&&str| line.contains('#');
        let first_attached_comment =
            rest.len().saturating_sub(1 + rest.iter().rev().skip(1).take_while(is_comment).count());
        let opens_puzzle = matches!(next, Some(FileItem::PuzzleStart(_)));
        self.wants_blank |= opens_puzzle && rest.is_empty();
        for (index, line) in rest.iter().enumerate() {
            self.wants_blank |= opens_puzzle && index == first_attached_comment;
            match split_comment(line) {
                (_, Some(comment)) => self.push(format!("{}{comment}", self.indent)),
                (code, None) => self.wants_blank |= code.trim().is_empty() && index + 1 < rest.len(),
            }
        }
    }

    fn write_item(&mut self, item: &FileItem) {
        let source = self.source;
        match item {
            FileItem::PuzzleStart(name) => {
                self.push(format!("puzzle {} {{", name.of(source)));
                self.indent = INDENT;
            }
            FileItem::PuzzleEnd => {
                self.push("}".into());
                (self.indent, self.wants_blank) = ("", true);
            }
            FileItem::Let(definition) => {
                self.hoist_comments(&[definition.name, definition.body]);
                self.write_body(format!("let {} = ", definition.name.of(source)), definition.body, Spacing::Expression);
            }
            FileItem::Field(field) => {
                let options = field.options.iter().flat_map(|option| [Some(option.key), option.value]).flatten();
                self.hoist_comments(&[field.key].into_iter().chain(options).chain([field.body]).collect::<Vec<_>>());
                let options = field.options.iter().map(|option| match option.value.map(|value| value.of(source)) {
                    Some(text) if text.starts_with(['"', '\'']) => format!("{} = {text}", option.key.of(source)),
                    Some(words) => format!("{} = {}", option.key.of(source), respace(words, Spacing::Words, &mut 0)),
                    None => option.key.of(source).into(),
                });
                let (key, options) = (field.key.of(source), options.collect::<Vec<String>>().join(", "));
                let head = if options.is_empty() { format!("{key}: ") } else { format!("{key}({options}): ") };
                self.write_body(format!("{}{head}", self.indent), field.body, Spacing::of_key(key));
            }
        }
    }

    /// Moves any comments between these parts of a field or a `let` to lines of their own above it.
    fn hoist_comments(&mut self, parts: &[Span]) {
        let source = self.source;
        let between = parts.windows(2).flat_map(|pair| lines(&source[pair[0].end as usize..pair[1].start as usize]));
        for comment in between.filter_map(|line| split_comment(line).1) {
            self.push(format!("{}{comment}", self.indent));
        }
    }

    /// Writes `head`, such as `value: `, followed by the respaced body. A string literal is copied unchanged.
    fn write_body(&mut self, head: String, body: Span, spacing: Spacing) {
        let text = body.of(self.source);
        if text.starts_with(['"', '\'']) {
            let below = format!("{}\n{}{INDENT}", head.trim_end(), self.indent);
            return self.push(if head.width() > MAX_HEAD_WIDTH { below } else { head } + text);
        }
        let fits = head.width() <= MAX_ALIGNMENT_COLUMN && !head.contains(['\r', '\n']);
        let margin = " ".repeat(if fits { head.width() } else { self.indent.len() + 2 * INDENT.len() });
        // The first line that is written takes `head`, and the later lines get the margin.
        let (mut head, mut brace_depth) = (Some(head), 0);
        for (code, comment) in lines(text).map(split_comment) {
            let code = respace(code, spacing, &mut brace_depth);
            let parts: Vec<&str> =
                [Some(code.as_str()).filter(|code| !code.is_empty()), comment].into_iter().flatten().collect();
            if !parts.is_empty() {
                self.push(head.take().unwrap_or_else(|| margin.clone()) + &parts.join(INDENT));
            }
        }
    }
}
