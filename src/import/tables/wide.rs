//! Reads tables in wide format, which have a row for each attempt and a column for each question.

use super::columns::{ANSWERS_NEEDED, match_columns};
use super::header::ColumnRole;
use super::scanner::AttemptScanner;
use super::swaps;
use super::table::InputTable;
use super::time_column::TimeColumn;
use crate::diagnostics::Diagnostic;
use crate::import::formats::{TableRow, wrong_file};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::submissions::Submissions;
use crate::import::words;
use crate::puzzle::{AnswerType, Points};

/// Adds an attempt to `submissions` for each row. Fails if the table lacks a question or turns out to be a gradebook.
pub fn read(table: &InputTable, matcher: &QuestionMatcher, submissions: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.header;
    if header.has(ColumnRole::Points) && header.has(ColumnRole::Maximum) {
        return Err(wrong_file(&table.name, "a gradebook, which holds marks and no answers", ANSWERS_NEEDED));
    }
    let columns = match_columns(table, matcher)?;
    let last_column = columns.iter().map(|&(_, column)| column).max().unwrap_or_default();
    let answer_columns: Vec<usize> = columns.iter().map(|&(_, column)| column).collect();
    let mut scanner = AttemptScanner::new(table, &answer_columns, last_column, submissions)?;
    let first_attempt = submissions.attempts.len();
    let (mut row, mut time_column, mut times) = (TableRow::default(), TimeColumn::new(header), Vec::new());
    while let Some(attempt) = scanner.next(&mut row, &mut submissions.names) {
        times.push((attempt.identity.label(), time_column.record(&row)));
        submissions.push_attempt(attempt);
        for &(question, column) in &columns {
            let answer = submissions.intern_answer(row.cell(column));
            submissions.set_answer(question, answer);
        }
    }
    if holds_marks(matcher, submissions, first_attempt) {
        return Err(wrong_file(&table.name, "a gradebook: its cells are marks, not answers", ANSWERS_NEEDED));
    }
    let parsed_times = time_column.parse_all(&table.name, times.iter().copied(), matcher.options, submissions)?;
    for (attempt, &(_, time)) in submissions.attempts[first_attempt..].iter_mut().zip(&times) {
        (attempt.time, attempt.late) = parsed_times[time.index()];
    }
    let column_titles =
        columns.iter().map(|&(question, column)| (matcher.id(question), header.titles[column].as_str()));
    scanner.finish(column_titles, submissions)?;
    warn_of_empty_columns(table, &columns, submissions, first_attempt);
    swaps::warn_of_swapped_columns(table, matcher, &columns, submissions, first_attempt);
    Ok(())
}

/// Whether the attempts from index `first_attempt` onwards seem to hold marks instead of answers.
///
/// They do if every non-blank cell is a possible mark, and several non-zero numbers answer questions that call for
/// words or a drawing.
fn holds_marks(matcher: &QuestionMatcher, submissions: &Submissions, first_attempt: usize) -> bool {
    let attempts = first_attempt..submissions.attempts.len();
    let mut numbers_for_words = 0;
    for attempt in attempts {
        for (asked, &answer) in matcher.verified.scored_questions().iter().zip(submissions.answers_of(attempt)) {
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

/// Warns about answer columns that are blank in every row, if the table has more than two rows.
fn warn_of_empty_columns(
    table: &InputTable,
    columns: &[(usize, usize)],
    submissions: &mut Submissions,
    first_attempt: usize,
) {
    let attempts = first_attempt..submissions.attempts.len();
    let is_empty =
        |question: usize| attempts.clone().all(|attempt| submissions.answers_of(attempt)[question].is_empty());
    let empty = columns.iter().filter(|&&(question, _)| attempts.len() > 2 && is_empty(question));
    let titles = words::quoted_list(empty.map(|&(_, column)| table.header.titles[column].as_str()));
    if !titles.is_empty() {
        submissions.warn(format!("{}: nobody answered {titles}", table.name), "check that the download is whole");
    }
}
