//! Varies one field of a puzzle: a finite drawing, an infinite one, or a game.

use super::mutate::{DrawingInvariants, MutationWalk, has_like_size};
use super::rng::SeededRng;
use super::{CANDIDATE_WORK, pinned, read};
use crate::diagnostics::Span;
use crate::engine::Engine;
use crate::game::Rules;
use crate::lower::{Expression, Term};
use crate::position::{Drawing, DrawingKey, GROUND};
use crate::puzzle::Pin;
use crate::support::{BudgetLimits, limits};
use crate::syntax::ast::{Expr, ExprKind};
use crate::syntax::{self, Snippet};
use crate::value::{Dyadic, ExactValue, Measure};
use std::cmp::Ordering;

/// A number in a game is replaced by one of this many neighbours, or is kept.
const NEIGHBOURS: u64 = 4;

/// Identifies a position or a game, so that none is used twice.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum SubjectKey {
    Drawing(DrawingKey),
    /// A game or an infinite drawing, as it is written.
    Text(String),
}

impl SubjectKey {
    pub fn of(subject: &Expression, text: &str) -> Self {
        subject
            .as_finite_drawing()
            .map_or_else(|| Self::Text(text.into()), |graph| Self::Drawing(DrawingKey::of(graph)))
    }
}

/// The text of a field, with what it means.
pub struct Candidate {
    /// The key of the field: `position`, `game`, `versus` or `build`.
    pub key: &'static str,
    pub text: String,
    pub expression: Expression,
}

/// A field of the author's puzzle, with the means to vary it.
pub struct VariedField {
    pub original: Candidate,
    /// The random walk through similar drawings, if the field is a finite drawing.
    walk: Option<MutationWalk>,
    /// The joints that must stay where they are.
    pins: Vec<Pin>,
    rules: Rules,
    sort: ValueSort,
}

/// The sort of value that a position or a game has.
#[derive(Clone, Copy, Default)]
struct ValueSort {
    /// Whether the value has a fraction, ups and a star. `None` if it needs braces. Every nimber counts as having a
    /// star if the drawing is green.
    terms: Option<[bool; 3]>,
    /// Whether a game is cold, tepid or hot. `None` for a drawing.
    heat: Option<Ordering>,
    /// For an infinite value, whether it has an infinite part and whether it has an infinitesimal part.
    infinite_parts: Option<[bool; 2]>,
}

impl VariedField {
    /// `game_text` is the field as written, if it is a game. Returns `None` if it is too large or too hard to vary.
    pub fn of(
        key: &'static str,
        expression: &Expression,
        game_text: Option<&str>,
        pins: &[Pin],
        rules: Rules,
    ) -> Option<Self> {
        let sort = ValueSort::of(expression, rules)?;
        let drawing = expression.as_finite_drawing();
        let pins =
            if drawing.is_some() && pins.iter().any(|pin| pin.vertex != GROUND) { pins.to_vec() } else { Vec::new() };
        let text = match drawing.filter(|_| !pins.is_empty()) {
            Some(graph) => pinned::position_text(graph, &pins),
            None => game_text.map(String::from).or_else(|| expression.drawing().notation())?,
        };
        let original = Candidate { key, text, expression: expression.clone() };
        Some(Self { original, walk: drawing.map(MutationWalk::from), pins, rules, sort })
    }

    /// The `layout` that goes with this field's candidates, if they keep their pins.
    pub fn layout(&self) -> Option<String> {
        (!self.pins.is_empty()).then(|| pinned::layout_text(&self.pins))
    }

    /// Makes the next candidate, which may be easier or harder than the original.
    pub fn next(&mut self, rng: &mut SeededRng) -> Option<Candidate> {
        let Candidate { key, text, expression } = &self.original;
        let (text, drawn) = match &mut self.walk {
            Some(_) if !self.pins.is_empty() => {
                let (original, graph) = (&expression.graph, pinned::mutate(&expression.graph, &self.pins, rng));
                let is_alike = has_like_size(&graph, original.edge_count())
                    && DrawingInvariants::of(&graph) == DrawingInvariants::of(original);
                (is_alike.then(|| pinned::position_text(&graph, &self.pins))?, Some(graph.into()))
            }
            Some(walk) => {
                let graph = walk.next(rng);
                (graph.notation()?, Some(graph.clone().into()))
            }
            None if expression.has_values() => (with_other_numbers(text, rng)?, None),
            None => (with_other_runs(expression.drawing(), rng).notation()?, None),
        };
        Some(Candidate { key, expression: drawn.or_else(|| read(&text))?, text })
    }

