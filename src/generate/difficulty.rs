//! Measures how hard a puzzle is to solve by hand, so that its variants can be about as hard.

use super::CANDIDATE_WORK;
use crate::game::{Player, Rules};
use crate::lower::{Definitions, Expression};
use crate::position::Blocks;
use crate::puzzle::{self, AnswerType, BuildTarget, Puzzle};
use crate::support::BudgetLimits;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The share of a variant's cuts that win is within this factor of the original's.
const SHARE_FACTOR: f64 = 2.0;
/// It is also within this difference.
const SHARE_DIFFERENCE: f64 = 0.2;

#[derive(Clone)]
pub struct Difficulty {
    /// The principles that the worked solution uses.
    principles: BTreeSet<&'static str>,
    steps: u64,
    /// `None` unless the puzzle has a finite position.
    edges: Option<u64>,
    /// The number of parts that stand on the ground, if the puzzle has a finite position.
    parts: Option<usize>,
    /// The binary places of the number in the value of the position, or else of the target. `None` if it has no number.
    binary_places: Option<u64>,
    /// The binary digits of the nimber in the target, if a drawing has to be found with no position to start from.
    target_star_bits: Option<u32>,
    /// For each question that asks for a winning cut, the share of the player's cuts that win.
    winning_shares: Vec<f64>,
}

/// The range of each measure over the variants of one puzzle.
pub struct Spread {
    pub puzzle: String,
    pub variants: usize,
    pub edges: Option<RangeInclusive<u64>>,
    pub steps: Option<RangeInclusive<u64>>,
    /// The denominators of the values, if any is a fraction.
    pub denominators: Option<RangeInclusive<u64>>,
    /// The percentage of cuts that win, if any does.
    pub winning_percent: Option<RangeInclusive<u64>>,
}

/// The principle that a step of a solution applies. Steps that only state a fact or a result have none.
fn principle(rule: &'static str) -> Option<&'static str> {
    match rule {
        "bamboo" | "ground-merge" | "result" | "rules" | "options" | "winning-cut" | "form" => None,
        "pairs-cancel" | "branches" => Some("nim-sum"),
        _ => Some(rule),
    }
}

impl Difficulty {
    /// `text` is one puzzle, and `rules` are those of its file. Returns `None` if it is too hard to solve in the budget.
    pub fn of_text(text: &str, rules: Rules) -> Option<Self> {
        let source = format!("rules: {}\n{text}", rules.name());
        let set = puzzle::compile(&source).0;
        Self::of(set.puzzles.first()?, &source, &set.definitions)
    }

    pub fn of(puzzle: &Puzzle, source: &str, definitions: &Definitions) -> Option<Self> {
        let engine = &mut puzzle.engine(&BudgetLimits::of(CANDIDATE_WORK));
        let models = Vec::from_iter(puzzle.questions.iter().map(|question| question.model(source, definitions)));
        let questions = Vec::from_iter(puzzle.questions.iter().zip(models.iter().map(Option::as_ref)));
        let steps = puzzle.solution(&questions, &[], engine).ok()??.steps;
        let mut winning_shares = Vec::new();
        for question in puzzle.questions.iter().filter(|question| !question.best_cuts) {
            if let (AnswerType::Cuts(player), Some(graph)) = (question.kind.answer, puzzle.position()) {
                let player = player.unwrap_or(Player::Left);
                let (winning, legal) =
                    (engine.winning_cuts(graph, player).ok()?.count(), engine.legal_edges(graph, player).count());
                winning_shares.push(winning as f64 / legal.max(1) as f64);
            }
        }
        let valued: Option<&Expression> =
            puzzle.subject.as_ref().or(puzzle.target.as_ref().and_then(BuildTarget::as_value));
        let number =
            valued.and_then(|valued| engine.value(valued).and_then(|value| engine.arena().split(value)).ok().flatten());
        let star =
            number.as_ref().filter(|_| puzzle.subject.is_none()).and_then(|(_, rest)| engine.arena().as_nimber(*rest));
        Some(Self {
            target_star_bits: star.map(|star| u64::BITS - star.leading_zeros()),
            principles: steps.iter().filter_map(|step| principle(step.id())).collect(),
            steps: steps.len() as u64,
            edges: puzzle.position().map(|graph| graph.edge_count()),
            parts: puzzle.position().map(|graph| Blocks::of(graph).parts().count()),
            binary_places: number.map(|(number, _)| number.exponent() as u64),
            winning_shares,
        })
    }

    /// Whether the solution uses the same principles on as many parts, in about as many steps, the denominator is at
    /// most twice or half as large, and a like share of the cuts win.
    pub fn is_like(&self, original: &Self) -> bool {
        let is_like_share = |(&new, &old): (&f64, &f64)| {
            (new - old).abs() <= SHARE_DIFFERENCE && new <= old * SHARE_FACTOR && old <= new * SHARE_FACTOR
        };
        self.principles == original.principles
            && self.parts == original.parts
            && self.steps.abs_diff(original.steps) <= (original.steps / 5).max(1)
            && self.binary_places.zip(original.binary_places).is_none_or(|(new, old)| new.abs_diff(old) <= 1)
            && self
                .target_star_bits
                .zip(original.target_star_bits)
                .is_none_or(|(new, old)| new.abs_diff(old) <= 1 && (new == 0) == (old == 0))
            && self.winning_shares.iter().zip(&original.winning_shares).all(is_like_share)
    }
}

impl Spread {
    pub fn of(puzzle: &str, variants: &[&Difficulty]) -> Self {
        let range = |values: Vec<u64>| Some(*values.iter().min()?..=*values.iter().max()?);
        let each =
            |measure: fn(&Difficulty) -> Option<u64>| range(variants.iter().filter_map(|it| measure(it)).collect());
        let shares = variants.iter().flat_map(|variant| &variant.winning_shares).filter(|&&share| share > 0.0);
        Self {
            puzzle: puzzle.into(),
            variants: variants.len(),
            edges: each(|variant| variant.edges),
            steps: each(|variant| Some(variant.steps)),
            denominators: each(|variant| 1u64.checked_shl(variant.binary_places? as u32))
                .filter(|range| *range.end() > 1),
            winning_percent: range(shares.map(|share| (share * 100.0).round() as u64).collect()),
        }
    }
}
