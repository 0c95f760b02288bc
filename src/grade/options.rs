//! The teacher's settings for grading.

use crate::import::{Identity, ImportOptions, Override, Roster};
use crate::support::BudgetLimits;

/// Everything that grading needs besides the set and the submissions.
pub struct GradeOptions<'a> {
    /// The settings with which the answers were imported, including which questions to grade.
    pub options: &'a ImportOptions,
    pub policy: AttemptPolicy,
    pub roster: Option<Roster>,
    /// The student for whom each variant was generated, in variant order. This is also the default roster.
    pub owners: Vec<Identity>,
    /// The teacher's overrides.
    pub decisions: Vec<Override>,
    /// Whether feedback on an answer that is not correct includes the solution.
    pub reveal: bool,
    pub budget_limits: &'a BudgetLimits,
    /// A progress callback. It is called after each distinct answer is judged, with the total number of such answers.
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

    /// The policy's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Last => "last",
            Self::First => "first",
            Self::Best => "best",
        }
    }
}
