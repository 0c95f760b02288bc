//! Solves positions: by reduction where a rule applies, and by search inside one block otherwise.

mod bounds;
mod cuts;
mod expression;
mod moves;
#[cfg(test)]
pub mod naive;
mod outcome;
mod reduce;
mod rules;
mod search;
#[cfg(test)]
mod tests;
pub mod trace;
mod undecided;

pub use moves::{Cut, Moves};
pub use undecided::Undecided;

use crate::game::{Outcome, Player};
use crate::position::{EdgeSet, Graph};
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetLimits, BudgetResult};
use crate::value::{Arena, Dyadic, GameId};
use reduce::{LoadedBlock, SplitValue};
use rules::RuleSet;
use rustc_hash::FxHashMap;
use trace::Trace;

/// The state of one job. Jobs share nothing, so a result never depends on what else was solved.
pub struct Engine {
    rules: &'static dyn RuleSet,
    arena: Arena,
    /// The work that the job was allowed at the start.
    allowed_work: u64,
    /// The values of the blocks that had to be searched.
    solved: FxHashMap<LoadedBlock, SplitValue>,
    /// The bounds that were proved by blue-red searches that ran out of budget.
    proved: FxHashMap<LoadedBlock, [Dyadic; 2]>,
    /// How often a block has needed a search, so that a trace can say so.
    searches: u64,
}

impl Budgeted for Engine {
    fn budget(&mut self) -> &mut Budget {
        &mut self.arena.budget
    }
}

impl Engine {
    pub fn new(budget_limits: &BudgetLimits) -> Self {
        Self::with_rules(rules::DEFAULT, budget_limits)
    }

    fn with_rules(rules: &'static dyn RuleSet, budget_limits: &BudgetLimits) -> Self {
        Self {
            rules,
            arena: Arena::new(Budget::new(budget_limits)),
            allowed_work: budget_limits.work,
            solved: FxHashMap::default(),
            proved: FxHashMap::default(),
            searches: 0,
        }
    }

    /// The table of the values that this job has met.
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.arena
    }

    /// The canonical value of a drawing.
    pub fn position_value(&mut self, graph: &Graph) -> BudgetResult<GameId> {
        self.rules.value(self, graph)
    }

    /// The outcome of the sum of a drawing and the value `beside`.
    pub fn outcome_of_sum(&mut self, graph: &Graph, beside: GameId) -> BudgetResult<Outcome> {
        self.rules.outcome_of_sum(self, graph, beside)
    }

    /// The first cuts with which `player` wins. Every edge of the graph must have a path to the ground.
    pub fn winning_cuts(&mut self, graph: &Graph, player: Player) -> BudgetResult<EdgeSet> {
        self.rules.winning_cuts(self, graph, player)
    }

    /// The worked solution of a drawing.
    pub fn trace(&mut self, graph: &Graph) -> BudgetResult<Trace> {
        self.rules.trace(self, graph)
    }
}
