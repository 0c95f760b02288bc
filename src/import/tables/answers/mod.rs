//! Reads the tables of a file as students' attempts.

mod answer_box;
mod columns;
mod damage;
mod detail_columns;
mod long;
mod long_questions;
mod scanner;
mod swaps;
mod tagged;
mod time_column;
mod wide;

use super::table::{InputTable, TableFile};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::wrong_file;
use crate::import::ledger::InputKind;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::submissions::Submissions;
use crate::support::text::quote;

/// The help text for a file that should hold answers and does not.
pub const ANSWERS_NEEDED: &str =
    "give the students' answers: a CSV or a workbook with a column for each question, or their answer files";

/// Reads every table of one file, since each sheet of a workbook may hold one group of the class.
///
/// A sheet without usable answers is skipped, unless no sheet has any. A bad row is always an error.
pub fn read_answers(
    file: &TableFile,
    tables: &[InputTable],
    matcher: &QuestionMatcher,
    submissions: &mut Submissions,
) -> Result<(), Diagnostic> {
    let attempts_before = submissions.attempts.len();
    let mut failures = Vec::new();
    for table in tables {
        let (attempt_count, log_length) = (submissions.attempts.len(), submissions.log.length());
        if let Err(error) = read_table(table, matcher, submissions) {
            if error.code == Code::BadRow {
                return Err(error);
            }
            submissions.truncate(attempt_count);
            submissions.log.truncate(log_length);
            failures.push((table, error));
        }
    }
    if submissions.attempts.len() == attempts_before {
        let likeliest = failures.into_iter().rev().max_by_key(|(table, _)| table.head.header.known_column_count());
        return Err(likeliest.map_or_else(|| wrong_file(&file.name, "empty", ANSWERS_NEEDED), |(_, error)| error));
    }
    let log = &mut submissions.log;
    for (table, error) in failures {
        let header = &table.head.header;
        if header.has_answers() {
            log.skip_source(&table.name, InputKind::Answers, &error.message, None);
            log.warn(format!("a sheet was not graded: {}", error.message), error.help);
        } else {
            // A sheet of notes has one column. A wider sheet may hold answers under titles that we do not know.
            let help =
                (header.titles.iter().filter(|title| !title.is_empty()).count() > 1).then_some(error.help.as_str());
            log.skip_source(&table.name, InputKind::Answers, "it has no column of answers", help);
            if help.is_none() {
                log.note(format!("Skipped {}: it has no column of answers", table.name));
            }
        }
    }
    file.skip_other_sheets(InputKind::Answers, log);
    Ok(())
}

/// Reads one table, which is either long (a row for each answer) or wide (a row for each attempt).
fn read_table(table: &InputTable, matcher: &QuestionMatcher, submissions: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.head.header;
    if let Some(title) = matcher.options.student_column.as_ref().filter(|title| header.find(title).is_none()) {
        let message = format!("{} has no column {}", table.name, quote(title));
        return Err(Diagnostic::new(Code::Columns, message, format!("its headers are {}", header.quoted_titles())));
    }
    match header.is_long() && !holds_copied_texts(table, matcher) {
        true if matcher.options.versions.are_unassigned => Err(tagged::variants_not_shown(table)),
        true => long::read(table, matcher, submissions),
        false => wide::read(table, matcher, submissions),
    }
}

/// Whether students pasted their answers from a hand-in page into cells of the table.
pub fn holds_copied_texts(table: &InputTable, matcher: &QuestionMatcher) -> bool {
    tagged::TaggedColumns::of_copied_texts(table, matcher).is_some()
}
