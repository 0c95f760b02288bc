//! Compiles the text of a puzzle file into a [`Set`] of settings, definitions and puzzles. Nothing is solved here.

use super::fields::{duplicate_errors, is_valid_name, read_rules, refuse_options};
use super::givens::{self, GIVENS};
use super::kinds::{all_kinds, kind_of_key};
use super::points::Credit;
use super::question::Question;
use super::set::{Puzzle, Set};
use super::text::TextOptions;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::game::Rules;
use crate::i18n::Language;
use crate::lower::Definitions;
use crate::support::text::{closest, quote};
use crate::syntax::file::{self, Field, PuzzleSyntax};
use rayon::prelude::*;

/// The keys that may appear outside a puzzle, and that apply to the whole file.
pub const SETTINGS: [&str; 6] = ["title", "introduction", "language", "rules", "unsimplified", "bare-result"];

/// Compiles a file. Even if there are errors, returns a set that holds the parts which did compile.
pub fn compile(source: &str) -> (Set, Vec<Diagnostic>) {
    let outline = file::outline(source);
    let mut diagnostics = outline.errors;
    let definitions = Definitions::compile(source, &outline.definitions, &mut diagnostics);
    let mut set = Set {
        title: None,
        introduction: None,
        language: Language::ENGLISH,
        rules: Rules::Normal,
        puzzles: Vec::new(),
        unsimplified: Credit::HALF,
        bare_result: Credit::HALF,
        definitions,
    };
    diagnostics.extend(outline.settings.iter().filter_map(|field| set.apply_setting(source, field).err()));
    let compile = |syntax| {
        let mut diagnostics = Vec::new();
        (compile_puzzle(source, syntax, &set, &mut diagnostics), diagnostics)
    };
    let (puzzles, puzzle_diagnostics): (Vec<_>, Vec<_>) = outline.puzzles.par_iter().map(compile).unzip();
    set.puzzles = puzzles;
    diagnostics.extend(puzzle_diagnostics.into_iter().flatten());
    let names = outline.puzzles.iter().map(|puzzle| (puzzle.name.of(source), puzzle.name));
    diagnostics.extend(duplicate_errors(names, "puzzle", "give one of them another name"));
    let keys = outline.settings.iter().map(|field| (field.key.of(source), field.key));
    diagnostics.extend(duplicate_errors(
        keys.filter(|(key, _)| is_one_of(key, &SETTINGS)),
        "setting",
        "keep one of them",
    ));
    (set, diagnostics)
}

impl Set {
    /// Validates one file-level field, such as `language: fr`, and stores its value.
    fn apply_setting(&mut self, source: &str, field: &Field) -> Result<(), Diagnostic> {
        let key = field.key.of(source).to_lowercase();
        if !SETTINGS.contains(&key.as_str()) {
            return Err(unknown_key(source, field.key, false));
        }
        refuse_options(field)?;
        let text = field.body.of(source).trim_matches(['"', '\'']).to_lowercase();
        let bad_value = |help: &str| {
            Diagnostic::new(Code::BadOption, format!("`{key}` cannot be {}", quote(&text)), help)
                .at(field.body, "not allowed")
        };
        let credit = || Credit::parse(&text).ok_or_else(|| bad_value("write a credit from 0 to 1, as in `1/2`"));
        match (key.as_str(), text.as_str()) {
            ("title", _) => self.title = Some(file::string(source, field.body)?),
            ("introduction", _) => self.introduction = Some(file::string(source, field.body)?),
            ("language", code) => {
                let codes: Vec<String> = Language::all().map(|language| quote(language.code())).collect();
                self.language =
                    Language::from_code(code).ok_or_else(|| bad_value(&format!("write {}", codes.join(" or "))))?;
            }
            ("rules", _) => self.rules = read_rules(source, field)?,
            ("unsimplified", _) => self.unsimplified = credit()?,
            _ => self.bare_result = credit()?,
        }
        Ok(())
    }
}

