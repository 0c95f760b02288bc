//! What stands at a place in a puzzle file: its value, and where it is defined.

use crate::diagnostics::Span;
use crate::engine::Engine;
use crate::game::Outcome;
use crate::i18n::Language;
use crate::lower::{self, Definitions, Scope};
use crate::puzzle::{AnswerType, kind_of_key};
use crate::support::BudgetLimits;
use crate::support::text::clip;
use crate::syntax::file::{self, Field, Outline, PuzzleSyntax};
use crate::syntax::{self, Snippet};
use crate::value::Notation;

fn touches(span: Span, offset: usize) -> bool {
    (span.start as usize..=span.end as usize).contains(&offset)
}

pub(super) fn puzzle_at(outline: &Outline, offset: usize) -> Option<&PuzzleSyntax> {
    outline.puzzles.iter().find(|puzzle| touches(puzzle.span, offset))
}

pub(super) fn position<'a>(source: &str, puzzle: &'a PuzzleSyntax) -> Option<&'a Field> {
    puzzle.fields.iter().find(|field| field.key.of(source).eq_ignore_ascii_case("position"))
}

pub(super) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Each `$name` or each `@joint` in a part of the source, comments aside.
pub(super) fn marked_names(source: &str, within: Span, mark: char) -> impl Iterator<Item = Span> {
    let mut in_comment = false;
    within.of(source).char_indices().filter_map(move |(at, c)| {
        in_comment = (in_comment || c == '#') && c != '\n' && c != '\r';
        let start = within.start as usize + at;
        (c == mark && !in_comment)
            .then(|| Span::new(start, source.len() - source[start + 1..].trim_start_matches(is_name_part).len()))
    })
}

/// The body that holds the offset: a `let`'s, or a field's.
fn body_at(outline: &Outline, offset: usize) -> Option<(Span, Option<&Field>)> {
    let definition = outline.definitions.iter().find(|found| touches(found.name.to(found.body), offset));
    let field = || puzzle_at(outline, offset)?.fields.iter().find(|field| touches(field.span(), offset));
    definition.map(|found| (found.body, None)).or_else(|| field().map(|field| (field.body, Some(field))))
}

/// Where the `$name` at the offset is defined, or the `@joint` first named.
pub fn definition(source: &str, offset: usize) -> Option<Span> {
    let outline = file::outline(source);
    let (body, field) = body_at(&outline, offset)?;
    let name =
        ['$', '@'].into_iter().flat_map(|mark| marked_names(source, body, mark)).find(|&name| touches(name, offset))?;
    let same = |other: &Span| other.of(source).to_lowercase() == name.of(source).to_lowercase();
    if name.of(source).starts_with('$') {
        return outline.definitions.iter().map(|found| found.name).find(same);
    }
    let is_layout = field.is_some_and(|field| field.key.of(source).eq_ignore_ascii_case("layout"));
    let drawing = if is_layout { position(source, puzzle_at(&outline, offset)?)?.body } else { body };
    marked_names(source, drawing, '@').find(same)
}

/// The value and outcome of the expression at the offset, in Markdown, and the text that they are of.
pub fn hover(source: &str, offset: usize, budget_limits: &BudgetLimits, notation: Notation) -> Option<(Span, String)> {
    let outline = file::outline(source);
    let definitions = Definitions::compile(source, &outline.definitions, &mut Vec::new());
    let read = |span, heights| {
        lower::read(Snippet::by_author(source, span), Scope::of_author(&definitions).with_heights(heights)).ok()
    };
    let puzzle = puzzle_at(&outline, offset);
    let drawing = puzzle.and_then(|puzzle| position(source, puzzle)).map(|field| field.body);
    let (mut span, field) = match puzzle {
        Some(puzzle) if touches(puzzle.name, offset) => (drawing?, None),
        _ => body_at(&outline, offset)?,
    };
    let is_target = |field: &Field| field.key.of(source).eq_ignore_ascii_case("target");
    let mut heights = false;
    match field.and_then(|field| kind_of_key(field.key.of(source))).map(|kind| kind.answer) {
        Some(AnswerType::Working) => {
            span = syntax::split_working(Snippet::by_author(source, span))
                .concat()
                .into_iter()
                .find(|&link| touches(link, offset))?;
            heights = drawing
                .and_then(|drawing| read(drawing, false))
                .is_some_and(|position| position.expression.graph.is_green());
        }
        None if Outcome::of_letter(span.of(source)).is_some() && field.is_some_and(is_target) => return None,
        None | Some(AnswerType::Drawing) => {}
        // On any other question, what the author wants to know is the position's value.
        Some(_) => span = drawing?,
    }
    span = marked_names(source, span, '$')
        .find(|&name| touches(name, offset) && read(name, false).is_some())
        .unwrap_or(span);
    let expression = read(span, heights)?.expression;
    let text = match Engine::new(budget_limits).solve(&expression) {
        Ok((value, outcome)) => {
            let (value, meaning) = (value.show(notation), outcome.meaning(Language::ENGLISH));
            format!("Value: `{}`\n\nOutcome: {} ({meaning})", clip(&value, 400), outcome.letter())
        }
        Err(_) => "Undecided within the editor's budget: `hackenbush eval` searches further.".into(),
    };
    Some((if touches(span, offset) { span } else { Span::new(offset, offset) }, text))
}
