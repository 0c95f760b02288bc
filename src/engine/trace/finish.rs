//! The end of a trace: who wins, with which cut, and why it wins.

use super::Trace;
use super::wording::brief;
use crate::engine::Engine;
use crate::game::{Outcome, Player};
use crate::i18n::{Language, message};
use crate::position::{Blocks, GROUND, Graph};
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::value::{GameId, Notation, Value};

#[derive(Debug)]
pub struct WinningCut {
    /// `None` in a green position, where the players are alike.
    pub player: Option<Player>,
    /// In the original drawing.
    pub edge: u64,
    /// What the position is worth after the cut.
    pub leaves: Value,
    /// If there are several parts: the cut one's value before and after, and the others' sum.
    parts: Option<[Value; 3]>,
    /// The position after the cut, if it is small.
    drawing: Option<String>,
}

impl Engine {
    pub fn winning_cut_for_each(&mut self, graph: &Graph, blocks: &Blocks, outcome: Outcome) -> Vec<WinningCut> {
        let players = Player::BOTH.into_iter().take(if graph.is_green() { 1 } else { 2 });
        let found = players.filter(|&player| outcome.wins_first(player)).filter_map(|player| {
            let third = self.budget().remaining() / 3;
            self.within(third, |engine| engine.winning_cut(graph, blocks, player)).ok().flatten()
        });
        found.collect()
    }

    fn winning_cut(&mut self, graph: &Graph, blocks: &Blocks, player: Player) -> BudgetResult<Option<WinningCut>> {
        let edge = self.winning_cuts(graph, player)?.edges().next_back();
        let Some((edge, (run, offset))) = edge.and_then(|edge| Some((edge, graph.locate(edge)?))) else {
            return Ok(None);
        };
        let after = graph.cut(run, offset);
        let leaves = self.position_value(&after)?;
        let mut parts = None;
        for runs in blocks.parts().filter(|runs| runs.len() < graph.runs.len()) {
            if let Some(place) = runs.iter().position(|&other| other as usize == run) {
                let part = graph.extract(runs, GROUND).0;
                let (before, after) = (self.position_value(&part)?, self.position_value(&part.cut(place, offset))?);
                let others: GameId = self.arena.subtract(leaves, after)?;
                parts = Some([before, after, others].map(|id| self.arena.export(id)));
            }
        }
        let player = (!graph.is_green()).then_some(player);
        Ok(Some(WinningCut { player, edge, leaves: self.arena.export(leaves), parts, drawing: after.notation() }))
    }
}

impl Trace {
    /// The value, who wins, and how: a sentence or two each.
    pub fn conclusion(&self, language: Language, notation: Notation) -> Vec<String> {
        let (value, letter, meaning) =
            (brief(&self.value, language, notation), self.outcome.letter(), self.outcome.meaning(language));
        let mut lines = Vec::new();
        if self.truncated {
            lines.push(message!(language, "trace-truncated"));
        }
        lines.push(message!(language, "trace-result", value, letter, meaning));
        lines.extend(self.cuts.iter().map(|cut| cut.text(language, notation)));
        match self.outcome {
            Outcome::Previous => lines.push(message!(language, "trace-no-winning-cut")),
            _ if self.cuts.is_empty() => lines.push(message!(language, "trace-cut-not-found")),
            _ => {}
        }
        lines
    }
}

impl WinningCut {
    fn text(&self, language: Language, notation: Notation) -> String {
        let show = |value: &Value| brief(value, language, notation);
        let (edge, leaves) = (self.edge, show(&self.leaves));
        let who = self.player.map_or_else(|| message!(language, "first-player"), |player| player.name(language));
        let cut = match self.drawing.as_ref().filter(|drawing| drawing.len() <= 80) {
            Some(drawing) => message!(language, "trace-cut-leaving", who, edge, drawing),
            None => message!(language, "trace-cut", who, edge),
        };
        let effect = match self.parts.as_ref().map(|parts| parts.each_ref().map(show)) {
            Some([before, after, others]) => {
                message!(language, "trace-cut-changes-part", before, after, others, leaves)
            }
            None => message!(language, "trace-cut-leaves-value", leaves),
        };
        let reason = match self.player.filter(|_| self.leaves.as_nimber() != Some(0)) {
            Some(Player::Left) => message!(language, "trace-positive"),
            Some(Player::Right) => message!(language, "trace-negative"),
            None => message!(language, "trace-zero"),
        };
        format!("{cut} {effect} {reason}")
    }
}
