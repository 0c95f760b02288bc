//! Splits a puzzle file into its settings, `let` definitions, puzzles and fields.
//!
//! The result holds only spans. The body of each field is parsed later, so an error in one field does not hide the
//! others.

mod parallel;
mod string;

pub use parallel::outline;
pub use string::string;

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::text::{closest, quote};

/// The pest parser for the outline of a puzzle file.
#[derive(pest_derive::Parser)]
#[grammar = "../grammar/puzzle.pest"]
struct Grammar;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// The structure of a puzzle file. A file with syntax errors still has an outline of the parts that could be read.
#[derive(Debug, Default)]
pub struct Outline {
    /// The fields outside any puzzle, such as `title`.
    pub settings: Vec<Field>,
    pub definitions: Vec<LetSyntax>,
    pub puzzles: Vec<PuzzleSyntax>,
    pub errors: Vec<Diagnostic>,
}

/// A `let $name = body` definition.
#[derive(Debug)]
pub struct LetSyntax {
    /// The byte offset of the `let` keyword.
    pub start: u32,
    /// The name, including its `$`.
    pub name: Span,
    pub body: Span,
}

/// A `puzzle name { … }` block.
#[derive(Debug)]
pub struct PuzzleSyntax {
    /// The span from the `puzzle` keyword to the closing `}`.
    pub span: Span,
    pub name: Span,
    pub fields: Vec<Field>,
    /// Whether the block has a line that could not be parsed. Such a line may have been meant as a field.
    pub has_unreadable_line: bool,
}

/// A `key: body` or `key(options): body` entry.
#[derive(Debug)]
pub struct Field {
    pub key: Span,
    pub options: Vec<FieldOption>,
    /// The unparsed text after the colon, without the spaces and comments around it.
    pub body: Span,
}

impl Field {
    /// The span from the key to the end of the body.
    pub fn span(&self) -> Span {
        self.key.to(self.body)
    }
}

/// An option in the brackets after a field's key, such as `points = 2`.
#[derive(Debug)]
pub struct FieldOption {
    pub key: Span,
    /// `None` for an option that has no `=`, such as `all`.
    pub value: Option<Span>,
}

impl Outline {
    /// Adds the puzzle in `pair` to the outline, along with its syntax errors.
    fn add_puzzle(&mut self, source: &str, pair: Pair) {
        let mut puzzle = PuzzleSyntax {
            span: span_of(source, &pair),
            name: Span::default(),
            fields: Vec::new(),
            has_unreadable_line: false,
        };
        let (mut closed, mut inner_lets) = (false, Vec::new());
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::misspelt => {
                    let message = format!("unknown word {}", quote(part.as_str()));
                    let error = Diagnostic::new(Code::UnknownWord, message, "did you mean `puzzle`?");
                    self.errors.push(error.at(span_of(source, &part), "not in the notation"));
                }
                Rule::puzzle_name => puzzle.name = span_of(source, &part),
                Rule::field => puzzle.fields.push(build_field(source, part)),
                Rule::close => closed = true,
                Rule::definition => {
                    inner_lets.push(span_of(source, &part).start as usize);
                    self.definitions.extend(build_definition(source, part));
                }
                _ => {
                    puzzle.has_unreadable_line = true;
                    self.errors.push(unreadable_line_error(source, span_of(source, &part), true));
                }
            }
        }
        // In a puzzle that is never closed, the `let`s were probably meant to follow it, so only the missing `}` is
        // reported.
        if closed {
            let error = Diagnostic::new(Code::Syntax, "`let` cannot stand inside a puzzle", "move it above the puzzle");
            let at = |start| error.clone().at(Span::new(start, start + "let".len()), "inside the braces");
            self.errors.extend(inner_lets.into_iter().map(at));
        } else if !puzzle.fields.last_mut().is_some_and(|field| strip_swallowed_brace(source, &mut field.body)) {
            let help = "add a `}` after its last field";
            self.errors.push(
                Diagnostic::new(Code::Bracket, "this puzzle is never closed", help).at(puzzle.name, "opened here"),
            );
        }
        self.puzzles.push(puzzle);
    }
}

/// Removes the last line of `body` if that line is just `}`, and returns whether it did.
///
/// A body with an unclosed `{` swallows the `}` that was meant to close the puzzle.
fn strip_swallowed_brace(source: &str, body: &mut Span) -> bool {
    match body.of(source).rsplit_once(['\n', '\r']) {
        Some((kept, last_line)) if last_line.trim() == "}" => {
            body.end = body.start + kept.trim_end().len() as u32;
            true
        }
        _ => false,
    }
}

fn build_field(source: &str, pair: Pair) -> Field {
    let mut field = Field { key: Span::default(), options: Vec::new(), body: Span::default() };
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::key => field.key = span_of(source, &part),
            Rule::string => field.body = span_of(source, &part),
            Rule::body => field.body = span_without_trailing_comments(source, &part),
            _ => {
                // Any other part is an option in the brackets: a key, and then perhaps a value.
                let mut spans = part.into_inner().map(|inner| span_of(source, &inner));
                field.options.push(FieldOption { key: spans.next().unwrap_or_default(), value: spans.next() });
            }
        }
    }
    field
}

fn build_definition(source: &str, pair: Pair) -> Option<LetSyntax> {
    let (start, mut children) = (span_of(source, &pair).start, pair.into_inner());
    Some(LetSyntax {
        start,
        name: span_of(source, &children.next()?),
        body: span_without_trailing_comments(source, &children.next()?),
    })
}

/// The span of `pair` in `source` without trailing spaces, even if only a slice of `source` was parsed.
fn span_of(source: &str, pair: &Pair) -> Span {
    // pest's own offsets count from the start of the slice, so the offset is found from the addresses instead.
    let start = pair.as_str().as_ptr() as usize - source.as_ptr() as usize;
    Span::new(start, start + pair.as_str().trim_end().len())
}

/// The span of `body` without its trailing spaces and comments.
fn span_without_trailing_comments(source: &str, body: &Pair) -> Span {
    let start = span_of(source, body).start as usize;
    let mut text = body.as_str().trim_end();
    loop {
        let line = text.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        match text[line..].find('#') {
            Some(comment) => text = text[..line + comment].trim_end(),
            None => return Span::new(start, start + text.len()),
        }
    }
}

/// The error for text that is not a field, a definition or a puzzle. The help guesses what the author meant.
fn unreadable_line_error(source: &str, span: Span, in_puzzle: bool) -> Diagnostic {
    let line = span.of(source).split(['\n', '\r']).next().unwrap_or_default().trim_end();
    let word = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let help = match closest(word, ["puzzle", "let"]) {
        _ if line.starts_with('}') => "no puzzle is open here: delete the `}`, or start one with `puzzle name {`",
        _ if line.starts_with("//") || line.starts_with('%') => "a comment starts with `#`",
        Some("let") => "define a drawing as in `let $crown = (g3, g2, g)`",
        Some(_) => "start a puzzle as in `puzzle name {`",
        None if in_puzzle => "write a field as `key: …` or `key(option = …): …`, as in `value: 1/2`",
        None => "a file holds settings such as `title: \"…\"`, `let $name = …` and `puzzle name { … }`",
    };
    let span = Span::new(span.start as usize, span.start as usize + line.len());
    Diagnostic::new(Code::Syntax, format!("{} cannot be read", quote(line)), help).at(span, "not expected here")
}
