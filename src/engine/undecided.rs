//! Reports a job that ran out of budget, with the bounds that it had proved.

use super::Engine;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::position::Graph;
use crate::support::text::clip;
use crate::support::{Exhausted, limits};
use crate::value::Dyadic;

/// The length at which a bound is cut short in a message.
const MOST_BOUND_CHARS: usize = 80;

/// Why a job stopped before it had an answer, and what is known of the value.
#[derive(Clone, Debug)]
pub struct Undecided {
    reason: Exhausted,
    /// The work that the job was allowed.
    work: u64,
    /// The least and the greatest that the value can be, infinitesimals aside. `None` if no bounds were found.
    pub bounds: Option<[Dyadic; 2]>,
    /// Whether the value may differ by an infinitesimal from the number that `bounds` encloses.
    has_infinitesimal: bool,
}

impl Engine {
    /// Describes a job that stopped for `reason`. If `graph` is given, this also finds bounds on its value, if the job
    /// ran out of work or memory.
    pub fn undecided(&mut self, reason: Exhausted, graph: Option<&Graph>) -> Undecided {
        let proved = match graph {
            Some(graph) if matches!(reason, Exhausted::Work | Exhausted::Memory) => self.rules.bounds(self, graph),
            _ => None,
        };
        let (bounds, has_infinitesimal) =
            proved.map_or((None, false), |(bounds, has_jungle)| (Some(bounds), has_jungle));
        Undecided { reason, work: self.allowed_work, bounds, has_infinitesimal }
    }
}

impl Undecided {
    /// The error for the user, placed at `span`. It names the limit that was reached and gives any bounds.
    pub fn diagnostic(&self, span: Span) -> Diagnostic {
        let smaller = "use a smaller position; who wins is often easier to find than the value";
        let (code, message, help) = match self.reason {
            Exhausted::NumberSize => (
                Code::Limit,
                format!(
                    "this needs a number past the limit of {} bits, or too many ups or too large a nimber",
                    limits::NUMBER_BITS
                ),
                smaller.into(),
            ),
            Exhausted::Depth => (
                Code::Limit,
                format!("this is nested past a browser's limit of {} levels", limits::BROWSER_DEPTH),
                "use a smaller position, or the `hackenbush` command, which has no such limit".into(),
            ),
            Exhausted::Undefined => (
                Code::UnfitQuestion,
                "this needs a finite value, which a misère position or an infinite one does not have".into(),
                "ask who wins instead".into(),
            ),
            Exhausted::Memory => (
                Code::Undecided,
                format!(
                    "undecided: this needs more than {} MiB of tables, or more than the system gives",
                    limits::JOB_MEMORY >> 20
                ),
                smaller.into(),
            ),
            Exhausted::Work => {
                let help =
                    format!("allow more with `--budget {}`, or {smaller}", self.work.saturating_mul(10).max(1000));
                (Code::Undecided, format!("undecided: the work budget of {} is not enough", self.work), help)
            }
        };
        let proved = self.bounds.as_ref().map(|bounds| {
            let [low, high] = bounds.each_ref().map(|bound| clip(&bound.to_string(), MOST_BOUND_CHARS).into_owned());
            let rest = if self.has_infinitesimal { ", plus an infinitesimal" } else { "" };
            if bounds[0] == bounds[1] && !self.has_infinitesimal {
                format!("; the bounds that were proved meet at {low}")
            } else if bounds[0] == bounds[1] {
                format!("; the value is {low}{rest}")
            } else {
                format!("; the value is from {low} to {high}{rest}")
            }
        });
        Diagnostic::new(code, message + &proved.unwrap_or_default(), help).at(span, "not settled")
    }
}
