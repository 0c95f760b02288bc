//! The worked solution of a drawing with infinite stalks.

use crate::engine::Engine;
use crate::engine::infinite::{InfiniteStep, draw_stalk};
use crate::engine::trace::step::{Rule, Step, Working};
use crate::engine::trace::writer::{Writer, join, sum_of};
use crate::i18n::{Language, message};
use crate::position::Drawing;
use crate::support::BudgetResult;
use crate::value::{SignExpansion, StalkPiece, StalkPieceKind, Surreal};

/// The fewest and the most truncations whose values are listed to show a limit.
const SHOWN_TRUNCATIONS: (u64, u64) = (6, 12);
/// The most pieces of one stalk that are explained.
const MOST_PIECES: usize = 12;

impl Engine {
    pub(in crate::engine::trace) fn infinite_working(&mut self, drawing: &Drawing) -> BudgetResult<Working> {
        let mut steps = Vec::new();
        self.value_infinite_drawing(drawing, Some(&mut steps))?;
        Ok(Working::of_value(steps.into_iter().map(Step::new).collect()))
    }
}

impl Rule for InfiniteStep {
    fn id(&self) -> &'static str {
        if matches!(self, Self::Stalk { .. }) { "infinite-stalk" } else { "sum" }
    }

    fn title(&self, language: Language) -> String {
        match self {
            Self::Stalk { .. } => message!(language, "step-title-infinite-stalk"),
            Self::Sum { stalk: None, .. } => message!(language, "step-title-sum-on-ground"),
            Self::Sum { .. } => message!(language, "step-title-sum-of-branches"),
        }
    }

    fn write(&self, out: &mut Writer) {
        let language = out.language;
        let show = |number: &Surreal| out.exact(&number.clone().into());
        let sum = |terms: Vec<&Surreal>| sum_of(terms.into_iter().map(show));
        let mut sentences = Vec::new();
        match self {
            Self::Stalk { stalk, pieces, value } => {
                if pieces.len() > 1 {
                    sentences.push(message!(language, "step-infinite-stalk", stalk = name(stalk)));
                }
                sentences.extend(pieces.iter().take(MOST_PIECES).flat_map(|piece| explain(piece, out)));
                if pieces.len() > 1 {
                    let terms = sum(pieces.iter().map(|piece| &piece.term).collect());
                    sentences.push(match terms == show(value) {
                        true => message!(language, "step-infinite-together", value = terms),
                        false => message!(language, "step-infinite-total", terms, value = show(value)),
                    });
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
        out.say(sentences.join(" "));
    }
}

/// The stalk in the notation, or an ellipsis if it is too long to write.
fn name(stalk: &SignExpansion) -> String {
    draw_stalk(stalk).notation().unwrap_or_else(|| "…".into())
}

/// The sentences that say what one piece of a stalk adds to its value.
fn explain(piece: &StalkPiece, out: &Writer) -> Vec<String> {
    let language = out.language;
    let show = |number: &Surreal| out.exact(&number.clone().into());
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
            let truncations = join(block.truncations(count as usize).iter().map(|number| out.number(number)), ", ");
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
