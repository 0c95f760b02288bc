//! The outline of a puzzle file: settings, definitions, puzzles and their fields.

mod parts;
mod string;

pub use parts::outline;
pub use string::string;

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::text::{closest, quote};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/puzzle.pest"]
struct Grammar;

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// Parsing always gives an outline, with whatever could be made out.
#[derive(Debug, Default)]
pub struct Outline {
    pub settings: Vec<Field>,
    pub definitions: Vec<Definition>,
    pub puzzles: Vec<PuzzleSyntax>,
    pub errors: Vec<Diagnostic>,
}

#[derive(Debug)]
pub struct Definition {
    /// Where `let` is written.
    pub start: u32,
    /// With its `$`.
    pub name: Span,
    pub body: Span,
}

#[derive(Debug)]
pub struct PuzzleSyntax {
    /// From `puzzle` to its `}`.
    pub span: Span,
    pub name: Span,
    pub fields: Vec<Field>,
    /// Whether some line in it could not be made out, and may have been meant as a field.
    pub has_junk: bool,
}

#[derive(Debug)]
pub struct Field {
    pub key: Span,
    pub options: Vec<FieldOption>,
    /// Not parsed yet, and without the spaces and comments around it.
    pub body: Span,
}

impl Field {
    pub fn span(&self) -> Span {
        self.key.to(self.body)
    }
}

#[derive(Debug)]
pub struct FieldOption {
    pub key: Span,
    pub value: Option<Span>,
}

impl Outline {
    fn add_puzzle(&mut self, source: &str, pair: Pair) {
        let mut puzzle =
            PuzzleSyntax { span: span_of(source, &pair), name: Span::default(), fields: Vec::new(), has_junk: false };
        let (mut closed, mut inner_lets) = (false, Vec::new());
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::misspelt => {
                    let message = format!("unknown word {}", quote(part.as_str()));
                    let error = Diagnostic::new(Code::UnknownWord, message, "did you mean `puzzle`?");
                    self.errors.push(error.at(span_of(source, &part), "not in the notation"));
                }
                Rule::puzzle_name => puzzle.name = span_of(source, &part),
                Rule::field => puzzle.fields.push(field(source, part)),
                Rule::close => closed = true,
                Rule::definition => {
                    inner_lets.push(span_of(source, &part).start as usize);
                    self.definitions.extend(definition(source, part));
                }
                _ => {
                    puzzle.has_junk = true;
                    self.errors.push(junk(source, span_of(source, &part), true));
                }
            }
        }
        if closed {
            let error = Diagnostic::new(Code::Syntax, "`let` cannot stand inside a puzzle", "move it above the puzzle");
            let at = |start| error.clone().at(Span::new(start, start + "let".len()), "inside the braces");
            self.errors.extend(inner_lets.into_iter().map(at));
        } else if !puzzle.fields.last_mut().is_some_and(|field| give_back_brace(source, &mut field.body)) {
            let help = "add a `}` after its last field";
            self.errors.push(
                Diagnostic::new(Code::Bracket, "this puzzle is never closed", help).at(puzzle.name, "opened here"),
            );
        }
        self.puzzles.push(puzzle);
    }
}

/// A form left open takes the puzzle's `}` for its own. Returns whether that had happened.
fn give_back_brace(source: &str, body: &mut Span) -> bool {
    let taken = body.of(source).rsplit_once(['\n', '\r']).filter(|(_, line)| line.trim() == "}");
    taken.inspect(|(kept, _)| body.end = body.start + kept.trim_end().len() as u32).is_some()
}

fn field(source: &str, pair: Pair) -> Field {
    let mut field = Field { key: Span::default(), options: Vec::new(), body: Span::default() };
    for part in pair.into_inner() {
        match part.as_rule() {
            Rule::key => field.key = span_of(source, &part),
            Rule::string => field.body = span_of(source, &part),
            Rule::body => field.body = without_comments(source, &part),
            _ => {
                let mut spans = part.into_inner().map(|inner| span_of(source, &inner));
                field.options.push(FieldOption { key: spans.next().unwrap_or_default(), value: spans.next() });
            }
        }
    }
    field
}

fn definition(source: &str, pair: Pair) -> Option<Definition> {
    let (start, mut parts) = (span_of(source, &pair).start, pair.into_inner());
    Some(Definition { start, name: span_of(source, &parts.next()?), body: without_comments(source, &parts.next()?) })
}

/// In `source`, whichever part of it was parsed.
fn span_of(source: &str, pair: &Pair) -> Span {
    let start = pair.as_str().as_ptr() as usize - source.as_ptr() as usize;
    Span::new(start, start + pair.as_str().trim_end().len())
}

/// A body up to its last character that is neither a space nor in a comment.
fn without_comments(source: &str, body: &Pair) -> Span {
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

fn junk(source: &str, span: Span, in_puzzle: bool) -> Diagnostic {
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
