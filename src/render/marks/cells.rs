//! Users' text, made safe for a spreadsheet, a terminal or a CI log.

use crate::grade::{Attendance, Student, looks_like_date};
use crate::support::text::{is_unsafe, printable};
use std::borrow::Cow;

/// Text on one line that no terminal or CI runner obeys, provided that it does not begin the line.
#[inline]
pub fn sanitize(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'#') {
        return text.into();
    }
    printable(text).replace("##[", "## [").replace("##vso[", "## vso[").into()
}

/// A CSV cell on one line. An apostrophe keeps a spreadsheet from reading a formula, a date or a fraction.
pub fn cell(text: &str) -> Cow<'_, str> {
    if text.is_empty() { text.into() } else { guard(sanitize(text)) }
}

/// A CSV cell that keeps its line breaks.
pub fn lines_cell(text: &str) -> String {
    let text: String = text
        .chars()
        .map(|c| if c != '\n' && is_unsafe(c) { printable(&c.to_string()).into_owned() } else { c.into() })
        .collect();
    guard(text.into()).into_owned()
}

fn guard(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    let starts = text.trim_start().starts_with(['=', '+', '-', '@', ':', '\'', '＝', '＋', '－', '＠']);
    let is_figures = || {
        text.bytes().all(|byte| byte.is_ascii_digit() || b" /-.,:%()eE".contains(&byte))
            && text.contains(|c: char| c.is_ascii_digit())
    };
    let may_be_date = || text.ends_with(|c: char| c.is_ascii_digit()) || text.starts_with(|c: char| c.is_ascii_digit());
    if !is_digits
        && (starts || is_figures() || may_be_date() && text.contains(['-', ' ', '/', '.']) && looks_like_date(&text))
    {
        format!("'{text}").into()
    } else {
        text
    }
}

/// One word for where a student's mark stands.
pub fn status(student: &Student) -> &'static str {
    match student.attendance {
        Attendance::Absent => "absent",
        Attendance::Unknown => "unknown",
        Attendance::Present if student.pending > 0 => "review",
        Attendance::Present => "graded",
    }
}

/// To four decimal places, which hides the noise of floating point.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}
