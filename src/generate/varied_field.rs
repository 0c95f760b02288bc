//! Varies one field of a puzzle: a finite drawing, an infinite one, or a game.

use super::mutate::MutationWalk;
use super::rng::SeededRng;
use super::{CANDIDATE_WORK, read};
use crate::diagnostics::Span;
use crate::engine::Engine;
use crate::game::Rules;
use crate::lower::{Expression, Term};
use crate::position::{Drawing, DrawingKey};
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
    rules: Rules,
    difficulty: Difficulty,
}

/// An estimate of how hard a position or a game is to solve by hand.
#[derive(Clone, Copy)]
struct Difficulty {
    /// The number of steps in the engine's reduction.
    steps: usize,
    /// Whether the value is a sum of a number, ups and a nimber, and so needs no braces.
    is_simple: bool,
    /// Whether a game is cold, tepid or hot. `None` for a drawing.
    heat: Option<Ordering>,
    /// For an infinite value, whether it has an infinite part and whether it has an infinitesimal part.
    infinite_parts: Option<[bool; 2]>,
}

impl VariedField {
    /// `game_text` is the field as written, if it is a game. Returns `None` if it is too large or too hard to vary.
    pub fn of(key: &'static str, expression: &Expression, game_text: Option<&str>, rules: Rules) -> Option<Self> {
        let difficulty = Difficulty::of(expression, rules)?;
        let text = game_text.map(String::from).or_else(|| expression.drawing().notation())?;
        let walk = expression.as_finite_drawing().map(MutationWalk::from);
        Some(Self { original: Candidate { key, text, expression: expression.clone() }, walk, rules, difficulty })
    }

    /// Makes the next candidate, which may be easier or harder than the original.
    pub fn next(&mut self, rng: &mut SeededRng) -> Option<Candidate> {
        let Candidate { key, text, expression } = &self.original;
        let (text, drawn) = match &mut self.walk {
            Some(walk) => {
                let graph = walk.next(rng);
                (graph.notation()?, Some(graph.clone().into()))
            }
            None if expression.has_values() => (with_other_numbers(text, rng)?, None),
            None => (with_other_runs(expression.drawing(), rng).notation()?, None),
        };
        Some(Candidate { key, expression: drawn.or_else(|| read(&text))?, text })
    }

    /// Whether the number of steps is within a fifth (or one step) of the original's, and the value is of the same
    /// sort. If students must write the value, it must also need braces exactly when the original's does.
    pub fn is_as_hard(&self, candidate: &Candidate, needs_value: bool) -> bool {
        let original = self.difficulty;
        Difficulty::of(&candidate.expression, self.rules).is_some_and(|new| {
            original.steps.abs_diff(new.steps) <= (original.steps / 5).max(1)
                && (!needs_value || original.is_simple == new.is_simple)
                && (original.heat, original.infinite_parts) == (new.heat, new.infinite_parts)
        })
    }
}

impl Difficulty {
    /// Returns `None` if the subject is too large, or too hard to reduce within the budget.
    fn of(subject: &Expression, rules: Rules) -> Option<Self> {
        if subject.graph.runs.len() as u64 > limits::GENERATED_EDGES {
            return None;
        }
        let mut engine = Engine::playing(rules, &BudgetLimits::of(CANDIDATE_WORK));
        let trace = engine.explain(subject, &[]).ok()?;
        let (mut heat, mut infinite_parts) = (None, None);
        match &trace.value {
            Some(ExactValue::Long(number)) => {
                let has_infinite_part = number.infinite_part().sign().is_ne();
                infinite_parts = Some([has_infinite_part, number.without_infinitesimals() != *number]);
            }
            Some(ExactValue::Short(value)) if subject.has_values() => {
                let game = engine.arena().import(value).ok()?;
                heat = Some(engine.arena().measure(game, Measure::Temperature).ok()?.sign());
            }
            _ => {}
        }
        let is_simple = trace.value.as_ref().is_none_or(ExactValue::is_simple);
        Some(Self { steps: trace.steps.len(), is_simple, heat, infinite_parts })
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
            ExprKind::Switch(inner) | ExprKind::Tiny(_, inner) | ExprKind::Negative(inner) | ExprKind::Group(inner) => {
                pending.push(inner)
            }
            ExprKind::Form(sides) => pending.extend(sides.iter().flatten()),
            ExprKind::Juxtaposed(parts) | ExprKind::Ordinal(parts) => pending.extend(parts),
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
