//! Hover and go-to-definition in a puzzle file, and helpers that find the syntax at a byte offset.

use crate::diagnostics::Span;
use crate::engine::{Engine, Evaluation};
use crate::game::{Outcome, Rules};
use crate::i18n::Language;
use crate::lower::{self, Definitions, Scope};
use crate::position::{Graph, Play};
use crate::puzzle::{self, AnswerType, kind_of_key};
use crate::support::BudgetLimits;
use crate::support::text::clip;
use crate::syntax::file::{self, Field, Outline, PuzzleSyntax};
use crate::syntax::{self, Snippet};
use crate::value::{Measure, Notation};

/// The length at which a value is cut short in a hover.
const MAX_HOVER_VALUE_LENGTH: usize = 400;

/// Whether the offset is inside the span or at either end of it.
fn touches(span: Span, offset: usize) -> bool {
    (span.start as usize..=span.end as usize).contains(&offset)
}

pub(super) fn puzzle_at(outline: &Outline, offset: usize) -> Option<&PuzzleSyntax> {
    outline.puzzles.iter().find(|puzzle| touches(puzzle.span, offset))
}

pub(super) fn position_field<'a>(source: &str, puzzle: &'a PuzzleSyntax) -> Option<&'a Field> {
    field_with_key(source, &puzzle.fields, "position")
}

fn field_with_key<'a>(source: &str, fields: &'a [Field], key: &str) -> Option<&'a Field> {
    fields.iter().find(|field| field.key.of(source).eq_ignore_ascii_case(key))
}

/// The rules that a puzzle gives, or else those of the file.
fn rules_of(source: &str, outline: &Outline, puzzle: Option<&PuzzleSyntax>) -> Rules {
    let own = puzzle.and_then(|puzzle| field_with_key(source, &puzzle.fields, "rules"));
    let field = own.or_else(|| field_with_key(source, &outline.settings, "rules"));
    field.and_then(|field| puzzle::read_rules(source, field).ok()).unwrap_or_default()
}

/// The edge that a question's `after` option names.
fn edge_cut_first(source: &str, field: &Field) -> Option<u64> {
    let option = field.options.iter().find(|option| option.key.of(source).eq_ignore_ascii_case("after"))?;
    option.value?.of(source).parse().ok()
}

/// Whether the character can follow the `$` or `@` in a name.
pub(super) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The spans of the names in `within` that start with `sigil` (`$` or `@`), skipping comments.
pub(super) fn names_with_sigil(source: &str, within: Span, sigil: char) -> impl Iterator<Item = Span> {
    let mut in_comment = false;
    within.of(source).char_indices().filter_map(move |(at, c)| {
        in_comment = (in_comment || c == '#') && c != '\n' && c != '\r';
        let start = within.start as usize + at;
        (c == sigil && !in_comment)
            .then(|| Span::new(start, source.len() - source[start + 1..].trim_start_matches(is_name_char).len()))
    })
}

/// The body of the `let` or puzzle field at the offset, together with the field (`None` for a `let`).
fn body_at(outline: &Outline, offset: usize) -> Option<(Span, Option<&Field>)> {
    let definition = outline.definitions.iter().find(|definition| touches(definition.name.to(definition.body), offset));
    let field = || puzzle_at(outline, offset)?.fields.iter().find(|field| touches(field.span(), offset));
    definition.map(|definition| (definition.body, None)).or_else(|| field().map(|field| (field.body, Some(field))))
}

/// Finds the `let` that defines the `$name` at the offset, or the first use of the `@joint` at the offset.
pub fn definition(source: &str, offset: usize) -> Option<Span> {
    let outline = file::outline(source);
    let (body, field) = body_at(&outline, offset)?;
    let name = ['$', '@']
        .into_iter()
        .flat_map(|sigil| names_with_sigil(source, body, sigil))
        .find(|&name| touches(name, offset))?;
    let same = |other: &Span| other.of(source).to_lowercase() == name.of(source).to_lowercase();
    if name.of(source).starts_with('$') {
        return outline.definitions.iter().map(|definition| definition.name).find(same);
    }
    let is_layout = field.is_some_and(|field| field.key.of(source).eq_ignore_ascii_case("layout"));
    // The joints in a `layout` field are those of the puzzle's position.
    let drawing = if is_layout { position_field(source, puzzle_at(&outline, offset)?)?.body } else { body };
    names_with_sigil(source, drawing, '@').find(same)
}

