//! The options that several commands share.

use crate::game::Rules;
use crate::i18n::Language;
use crate::support::BudgetLimits;
use crate::value::Notation;

/// The values of `--budget`, `--notation`, `--lang` and `--rules`.
#[derive(Clone, Default)]
pub struct Settings {
    /// The work and memory allowed for each position or question.
    pub budget_limits: BudgetLimits,
    /// How values are printed.
    pub notation: Notation,
    /// The language that students read. If it is given, it overrides a puzzle file's own.
    pub language: Option<Language>,
    /// The rules for a position or for new puzzles. If they are given, they override a puzzle's own.
    pub rules: Option<Rules>,
}
