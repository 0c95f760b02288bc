//! Finds what a working shows: its result, the steps that belong to the position, and its slips.
//!
//! [`parts`] takes the position apart. [`walk`] goes through the calculations, which [`links`] and
//! [`evaluate`] work out, and which [`placing`] and [`verbal`] match to those parts. [`progress`] keeps
//! what has been shown. [`conclusion`] then finds the result, and [`method`] sums it all up.

mod conclusion;
mod convention;
mod ending;
mod evaluate;
mod links;
mod method;
mod parts;
mod placing;
mod progress;
mod term;
mod verbal;
mod walk;

pub use method::Method;
pub use walk::Slip;

use super::text::{self, Clause, Context, Item, Role};
use crate::engine::Engine;
use crate::game::Colour;
use crate::position::Graph;
use crate::support::{BudgetResult, limits};
use crate::value::{GameId, Value};
use links::LinkReader;
use walk::Walk;

/// A working, split into clauses.
pub struct Working<'a> {
    position: &'a Graph,
    clauses: Vec<Clause>,
}

impl<'a> Working<'a> {
    /// `None` if the text is too long to read as prose, or the position too large to take apart.
    pub fn parse(written: &str, position: &'a Graph) -> Option<Self> {
        let context = Context {
            has_fractions: !position.is_green(),
            has_green: position.has(Colour::Green),
            is_working: true,
            ..Context::default()
        };
        let plain = text::plain(written).filter(|_| position.runs.len() <= limits::TRACE_RUNS)?;
        Some(Self { position, clauses: text::read(&plain, context) })
    }

    pub fn has_words(&self) -> bool {
        text::has_words(&self.clauses)
    }

    pub fn declines(&self) -> bool {
        text::declines(&self.clauses)
    }

    pub fn is_well_formed(&self) -> bool {
        text::is_well_formed(&self.clauses)
    }

    /// Whether the last thing in it is `=` and a value.
    pub fn ends_on_value(&self) -> bool {
        let last = self
            .clauses
            .iter()
            .rfind(|clause| clause.role == Role::Main)
            .and_then(|clause| clause.items.last()?.links()?.last());
        last.is_some_and(|link| link.relation.is_some() && link.expr.is_plain())
    }

    /// What the text comes to under each convention, if it is one expression and nothing else.
    pub fn values(&self, engine: &mut Engine) -> BudgetResult<Vec<Value>> {
        let items: Vec<&Item> = self.clauses.iter().flat_map(|clause| &clause.items).collect();
        let [item] = items[..] else { return Ok(Vec::new()) };
        let Some([link]) = item.links() else { return Ok(Vec::new()) };
        let terms = LinkReader::new(self.position).readings(link, false, engine)?;
        Ok(terms.iter().map(|term| engine.arena().export(term.value)).collect())
    }

    /// `right` is the position's value. `None` if the working gives no value at all.
    pub fn method(&self, right: GameId, engine: &mut Engine) -> BudgetResult<Option<Method>> {
        let method = Walk::through(&self.clauses, self.position, false, engine)?.into_method(right)?;
        // Near misses are looked for only under a wrong result that no false `=` explains, so they add to no right one.
        let is_explained = |method: &Method| {
            method.is_right
                || method.follows_through && method.steps > 0 && method.slips.iter().all(|slip| slip.after.is_some())
        };
        if method.as_ref().is_none_or(is_explained) {
            return Ok(method);
        }
        Walk::through(&self.clauses, self.position, true, engine)?.into_method(right)
    }
}
