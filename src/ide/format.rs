//! The one layout of a puzzle file. It moves only spaces and line breaks, and keeps every comment.

use super::spacing::{Spacing, respace};
use crate::diagnostics::{Diagnostic, Span};
use crate::puzzle;
use crate::support::BudgetLimits;
use crate::syntax::file::{self, Field};
use unicode_width::UnicodeWidthStr;

const INDENT: &str = "  ";
/// Later lines of a field stand under its first, unless that would push them past this column.
const DEEPEST_ALIGNMENT: usize = 20;
/// After a key and options wider than this, a string starts on the next line.
const LONGEST_HEAD: usize = 60;

/// Fails, with the errors, on a file that cannot be read. Wrong answers are no obstacle.
pub fn format(source: &str) -> Result<String, Vec<Diagnostic>> {
    let mut errors = puzzle::check(source, &BudgetLimits::of(0)).diagnostics;
    errors.retain(Diagnostic::is_broken_input);
    if !errors.is_empty() {
        return Err(errors);
    }
    let outline = file::outline(source);
    let mut pieces: Vec<(Span, Piece)> = Vec::new();
    pieces.extend(outline.settings.iter().map(|field| (field.span(), Piece::Field(field))));
    pieces.extend(
        outline.definitions.iter().map(|found| (Span { start: found.start, end: found.body.end }, Piece::Let(found))),
    );
    for puzzle in &outline.puzzles {
        pieces.push((puzzle.span.to(puzzle.name), Piece::Open(puzzle.name)));
        pieces.extend(puzzle.fields.iter().map(|field| (field.span(), Piece::Field(field))));
        pieces.push((Span { start: puzzle.span.end - 1, end: puzzle.span.end }, Piece::Close));
    }
    pieces.sort_by_key(|(span, _)| span.start);
    let mut printer = Printer { source, lines: Vec::new(), indent: "", wants_blank: false };
    let mut done = 0;
    for (span, piece) in pieces {
        printer.gap(&source[done..span.start as usize], Some(&piece));
        printer.piece(&piece);
        done = span.end as usize;
    }
    printer.gap(&source[done..], None);
    let line_end = match source.find(['\r', '\n']).map(|at| &source[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    };
    Ok(printer.lines.iter().flat_map(|line| lines(line)).flat_map(|line| [line, line_end]).collect())
}

enum Piece<'a> {
    Field(&'a Field),
    Let(&'a file::Definition),
    Open(Span),
    Close,
}

struct Printer<'a> {
    source: &'a str,
    /// A string that spans lines is one entry.
    lines: Vec<String>,
    indent: &'static str,
    wants_blank: bool,
}

/// Lines with any kind of ending.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(['\r', '\n']))
}

/// A line's code and its comment.
fn split_comment(line: &str) -> (&str, Option<&str>) {
    line.find('#').map_or((line, None), |at| (&line[..at], Some(line[at..].trim_end())))
}

impl Printer<'_> {
    fn push(&mut self, line: String) {
        let after_opening = self.lines.last().is_none_or(|last| last.starts_with("puzzle "));
        if std::mem::take(&mut self.wants_blank) && !after_opening && line != "}" {
            self.lines.push(String::new());
        }
        self.lines.push(line);
    }

    /// The comments and blank lines between two pieces.
    fn gap(&mut self, text: &str, next: Option<&Piece>) {
        let all: Vec<&str> = lines(text).collect();
        let mut rest = &all[..];
        if let Some(last) = self.lines.last_mut() {
            last.extend(split_comment(all[0]).1.into_iter().flat_map(|comment| [INDENT, comment]));
            rest = &all[1..];
        }
        // A puzzle is set apart together with the comments right above it.
        let is_comment = |line: &&&str| line.contains('#');
        let attached = rest.len().saturating_sub(1 + rest.iter().rev().skip(1).take_while(is_comment).count());
        let opens = matches!(next, Some(Piece::Open(_)));
        self.wants_blank |= opens && rest.is_empty();
        for (place, line) in rest.iter().enumerate() {
            self.wants_blank |= opens && place == attached;
            match split_comment(line) {
                (_, Some(comment)) => self.push(format!("{}{comment}", self.indent)),
                (code, None) => self.wants_blank |= code.trim().is_empty() && place + 1 < rest.len(),
            }
        }
    }

    fn piece(&mut self, piece: &Piece) {
        let source = self.source;
        match piece {
            Piece::Open(name) => {
                self.push(format!("puzzle {} {{", name.of(source)));
                self.indent = INDENT;
            }
            Piece::Close => {
                self.push("}".into());
                (self.indent, self.wants_blank) = ("", true);
            }
            Piece::Let(found) => {
                self.hoist_comments(&[found.name, found.body]);
                self.body(format!("let {} = ", found.name.of(source)), found.body, Spacing::Expression);
            }
            Piece::Field(field) => {
                let options = field.options.iter().flat_map(|option| [Some(option.key), option.value]).flatten();
                self.hoist_comments(&[field.key].into_iter().chain(options).chain([field.body]).collect::<Vec<_>>());
                let options = field.options.iter().map(|option| match option.value.map(|value| value.of(source)) {
                    Some(text) if text.starts_with(['"', '\'']) => format!("{} = {text}", option.key.of(source)),
                    Some(words) => format!("{} = {}", option.key.of(source), respace(words, Spacing::Words, &mut 0)),
                    None => option.key.of(source).into(),
                });
                let (key, options) = (field.key.of(source), options.collect::<Vec<String>>().join(", "));
                let head = if options.is_empty() { format!("{key}: ") } else { format!("{key}({options}): ") };
                self.body(format!("{}{head}", self.indent), field.body, Spacing::of_key(key));
            }
        }
    }

    /// Comments between the parts of a field's head go on lines above it.
    fn hoist_comments(&mut self, parts: &[Span]) {
        let source = self.source;
        let between = parts.windows(2).flat_map(|pair| lines(&source[pair[0].end as usize..pair[1].start as usize]));
        for comment in between.filter_map(|line| split_comment(line).1) {
            self.push(format!("{}{comment}", self.indent));
        }
    }

    fn body(&mut self, head: String, body: Span, spacing: Spacing) {
        let text = body.of(self.source);
        if text.starts_with(['"', '\'']) {
            let below = format!("{}\n{}{INDENT}", head.trim_end(), self.indent);
            return self.push(if head.width() > LONGEST_HEAD { below } else { head } + text);
        }
        let fits = head.width() <= DEEPEST_ALIGNMENT && !head.contains(['\r', '\n']);
        let margin = " ".repeat(if fits { head.width() } else { self.indent.len() + 2 * INDENT.len() });
        let (mut head, mut braces) = (Some(head), 0);
        for (code, comment) in lines(text).map(split_comment) {
            let code = respace(code, spacing, &mut braces);
            let parts: Vec<&str> =
                [Some(code.as_str()).filter(|code| !code.is_empty()), comment].into_iter().flatten().collect();
            if !parts.is_empty() {
                self.push(head.take().unwrap_or_else(|| margin.clone()) + &parts.join(INDENT));
            }
        }
    }
}
