//! From a file's text to a set: settings, definitions and puzzles, with no solving.

use super::fields::{duplicates, is_name, refuse_options};
use super::givens::{self, GIVENS};
use super::kinds::{all_kinds, kind_of_key};
use super::points::Credit;
use super::question::Question;
use super::set::{Puzzle, Set};
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::i18n::Language;
use crate::lower::Definitions;
use crate::support::text::{closest, quote};
use crate::syntax::file::{self, Field, PuzzleSyntax};
use rayon::prelude::*;

pub const SETTINGS: [&str; 4] = ["title", "language", "unsimplified", "bare-result"];

/// Always gives a set, with whatever could be made out.
pub fn compile(source: &str) -> (Set, Vec<Diagnostic>) {
    let outline = file::outline(source);
    let mut diagnostics = outline.errors;
    let definitions = Definitions::compile(source, &outline.definitions, &mut diagnostics);
    let compile = |syntax| {
        let mut diagnostics = Vec::new();
        (puzzle(source, syntax, &definitions, &mut diagnostics), diagnostics)
    };
    let (puzzles, found): (Vec<_>, Vec<_>) = outline.puzzles.par_iter().map(compile).unzip();
    diagnostics.extend(found.into_iter().flatten());
    let names = outline.puzzles.iter().map(|puzzle| (puzzle.name.of(source), puzzle.name));
    diagnostics.extend(duplicates(names, "puzzle", "give one of them another name"));
    let mut set = Set {
        title: None,
        language: Language::ENGLISH,
        puzzles,
        unsimplified: Credit::HALF,
        bare_result: Credit::HALF,
        definitions,
    };
    diagnostics.extend(outline.settings.iter().filter_map(|field| set.apply(source, field).err()));
    let keys = outline.settings.iter().map(|field| (field.key.of(source), field.key));
    diagnostics.extend(duplicates(keys.filter(|(key, _)| is_among(key, &SETTINGS)), "setting", "keep one of them"));
    (set, diagnostics)
}

impl Set {
    fn apply(&mut self, source: &str, field: &Field) -> Result<(), Diagnostic> {
        let key = field.key.of(source).to_lowercase();
        if !SETTINGS.contains(&key.as_str()) {
            return Err(unknown_key(source, field.key, false));
        }
        refuse_options(field)?;
        let text = field.body.of(source).trim_matches(['"', '\'']).to_lowercase();
        let bad = |help: &str| {
            Diagnostic::new(Code::BadOption, format!("`{key}` cannot be {}", quote(&text)), help)
                .at(field.body, "not allowed")
        };
        let credit = || Credit::parse(&text).ok_or_else(|| bad("write a credit from 0 to 1, as in `1/2`"));
        match (key.as_str(), text.as_str()) {
            ("title", _) => self.title = Some(file::string(source, field.body)?),
            ("language", code) => {
                let codes: Vec<String> = Language::all().map(|language| quote(language.code())).collect();
                self.language =
                    Language::from_code(code).ok_or_else(|| bad(&format!("write {}", codes.join(" or "))))?;
            }
            ("unsimplified", _) => self.unsimplified = credit()?,
            _ => self.bare_result = credit()?,
        }
        Ok(())
    }
}

fn puzzle(source: &str, syntax: &PuzzleSyntax, definitions: &Definitions, diagnostics: &mut Vec<Diagnostic>) -> Puzzle {
    let name = syntax.name.of(source);
    if !is_name(name) {
        let help = "a name is letters, digits, `-` and `_`, as in `puzzle three-eighths {`";
        let error = Diagnostic::new(Code::Syntax, format!("{} cannot name a puzzle", quote(name)), help);
        diagnostics.push(error.at(syntax.name, "not a name"));
    }
    let (mut given, mut asked) = (Vec::new(), Vec::new());
    // A slip elsewhere may be why a given is missing, and one error is enough for it.
    let mut doubtful = syntax.has_junk;
    for field in &syntax.fields {
        let key = field.key.of(source);
        match kind_of_key(key) {
            Some(kind) => asked.push((kind, field)),
            None if is_among(key, &GIVENS) => given.push(field),
            None => {
                doubtful = true;
                diagnostics.push(unknown_key(source, field.key, true));
            }
        }
    }
    diagnostics.extend(duplicates(
        given.iter().map(|field| (field.key.of(source), field.key)),
        "key",
        "keep one of them",
    ));
    let mut puzzle = givens::compile(source, &given, definitions, diagnostics);
    (puzzle.name, puzzle.name_span) = (name.to_owned(), syntax.name);
    for (kind, field) in asked {
        let is_missing = |key: &&&str| !given.iter().any(|field| field.key.of(source).eq_ignore_ascii_case(key));
        if let Some(needed) = kind.needs.iter().find(is_missing).filter(|_| !doubtful) {
            let example = if *needed == "target" { "3/8" } else { "g (b, r)" };
            let help = format!("add a line such as `{needed}: {example}` to the puzzle");
            let error = Diagnostic::new(Code::MissingGiven, format!("`{}` needs a `{needed}`", kind.key), help);
            diagnostics.push(error.at(field.key, "asked here"));
        }
        puzzle.questions.push(Question::compile(source, name, kind, field, diagnostics));
    }
    let ids = puzzle.questions.iter().map(|question| (question.id.as_str(), question.key));
    diagnostics.extend(duplicates(
        ids,
        "question id",
        "keep one, or give one an id of its own, as in `build(id = other): …`",
    ));
    puzzle
}

fn is_among(key: &str, keys: &[&str]) -> bool {
    keys.iter().any(|known| known.eq_ignore_ascii_case(key))
}

fn unknown_key(source: &str, span: Span, in_puzzle: bool) -> Diagnostic {
    let key = span.of(source);
    let fields: Vec<&str> = GIVENS.into_iter().chain(all_kinds().map(|kind| kind.key)).collect();
    let (here, elsewhere) = if in_puzzle { (&fields[..], &SETTINGS[..]) } else { (&SETTINGS[..], &fields[..]) };
    let help = match closest(key, here.iter().copied()) {
        _ if is_among(key, elsewhere) && in_puzzle => "it is a setting of the file: move it above the puzzles".into(),
        _ if is_among(key, elsewhere) => "it belongs inside a puzzle: `puzzle name { … }`".into(),
        Some(known) => format!("did you mean `{known}`?"),
        None => format!("write one of: {}", here.join(", ")),
    };
    Diagnostic::new(Code::UnknownKey, format!("{} is not a key here", quote(key)), help).at(span, "unknown key")
}
