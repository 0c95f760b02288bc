//! Code completion in a puzzle file.

use super::locate::{is_name_char, names_with_sigil, position_field, puzzle_at};
use crate::diagnostics::Span;
use crate::game::Rules;
use crate::i18n::Language;
use crate::puzzle::{AnswerType, BuildShape, GIVENS, Kind, SETTINGS, TEXT_KEYS, TEXT_OPTIONS, all_kinds, kind_of_key};
use crate::syntax::file;

/// One suggestion for the text at the cursor.
pub struct Completion {
    pub text: String,
    pub kind: CompletionKind,
}

/// What sort of thing a completion inserts.
#[derive(Clone, Copy)]
pub enum CompletionKind {
    /// The key of a field, or the keyword `let` or `puzzle`.
    Key,
    /// The name of a question's option, such as `points`.
    Option,
    /// A fixed value of a field or an option, such as `yes` or `tree`.
    Word,
    /// A `$name` or an `@joint`.
    Name,
}

/// Returns the span of the partly typed word before the byte `offset`, and the completions that could replace it.
pub fn complete(source: &str, offset: usize) -> (Span, Vec<Completion>) {
    let line = source[..offset].rsplit(['\n', '\r']).next().unwrap_or_default();
    let outline = file::outline(source);
    let puzzle = puzzle_at(&outline, offset);
    let completions =
        |kind, texts: Vec<&str>| texts.into_iter().map(|text| Completion { text: text.into(), kind }).collect();
    let before_name = line.trim_end_matches(is_name_char);
    if let Some(sigil @ ('$' | '@')) = before_name.chars().next_back() {
        let typed = Span::new(offset - (line.len() - before_name.len()) - 1, offset);
        // A `$` offers the `let` names above the cursor, and an `@` offers the joints of the puzzle's position.
        let names: Vec<Span> = match (sigil, puzzle.and_then(|puzzle| position_field(source, puzzle))) {
            ('$', _) => outline
                .definitions
                .iter()
                .filter(|definition| definition.body.end <= typed.start)
                .map(|definition| definition.name)
                .collect(),
            (_, Some(drawing)) => {
                names_with_sigil(source, drawing.body, '@').filter(|name| name.start != typed.start).collect()
            }
            (_, None) => Vec::new(),
        };
        let names: std::collections::BTreeSet<&str> = names.iter().map(|name| name.of(source)).collect();
        return (typed, completions(CompletionKind::Name, names.into_iter().collect()));
    }
    let before = line.trim_end_matches(|c| is_name_char(c) || c == '-');
    let typed = Span::new(offset - (line.len() - before.len()), offset);
    let key = before.trim_start().split(['(', ':']).next().unwrap_or_default().trim().to_lowercase();
    // In `nim(points = 2, fo`, the cursor is inside the brackets after the key, and `options` is `points = 2, `.
    let open_options = before.split_once('(').filter(|(head, rest)| !head.contains(':') && !rest.contains(')'));
    let starts_line = before.trim().is_empty();
    let choices = if starts_line && puzzle.is_some() {
        completions(CompletionKind::Key, GIVENS.into_iter().chain(all_kinds().map(|kind| kind.key)).collect())
    } else if starts_line {
        completions(CompletionKind::Key, SETTINGS.into_iter().chain(["let", "puzzle"]).collect())
    } else if let Some((_, options)) = open_options {
        match options.rsplit(',').next().and_then(|option| option.split_once('=')) {
            Some((option, _)) => completions(CompletionKind::Word, allowed_words(option.trim())),
            None if TEXT_KEYS.contains(&key.as_str()) => completions(CompletionKind::Option, TEXT_OPTIONS.into()),
            None => completions(CompletionKind::Option, kind_of_key(&key).map(Kind::options).unwrap_or_default()),
        }
    } else if before.trim_end().ends_with(':') {
        completions(CompletionKind::Word, allowed_words(&key))
    } else {
        Vec::new()
    };
    (typed, choices)
}

/// The fixed words that a key or an option takes.
fn allowed_words(key: &str) -> Vec<&'static str> {
    const OUTCOMES: [&str; 4] = ["L", "R", "N", "P"];
    match key {
        "shape" => BuildShape::NAMED.map(|(name, _)| name).into(),
        "not-shape" => {
            BuildShape::NAMED.iter().filter(|named| named.1 != BuildShape::Any).map(|named| named.0).collect()
        }
        "rules" => Rules::ALL.map(Rules::name).into(),
        "colors" | "colours" | "use" => vec!["blue", "red", "green"],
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
