//! Lists the first cuts of a position: which of them win, and what value each leaves.

use super::Engine;
use super::undecided::Undecided;
use crate::game::{Colour, Outcome, Player};
use crate::lower::Expression;
use crate::position::{EdgeSet, Graph, Play};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Value};

/// The analysis of a position's first cuts, as the `moves` command reports it.
pub struct Moves {
    /// The winning first cuts of each player, indexed by [`Player`].
    pub winning: [EdgeSet; 2],
    pub outcome: Outcome,
    /// The position's value. It may be undecided even though the winning cuts were found.
    pub value: Result<Value, Undecided>,
    /// Every legal cut. `None` if the position has too many edges, or if valuing the cuts takes too much work.
    pub options: Option<Vec<Cut<Value>>>,
}

/// A legal cut, with the value that it leaves. `V` is a [`GameId`] or an exported [`Value`].
#[derive(Clone, Copy)]
pub struct Cut<V> {
    /// The number of the edge, counted from 1.
    pub edge: u64,
    pub colour: Colour,
    /// The value of the position after the cut.
    pub leaves: V,
}

/// Valuing every legal cut may use the remaining work divided by this number.
const OPTIONS_WORK_DIVISOR: u64 = 50;

impl Engine {
    /// Analyses the first cuts of `position`, which must be only a drawing.
    pub fn moves(&mut self, position: &Expression) -> Result<Moves, Undecided> {
        let graph = &position.graph;
        let winning_for_both = |engine: &mut Self| -> BudgetResult<[EdgeSet; 2]> {
            let left = engine.winning_cuts(graph, Player::Left)?;
            // In a green position both players have the same moves, and so the same winning cuts.
            Ok([left.clone(), if graph.is_green() { left } else { engine.winning_cuts(graph, Player::Right)? }])
        };
        let winning = winning_for_both(self).map_err(|reason| self.undecided(reason, Some(graph)))?;
        let outcome = Outcome::from_first_moves(!winning[Player::Left].is_empty(), !winning[Player::Right].is_empty());
        let value = self.solve(position).map(|(value, _)| value);
        let share = self.budget().remaining() / OPTIONS_WORK_DIVISOR;
        let options = if graph.edge_count() <= limits::TABULATED_EDGES {
            self.with_work_limit(share, |engine| engine.legal_cuts(graph)).ok()
        } else {
            None
        };
        let mut export = |Cut { edge, colour, leaves }| Cut { edge, colour, leaves: self.arena().export(leaves) };
        let options = options.map(|options| options.into_iter().map(&mut export).collect());
        Ok(Moves { winning, outcome, value, options })
    }

    /// Every cut that either player may make, in the order of the edges.
    pub fn legal_cuts(&mut self, graph: &Graph) -> BudgetResult<Vec<Cut<GameId>>> {
        let mut cuts = Vec::new();
        for (index, (run, edges)) in graph.numbered().enumerate() {
            for (offset, edge) in (0..).zip(edges) {
                if Player::BOTH.into_iter().any(|player| self.rules.is_legal(graph, edge, player)) {
                    let leaves = self.position_value(&graph.cut(index, offset))?;
                    cuts.push(Cut { edge, colour: run.colour, leaves });
                }
            }
        }
        Ok(cuts)
    }

    /// Whether `player` may cut this edge, and wins by cutting it first.
    pub fn cut_wins(&mut self, graph: &Graph, edge: u64, player: Player) -> BudgetResult<bool> {
        match graph.locate(edge) {
            Some((run, offset)) if self.rules.is_legal(graph, edge, player) => {
                Ok(self.outcome_of_sum(&graph.cut(run, offset), GameId::ZERO)?.wins_second(player))
            }
            _ => Ok(false),
        }
    }

    /// A cut with which `player` wins after `edge` has been cut. Both edges are numbered as in `graph`.
    ///
    /// Returns `None` if there is no winning reply, or if `graph` has no such edge.
    pub fn winning_reply(&mut self, graph: &Graph, edge: u64, player: Player) -> BudgetResult<Option<u64>> {
        let Some(after) = Play::new(graph).cut(edge) else { return Ok(None) };
        Ok(self.winning_cuts(after.graph(), player)?.edges().next().and_then(|reply| after.id_of(reply)))
    }
}
