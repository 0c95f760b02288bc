//! Applies `check --fix`: writes the computed answers into a file, and changes nothing else.

use crate::diagnostics::{Code, Diagnostic, Span};

/// Which stated answers to replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixes {
    /// Only the answers that are still `?`.
    Unanswered,
    /// Wrong and unsimplified answers as well as each `?`.
    All,
}

/// Returns the fixed text and the number of answers changed. `diagnostics` must be in source order.
pub fn fix(source: &str, diagnostics: &[Diagnostic], fixes: Fixes) -> (String, usize) {
    let wanted = diagnostics.iter().filter(|diagnostic| fixes == Fixes::All || diagnostic.code == Code::Unanswered);
    let edits: Vec<(Span, &str)> =
        wanted.filter_map(|diagnostic| diagnostic.span().zip(diagnostic.fix.as_deref())).collect();
    let changed = edits.len();
    (Span::whole(source).edited(source, edits), changed)
}
