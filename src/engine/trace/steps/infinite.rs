//! The worked solution of a drawing with infinite stalks.

use super::Rule;
use super::wording::{bracketed, join_truncated, show_exact_briefly};
use crate::engine::Engine;
use crate::engine::infinite::{InfiniteStep, draw_stalk};
use crate::engine::trace::Trace;
use crate::game::Outcome;
use crate::i18n::{Language, message};
use crate::position::Drawing;
use crate::support::{BudgetResult, limits};
use crate::value::{ClosedForm, Dyadic, Notation, SignExpansion, StalkPiece, StalkPieceKind, Surreal, Value};

/// The fewest and the most truncations whose values are listed to show a limit.
const SHOWN_TRUNCATIONS: (u64, u64) = (6, 12);
/// The most pieces of one stalk that are explained.
const MOST_PIECES: usize = 12;

impl Engine {
    pub(in crate::engine) fn trace_infinite(&mut self, drawing: &Drawing) -> BudgetResult<Trace> {
        let mut steps = Vec::new();
        let value = self.value_infinite_drawing(drawing, Some(&mut steps))?;
        let (outcome, truncated) = (Outcome::of_sign(value.sign()), steps.len() > limits::TRACE_STEPS);
        let steps = steps.into_iter().take(limits::TRACE_STEPS).map(|step| Rule::Infinite(step).into()).collect();
        Ok(Trace { truncated, ..Trace::of_steps(steps, Some(value.into()), outcome) })
    }
}

impl InfiniteStep {
    pub(super) fn id(&self) -> &'static str {
        if matches!(self, Self::Stalk { .. }) { "infinite-stalk" } else { "sum" }
    }

    pub(super) fn title(&self, language: Language) -> String {
        match self {
            Self::Stalk { .. } => message!(language, "step-title-infinite-stalk"),
            Self::Sum { stalk: None, .. } => message!(language, "step-title-sum-on-ground"),
            Self::Sum { .. } => message!(language, "step-title-sum-of-branches"),
        }
    }

    pub(super) fn text(&self, language: Language, notation: Notation) -> String {
        let show = |number: &Surreal| show_exact_briefly(&number.clone().into(), language, notation);
        let sum = |terms: Vec<&Surreal>| join_truncated(terms.into_iter().map(show).map(bracketed), " + ");
        let mut sentences = Vec::new();
        match self {
            Self::Stalk { stalk, pieces, value } => {
                if pieces.len() > 1 {
                    sentences.push(message!(language, "step-infinite-stalk", stalk = name(stalk)));
                }
                sentences.extend(pieces.iter().take(MOST_PIECES).flat_map(|piece| explain(piece, language, notation)));
                if pieces.len() > 1 {
                    let terms = sum(pieces.iter().map(|piece| &piece.term).collect());
                    sentences.push(message!(language, "step-infinite-total", terms, value = show(value)));
                }
            }
            Self::Sum { parts, has_finite_part, total, stalk } => {
                if let Some(finite) = parts.last().filter(|_| *has_finite_part) {
                    sentences.push(message!(language, "step-infinite-finite-parts", value = show(finite)));
                }
                let (terms, total) = (sum(parts.iter().collect()), show(total));
                sentences.push(match stalk {
                    Some(stalk) if parts.len() == 1 => {
                        message!(language, "step-infinite-replaced", stalk = name(stalk))
                    }
                    Some(stalk) => message!(language, "step-infinite-branches", terms, total, stalk = name(stalk)),
                    None => message!(language, "step-sum-on-ground", terms, total),
                });
            }
        }
        sentences.join(" ")
    }
}

/// The stalk in the notation, or an ellipsis if it is too long to write.
fn name(stalk: &SignExpansion) -> String {
    draw_stalk(stalk).notation().unwrap_or_else(|| "…".into())
}

/// The sentences that say what one piece of a stalk adds to its value.
fn explain(piece: &StalkPiece, language: Language, notation: Notation) -> Vec<String> {
    let show = |number: &Surreal| show_exact_briefly(&number.clone().into(), language, notation);
    let (edges, read_as, value) = (name(&piece.edges), name(&piece.read_as), show(&piece.coefficient));
    let (unit, term) = (show(&piece.unit), show(&piece.term));
    let is_real = piece.unit.to_dyadic().is_some();
    let mut sentences = Vec::new();
    if piece.kind == StalkPieceKind::OneColourBlocks {
        sentences.push(match piece.unit.infinite_part() == piece.unit {
            true => message!(language, "step-infinite-omega", unit),
            false => message!(language, "step-infinite-between", unit),
        });
        sentences.push(match piece.edges.blocks.len() {
            1 => message!(language, "step-infinite-one-run", edges, term),
            _ => message!(language, "step-infinite-runs", edges, read_as, value, term),
        });
        return sentences;
    }
    if edges != read_as {
        sentences.push(match piece.edges.blocks.is_empty() && piece.edges.top.is_empty() {
            true => message!(language, "step-infinite-only-carried", read_as),
            false => message!(language, "step-infinite-carried", edges, read_as),
        });
    }
    sentences.push(match piece.read_as.blocks.first() {
        Some(block) => {
            let finite_edges = block.prefix.iter().chain(&block.period).map(|&(_, length)| length);
            let count = finite_edges.fold(2, u64::saturating_add).clamp(SHOWN_TRUNCATIONS.0, SHOWN_TRUNCATIONS.1);
            let print = |number: Dyadic| Value::from(ClosedForm::number(number)).show(notation);
            let truncations = join_truncated(block.truncations(count as usize).into_iter().map(print), ", ");
            message!(language, "step-infinite-limit", read_as, truncations, value)
        }
        None => message!(language, "step-infinite-top", read_as, value),
    });
    sentences.extend((!is_real).then(|| message!(language, "step-infinite-scaled", unit, term)));
    if let StalkPieceKind::Limit(Some(owner)) = piece.kind {
        // These words are not shown. They select a form of the message.
        let side = ["above", "below"][owner];
        sentences.push(message!(language, "step-infinite-one-side", side, value));
    }
    sentences
}
