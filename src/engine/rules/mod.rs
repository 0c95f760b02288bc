//! Defines [`RuleSet`], through which the engine answers every question about a drawing. Each rule set has one file in
//! this folder.

mod exhaustive;
mod normal;

use super::Engine;
use super::trace::Trace;
use crate::game::{Outcome, Player};
use crate::position::{EdgeSet, Graph};
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId};

/// The rules that are played unless others are asked for.
pub const DEFAULT: &dyn RuleSet = &normal::Normal;

/// The rules of one kind of Hackenbush.
///
/// A rule set need only say which cuts are legal: the other methods then try every line of play. It should
/// override them wherever a theorem that holds under its rules gives a shortcut.
pub trait RuleSet: Sync {
    /// Whether `player` may cut the edge with this number.
    fn is_legal(&self, graph: &Graph, edge: u64, player: Player) -> bool;

    /// The canonical value of a drawing.
    fn value(&self, engine: &mut Engine, graph: &Graph) -> BudgetResult<GameId> {
        exhaustive::value(engine, graph)
    }

    /// The outcome of the sum of a drawing and the value `beside`.
    fn outcome_of_sum(&self, engine: &mut Engine, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        engine.outcome_from_value(graph, beside)
    }

    /// The first cuts with which `player` wins.
    fn winning_cuts(&self, engine: &mut Engine, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        exhaustive::winning_cuts(engine, graph, player)
    }

    /// The worked solution. Without shortcuts it has no steps, only the result and a winning cut.
    fn trace(&self, engine: &mut Engine, graph: &Graph) -> BudgetResult<Trace> {
        engine.trace_without_steps(graph)
    }

    /// What is known once the budget has run out: the least and the greatest that the value can be, and whether
    /// an infinitesimal may be added to it.
    fn bounds(&self, _engine: &mut Engine, _graph: &Graph) -> Option<([Dyadic; 2], bool)> {
        None
    }
}
