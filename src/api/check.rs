//! Checks a puzzle file, fills in its answers, and formats it.

use super::response::{Response, Stop};
use super::settings::Settings;
use crate::diagnostics::{Code, Diagnostic, Severity, Source, Span, Status};
use crate::ide::{self, Fixes};
use crate::puzzle;
use crate::render::checked::{self, CheckReport, CheckedQuestion};
use crate::support::text::quote_path;

/// The output format of `check`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum CheckFormat {
    Text,
    Json,
    Junit,
    Github,
}

/// Compiles a puzzle file and proves each stated answer.
pub fn check(source: Source, settings: &Settings) -> CheckReport {
    let mut checked = puzzle::check(&source.text, &settings.budget_limits);
    let asked = checked.set.puzzles.iter().flat_map(|puzzle| &puzzle.questions).zip(checked.proved());
    let questions = asked.map(|(question, proved)| CheckedQuestion {
        id: question.id.clone(),
        span: question.key.to(question.stated),
        proved,
    });
    let (questions, puzzles) = (questions.collect(), checked.set.puzzles.len());
    let mut diagnostics = std::mem::take(&mut checked.diagnostics);
    // Freeing a large set is slow, and nothing needs to wait for it. A browser has no other thread to do it.
    #[cfg(not(target_family = "wasm"))]
    rayon::spawn(|| drop(checked));
    if puzzles == 0 && !diagnostics.iter().any(Diagnostic::is_bad_input) {
        let message = format!("there is no puzzle in {}", quote_path(&source.name));
        let help = "start one with `puzzle name {`, and give it a `position` and a question";
        diagnostics.insert(0, Diagnostic::new(Code::NoPuzzles, message, help));
    }
    CheckReport { source, was_read: true, puzzles, questions, diagnostics }
}

/// The report on a file that the front end could not read.
pub fn unreadable_file(name: &str, error: Diagnostic) -> CheckReport {
    let source = Source::new(name, "");
    CheckReport { source, was_read: false, puzzles: 0, questions: Vec::new(), diagnostics: vec![error] }
}

/// Returns the checked file's text with proved answers written in, and how many changed. Returns `None` if none did, or
/// if the file has invalid input.
pub fn fix(report: &CheckReport, fixes: Fixes) -> Option<(String, usize)> {
    // After a syntax error one field may run into the next, so a fix could overwrite the wrong text.
    if report.diagnostics.iter().any(Diagnostic::is_bad_input) {
        return None;
    }
    let (text, changed) = ide::fix(&report.source.text, &report.diagnostics, fixes);
    (changed > 0).then_some((text, changed))
}

/// The reports as one document. The text format is only the summary, and leaves the diagnostics to the front end.
pub fn write_check_reports(reports: &[CheckReport], format: CheckFormat, deny_warnings: bool) -> String {
    match format {
        CheckFormat::Text => checked::summary(reports),
        CheckFormat::Json => checked::json(reports),
        CheckFormat::Junit => checked::junit(reports, deny_warnings),
        CheckFormat::Github => checked::github(reports),
    }
}

/// The exit status, from the most severe diagnostic. With `deny_warnings`, a warning counts as a wrong answer.
pub fn check_status(reports: &[CheckReport], deny_warnings: bool) -> Status {
    let diagnostics = reports.iter().flat_map(|report| &report.diagnostics);
    let statuses = diagnostics.map(|diagnostic| match diagnostic.code.severity() {
        Severity::Warning if deny_warnings => Status(Severity::Wrong),
        severity => Status(severity),
    });
    statuses.fold(Status::OK, Status::max)
}

/// The file's text in the standard layout.
pub fn format(source: &Source) -> Response<String> {
    Response::collect(|_| formatted(source))
}

/// Fails, and points at the first difference, if the file is not in the standard layout.
pub fn check_format(source: &Source) -> Response<()> {
    Response::collect(|_| {
        let text = formatted(source)?;
        if text == source.text {
            return Ok(());
        }
        let same = source.text.chars().zip(text.chars()).take_while(|(old, new)| old == new);
        let offset: usize = same.map(|(c, _)| c.len_utf8()).sum();
        let message = format!("{} is not formatted", quote_path(&source.name));
        let error = Diagnostic::new(Code::Unformatted, message, "run `hackenbush fmt`");
        Err(Stop::within(source.clone(), vec![error.at(Span::new(offset, offset), "the first change is here")]))
    })
}

/// Formats the file, or fails with its syntax errors.
fn formatted(source: &Source) -> Result<String, Stop> {
    ide::format(&source.text).map_err(|errors| Stop::within(source.clone(), errors))
}
