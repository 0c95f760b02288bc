//! Writes proved answers into a file, and touches nothing else.

use crate::diagnostics::{Code, Diagnostic, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixes {
    /// Only each `?`.
    Unanswered,
    /// Wrong and unsimplified answers too.
    All,
}

/// The new text, and how many answers changed. The diagnostics are in the order of the source.
pub fn fix(source: &str, diagnostics: &[Diagnostic], fixes: Fixes) -> (String, usize) {
    let wanted = diagnostics.iter().filter(|found| fixes == Fixes::All || found.code == Code::Unanswered);
    let edits: Vec<(Span, &str)> = wanted.filter_map(|found| found.span().zip(found.fix.as_deref())).collect();
    let changed = edits.len();
    (Span::whole(source).edited(source, edits), changed)
}
