//! JUnit XML: a suite for each file, and a case for each question and each other finding.

use super::Report;
use crate::diagnostics::{Diagnostic, Severity};
use crate::render::diagnostic;
use crate::support::text::printable;
use rustc_hash::FxHashMap;

struct Case<'a> {
    name: String,
    proved: bool,
    found: Vec<&'a Diagnostic>,
}

pub fn junit(reports: &[Report], deny_warnings: bool) -> String {
    let suites: String = reports.iter().map(|report| suite(report, deny_warnings)).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"hackenbush check\">\n{suites}</testsuites>\n"
    )
}

fn suite(report: &Report, deny_warnings: bool) -> String {
    let (file, cases) = (escape(&report.source.name), cases(report));
    // GitLab drops a case whose name it has seen.
    let mut seen: FxHashMap<&str, usize> = FxHashMap::default();
    let (mut body, mut tags) = (String::new(), Vec::new());
    for Case { name, proved, found } in &cases {
        let repeat = seen.entry(name).and_modify(|n| *n += 1).or_insert(1);
        let name = escape(name) + &if *repeat > 1 { format!(" ({repeat})") } else { String::new() };
        let gravest = found.iter().rev().max_by_key(|found| found.code.severity());
        let tag = match gravest.map(|found| found.code.severity()) {
            Some(Severity::BadInput | Severity::Undecided) => "error",
            Some(Severity::Wrong) => "failure",
            Some(Severity::Warning) if deny_warnings => "failure",
            _ if !proved => "skipped",
            _ => "system-out",
        };
        // GitLab shows the body and not the message, so the body has everything.
        let drawn: String = found.iter().map(|found| diagnostic::draw(found, Some(&report.source), false)).collect();
        let drawn = drawn.lines().map(escape).collect::<Vec<_>>().join("\n");
        let inner = match (tag, gravest) {
            ("skipped", _) => "<skipped message=\"its puzzle has an error\"/>".into(),
            (_, None) => String::new(),
            ("system-out", _) => format!("<{tag}>{drawn}</{tag}>"),
            (_, Some(found)) => {
                format!("<{tag} type=\"{}\" message=\"{}\">{drawn}</{tag}>", found.code.name(), escape(&found.message))
            }
        };
        body += &format!("    <testcase classname=\"{file}\" name=\"{name}\" file=\"{file}\">{inner}</testcase>\n");
        tags.push(tag);
    }
    let [failures, errors, skipped] =
        ["failure", "error", "skipped"].map(|kind| tags.iter().filter(|&&tag| tag == kind).count());
    let counts = format!("tests=\"{}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\"", cases.len());
    format!("  <testsuite name=\"{file}\" {counts}>\n{body}  </testsuite>\n")
}

fn cases(report: &Report) -> Vec<Case<'_>> {
    let questions = &report.questions;
    let mut cases: Vec<Case> =
        questions.iter().map(|case| Case { name: case.id.clone(), proved: case.proved, found: Vec::new() }).collect();
    for found in &report.diagnostics {
        let start = found.span().unwrap_or_default().start;
        let place = questions.partition_point(|case| case.span.end < start);
        if questions.get(place).is_some_and(|case| case.span.start <= start) {
            cases[place].found.push(found);
        } else {
            let name = format!("line {}: {}", report.source.place(start as usize).line, found.code.name());
            cases.push(Case { name, proved: true, found: vec![found] });
        }
    }
    cases
}

fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
