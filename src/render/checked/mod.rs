//! Formats the results of `check` as a summary line, JSON, JUnit XML or GitHub annotations.

mod github;
mod junit;

pub use github::github;
pub use junit::junit;

use super::json::JsonDiagnostic;
use super::wire;
use crate::diagnostics::{Diagnostic, Severity, Source, Span};
use crate::support::text::count;
use serde::Serialize;

/// The result of checking one file, or the error for a path that could not be read.
pub struct CheckReport {
    pub source: Source,
    /// If false, `source` has only a name, and `diagnostics` says why nothing was read.
    pub was_read: bool,
    /// How many puzzles the file has.
    pub puzzles: usize,
    pub questions: Vec<CheckedQuestion>,
    /// The diagnostics, in source order.
    pub diagnostics: Vec<Diagnostic>,
}

/// The result of checking one question.
pub struct CheckedQuestion {
    pub id: String,
    /// The source from the question's key to the end of its stated answer.
    pub span: Span,
    /// Whether the stated answer was proved correct.
    pub proved: bool,
}

/// Totals over all the checked files.
#[derive(Serialize)]
struct CheckTotals {
    /// How many files could be read.
    files: usize,
    puzzles: usize,
    questions: usize,
    /// How many stated answers were proved correct.
    proved: usize,
    /// How many answers are wrong or still `?`.
    failed: usize,
    /// How many times the budget ran out before a result was proved.
    undecided: usize,
    /// How many errors the input has, such as syntax errors.
    broken: usize,
    warnings: usize,
}

/// Every diagnostic in the reports, with the source that it refers to.
fn all_diagnostics(reports: &[CheckReport]) -> impl Iterator<Item = (&Source, &Diagnostic)> {
    reports.iter().flat_map(|report| report.diagnostics.iter().map(|diagnostic| (&report.source, diagnostic)))
}

impl CheckTotals {
    fn of(reports: &[CheckReport]) -> Self {
        let count_with = |severity: Severity| {
            all_diagnostics(reports).filter(|(_, diagnostic)| diagnostic.code.severity() == severity).count()
        };
        let questions = || reports.iter().flat_map(|report| &report.questions);
        Self {
            files: reports.iter().filter(|report| report.was_read).count(),
            puzzles: reports.iter().map(|report| report.puzzles).sum(),
            questions: questions().count(),
            proved: questions().filter(|question| question.proved).count(),
            failed: count_with(Severity::Wrong),
            undecided: count_with(Severity::Undecided),
            broken: count_with(Severity::BadInput),
            warnings: count_with(Severity::Warning),
        }
    }
}

/// One line of totals, such as `2 puzzles in 1 file: 3 of 3 answers proved.`
pub fn summary(reports: &[CheckReport]) -> String {
    let CheckTotals { files, puzzles, questions, proved, failed, undecided, broken, warnings } =
        CheckTotals::of(reports);
    let mut parts = vec![format!("{proved} of {} proved", count(questions, "answer"))];
    parts.extend((failed > 0).then(|| format!("{failed} wrong or missing")));
    parts.extend((undecided > 0).then(|| format!("{undecided} undecided")));
    parts.extend((broken > 0).then(|| count(broken, "error")));
    parts.extend((warnings > 0).then(|| count(warnings, "warning")));
    format!("{} in {}: {}.\n", count(puzzles, "puzzle"), count(files, "file"), parts.join(", "))
}

/// The totals and every diagnostic, as one line of JSON.
pub fn json(reports: &[CheckReport]) -> String {
    #[derive(Serialize)]
    struct CheckOutput<'a> {
        #[serde(flatten)]
        totals: CheckTotals,
        diagnostics: Vec<JsonDiagnostic<'a>>,
    }
    let diagnostics =
        all_diagnostics(reports).map(|(source, diagnostic)| JsonDiagnostic::new(Some(source), diagnostic));
    wire::to_json_line(CheckOutput { totals: CheckTotals::of(reports), diagnostics: diagnostics.collect() })
}