/// Compiles one `puzzle name { … }` block: first its givens, then its questions.
fn compile_puzzle(source: &str, syntax: &PuzzleSyntax, set: &Set, diagnostics: &mut Vec<Diagnostic>) -> Puzzle {
    let name = syntax.name.of(source);
    if !is_valid_name(name) {
        let help = "a name is letters, digits, `-` and `_`, as in `puzzle three-eighths {`";
        let error = Diagnostic::new(Code::Syntax, format!("{} cannot name a puzzle", quote(name)), help);
        diagnostics.push(error.at(syntax.name, "not a name"));
    }
    let (mut given_fields, mut question_fields) = (Vec::new(), Vec::new());
    // A malformed line or an unknown key may be a mistyped given. The given is then not also reported as missing.
    let mut has_malformed_field = syntax.has_unreadable_line;
    for field in &syntax.fields {
        let key = field.key.of(source);
        match kind_of_key(key) {
            Some(kind) => question_fields.push((kind, field)),
            None if is_one_of(key, &GIVENS) => given_fields.push(field),
            None => {
                has_malformed_field = true;
                diagnostics.push(unknown_key(source, field.key, true));
            }
        }
    }
    diagnostics.extend(duplicate_errors(
        given_fields.iter().map(|field| (field.key.of(source), field.key)),
        "key",
        "keep one of them",
    ));
    let mut puzzle = givens::compile(source, &given_fields, set, diagnostics);
    (puzzle.name, puzzle.name_span) = (name.to_owned(), syntax.name);
    let is_given = |key: &str| given_fields.iter().any(|field| field.key.of(source).eq_ignore_ascii_case(key));
    for (kind, field) in question_fields {
        let mut question = Question::compile(source, name, kind, field, diagnostics);
        diagnostics
            .extend(read_prompt(source, field, &mut puzzle, set.language).map(|text| question.prompt = text).err());
        let is_missing = |key: &&str| !(is_given(key) || *key == "position" && is_given("game"));
        if let Some(needed) = question.needs().find(is_missing).filter(|_| !has_malformed_field) {
            let example = if needed == "target" { "3/8" } else { "g (b, r)" };
            let help = format!("add a line such as `{needed}: {example}` to the puzzle");
            let error = Diagnostic::new(Code::MissingGiven, format!("`{}` needs a `{needed}`", kind.key), help);
            diagnostics.push(error.at(field.key, "asked here"));
        }
        puzzle.questions.push(question);
    }
    let ids = puzzle.questions.iter().map(|question| (question.id.as_str(), question.key));
    diagnostics.extend(duplicate_errors(
        ids,
        "question id",
        "keep one, or give one an id of its own, as in `build(id = other): …`",
    ));
    puzzle
}

/// The `prompt` option of a question's field, with its placeholders filled in.
fn read_prompt(
    source: &str,
    field: &Field,
    puzzle: &mut Puzzle,
    language: Language,
) -> Result<Option<String>, Diagnostic> {
    let (mut options, mut span) = (TextOptions::default(), None);
    for option in &field.options {
        let key = option.key.of(source).to_lowercase();
        options.set(&key);
        span = option.value.filter(|_| key == "prompt").or(span);
    }
    span.map(|span| puzzle.read_text("prompt", (source, span), options, language)).transpose()
}

/// Whether `key` is one of `keys`, ignoring letter case.
fn is_one_of(key: &str, keys: &[&str]) -> bool {
    keys.iter().any(|known| known.eq_ignore_ascii_case(key))
}

/// The error for a misspelt or misplaced key. `in_puzzle` says whether the key is inside a puzzle block.
fn unknown_key(source: &str, span: Span, in_puzzle: bool) -> Diagnostic {
    let key = span.of(source);
    let fields: Vec<&str> = GIVENS.into_iter().chain(all_kinds().map(|kind| kind.key)).collect();
    let (here, elsewhere) = if in_puzzle { (&fields[..], &SETTINGS[..]) } else { (&SETTINGS[..], &fields[..]) };
    let help = match closest(key, here.iter().copied()) {
        _ if is_one_of(key, elsewhere) && in_puzzle => "it is a setting of the file: move it above the puzzles".into(),
        _ if is_one_of(key, elsewhere) => "it belongs inside a puzzle: `puzzle name { … }`".into(),
        Some(known) => format!("did you mean `{known}`?"),
        None => format!("write one of: {}", here.join(", ")),
    };
    Diagnostic::new(Code::UnknownKey, format!("{} is not a key here", quote(key)), help).at(span, "unknown key")
}
