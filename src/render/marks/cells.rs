//! Formats single values for the reports, and makes users' text safe for a spreadsheet, a terminal or a CI log.

use crate::grade::{Attendance, Student, looks_like_date};
use crate::support::text::{is_unsafe, printable};
use std::borrow::Cow;

/// Puts text on one line, and disables terminal controls and the CI commands `##[` and `##vso[`.
///
/// A leading `::` is left alone, so the caller must not print the result at the start of a line.
#[inline]
pub fn sanitize(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'#') {
        return text.into();
    }
    printable(text).replace("##[", "## [").replace("##vso[", "## vso[").into()
}

/// Makes text safe as a one-line CSV cell.
pub fn cell(text: &str) -> Cow<'_, str> {
    if text.is_empty() { text.into() } else { force_text(sanitize(text)) }
}

/// Makes text safe as a CSV cell, and keeps its line breaks.
pub fn multiline_cell(text: &str) -> String {
    let text: String = text
        .chars()
        .map(|c| if c != '\n' && is_unsafe(c) { printable(&c.to_string()).into_owned() } else { c.into() })
        .collect();
    force_text(text.into()).into_owned()
}

/// Prefixes an apostrophe if a spreadsheet would read the text as a formula, a date or a number. Text that is only
/// digits is left alone.
fn force_text(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    let starts_like_formula = text.trim_start().starts_with(['=', '+', '-', '@', ':', '\'', '＝', '＋', '－', '＠']);
    let looks_numeric = || {
        text.bytes().all(|byte| byte.is_ascii_digit() || b" /-.,:%()eE".contains(&byte))
            && text.contains(|c: char| c.is_ascii_digit())
    };
    let may_be_date = || text.ends_with(|c: char| c.is_ascii_digit()) || text.starts_with(|c: char| c.is_ascii_digit());
    if !is_digits
        && (starts_like_formula
            || looks_numeric()
            || may_be_date() && text.contains(['-', ' ', '/', '.']) && looks_like_date(&text))
    {
        format!("'{text}").into()
    } else {
        text
    }
}

/// The word in a student's `status` column.
pub fn status(student: &Student) -> &'static str {
    match student.attendance {
        Attendance::Absent => "absent",
        Attendance::Unknown => "unknown",
        Attendance::Present if student.pending > 0 => "review",
        Attendance::Present => "graded",
    }
}

/// Rounds to four decimal places, which hides floating-point error.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
