//! Solves positions: by reduction where a theorem applies, and otherwise by search inside one block.
//!
//! These terms are used throughout the engine:
//!
//! - A *run* is a path of edges of one colour, stored as a single item.
//! - A *block* is a biconnected component of the drawing: a bridge, a loop, or runs that share cycles.
//! - A *load* is the value of everything that stands on one vertex of a block.
//! - The *mountain* is the edges that have a blue-and-red path to the ground, and the *jungle* is the other edges.
//! - A *bridge* is a run that lies on no cycle. A *cyclic* block is any block but a bridge.
//!
//! The amounts passed to [`Budget::charge`] and [`Budget::reserve`] are rough estimates of a step's time and memory,
//! usually a fixed part plus a part for each run. They decide when a job gives up, but never change a value.

mod bounds;
mod cuts;
mod expression;
mod infinite;
mod misere_theorems;
mod moves;
#[cfg(test)]
pub mod naive;
mod options;
mod outcome;
mod reduce;
mod rules;
mod search;
#[cfg(test)]
mod tests;
pub mod trace;
mod undecided;

pub use expression::Evaluation;
pub use infinite::draw_stalk;
pub use moves::{Cut, Leaves, Moves};
pub use undecided::Undecided;

use crate::game::{Outcome, Player, Rules};
use crate::position::{EdgeSet, Graph};
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetLimits, BudgetResult};
use crate::value::{Arena, Dyadic, GameId};
use reduce::{LoadedBlock, SplitValue};
use rules::{RuleSet, SearchedPart};
use rustc_hash::FxHashMap;
use search::JungleTable;
use std::rc::Rc;

/// The solver for one job, such as one position or one student's answer, with its budget and caches.
///
/// Jobs share nothing, so a result never depends on what else was solved.
pub struct Engine {
    rules: &'static dyn RuleSet,
    /// The game values that the job has built. The arena also holds the job's budget.
    arena: Arena,
    /// The work that the job was allowed at the start.
    allowed_work: u64,
    /// The values of the blocks that had to be searched.
    searched_values: FxHashMap<LoadedBlock, SplitValue>,
    /// The positions that the search of small jungles has met.
    jungles: JungleTable,
    /// The lower and upper bounds that blue-red searches had proved when they ran out of budget.
    proved_bounds: FxHashMap<LoadedBlock, [Dyadic; 2]>,
    /// The parts that had to be searched under the Childish rules.
    childish_parts: FxHashMap<Graph, Rc<SearchedPart>>,
}

impl Budgeted for Engine {
    fn budget(&mut self) -> &mut Budget {
        &mut self.arena.budget
    }
}

impl Engine {
    /// An engine that plays by the normal rules.
    pub fn new(budget_limits: &BudgetLimits) -> Self {
        Self::playing(Rules::Normal, budget_limits)
    }

    pub fn playing(rules: Rules, budget_limits: &BudgetLimits) -> Self {
        Self::with_rules(rules::rule_set(rules), budget_limits)
    }

    fn with_rules(rules: &'static dyn RuleSet, budget_limits: &BudgetLimits) -> Self {
        Self {
            rules,
            arena: Arena::new(Budget::new(budget_limits)),
            allowed_work: budget_limits.work,
            searched_values: FxHashMap::default(),
            jungles: JungleTable::default(),
            proved_bounds: FxHashMap::default(),
            childish_parts: FxHashMap::default(),
        }
    }

    /// The table of the values that this job has met.
    pub fn arena(&mut self) -> &mut Arena {
        &mut self.arena
    }

    /// Runs `work` under the normal rules, on this job's budget.
    pub fn under_normal_rules<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let own_rules = std::mem::replace(&mut self.rules, rules::rule_set(Rules::Normal));
        let result = work(self);
        self.rules = own_rules;
        result
    }

    /// Whether drawings have values under this engine's rules.
    pub fn has_values(&self) -> bool {
        self.rules.has_values()
    }

    /// The edges that `player` may cut.
    pub fn legal_edges(&self, graph: &Graph, player: Player) -> EdgeSet {
        self.rules.legal_edges(graph, player)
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
}

/// The work to charge for one pass over a graph, such as finding its blocks or its mountain.
fn cost_of_pass(graph: &Graph) -> u64 {
    12 + 2 * graph.runs.len() as u64
}
