//! The end of a trace: who wins, with which cut, and why it wins.

use super::Trace;
use super::steps::{show_briefly, show_exact_briefly};
use crate::engine::Engine;
use crate::engine::misere_theorems::feet;
use crate::game::{Outcome, Player};
use crate::i18n::{Language, message};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{GameId, Notation, Value};

/// The longest notation for a position that is quoted in a sentence.
const MOST_DRAWING_BYTES: usize = 80;

/// A winning first cut, with the values that explain why it wins.
#[derive(Debug)]
pub struct WinningCut {
    /// The player who cuts. `None` in a green position, where both players have the same moves.
    pub player: Option<Player>,
    /// The number of the edge in the original drawing.
    pub edge: u64,
    /// What the position is worth after the cut. `None` in misère play.
    pub leaves: Option<Value>,
    /// The value of the cut part before the cut, its value after the cut, and the sum of the other parts. `None` if the
    /// position has only one part.
    part_values: Option<[Value; 3]>,
    /// The notation for the position after the cut, if it is small enough to write.
    drawing: Option<String>,
}

impl Engine {
    /// A winning cut for each player who wins by starting. A cut that takes too much work to find is left out.
    pub fn winning_cut_for_each(&mut self, graph: &Graph, blocks: &Blocks, outcome: Outcome) -> Vec<WinningCut> {
        // In a green position both players have the same moves, so Left stands for both.
        let players = Player::BOTH.into_iter().take(if graph.is_green() { 1 } else { 2 });
        let cuts = players.filter(|&player| outcome.wins_first(player)).filter_map(|player| {
            let third = self.budget().remaining() / 3;
            self.with_work_limit(third, |engine| engine.winning_cut(graph, blocks, player)).ok().flatten()
        });
        cuts.collect()
    }

    /// The player's winning cut with the highest edge number, if the player has any. In misère play an edge on the
    /// ground is preferred, as the theorems' strategies cut those.
    fn winning_cut(&mut self, graph: &Graph, blocks: &Blocks, player: Player) -> BudgetResult<Option<WinningCut>> {
        let winning = self.winning_cuts(graph, player)?;
        let first_edges = graph.numbered().filter(|_| !self.has_values()).map(|(run, edges)| (run, *edges.start()));
        let mut on_ground = first_edges.flat_map(|(run, first)| feet(run).map(move |offset| first + offset));
        let edge = on_ground.find(|&edge| winning.contains(edge)).or(winning.edges().next_back());
        let Some((edge, (run, offset))) = edge.and_then(|edge| Some((edge, graph.locate(edge)?))) else {
            return Ok(None);
        };
        let after = graph.cut(run, offset);
        let player = (!graph.is_green()).then_some(player);
        let cut = WinningCut { player, edge, leaves: None, part_values: None, drawing: after.notation() };
        if !self.has_values() {
            return Ok(Some(cut));
        }
        let leaves = self.position_value(&after)?;
        let mut part_values = None;
        // This finds the part that holds the cut, unless that part is the whole position.
        for runs in blocks.parts().filter(|runs| runs.len() < graph.runs.len()) {
            if let Some(place) = runs.iter().position(|&other| other as usize == run) {
                let (part, _) = graph.extract(runs, GROUND);
                let (before, after) = (self.position_value(&part)?, self.position_value(&part.cut(place, offset))?);
                let others: GameId = self.arena.subtract(leaves, after)?;
                part_values = Some([before, after, others].map(|id| self.arena.export(id)));
            }
        }
        Ok(Some(WinningCut { leaves: Some(self.arena.export(leaves)), part_values, ..cut }))
    }
}

impl Trace {
    /// The closing lines of the solution, which give the value, the winner and the winning cuts.
    pub fn conclusion(&self, language: Language, notation: Notation) -> Vec<String> {
        let (letter, meaning) = (self.outcome.letter(), self.outcome.meaning(language));
        let mut lines = Vec::new();
        if self.truncated {
            lines.push(message!(language, "trace-truncated"));
        }
        lines.push(match self.value.as_ref().map(|value| show_exact_briefly(value, language, notation)) {
            Some(value) => message!(language, "trace-result", value, letter, meaning),
            None => message!(language, "trace-outcome", letter, meaning),
        });
        let without_cut = |player: &Player| message!(language, "trace-wins-without-cut", who = player.name(language));
        lines.extend(self.winners_without_cut.iter().map(without_cut));
        lines.extend(self.cuts.iter().map(|cut| cut.text(language, notation)));
        match self.outcome {
            _ if !self.lists_cuts || !self.winners_without_cut.is_empty() => {}
            Outcome::Previous => lines.push(message!(language, "trace-no-winning-cut")),
            _ if self.cuts.is_empty() => lines.push(message!(language, "trace-cut-not-found")),
            _ => {}
        }
        lines
    }
}

impl WinningCut {
    /// Sentences that name the cut, say what it leaves, and explain why that wins.
    fn text(&self, language: Language, notation: Notation) -> String {
        let show = |value: &Value| show_briefly(value, language, notation);
        let edge = self.edge;
        let who = self.player.map_or_else(|| message!(language, "first-player"), |player| player.name(language));
        let cut = match self.drawing.as_ref().filter(|drawing| drawing.len() <= MOST_DRAWING_BYTES) {
            Some(drawing) => message!(language, "trace-cut-leaving", who, edge, drawing),
            None => message!(language, "trace-cut", who, edge),
        };
        let Some(value) = &self.leaves else { return format!("{cut} {}", message!(language, "trace-misere-cut")) };
        let leaves = show(value);
        let effect = match self.part_values.as_ref().map(|parts| parts.each_ref().map(show)) {
            Some([before, after, others]) => {
                message!(language, "trace-cut-changes-part", before, after, others, leaves)
            }
            None => message!(language, "trace-cut-leaves-value", leaves),
        };
        let leaves_zero = value.as_nimber() == Some(0);
        let reason = match self.player {
            Some(Player::Left) if !leaves_zero => message!(language, "trace-positive"),
            Some(Player::Right) if !leaves_zero => message!(language, "trace-negative"),
            _ => message!(language, "trace-zero"),
        };
        format!("{cut} {effect} {reason}")
    }
}
