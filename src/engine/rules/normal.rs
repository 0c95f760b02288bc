//! Normal play: a player cuts any edge of their own colour or any green edge, and whoever cannot move loses.
//!
//! The shortcuts in `reduce`, `search` and `cuts` are theorems about these rules, and other rule sets reach them only
//! through `Engine::under_normal_rules`.

use super::RuleSet;
use crate::engine::Engine;
use crate::engine::trace::Working;
use crate::game::{Outcome, Player};
use crate::position::{EdgeSet, Graph, Play};
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId};

/// The standard rules of Hackenbush, with every shortcut that the engine has.
pub struct Normal;

impl RuleSet for Normal {
    fn value(&self, engine: &mut Engine, graph: &Graph) -> BudgetResult<GameId> {
        engine.split_value(graph, &[])?.value(engine.arena())
    }

    fn outcome_of_sum(&self, engine: &mut Engine, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        engine.outcome_by_mountain(graph, beside)
    }

    fn winning_cuts(&self, engine: &mut Engine, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        engine.winning_cuts_by_mountain(graph, player)
    }

    fn working(&self, engine: &mut Engine, play: &Play, needs_value: bool) -> BudgetResult<Working> {
        engine.normal_working(play, needs_value)
    }

    fn bounds(&self, engine: &mut Engine, graph: &Graph) -> Option<([Dyadic; 2], bool)> {
        Some(engine.bounds(graph))
    }
}
