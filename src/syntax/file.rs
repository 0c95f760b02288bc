//! The outline of a puzzle file: settings, definitions, puzzles and their fields.

use crate::base::text::{closest, quote};
use crate::base::{Code, Diagnostic, Span};
use pest::Parser;
use rayon::prelude::*;
use std::ops::Range;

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

/// A file is read in parts of about this size, side by side.
const PART_BYTES: usize = 32 << 10;

pub fn outline(source: &str) -> Outline {
    outline_in_parts(source, PART_BYTES)
}

/// Parts start at lines that look like the start of a puzzle. That reading is kept as far as each
/// part ends with a closed puzzle and leaves no quote open; the rest is read in one piece.
fn outline_in_parts(source: &str, size: usize) -> Outline {
    let mut starts = vec![0];
    for (at, _) in source.match_indices("\npuzzle ") {
        starts.extend((at > starts[starts.len() - 1] + size).then_some(at + 1));
    }
    starts.push(source.len());
    let parts: Vec<Part> = starts.par_windows(2).map(|ends| Part::of(source, ends[0]..ends[1])).collect();
    let mut whole = Outline::default();
    for (part, ends) in parts.into_iter().zip(starts.windows(2)) {
        let is_sure = part.stands_alone || ends[1] == source.len();
        let outline = if is_sure { part } else { Part::of(source, ends[0]..source.len()) }.outline;
        whole.settings.extend(outline.settings);
        whole.definitions.extend(outline.definitions);
        whole.puzzles.extend(outline.puzzles);
        whole.errors.extend(outline.errors);
        if !is_sure {
            break;
        }
    }
    whole
}

struct Part {
    outline: Outline,
    stands_alone: bool,
}

impl Part {
    fn of(source: &str, range: Range<usize>) -> Self {
        let mut outline = Outline::default();
        let Ok(file) = Grammar::parse(Rule::file, &source[range.clone()]) else {
            outline.errors.push(junk(source, Span::new(range.start, range.end), false));
            return Self { outline, stands_alone: false };
        };
        let leaves_quote =
            |pair: Pair| matches!(pair.as_rule(), Rule::body | Rule::setting) && pair.as_str().starts_with(['"', '\'']);
        let is_quoted = file.clone().flatten().any(leaves_quote);
        for pair in file.flat_map(Pair::into_inner) {
            match pair.as_rule() {
                Rule::field => outline.settings.push(field(source, pair)),
                Rule::definition => outline.definitions.extend(definition(source, pair)),
                Rule::puzzle => outline.add_puzzle(source, pair),
                Rule::junk => outline.errors.push(junk(source, span_of(source, &pair), false)),
                _ => {}
            }
        }
        let end = range.start + source[range].trim_end().len();
        let ends_with_puzzle = outline.puzzles.last().is_some_and(|puzzle| puzzle.span.end as usize == end);
        Self { stands_alone: !is_quoted && ends_with_puzzle && outline.errors.is_empty(), outline }
    }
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

/// The text of a `"string"` or a `'string'`.
pub fn string(source: &str, span: Span) -> Result<String, Diagnostic> {
    let raw = span.of(source);
    let is_whole = |mut pairs: pest::iterators::Pairs<Rule>| pairs.next().is_some_and(|pair| pair.as_str() == raw);
    if !Grammar::parse(Rule::string, raw).is_ok_and(is_whole) {
        let (message, help) = match raw.chars().next() {
            Some('"' | '\'') => {
                ("this string does not end where its field does", r#"close it, and write \" for a quote inside it"#)
            }
            Some('“' | '‘' | '«') => {
                ("these are typographic quotes", "put the text between straight quotes: \"…\"")
            }
            _ => ("this text needs quotes", "put it between straight quotes: \"…\""),
        };
        let line = raw.split(['\n', '\r']).next().unwrap_or_default();
        let span = Span::new(span.start as usize, span.start as usize + line.len());
        return Err(Diagnostic::new(Code::Syntax, message, help).at(span, "expected a string"));
    }
    let mut text = String::new();
    let mut chars = raw[..raw.len() - 1].char_indices().skip(1).peekable();
    while let Some((offset, c)) = chars.next() {
        match c {
            '\r' if chars.peek().is_some_and(|&(_, next)| next == '\n') => {}
            '\r' => text.push('\n'),
            '\\' if raw.starts_with('"') => match chars.next().map_or(' ', |(_, next)| next) {
                'n' => text.push('\n'),
                next @ ('"' | '\\') => text.push(next),
                next => {
                    let start = span.start as usize + offset;
                    let help = r"write \\ for a backslash, or use 'single quotes', which suit LaTeX";
                    return Err(Diagnostic::new(Code::Syntax, "unknown escape in a string", help)
                        .at(Span::new(start, start + 1 + next.len_utf8()), r#"not \", \\ or \n"#));
                }
            },
            _ => text.push(c),
        }
    }
    Ok(text)
}

#[test]
fn parts_read_as_the_whole_does() {
    let plain = "puzzle a {\n  position: g # c\n  nim: 1\n}\n";
    let odd = [
        "puzzle b {\n  prompt: \"x\n}\npuzzle c {\n\"\n}\n",
        "puzzle b {\n  nim(prompt = 'x): 1\n}\npuzzle c {\n'): 1\n}\n",
        "title: 'x\npuzzle c {\n}\npuzzle d {}'\n",
        "puzzle b {\n  value: {0|\n}\n",
        "let $x = g\n",
        "puzzle b {\n",
        "junk\n",
    ];
    for text in odd.map(|odd| [plain, plain, odd, plain, plain].concat()) {
        assert_eq!(format!("{:?}", outline_in_parts(&text, 1)), format!("{:?}", outline(&text)), "{text}");
    }
}
