//! What the teacher has said about how to grade.

use crate::import::{Decision, Identity, ImportOptions};
use crate::support::BudgetLimits;

pub struct GradeOptions<'a> {
    pub options: &'a ImportOptions,
    pub policy: AttemptPolicy,
    pub roster: Option<Vec<Identity>>,
    /// Whose each variant is. They are the roster, if there is no other.
    pub owners: Vec<Identity>,
    pub decisions: Vec<Decision>,
    pub reveal: bool,
    pub budget_limits: &'a BudgetLimits,
    /// Called after each distinct answer is judged, with how many there are in all.
    pub on_judged: &'a (dyn Fn(usize) + Sync),
}

/// Which of a student's attempts counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AttemptPolicy {
    #[default]
    Last,
    First,
    Best,
}

impl AttemptPolicy {
    pub const ALL: [Self; 3] = [Self::Last, Self::First, Self::Best];

    pub fn name(self) -> &'static str {
        match self {
            Self::Last => "last",
            Self::First => "first",
            Self::Best => "best",
        }
    }
}