    /// Whether the value is as hot and as infinite as the original's. If students must write the value, it must also
    /// have the same kinds of term.
    pub fn has_like_value(&self, candidate: &Candidate, needs_value: bool) -> bool {
        let original = self.sort;
        ValueSort::of(&candidate.expression, self.rules).is_some_and(|new| {
            (!needs_value || original.terms == new.terms)
                && (original.heat, original.infinite_parts) == (new.heat, new.infinite_parts)
        })
    }
}

impl ValueSort {
    /// Returns `None` if the subject is too large, or too hard to value within the budget.
    fn of(subject: &Expression, rules: Rules) -> Option<Self> {
        let (mut engine, mut sort) = (Engine::playing(rules, &BudgetLimits::of(CANDIDATE_WORK)), Self::default());
        if subject.graph.runs.len() as u64 > limits::GENERATED_EDGES {
            return None;
        }
        match engine.evaluate(subject, &[]).ok()?.value {
            Some(ExactValue::Long(number)) => {
                let has_infinite_part = number.infinite_part().sign().is_ne();
                sort.infinite_parts = Some([has_infinite_part, number.without_infinitesimals() != number]);
            }
            Some(ExactValue::Short(value)) => {
                let is_green = !subject.has_values() && subject.graph.is_green();
                sort.terms = value
                    .as_closed_form()
                    .map(|form| [!form.number.is_integer(), form.ups != 0, form.star > 0 || is_green]);
                if subject.has_values() {
                    let game = engine.arena().import(&value).ok()?;
                    sort.heat = Some(engine.arena().measure(game, Measure::Temperature).ok()?.sign());
                }
            }
            None => {}
        }
        Some(sort)
    }
}

/// The drawing with a few runs recoloured, lengthened or shortened.
fn with_other_runs(mut drawing: Drawing, rng: &mut SeededRng) -> Drawing {
    let swaps_all = rng.one_in(2);
    for index in 0..drawing.graph.runs.len() {
        // Lengthening the only run of a period would change nothing.
        let is_whole_period = drawing.period_from(index).is_some_and(|period| period.len() == 1);
        let run = &mut drawing.graph.runs[index];
        if swaps_all != rng.one_in(5) {
            run.colour = run.colour.swapped();
        }
        if !is_whole_period && rng.one_in(3) {
            run.length = rng.between(run.length.max(2) - 1..=run.length + 1);
        }
    }
    drawing
}

/// The game with each number and each large nimber replaced by a nearby one. A fraction keeps its denominator.
fn with_other_numbers(text: &str, rng: &mut SeededRng) -> Option<String> {
    let tree = syntax::parse(Snippet::by_author(text, Span::whole(text))).ok()?;
    let mut pending: Vec<&Expr> = tree.bindings.iter().map(|(_, body)| body).chain([&tree.body]).collect();
    let mut edits = Vec::new();
    while let Some(expr) = pending.pop() {
        match &expr.kind {
            ExprKind::Number(_) => {
                edits.extend(nearby_number(expr.span.of(text), rng).map(|number| (expr.span, number)))
            }
            ExprKind::Star(size @ 2..) => {
                edits.push((
                    expr.span,
                    format!("*{}", rng.between(size.saturating_sub(2).max(2)..=size.saturating_add(2))),
                ));
            }
            ExprKind::Tiny(_, inner) | ExprKind::Negative(inner) | ExprKind::Group(inner) => pending.push(inner),
            ExprKind::Form(sides) => pending.extend(sides.iter().flatten()),
            ExprKind::Switch(parts) | ExprKind::Juxtaposed(parts) | ExprKind::Ordinal(parts) => pending.extend(parts),
            ExprKind::Sum(terms) => pending.extend(terms.iter().map(|(_, term)| term)),
            _ => {}
        }
    }
    edits.sort_by_key(|(span, _)| *span);
    Some(Span::whole(text).edited(text, edits))
}

/// A number near the unsigned dyadic number `written`. It is 0 only if that is, so that a sign before it makes sense.
fn nearby_number(written: &str, rng: &mut SeededRng) -> Option<String> {
    let number = match read(written)?.terms.pop() {
        Some(Term::Number(number)) if number >= Dyadic::ZERO => number,
        None => Dyadic::ZERO,
        _ => return None,
    };
    // An odd numerator stays odd.
    let step = if number.is_integer() { 1 } else { 2 };
    let change = Dyadic::new(step * (rng.between(0..=NEIGHBOURS) as i64 - NEIGHBOURS as i64 / 2), number.exponent());
    Some(&number + &change).filter(|nearby| *nearby > Dyadic::ZERO).map(|nearby| nearby.to_string())
}