/// Returns the span to highlight, and Markdown that gives the value and outcome of the expression at the offset.
pub fn hover(source: &str, offset: usize, budget_limits: &BudgetLimits, notation: Notation) -> Option<(Span, String)> {
    let outline = file::outline(source);
    let definitions = Definitions::compile(source, &outline.definitions, &mut Vec::new());
    let read = |span, allow_heights| {
        lower::read(
            Snippet::by_author(source, span),
            Scope::of_author(&definitions).with_heights(allow_heights).with_infinite(true),
        )
        .ok()
    };
    let puzzle = puzzle_at(&outline, offset);
    let subject = |puzzle: &PuzzleSyntax| {
        position_field(source, puzzle)
            .or_else(|| field_with_key(source, &puzzle.fields, "game"))
            .map(|field| field.body)
    };
    let (drawing, rules) = (puzzle.and_then(subject), rules_of(source, &outline, puzzle));
    let (mut span, field) = match puzzle {
        // Hovering over a puzzle's name shows the value of its position.
        Some(puzzle) if touches(puzzle.name, offset) => (drawing?, None),
        _ => body_at(&outline, offset)?,
    };
    let is_target = |field: &Field| field.key.of(source).eq_ignore_ascii_case("target");
    let mut allow_heights = false;
    match field.and_then(|field| kind_of_key(field.key.of(source))).map(|kind| kind.answer) {
        // In a working, only the link at the offset is evaluated.
        Some(AnswerType::Working) => {
            span = syntax::split_working(Snippet::by_author(source, span))
                .concat()
                .into_iter()
                .find(|&link| touches(link, offset))?;
            allow_heights = drawing
                .and_then(|drawing| read(drawing, false))
                .is_some_and(|position| position.expression.as_finite_drawing().is_some_and(Graph::is_green));
        }
        // In `target: L`, the letter is an outcome and not an edge.
        None if Outcome::of_letter(span.of(source)).is_some() && field.is_some_and(is_target) => return None,
        None | Some(AnswerType::Drawing) => {}
        // Hovering over any other question shows the value of the position.
        Some(_) => span = drawing?,
    }
    // Hovering over a `let` name shows the value of that drawing alone.
    span = names_with_sigil(source, span, '$')
        .find(|&name| touches(name, offset) && read(name, false).is_some())
        .unwrap_or(span);
    let mut expression = read(span, allow_heights)?.expression;
    lower::fit_to_rules(&mut expression, rules, span).ok()?;
    let mut lines = Vec::from_iter((rules != Rules::Normal).then(|| format!("Rules: {}", rules.name())));
    if let Some(edge) = field.and_then(|field| edge_cut_first(source, field)) {
        expression = Play::new(expression.as_finite_drawing()?).cut(edge)?.graph().clone().into();
        lines.push(format!("After edge {edge} is cut:"));
    }
    let measure = field.and_then(|field| Measure::of_key(field.key.of(source))).filter(|_| !expression.is_infinite());
    let text = match Engine::playing(rules, budget_limits).evaluate(&expression, measure.as_slice()) {
        Ok(Evaluation { value, outcome, measures }) => {
            let code = |text: String| format!("`{}`", clip(&text, MAX_HOVER_VALUE_LENGTH));
            lines.extend(value.map(|value| format!("Value: {}", code(value.show(notation)))));
            lines.push(format!("Outcome: {} ({})", outcome.letter(), outcome.meaning(Language::ENGLISH)));
            lines.extend(
                measures.iter().map(|(measure, size)| format!("{}: {}", measure.key(), code(size.show(notation)))),
            );
            lines.join("\n\n")
        }
        Err(_) => "Undecided within the editor's budget: `hackenbush eval` searches further.".into(),
    };
    // Nothing is highlighted if the evaluated text is elsewhere in the file.
    Some((if touches(span, offset) { span } else { Span::new(offset, offset) }, text))
}
