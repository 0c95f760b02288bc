//! Tables with a row for each attempt.

use super::clock::Clock;
use super::columns::{ANSWERS_NEEDED, match_columns};
use super::header::Role;
use super::scan::Scan;
use super::swaps;
use super::table::Table;
use crate::diagnostics::Diagnostic;
use crate::import::formats::{Row, wrong_file};
use crate::import::naming::Naming;
use crate::import::submissions::Submissions;
use crate::import::words;
use crate::puzzle::{AnswerType, Points};

pub fn read(table: &Table, naming: &Naming, into: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.header;
    if header.has(Role::Points) && header.has(Role::Maximum) {
        return Err(wrong_file(&table.name, "a gradebook, which holds marks and no answers", ANSWERS_NEEDED));
    }
    let columns = match_columns(table, naming)?;
    let last_column = columns.iter().map(|&(_, column)| column).max().unwrap_or_default();
    let answer_columns: Vec<usize> = columns.iter().map(|&(_, column)| column).collect();
    let mut scan = Scan::new(table, &answer_columns, last_column, into)?;
    let first = into.attempts.len();
    let (mut row, mut clock, mut times) = (Row::default(), Clock::new(header), Vec::new());
    while let Some(attempt) = scan.next(&mut row, &mut into.names) {
        times.push((attempt.who.label(), clock.note(&row)));
        into.begin(attempt);
        for &(question, column) in &columns {
            let answer = into.intern_answer(row.cell(column));
            into.answer(question, answer);
        }
    }
    if holds_marks(naming, into, first) {
        return Err(wrong_file(&table.name, "a gradebook: its cells are marks, not answers", ANSWERS_NEEDED));
    }
    let clock = clock.settle(&table.name, times.iter().copied(), naming.options, into)?;
    for (attempt, &(_, time)) in into.attempts[first..].iter_mut().zip(&times) {
        (attempt.time, attempt.late) = clock[time.index()];
    }
    let sources = columns.iter().map(|&(question, column)| (naming.id(question), header.titles[column].as_str()));
    scan.finish(sources, into)?;
    warn_of_empty_columns(table, &columns, into, first);
    swaps::warn(table, naming, &columns, into, first);
    Ok(())
}

/// Whether every cell is a possible mark, even under questions that no number answers.
fn holds_marks(naming: &Naming, submissions: &Submissions, first: usize) -> bool {
    let attempts = first..submissions.attempts.len();
    let mut numbers_for_words = 0;
    for attempt in attempts {
        for (asked, &answer) in naming.verified.asked().iter().zip(submissions.answers_of(attempt)) {
            let text = &submissions.answers[answer];
            if text.is_empty() {
                continue;
            }
            if !Points::parse(text).is_some_and(|mark| mark <= asked.points && !text.contains('/')) {
                return false;
            }
            let takes_words = matches!(
                asked.kind.answer,
                AnswerType::Outcome | AnswerType::Comparison | AnswerType::Drawing | AnswerType::Essay
            );
            numbers_for_words += usize::from(takes_words && text != "0");
        }
    }
    numbers_for_words > 1
}

fn warn_of_empty_columns(table: &Table, columns: &[(usize, usize)], into: &mut Submissions, first: usize) {
    let attempts = first..into.attempts.len();
    let is_empty = |question: usize| attempts.clone().all(|attempt| into.answers_of(attempt)[question].is_empty());
    let empty = columns.iter().filter(|&&(question, _)| attempts.len() > 2 && is_empty(question));
    let titles = words::quoted(empty.map(|&(_, column)| table.header.titles[column].as_str()));
    if !titles.is_empty() {
        into.warn(format!("{}: nobody answered {titles}", table.name), "check that the download is whole");
    }
}
