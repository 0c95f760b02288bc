//! Formats the results of `check` as annotations for GitHub Actions.

use super::{CheckReport, all_diagnostics, summary};
use crate::diagnostics::Severity;
use crate::support::text::printable;

/// Returns a workflow command, such as `::error file=…::message`, for each diagnostic, and then the summary line.
///
/// GitHub displays only ten annotations of each level for a step, but its log has all of them.
pub fn github(reports: &[CheckReport]) -> String {
    let annotations = all_diagnostics(reports).map(|(source, diagnostic)| {
        let mut properties =
            format!("file={}", escape_property(source.name.strip_prefix("./").unwrap_or(&source.name)));
        if let Some([start, end]) =
            diagnostic.span().map(|span| [span.start, span.end].map(|at| source.line_column(at as usize)))
        {
            properties += &format!(",line={},endLine={}", start.line, end.line);
            if start.line == end.line {
                properties += &format!(",col={},endColumn={}", start.column, end.column);
            }
        }
        let lines: Vec<String> = diagnostic.lines().map(|line| escape_message(&line)).collect();
        let level =
            if diagnostic.code.severity() == Severity::Note { "notice" } else { diagnostic.code.severity().label() };
        // A command must fit on one line, so a line break is written `%0A`.
        format!("::{level} {properties},title={}::{}\n", diagnostic.code.name(), lines.join("%0A"))
    });
    annotations.chain([summary(reports)]).collect()
}

/// Escapes one line of a workflow command's message.
fn escape_message(text: &str) -> String {
    printable(text).replace('%', "%25")
}

/// Escapes the value of a workflow command's property, such as `file`.
fn escape_property(text: &str) -> String {
    escape_message(text).replace(':', "%3A").replace(',', "%2C")
}
