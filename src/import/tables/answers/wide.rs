//! Reads tables in wide format, which have a row for each attempt and a column for each question.

use super::columns::{AnswerColumn, ColumnMatch, match_columns};
use super::scanner::AttemptScanner;
use super::time_column::TimeColumn;
use super::{ANSWERS_NEEDED, swaps};
use crate::diagnostics::Diagnostic;
use crate::import::formats::{TableRow, wrong_file};
use crate::import::header::ColumnRole;
use crate::import::ledger::Content;
use crate::import::problem::Problem;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::sites::CellAnswer;
use crate::import::submissions::{Answer, ColumnUse, Submissions};
use crate::import::tables::table::InputTable;
use crate::import::words;
use crate::puzzle::{AnswerType, Points};
use crate::support::text::quote;

/// What the note on the columns says of a question that is found by its text in each row.
const BY_TEXT: &str = "the answer beside its text";
const BY_CODE: &str = "the columns that have the questions' codes";

/// Adds an attempt to `submissions` for each row. Fails if the table lacks a question or turns out to be a gradebook.
pub fn read(table: &InputTable, matcher: &QuestionMatcher, submissions: &mut Submissions) -> Result<(), Diagnostic> {
    let header = &table.head.header;
    if header.has(ColumnRole::Points) && header.has(ColumnRole::Maximum) {
        return Err(wrong_file(&table.name, "a gradebook, which holds marks and no answers", ANSWERS_NEEDED));
    }
    let mut column_match = match_columns(table, matcher)?;
    let used: Vec<usize> = match &column_match {
        ColumnMatch::Fixed(columns) => columns.iter().map(|(_, place)| place.column).collect(),
        ColumnMatch::ByText { pairs, .. } => pairs.iter().map(|&(_, answer)| answer).collect(),
        ColumnMatch::Tagged(tagged) => tagged.answer_columns(),
    };
    let mut scanner = AttemptScanner::new(table, &used, matcher, submissions)?;
    let first_attempt = submissions.attempts.len();
    let (mut row, mut time_column, mut times) = (TableRow::default(), TimeColumn::new(header), Vec::new());
    while let Some(attempt) = scanner.next(&mut row, &mut submissions.names) {
        times.push((attempt.identity.label(), time_column.record(&row)));
        let index = submissions.push_attempt(attempt);
        submissions.log.ledger.record(attempt.place, Content::Attempt(index));
        read_answers(table, &scanner, &row, &mut column_match, submissions);
    }
    if holds_marks(matcher, submissions, first_attempt) {
        return Err(wrong_file(&table.name, "a gradebook: its cells are marks, not answers", ANSWERS_NEEDED));
    }
    let parsed_times =
        time_column.parse_all(&table.name, times.iter().copied(), matcher.options, &mut submissions.log)?;
    for (attempt, &(_, time)) in submissions.attempts[first_attempt..].iter_mut().zip(&times) {
        (attempt.time, attempt.late) = parsed_times[time.index()];
    }
    if let ColumnMatch::Tagged(tagged) = &column_match {
        let what = "a question is missing, has lost its tag or is asked twice, so its answer awaits review";
        let help = "check that the quiz asks each question once, or takes one from each category or group";
        submissions.log.warn_of_rows(scanner.place, &tagged.uneven_rows, what, help);
        return scanner.finish([("answers", BY_CODE)].into_iter(), submissions);
    }
    let ColumnMatch::Fixed(columns) = column_match else {
        return scanner
            .finish(matcher.options.questions.iter().map(|&question| (matcher.id(question), BY_TEXT)), submissions);
    };
    let columns: Vec<(usize, usize)> = columns.into_iter().map(|(question, place)| (question, place.column)).collect();
    scanner.finish(
        columns.iter().map(|&(question, column)| (matcher.id(question), header.titles[column].as_str())),
        submissions,
    )?;
    for same_question in columns.chunk_by(|a, b| a.0 == b.0) {
        let (question, column) = same_question[0];
        submissions.columns.push(ColumnUse {
            attempts: first_attempt..submissions.attempts.len(),
            question,
            description: format!("{}, column {}", table.name, quote(&header.titles[column])),
            is_mapped: matcher.is_mapped(question),
        });
    }
    warn_of_empty_columns(table, &columns, submissions, first_attempt);
    swaps::warn_of_swapped_columns(table, matcher, &columns, submissions, first_attempt);
    for (title, _) in matcher.options.map.iter().filter(|(title, _)| header.find(title).is_none()) {
        let message = format!("`--map` names {}, which is no column of {}", quote(title), table.name);
        submissions.log.warn(message, format!("its headers are {}", header.quoted_titles()));
    }
    Ok(())
}

