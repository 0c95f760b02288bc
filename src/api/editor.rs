//! The queries that an editor makes about the text of a puzzle file. Places are byte offsets into that text.

pub use crate::ide::{
    Completion, CompletionKind, OutlineSymbol, SymbolKind, complete, definition, format, hover, symbols,
};

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::puzzle;
use crate::render::pages::fragments;
use crate::support::BudgetLimits;
use crate::support::text::quote;

/// An edit that mends a diagnostic.
pub struct QuickFix<'a> {
    /// What the editor's menu shows.
    pub title: String,
    pub span: Span,
    pub new_text: &'a str,
}

/// Everything that `check` finds in the text within this budget.
pub fn diagnostics(text: &str, budget_limits: &BudgetLimits) -> Vec<Diagnostic> {
    puzzle::check(text, budget_limits).diagnostics
}

/// The edit that writes the proved answer, if the diagnostic is about a missing or wrong one.
pub fn quick_fix(diagnostic: &Diagnostic) -> Option<QuickFix<'_>> {
    let (span, new_text) = diagnostic.span().zip(diagnostic.fix.as_deref())?;
    let verb = if diagnostic.code == Code::Unanswered { "Fill in" } else { "Change the answer to" };
    Some(QuickFix { title: format!("{verb} {}", quote(new_text)), span, new_text })
}

/// The heading and the pictures, as HTML, of the last puzzle that starts at or before `offset`, or else of the first.
pub fn picture(text: &str, offset: usize, budget_limits: &BudgetLimits) -> Option<(String, String)> {
    let set = puzzle::compile(text).0;
    let end_of_line = text[offset..].find('\n').map_or(text.len(), |length| offset + length);
    let has_begun = |puzzle: &&puzzle::Puzzle| puzzle.name_span.start as usize <= end_of_line;
    let puzzle = set.puzzles.iter().rfind(has_begun).or(set.puzzles.first())?;
    Some((puzzle.heading(), fragments::givens(puzzle, set.language, budget_limits)))
}
