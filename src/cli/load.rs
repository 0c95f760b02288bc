//! From arguments to sources and expressions.

use super::context::Context;
use super::files;
use crate::diagnostics::{Code, Diagnostic, Source, Span};
use crate::i18n::Language;
use crate::lower::{self, Definitions, Expression, Scope};
use crate::puzzle::{self, Pin};
use crate::support::limits;
use crate::support::text::{quote, suggest};
use crate::syntax::Snippet;
use std::path::Path;

/// A puzzle file or an expression. It must be UTF-8; a byte-order mark is dropped.
pub fn source(path: &Path) -> Result<Source, Diagnostic> {
    let name = if path == Path::new("-") { "<stdin>".into() } else { path.to_string_lossy() };
    Ok(Source::new(name, decode(files::read(path, limits::SOURCE_BYTES)?, &files::name(path))?))
}

pub fn decode(mut bytes: Vec<u8>, name: &str) -> Result<String, Diagnostic> {
    let refuse = |why: String| {
        Diagnostic::new(
            Code::Encoding,
            format!("{name} is not UTF-8 text: {why}"),
            "save it again as plain text, with the encoding UTF-8",
        )
    };
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(refuse("it is UTF-16".into()));
    }
    if bytes.contains(&0) {
        return Err(refuse("it holds zero bytes, like a binary or a UTF-16 file".into()));
    }
    if bytes.starts_with(b"\xef\xbb\xbf") {
        bytes.drain(..3);
    }
    String::from_utf8(bytes).map_err(|error| {
        let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        refuse(format!("line {} has the byte 0x{:02X}", valid.split(|&byte| byte == b'\n').count(), rest[0]))
    })
}

#[derive(clap::Args)]
pub struct Input {
    /// A position or a value; or FILE.hb#puzzle; or - for standard input
    #[arg(required = true, value_name = "EXPR")]
    words: Vec<String>,
}

/// An expression, with the source that its diagnostics point into.
pub struct Subject {
    pub source: Source,
    pub span: Span,
    pub expression: Expression,
    pub pins: Vec<Pin>,
    pub language: Language,
    pub warnings: Vec<Diagnostic>,
}

/// An expression that could not be read.
pub struct Unread {
    pub source: Option<Source>,
    pub errors: Vec<Diagnostic>,
}

impl From<Diagnostic> for Box<Unread> {
    fn from(error: Diagnostic) -> Self {
        Box::new(Unread { source: None, errors: vec![error] })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accept {
    Drawings,
    DrawingsAndValues,
}

impl Input {
    pub fn is_stdin(&self) -> bool {
        self.words == ["-"]
    }

    pub fn read(&self, accept: Accept, context: &Context) -> Result<Subject, Box<Unread>> {
        let text = self.words.iter().map(|word| word.trim()).collect::<Vec<_>>().join(" ");
        let is_file = |path: &str| path.to_lowercase().ends_with(".hb");
        let mut subject = match text.rsplit_once('#').filter(|(path, _)| is_file(path)) {
            Some((path, name)) => of_puzzle(source(Path::new(path))?, Some(name)),
            None if is_file(&text) => of_puzzle(source(Path::new(&text))?, None),
            None if self.is_stdin() => of_text(source(Path::new("-"))?, accept),
            None => of_text(Source::new("<expression>", text), accept),
        }?;
        subject.language = context.language.unwrap_or(subject.language);
        Ok(subject)
    }
}

pub fn of_text(source: Source, accept: Accept) -> Result<Subject, Box<Unread>> {
    let span = Span::new(0, source.text.trim_end().len());
    let scope = Scope { drawings_only: accept == Accept::Drawings, ..Scope::of_author(Definitions::none()) };
    match lower::read(Snippet::by_author(&source.text, span), scope) {
        Ok(lower::Lowered { expression, warnings, .. }) => {
            Ok(Subject { source, span, expression, pins: Vec::new(), language: Language::ENGLISH, warnings })
        }
        Err(errors) => Err(Box::new(Unread { source: Some(source), errors })),
    }
}

/// The position of a named puzzle, or of a file's only one. Its stated answers play no part.
fn of_puzzle(source: Source, name: Option<&str>) -> Result<Subject, Box<Unread>> {
    let (mut set, mut errors) = puzzle::compile(&source.text);
    if errors.iter().any(Diagnostic::is_broken_input) {
        errors.sort_by_key(Diagnostic::span);
        return Err(Box::new(Unread { source: Some(source), errors }));
    }
    let names: Vec<&str> = set.puzzles.iter().map(|puzzle| puzzle.name.as_str()).collect();
    let is_meant = |known: &&str| name.map_or(names.len() == 1, |name| name.to_lowercase() == known.to_lowercase());
    let Some(place) = names.iter().position(is_meant) else {
        let file = quote(&source.name);
        let (message, help) = match (name, names.first()) {
            (_, None) => (format!("{file} has no puzzle"), "write one, as in `puzzle name { position: g4 }`".into()),
            (None, Some(first)) => {
                (format!("{file} has several puzzles"), format!("name one, as in `{}#{first}`", source.name))
            }
            (Some(name), _) => (
                format!("{file} has no puzzle {}", quote(name)),
                crate::support::text::clip(&suggest(name, &names), 400).into_owned(),
            ),
        };
        return Err(Diagnostic::new(Code::UnknownPuzzle, message, help).into());
    };
    let puzzle = set.puzzles.swap_remove(place);
    let message = format!("the puzzle `{}` has no position", puzzle.name);
    let graph = puzzle
        .position
        .ok_or_else(|| Diagnostic::new(Code::MissingGiven, message, "name a puzzle that has a `position`"))?;
    Ok(Subject {
        source,
        span: puzzle.position_span,
        expression: graph.into(),
        pins: puzzle.pins,
        language: set.language,
        warnings: Vec::new(),
    })
}
