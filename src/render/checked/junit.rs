//! Formats the results of `check` as JUnit XML, with a test suite for each file and a test case for each question.

use super::CheckReport;
use crate::diagnostics::{Diagnostic, Severity};
use crate::render::diagnostic::draw;
use crate::support::text::printable;
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use rustc_hash::FxHashMap;
use std::io;

/// One `testcase` element: a question, or a diagnostic that belongs to no question.
struct TestCase<'a> {
    name: String,
    /// False for a question whose answer was not proved. Always true for a case that is not a question.
    proved: bool,
    diagnostics: Vec<&'a Diagnostic>,
}

impl TestCase<'_> {
    /// The most severe diagnostic, or the first of them if several tie.
    fn most_severe(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().copied().rev().max_by_key(|diagnostic| diagnostic.code.severity())
    }

    /// The name of the XML element that reports the result. `system-out` means that the case passed.
    fn result_element(&self, deny_warnings: bool) -> &'static str {
        match self.most_severe().map(|diagnostic| diagnostic.code.severity()) {
            Some(Severity::BadInput | Severity::Undecided) => "error",
            Some(Severity::Wrong) => "failure",
            Some(Severity::Warning) if deny_warnings => "failure",
            _ if !self.proved => "skipped",
            _ => "system-out",
        }
    }
}

/// Returns the whole XML document. With `deny_warnings`, a warning counts as a failure.
pub fn junit(reports: &[CheckReport], deny_warnings: bool) -> String {
    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    let written = xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None))).and_then(|()| {
        let suites = xml.create_element("testsuites").with_attribute(("name", "hackenbush check"));
        suites.write_inner_content(|xml| reports.iter().try_for_each(|report| write_suite(xml, report, deny_warnings)))
    });
    written.expect("writing to memory cannot fail");
    String::from_utf8(xml.into_inner()).expect("only text was written") + "\n"
}

/// Writes the `testsuite` element for one file.
fn write_suite(xml: &mut Writer<Vec<u8>>, report: &CheckReport, deny_warnings: bool) -> io::Result<()> {
    let (file, cases) = (xml_text(&report.source.name), test_cases(report));
    let count =
        |result: &str| cases.iter().filter(|case| case.result_element(deny_warnings) == result).count().to_string();
    let suite = xml.create_element("testsuite").with_attributes([
        ("name", &*file),
        ("tests", &cases.len().to_string()),
        ("failures", &count("failure")),
        ("errors", &count("error")),
        ("skipped", &count("skipped")),
    ]);
    // GitLab drops a case whose name it has seen, so a repeated name gets a number.
    let mut seen: FxHashMap<&str, usize> = FxHashMap::default();
    let written = suite.write_inner_content(|xml| {
        for case in &cases {
            let repeat = seen.entry(&case.name).and_modify(|n| *n += 1).or_insert(1);
            let name = xml_text(&if *repeat > 1 { format!("{} ({repeat})", case.name) } else { case.name.clone() });
            let element = xml.create_element("testcase").with_attributes([
                ("classname", &*file),
                ("name", &name),
                ("file", &file),
            ]);
            match case.proved && case.diagnostics.is_empty() {
                true => element.write_empty(),
                false => element.write_inner_content(|xml| write_result(xml, case, report, deny_warnings)),
            }?;
        }
        Ok(())
    });
    written.map(drop)
}

/// Writes the child element of a test case that was skipped or has diagnostics.
fn write_result(
    xml: &mut Writer<Vec<u8>>,
    case: &TestCase,
    report: &CheckReport,
    deny_warnings: bool,
) -> io::Result<()> {
    let result = case.result_element(deny_warnings);
    let mut element = xml.create_element(result);
    if result == "skipped" {
        return element.with_attribute(("message", "its puzzle has an error")).write_empty().map(drop);
    }
    if result != "system-out"
        && let Some(diagnostic) = case.most_severe()
    {
        element =
            element.with_attributes([("type", diagnostic.code.name()), ("message", &xml_text(&diagnostic.message))]);
    }
    // GitLab shows the body and not the message, so the body has everything.
    let drawn: String =
        case.diagnostics.iter().map(|diagnostic| draw(diagnostic, Some(&report.source), false)).collect();
    element.write_text_content(BytesText::new(&drawn.lines().map(xml_text).collect::<Vec<_>>().join("\n"))).map(drop)
}

/// Makes a test case for each question, with the diagnostics that start inside it. Every other diagnostic becomes a
/// test case of its own.
fn test_cases(report: &CheckReport) -> Vec<TestCase<'_>> {
    let questions = &report.questions;
    let mut cases: Vec<TestCase> = questions
        .iter()
        .map(|question| TestCase { name: question.id.clone(), proved: question.proved, diagnostics: Vec::new() })
        .collect();
    for diagnostic in &report.diagnostics {
        let start = diagnostic.span().unwrap_or_default().start;
        let index = questions.partition_point(|question| question.span.end < start);
        if questions.get(index).is_some_and(|question| question.span.start <= start) {
            cases[index].diagnostics.push(diagnostic);
        } else {
            let name = format!("line {}: {}", report.source.line_column(start as usize).line, diagnostic.code.name());
            cases.push(TestCase { name, proved: true, diagnostics: vec![diagnostic] });
        }
    }
    cases
}

/// Replaces the characters that XML cannot hold, even when escaped.
fn xml_text(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
