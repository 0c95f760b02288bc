//! Analyses a student's working: finds its final result, the steps that belong to the position, and its slips.
//!
//! A working is a list of clauses, which hold calculations. A calculation is a chain of links joined by `=` or by
//! arrows: `1 + 2 = 3` has two links. A step is an operation that values or combines real parts of the position. A slip
//! is a false step.
//!
//! 1. [`parts`] splits the position into a tree of parts.
//! 2. [`analyser`] goes through the calculations in order, and [`links`] and [`evaluate`] work out their values.
//! 3. [`matching`] and [`implicit_steps`] match the calculations to parts, and [`progress`] records the matches.
//! 4. [`conclusion`] finds the final result, and [`summary`] gathers what is needed to mark the working.

mod analyser;
mod calculation_result;
mod conclusion;
mod convention;
mod evaluate;
mod implicit_steps;
mod links;
mod matching;
mod parts;
mod progress;
mod summary;
mod term;

pub use analyser::Slip;
pub use summary::WorkingSummary;

use super::text::{self, Clause, ClauseItem, ClauseRole, QuestionContext};
use crate::engine::Engine;
use crate::game::Colour;
use crate::position::Graph;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Value};
use analyser::WorkingAnalyser;
use links::LinkReader;

/// A student's working for a position, split into clauses.
pub struct Working<'a> {
    position: &'a Graph,
    clauses: Vec<Clause>,
}

impl<'a> Working<'a> {
    /// Returns `None` if the text is too long to read as prose, or the position is too large to split into parts.
    pub fn parse(written: &str, position: &'a Graph) -> Option<Self> {
        let context = QuestionContext {
            has_fractions: !position.is_green(),
            has_green: position.has_colour(Colour::Green),
            is_working: true,
            ..QuestionContext::default()
        };
        if position.runs.len() > limits::TRACE_RUNS {
            return None;
        }
        let plain = text::plain(written)?;
        Some(Self { position, clauses: text::read(&plain, context) })
    }

    /// Whether the working has any prose, and not only notation.
    pub fn has_words(&self) -> bool {
        text::has_words(&self.clauses)
    }

    /// Whether the student only says that they have no answer.
    pub fn declines(&self) -> bool {
        text::declines(&self.clauses)
    }

    /// Whether the working is free of stray signs, unknown words and `$names`.
    pub fn is_well_formed(&self) -> bool {
        text::is_well_formed(&self.clauses)
    }

    /// Whether the last main clause ends with a relation such as `=` and then a simplified value.
    pub fn ends_on_value(&self) -> bool {
        let last = self
            .clauses
            .iter()
            .rfind(|clause| clause.role == ClauseRole::Main)
            .and_then(|clause| clause.items.last()?.links()?.last());
        last.is_some_and(|link| link.relation.is_some() && link.expr.is_single_value())
    }

    /// The value of the text under each convention of notation. The list is empty unless the text is one expression.
    pub fn values(&self, engine: &mut Engine) -> BudgetResult<Vec<Value>> {
        let items: Vec<&ClauseItem> = self.clauses.iter().flat_map(|clause| &clause.items).collect();
        let [item] = items[..] else { return Ok(Vec::new()) };
        let Some([link]) = item.links() else { return Ok(Vec::new()) };
        let terms = LinkReader::new(self.position).readings(link, false, engine)?;
        Ok(terms.iter().map(|term| engine.arena().export(term.value)).collect())
    }

    /// Analyses the working, given that `right` is the position's value. Returns `None` if the working states no value.
    pub fn summarise(&self, right: GameId, engine: &mut Engine) -> BudgetResult<Option<WorkingSummary>> {
        let summary = WorkingAnalyser::analyse(&self.clauses, self.position, false, engine)?.into_summary(right)?;
        // A second pass also matches steps that have one mistake. It runs only when no false `=` explains a wrong
        // result, so a near miss never adds credit to a right result.
        let is_explained = |summary: &WorkingSummary| {
            summary.is_right
                || summary.follows_through && summary.steps > 0 && summary.slips.iter().all(|slip| slip.after.is_some())
        };
        if summary.as_ref().is_none_or(is_explained) {
            return Ok(summary);
        }
        WorkingAnalyser::analyse(&self.clauses, self.position, true, engine)?.into_summary(right)
    }
}
