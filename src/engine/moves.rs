//! Lists the first cuts of a position: which of them win, and what value each leaves.

use super::undecided::Undecided;
use super::{Engine, cost_of_pass};
use crate::game::{Colour, Outcome, Player};
use crate::lower::Expression;
use crate::position::{EdgeSet, Graph, Play};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted, limits};
use crate::value::{GameId, Value};

/// The analysis of a position's first cuts, as the `moves` command reports it.
pub struct Moves {
    /// The winning first cuts of each player, indexed by [`Player`].
    pub winning: [EdgeSet; 2],
    pub outcome: Outcome,
    /// The position's value. It may be undecided even though the winning cuts were found. `None` in misère play.
    pub value: Option<Result<Value, Undecided>>,
    /// Every legal cut. `None` if the position has too many edges, or if valuing the cuts takes too much work.
    pub options: Option<Vec<Cut<Leaves>>>,
}

/// What is known of the position that a cut leaves.
pub enum Leaves {
    Value(Value),
    /// The outcome, in misère play.
    Outcome(Outcome),
}

/// A legal cut, with what it leaves. `V` is a [`GameId`] or [`Leaves`].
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
/// The memory that is needed for each cut in a list of cuts.
const CUT_BYTES: usize = 64;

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
        let wins_first = |player: Player| {
            !winning[player].is_empty() || !self.has_values() && self.legal_edges(graph, player).is_empty()
        };
        let outcome = Outcome::from_first_moves(wins_first(Player::Left), wins_first(Player::Right));
        let value = self.has_values().then(|| self.solve(position).map(|(value, _)| value));
        let share = self.budget().remaining() / OPTIONS_WORK_DIVISOR;
        let is_tabulated = graph.edge_count() <= limits::TABULATED_EDGES;
        let options =
            is_tabulated.then(|| self.with_work_limit(share, |engine| engine.cut_table(graph)).ok()).flatten();
        Ok(Moves { winning, outcome, value, options })
    }

    fn cut_table(&mut self, graph: &Graph) -> BudgetResult<Vec<Cut<Leaves>>> {
        if !self.has_values() {
            return self.after_each_cut(graph, |engine, rest| Ok(Leaves::Outcome(engine.outcome(rest)?)));
        }
        let cuts = self.legal_cuts(graph)?.into_iter();
        Ok(cuts
            .map(|Cut { edge, colour, leaves }| Cut { edge, colour, leaves: Leaves::Value(self.arena.export(leaves)) })
            .collect())
    }

    /// Every cut that either player may make, with the value that it leaves, in the order of the edges.
    pub fn legal_cuts(&mut self, graph: &Graph) -> BudgetResult<Vec<Cut<GameId>>> {
        self.rules.cut_values(self, graph)
    }

    /// Applies `solve` to what each legal cut leaves.
    pub(super) fn after_each_cut<V>(
        &mut self,
        graph: &Graph,
        solve: impl Fn(&mut Self, &Graph) -> BudgetResult<V>,
    ) -> BudgetResult<Vec<Cut<V>>> {
        let edges = self.edges_to_try(graph)?;
        let located = edges.edges().filter_map(|edge| Some((edge, graph.locate(edge)?)));
        let cut = |(edge, (run, offset)): (u64, (usize, u64))| {
            Ok(Cut { edge, colour: graph.runs[run].colour, leaves: solve(self, &graph.cut(run, offset))? })
        };
        located.map(cut).collect()
    }

    /// The edges that either player may cut. Fails at once if the budget is too small to try them all.
    pub(super) fn edges_to_try(&mut self, graph: &Graph) -> BudgetResult<EdgeSet> {
        let [left, right] = Player::BOTH.map(|player| self.legal_edges(graph, player));
        let edges = EdgeSet::new([left.ranges(), right.ranges()].concat(), false);
        if edges.count().saturating_mul(cost_of_pass(graph)) > self.budget().remaining() {
            return Err(Exhausted::Work);
        }
        let bytes = usize::try_from(edges.count()).unwrap_or(usize::MAX).saturating_mul(CUT_BYTES);
        self.budget().reserve(bytes)?;
        self.budget().release(bytes);
        Ok(edges)
    }

    /// Whether `player` may cut this edge, and wins by cutting it first.
    pub fn cut_wins(&mut self, graph: &Graph, edge: u64, player: Player) -> BudgetResult<bool> {
        match graph.locate(edge) {
            Some((run, offset)) if self.legal_edges(graph, player).contains(edge) => {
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