/// Sets the answers of the latest attempt from its row.
fn read_answers(
    table: &InputTable,
    scanner: &AttemptScanner,
    row: &TableRow,
    column_match: &mut ColumnMatch,
    submissions: &mut Submissions,
) {
    let read = |AnswerColumn { column, part }, submissions: &mut Submissions| {
        let cell = row.cell(column);
        // The download may have cut the cell short, and so have lost its later parts.
        let (text, is_part) = match part.and_then(|part| Some((part, (table.head.site.split_parts)(cell)?))) {
            Some((part, parts)) => parts.get(part).map_or(("", false), |&text| (text, true)),
            None => (cell, false),
        };
        match scanner.answer_in(row, text, is_part) {
            CellAnswer::Typed(text, problem) => submissions.intern_answer(&text, problem),
            CellAnswer::Piece(text) => submissions.intern_answer(&text, None),
            CellAnswer::NotChosen => Answer::default(),
        }
    };
    match column_match {
        ColumnMatch::Tagged(tagged) => tagged.read_row(scanner, row, submissions),
        ColumnMatch::Fixed(columns) => {
            for &(question, place) in &*columns {
                let answer = read(place, submissions);
                merge(&mut submissions.latest_answers()[question], answer);
            }
        }
        ColumnMatch::ByText { pairs, questions } => {
            let mut was_asked = vec![false; submissions.latest_answers().len()];
            let mut has_stray_answer = false;
            for &(text_column, column) in &*pairs {
                let asked = questions.get(row.cell(text_column)).map_or(&[][..], Vec::as_slice);
                has_stray_answer |= asked.is_empty() && !matches!(row.cell(column), "" | "-");
                let is_split = asked.len() == 1
                    || row.cell(column) == "-"
                    || (table.head.site.split_parts)(row.cell(column)).is_some();
                for (part, &question) in asked.iter().enumerate() {
                    let mut answer =
                        read(AnswerColumn { column, part: (asked.len() > 1).then_some(part) }, submissions);
                    if !is_split {
                        answer.problem = Some(Problem::UncertainAnswer);
                    }
                    was_asked[question] = true;
                    merge(&mut submissions.latest_answers()[question], answer);
                }
            }
            // An answer beside a text that we do not know may be to a question that this row seems to lack.
            let missing = submissions
                .latest_answers()
                .iter_mut()
                .zip(was_asked)
                .filter(|&(_, was_asked)| !was_asked && has_stray_answer);
            missing.for_each(|(answer, _)| answer.problem = Some(Problem::UncertainAnswer));
        }
    }
}

/// Stores an answer from one of a question's columns. If two columns hold different answers, neither is certain.
#[inline]
fn merge(stored: &mut Answer, answer: Answer) {
    if stored.text.is_empty() {
        *stored = answer;
    } else if !answer.text.is_empty() && answer.text != stored.text {
        stored.problem = Some(Problem::UncertainAnswer);
    }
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
            let text = &submissions.answers[answer.text];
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
        |question: usize| attempts.clone().all(|attempt| submissions.answers_of(attempt)[question].text.is_empty());
    let empty = columns.iter().filter(|&&(question, _)| attempts.len() > 2 && is_empty(question));
    let titles = words::quoted_list(empty.map(|&(_, column)| table.head.header.titles[column].as_str()));
    if !titles.is_empty() {
        submissions.log.warn(format!("{}: nobody answered {titles}", table.name), "check that the download is whole");
    }
}
