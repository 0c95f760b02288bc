//! Matches the columns of a wide table (a row for each attempt) to the questions of the set.

use super::header::{ColumnRole, Header};
use super::table::InputTable;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::wrong_file;
use crate::import::question_matcher::QuestionMatcher;
use crate::import::words::{self, MARK_COLUMN_WORDS};
use crate::support::text::{count, quote};

/// The help text for a file that should hold answers and does not.
pub const ANSWERS_NEEDED: &str =
    "give the students' answers: a CSV or a workbook with a column for each question, or their answer files";

/// Returns (question index, column index) for each graded question. Fails if a question has no column.
///
/// Columns are matched by title first. Numbered columns such as `Response 3` are then matched by position.
pub fn match_columns(table: &InputTable, matcher: &QuestionMatcher) -> Result<Vec<(usize, usize)>, Diagnostic> {
    let header = &table.header;
    let mut columns = named_columns(table, matcher)?;
    let numbered = numbered_columns(header);
    if let Some(questions) = matcher.by_position(numbered.len()) {
        let pairs = || numbered.iter().copied().zip(questions.iter().copied());
        let contradicts = |(column, question): (usize, usize)| {
            header.named_questions[column].is_some_and(|named| named != question)
                && matcher.by_map_flag(&header.titles[column]).is_none()
        };
        if !pairs().any(contradicts) {
            for (column, question) in pairs().filter(|&(column, _)| header.named_questions[column].is_none()) {
                columns[question].get_or_insert(column);
            }
        }
    }
    let graded = &matcher.options.questions;
    let missing: Vec<usize> = graded.iter().copied().filter(|&question| columns[question].is_none()).collect();
    if missing.is_empty() {
        return Ok(graded.iter().filter_map(|&question| Some((question, columns[question]?))).collect());
    }
    if let Some(error) = wrong_download(table).filter(|_| missing.len() == graded.len() && numbered.is_empty()) {
        return Err(error);
    }
    let ids = words::quoted_list(missing.iter().map(|&question| matcher.id(question)));
    let mut message = format!("{} has no column for {ids}", table.name);
    if !numbered.is_empty() {
        let (found, asked) =
            (count(numbered.len(), "numbered column"), count(matcher.verified.scored_questions().len(), "question"));
        message += &format!(": it has {found}, and the set has {asked}");
    }
    let help = format!(
        "its headers are {}; name a column with `--map \"COLUMN={}\"`, or grade the other questions with `--only`",
        header.quoted_titles(),
        matcher.id(missing[0]),
    );
    Err(Diagnostic::new(Code::Columns, message, help))
}

/// For each question of the set, the column that `--map` assigns to it or whose title names it.
///
/// Fails if two columns name the same graded question.
fn named_columns(table: &InputTable, matcher: &QuestionMatcher) -> Result<Vec<Option<usize>>, Diagnostic> {
    let titles = &table.header.titles;
    let mut columns = vec![None; matcher.verified.scored_questions().len()];
    for (title, question) in &matcher.map_flags {
        columns[*question] = table.header.find(title).or(columns[*question]);
    }
    let mapped_columns = columns.clone();
    for (column, named) in table.header.named_questions.iter().enumerate() {
        let Some(question) = named.filter(|&question| mapped_columns[question].is_none()) else { continue };
        let mut same_question =
            (0..titles.len()).filter(|&other| other != column && table.header.named_questions[other] == *named);
        if same_question.any(|other| is_marks_title_for(&titles[column], &titles[other])) {
            continue;
        }
        if let Some(other) = columns[question].replace(column).filter(|_| matcher.options.questions.contains(&question))
        {
            let (id, first, second) = (matcher.id(question), quote(&titles[other]), quote(&titles[column]));
            let message = format!("{} has two columns for `{id}`: {first} and {second}", table.name);
            let help = format!("choose one with `--map \"COLUMN={id}\"`, or rename the other");
            return Err(Diagnostic::new(Code::Columns, message, help));
        }
    }
    Ok(columns)
}

/// Whether `title` is `other` with a word such as `Points` before or after it, and so heads a column of marks.
fn is_marks_title_for(title: &str, other: &str) -> bool {
    let (title, other) = (words::alphanumeric_key(title), words::alphanumeric_key(other));
    [title.strip_prefix(&other), title.strip_suffix(&other)]
        .into_iter()
        .flatten()
        .any(|rest| words::is_listed(rest, MARK_COLUMN_WORDS))
}

/// The columns that are matched to questions by position, in order.
///
/// Only the first style that occurs is used, out of `Response 3`, Canvas's question titles and `Question 3`.
fn numbered_columns(header: &Header) -> Vec<usize> {
    let columns_numbered_by = |number: fn(ColumnRole) -> Option<u32>| {
        let mut columns: Vec<usize> =
            (0..header.roles.len()).filter(|&at| number(header.roles[at]).is_some()).collect();
        columns.sort_by_key(|&at| number(header.roles[at]));
        Some(columns).filter(|columns| !columns.is_empty())
    };
    columns_numbered_by(|role| if let ColumnRole::Response(number) = role { Some(number) } else { None })
        .or_else(|| columns_numbered_by(|role| (role == ColumnRole::CanvasQuestion).then_some(0)))
        .or_else(|| {
            columns_numbered_by(|role| if let ColumnRole::Numbered(number) = role { Some(number) } else { None })
        })
        .unwrap_or_default()
}

/// The error for a table that is recognisably not an export of answers, such as a gradebook or a class list.
fn wrong_download(table: &InputTable) -> Option<Diagnostic> {
    let header = &table.header;
    if header.has(ColumnRole::Question)
        && !header.has(ColumnRole::Answer)
        && !header.has_answers()
        && !header.has(ColumnRole::Points)
    {
        let message = format!("{} has a column `question` and no column `answer`", table.name);
        return Some(Diagnostic::new(Code::Columns, message, format!("its headers are {}", header.quoted_titles())));
    }
    let has = |text: &str| header.titles.iter().any(|title| words::fold_accents(title).contains(text));
    let (what, help) = if header.roles.contains(&ColumnRole::MoodleMark) {
        (
            "Moodle's Grades report, which holds marks and no answers",
            "this is the wrong download: in the quiz, choose Results, then Responses",
        )
    } else if header.is_canvas() && !header.has(ColumnRole::Submitted) {
        (
            "a Canvas gradebook, which holds marks and no answers",
            "download the quiz's Student Analysis; the gradebook can be the `--roster`",
        )
    } else if ["last downloaded", "dernier telechargement", "course total", "total du cours"].into_iter().any(has) {
        (
            "a Moodle gradebook, which holds marks and no answers",
            "download the quiz's Responses report; the gradebook can be the `--roster`",
        )
    } else if header.identifies_student()
        && header.known_column_count() == header.titles.len()
        && !header.has(ColumnRole::Answer)
    {
        ("a gradebook or a class list, with no answers", ANSWERS_NEEDED)
    } else {
        return None;
    };
    Some(wrong_file(&table.name, what, help))
}
