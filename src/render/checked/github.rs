//! Annotations for GitHub Actions.

use super::{Report, findings, summary};
use crate::diagnostics::Severity;
use crate::support::text::printable;

/// GitHub shows ten annotations of a level for each step; the log has all of them.
pub fn github(reports: &[Report]) -> String {
    let annotations = findings(reports).map(|(source, found)| {
        let mut properties = format!("file={}", property(source.name.strip_prefix("./").unwrap_or(&source.name)));
        if let Some([start, end]) = found.span().map(|span| [span.start, span.end].map(|at| source.place(at as usize)))
        {
            properties += &format!(",line={},endLine={}", start.line, end.line);
            if start.line == end.line {
                properties += &format!(",col={},endColumn={}", start.column, end.column);
            }
        }
        let lines: Vec<String> = found.lines().map(|line| data(&line)).collect();
        let level = if found.code.severity() == Severity::Note { "notice" } else { found.code.severity().label() };
        format!("::{level} {properties},title={}::{}\n", found.code.name(), lines.join("%0A"))
    });
    annotations.chain([summary(reports)]).collect()
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
