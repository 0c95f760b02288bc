//! The results of `check`, for a person, a program or a CI service.

mod github;
mod junit;

pub use github::github;
pub use junit::junit;

use super::json::JsonDiagnostic;
use super::wire;
use crate::diagnostics::{Diagnostic, Severity, Source, Span};
use crate::support::text::count;
use serde::Serialize;

/// What was found in one file, or about a path that gave none.
pub struct Report {
    pub source: Source,
    pub was_read: bool,
    pub puzzles: usize,
    pub questions: Vec<Case>,
    /// In the order of the source.
    pub diagnostics: Vec<Diagnostic>,
}

pub struct Case {
    pub id: String,
    /// From its key to the end of its answer.
    pub span: Span,
    pub proved: bool,
}

#[derive(Serialize)]
struct Tally {
    files: usize,
    puzzles: usize,
    questions: usize,
    proved: usize,
    /// Wrong, or still `?`.
    failed: usize,
    undecided: usize,
    broken: usize,
    warnings: usize,
}

fn findings(reports: &[Report]) -> impl Iterator<Item = (&Source, &Diagnostic)> {
    reports.iter().flat_map(|report| report.diagnostics.iter().map(|found| (&report.source, found)))
}

impl Tally {
    fn of(reports: &[Report]) -> Self {
        let with =
            |severity: Severity| findings(reports).filter(|(_, found)| found.code.severity() == severity).count();
        let questions = || reports.iter().flat_map(|report| &report.questions);
        Self {
            files: reports.iter().filter(|report| report.was_read).count(),
            puzzles: reports.iter().map(|report| report.puzzles).sum(),
            questions: questions().count(),
            proved: questions().filter(|case| case.proved).count(),
            failed: with(Severity::Wrong),
            undecided: with(Severity::Undecided),
            broken: with(Severity::BadInput),
            warnings: with(Severity::Warning),
        }
    }
}

pub fn summary(reports: &[Report]) -> String {
    let Tally { files, puzzles, questions, proved, failed, undecided, broken, warnings } = Tally::of(reports);
    let mut parts = vec![format!("{proved} of {} proved", count(questions, "answer"))];
    parts.extend((failed > 0).then(|| format!("{failed} wrong or missing")));
    parts.extend((undecided > 0).then(|| format!("{undecided} undecided")));
    parts.extend((broken > 0).then(|| count(broken, "error")));
    parts.extend((warnings > 0).then(|| count(warnings, "warning")));
    format!("{} in {}: {}.\n", count(puzzles, "puzzle"), count(files, "file"), parts.join(", "))
}

pub fn json(reports: &[Report]) -> String {
    #[derive(Serialize)]
    struct Checked<'a> {
        #[serde(flatten)]
        tally: Tally,
        diagnostics: Vec<JsonDiagnostic<'a>>,
    }
    let diagnostics = findings(reports).map(|(source, diagnostic)| JsonDiagnostic::new(Some(source), diagnostic));
    wire::document(Checked { tally: Tally::of(reports), diagnostics: diagnostics.collect() })
}
