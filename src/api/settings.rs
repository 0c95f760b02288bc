//! The options that every use case shares.

use crate::i18n::Language;
use crate::support::BudgetLimits;
use crate::value::Notation;

#[derive(Clone, Default)]
pub struct Settings {
    /// What each position or question may spend.
    pub budget_limits: BudgetLimits,
    /// How values are printed.
    pub notation: Notation,
    /// The language that students read. If it is given, it overrides a puzzle file's own.
    pub language: Option<Language>,
}
