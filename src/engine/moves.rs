//! The first cuts of a position.

use super::Engine;
use super::undecided::Undecided;
use crate::game::{Colour, Outcome, Player};
use crate::lower::Expression;
use crate::position::EdgeSet;
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::Value;

pub struct Moves {
    pub winning: [EdgeSet; 2],
    pub outcome: Outcome,
    /// The winning cuts can be in reach when the value is not.
    pub value: Result<Value, Undecided>,
    /// Each edge's colour and what its cut leaves; `None` for a large or hard position.
    pub options: Option<Vec<(Colour, Value)>>,
}

/// The table of options gets this fraction of the work that is left.
const TABLE_SHARE: u64 = 50;

impl Engine {
    /// For an expression that is only a drawing.
    pub fn moves(&mut self, position: &Expression) -> Result<Moves, Undecided> {
        let graph = &position.graph;
        let both = |engine: &mut Self| -> BudgetResult<[EdgeSet; 2]> {
            let left = engine.winning_cuts(graph, Player::Left)?;
            Ok([left.clone(), if graph.is_green() { left } else { engine.winning_cuts(graph, Player::Right)? }])
        };
        let winning = both(self).map_err(|reason| self.undecided(reason, Some(graph)))?;
        let outcome = Outcome::from_first_moves(!winning[Player::Left].is_empty(), !winning[Player::Right].is_empty());
        let value = self.solve(position).map(|(value, _)| value);
        let share = self.budget().remaining() / TABLE_SHARE;
        let options = (graph.edges() <= limits::TABULATED_EDGES)
            .then(|| self.within(share, |engine| engine.options(graph)).ok())
            .flatten();
        let options =
            options.map(|options| options.into_iter().map(|(colour, id)| (colour, self.arena().export(id))).collect());
        Ok(Moves { winning, outcome, value, options })
    }
}
