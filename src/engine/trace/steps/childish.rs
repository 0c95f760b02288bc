//! The worked solution of a position of Childish Hackenbush: the rule, each part's best cuts, and their sum.

use super::wording::{describe_best_moves, show_briefly};
use super::{BestMove, Rule};
use crate::engine::Engine;
use crate::engine::trace::{Step, StepPicture, Trace};
use crate::game::{Player, Rules};
use crate::i18n::{Language, message};
use crate::position::{Blocks, EdgeSet, GROUND, Graph};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{Notation, Value};

/// The most ranges of edge numbers that a sentence lists.
const MOST_RANGES: usize = 16;

/// How one part of the position was valued.
#[derive(Debug)]
pub struct ChildishStep {
    edges: EdgeSet,
    /// The edges that neither player may cut yet, because they hold others up.
    held: EdgeSet,
    /// Each player's undominated moves. `None` if the budget did not cover them.
    best: Option<[Vec<BestMove>; 2]>,
    value: Value,
}

impl Engine {
    pub(in crate::engine) fn trace_childish(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        // Green edges keep the normal rule, so the normal solution holds.
        let mut trace = match graph.is_green() {
            true => self.under_normal_rules(|engine| engine.trace(graph))?,
            false => self.trace_childish_parts(graph)?,
        };
        trace.steps.insert(0, Rule::Rules(Rules::Childish).into());
        Ok(trace)
    }

    fn trace_childish_parts(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        let (mut trace, blocks) = (self.trace_without_steps(graph)?, Blocks::of(graph));
        let numbers: Vec<_> = graph.numbered().map(|(_, edges)| edges).collect();
        let [left, right] = Player::BOTH.map(|player| self.legal_edges(graph, player));
        let mut parts = Vec::new();
        for runs in blocks.parts() {
            if parts.len() == limits::TRACE_STEPS {
                return Ok(Trace { truncated: true, ..trace });
            }
            let mut runs = runs.to_vec();
            runs.sort_unstable();
            let part = graph.extract(&runs, GROUND).0;
            let edges = EdgeSet::new(runs.iter().map(|&run| numbers[run as usize].clone()).collect(), false);
            let value = self.position_value(&part)?;
            parts.push(self.arena.export(value));
            let share = self.budget().remaining() / 4;
            let best = self.with_work_limit(share, |engine| engine.best_moves_of_part(&part, &runs, graph)).ok();
            let held = edges.without(&left).without(&right);
            let picture = (graph.runs.len() <= limits::TRACE_RUNS).then(|| StepPicture {
                graph: graph.clone(),
                highlighted_runs: runs.iter().map(|&run| run as usize).collect(),
                original_vertices: (1..graph.vertices).collect(),
            });
            let rule = Rule::Childish(ChildishStep { edges, held, best, value: self.arena.export(value) });
            trace.steps.push(Step { rule, position: None, views: [None, picture] });
        }
        if parts.len() > 1 {
            let total = self.position_value(graph)?;
            trace
                .steps
                .push(Rule::Sum { on_ground: true, parts, total: self.arena.export(total), redrawn: false }.into());
        }
        Ok(trace)
    }

    /// Each player's undominated cuts in a part, which is made of these `runs` of the `whole` graph.
    fn best_moves_of_part(&mut self, part: &Graph, runs: &[u32], whole: &Graph) -> BudgetResult<[Vec<BestMove>; 2]> {
        let original_number = |edge: u64| {
            let (run, offset) = part.locate(edge)?;
            Some(whole.numbered().nth(runs[run] as usize)?.1.start() + offset)
        };
        let (cuts, mut best) = (self.legal_cuts(part)?, [Vec::new(), Vec::new()]);
        for player in Player::BOTH {
            let own = cuts.iter().filter(|cut| player.may_cut(cut.colour));
            let mut undominated = self.arena.undominated(player, own.clone().map(|cut| cut.leaves).collect())?;
            for cut in own {
                // Only the first cut to each undominated value is listed.
                if let Some(place) = undominated.iter().position(|&value| value == cut.leaves) {
                    undominated.swap_remove(place);
                    best[player]
                        .push(BestMove { edge: original_number(cut.edge), value: self.arena.export(cut.leaves) });
                }
            }
        }
        Ok(best)
    }
}

impl ChildishStep {
    pub(super) fn text(&self, language: Language, notation: Notation) -> String {
        let (edges, held) = (&self.edges, &self.held);
        let value = show_briefly(&self.value, language, notation);
        let is_number = self.value.as_closed_form().is_some_and(|closed_form| closed_form.is_number());
        let sentences = [
            Some(message!(language, "step-childish-part", count = edges.count(), list = edges.list(MOST_RANGES))),
            (!held.is_empty())
                .then(|| message!(language, "step-childish-held", count = held.count(), list = held.list(MOST_RANGES))),
            Some(describe_best_moves(self.best.as_ref(), language, notation)),
            Some(match is_number {
                true => message!(language, "step-form-number", value),
                false => message!(language, "step-form-canonical", value),
            }),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
