//! Defines [`RuleSet`], through which the engine answers every question about a drawing. Each rule set has one file in
//! this folder.

mod childish;
mod exhaustive;
mod misere;
mod normal;

pub use childish::SearchedPart;

use super::trace::Working;
use super::{Cut, Engine};
use crate::game::{Outcome, Player, Rules};
use crate::position::{EdgeSet, Graph, Play};
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId};

/// The implementation of a rule set.
pub fn rule_set(rules: Rules) -> &'static dyn RuleSet {
    match rules {
        Rules::Normal => &normal::Normal,
        Rules::Childish => &childish::Childish,
        Rules::Misere => &misere::Misere,
    }
}

/// The rules of one kind of Hackenbush.
///
/// A rule set need only say which cuts are legal: the other methods then try every line of play. It should
/// override them wherever a theorem that holds under its rules gives a shortcut.
pub trait RuleSet: Sync {
    /// The edges that `player` may cut. By default those are the green edges and the player's own.
    fn legal_edges(&self, graph: &Graph, player: Player) -> EdgeSet {
        let own = graph.numbered().filter(|(run, _)| player.may_cut(run.colour));
        EdgeSet::new(own.map(|(_, edges)| edges).collect(), false)
    }

    /// Whether drawings have values. If they do not, the rule set must override every method that finds a result.
    fn has_values(&self) -> bool {
        true
    }

    /// The canonical value of a drawing.
    fn value(&self, engine: &mut Engine, graph: &Graph) -> BudgetResult<GameId> {
        exhaustive::value(engine, graph)
    }

    /// The outcome of the sum of a drawing and the value `beside`.
    fn outcome_of_sum(&self, engine: &mut Engine, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        engine.outcome_from_value(graph, beside)
    }

    /// Every cut that either player may make, with the value that it leaves, in the order of the edges.
    fn cut_values(&self, engine: &mut Engine, graph: &Graph) -> BudgetResult<Vec<Cut<GameId>>> {
        engine.after_each_cut(graph, Engine::position_value)
    }

    /// The first cuts with which `player` wins.
    fn winning_cuts(&self, engine: &mut Engine, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        exhaustive::winning_cuts(engine, graph, player)
    }

    /// The rules that a worked solution must state. `None` for the normal ones.
    fn name(&self) -> Option<Rules> {
        None
    }

    /// The steps of a worked solution. They may stop at the winner unless `needs_value`. By default there are none.
    fn working(&self, _engine: &mut Engine, _play: &Play, _needs_value: bool) -> BudgetResult<Working> {
        Ok(Working::default())
    }

    /// What is known once the budget has run out: the least and the greatest that the value can be, and whether
    /// an infinitesimal may be added to it.
    fn bounds(&self, _engine: &mut Engine, _graph: &Graph) -> Option<([Dyadic; 2], bool)> {
        None
    }
}
