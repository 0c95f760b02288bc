//! Writes proved answers into a file, and touches nothing else.

use crate::base::{Code, Diagnostic};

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
    let (mut text, mut copied, mut changed) = (String::with_capacity(source.len()), 0, 0);
    for (span, answer) in wanted.filter_map(|found| found.span().zip(found.fix.as_deref())) {
        text.extend([&source[copied..span.start as usize], answer]);
        (copied, changed) = (span.end as usize, changed + 1);
    }
    (text + &source[copied..], changed)
}
