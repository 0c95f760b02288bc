//! What could be typed at a place in a puzzle file.

use super::locate::{is_name_part, marked_names, position, puzzle_at};
use crate::diagnostics::Span;
use crate::i18n::Language;
use crate::puzzle::{AnswerType, GIVENS, Kind, SETTINGS, all_kinds, kind_of_key};
use crate::syntax::file;

pub struct Completion {
    pub text: String,
    pub kind: CompletionKind,
}

#[derive(Clone, Copy)]
pub enum CompletionKind {
    Key,
    Option,
    Word,
    Name,
}

/// The choices, and the text before the offset that each would replace.
pub fn complete(source: &str, offset: usize) -> (Span, Vec<Completion>) {
    let line = source[..offset].rsplit(['\n', '\r']).next().unwrap_or_default();
    let outline = file::outline(source);
    let puzzle = puzzle_at(&outline, offset);
    let all = |kind, texts: Vec<&str>| texts.into_iter().map(|text| Completion { text: text.into(), kind }).collect();
    let named = line.trim_end_matches(is_name_part);
    if let Some(mark @ ('$' | '@')) = named.chars().next_back() {
        let typed = Span::new(offset - (line.len() - named.len()) - 1, offset);
        let names: Vec<Span> = match (mark, puzzle.and_then(|puzzle| position(source, puzzle))) {
            ('$', _) => outline
                .definitions
                .iter()
                .filter(|found| found.body.end <= typed.start)
                .map(|found| found.name)
                .collect(),
            (_, Some(drawing)) => {
                marked_names(source, drawing.body, '@').filter(|name| name.start != typed.start).collect()
            }
            (_, None) => Vec::new(),
        };
        let names: std::collections::BTreeSet<&str> = names.iter().map(|name| name.of(source)).collect();
        return (typed, all(CompletionKind::Name, names.into_iter().collect()));
    }
    let before = line.trim_end_matches(|c| is_name_part(c) || c == '-');
    let typed = Span::new(offset - (line.len() - before.len()), offset);
    let key = before.trim_start().split(['(', ':']).next().unwrap_or_default().trim().to_lowercase();
    let choices = match before.split_once('(').filter(|(head, rest)| !head.contains(':') && !rest.contains(')')) {
        _ if before.trim().is_empty() && puzzle.is_some() => {
            all(CompletionKind::Key, GIVENS.into_iter().chain(all_kinds().map(|kind| kind.key)).collect())
        }
        _ if before.trim().is_empty() => {
            all(CompletionKind::Key, SETTINGS.into_iter().chain(["let", "puzzle"]).collect())
        }
        Some((_, options)) => match options.rsplit(',').next().and_then(|option| option.split_once('=')) {
            Some((option, _)) => all(CompletionKind::Word, words(option.trim())),
            None => all(CompletionKind::Option, kind_of_key(&key).map(Kind::options).unwrap_or_default()),
        },
        None if before.trim_end().ends_with(':') => all(CompletionKind::Word, words(&key)),
        None => Vec::new(),
    };
    (typed, choices)
}

/// The fixed words that a key or an option takes.
fn words(key: &str) -> Vec<&'static str> {
    const OUTCOMES: [&str; 4] = ["L", "R", "N", "P"];
    match key {
        "shape" => crate::puzzle::BuildShape::NAMED.map(|(name, _)| name).into(),
        "colors" | "colours" => vec!["blue", "red", "green"],
        "form" => vec!["any"],
        "language" => Language::all().map(Language::code).collect(),
        "vary" => vec!["yes", "no"],
        "target" => OUTCOMES.into(),
        _ => match kind_of_key(key).map(|kind| kind.answer) {
            Some(AnswerType::Outcome) => OUTCOMES.into(),
            Some(AnswerType::Cuts(_)) => vec!["none"],
            _ => Vec::new(),
        },
    }
}
