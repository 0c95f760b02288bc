//! Matches the columns of a wide table to questions.

use super::header::{Header, Role};
use super::table::Table;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::wrong_file;
use crate::import::naming::Naming;
use crate::import::words::{self, MARKING};
use crate::support::text::{count, quote};

pub const ANSWERS_NEEDED: &str =
    "give the students' answers: a CSV or a workbook with a column for each question, or their answer files";

/// Each graded question with its column.
pub fn match_columns(table: &Table, naming: &Naming) -> Result<Vec<(usize, usize)>, Diagnostic> {
    let header = &table.header;
    let mut columns = named_columns(table, naming)?;
    let numbered = numbered_columns(header);
    if let Some(questions) = naming.in_order(numbered.len()) {
        let pairs = || numbered.iter().copied().zip(questions.iter().copied());
        let contradicts = |(column, question): (usize, usize)| {
            header.named[column].is_some_and(|named| named != question)
                && naming.by_flag(&header.titles[column]).is_none()
        };
        if !pairs().any(contradicts) {
            for (column, question) in pairs().filter(|&(column, _)| header.named[column].is_none()) {
                columns[question].get_or_insert(column);
            }
        }
    }
    let graded = &naming.options.questions;
    let missing: Vec<usize> = graded.iter().copied().filter(|&question| columns[question].is_none()).collect();
    if missing.is_empty() {
        return Ok(graded.iter().filter_map(|&question| Some((question, columns[question]?))).collect());
    }
    if let Some(error) = wrong_download(table).filter(|_| missing.len() == graded.len() && numbered.is_empty()) {
        return Err(error);
    }
    let ids = words::quoted(missing.iter().map(|&question| naming.id(question)));
    let mut message = format!("{} has no column for {ids}", table.name);
    if !numbered.is_empty() {
        let (found, asked) =
            (count(numbered.len(), "numbered column"), count(naming.verified.asked().len(), "question"));
        message += &format!(": it has {found}, and the set has {asked}");
    }
    let help = format!(
        "its headers are {}; name a column with `--map \"COLUMN={}\"`, or grade the other questions with `--only`",
        header.listed(),
        naming.id(missing[0]),
    );
    Err(Diagnostic::new(Code::Columns, message, help))
}

fn named_columns(table: &Table, naming: &Naming) -> Result<Vec<Option<usize>>, Diagnostic> {
    let titles = &table.header.titles;
    let mut columns = vec![None; naming.verified.asked().len()];
    for (title, question) in &naming.mapped {
        columns[*question] = table.header.find(title).or(columns[*question]);
    }
    let flagged = columns.clone();
    for (column, named) in table.header.named.iter().enumerate() {
        let Some(question) = named.filter(|&question| flagged[question].is_none()) else { continue };
        let mut rivals = (0..titles.len()).filter(|&other| other != column && table.header.named[other] == *named);
        if rivals.any(|other| is_marking_of(&titles[column], &titles[other])) {
            continue;
        }
        if let Some(other) = columns[question].replace(column).filter(|_| naming.options.questions.contains(&question))
        {
            let (id, first, second) = (naming.id(question), quote(&titles[other]), quote(&titles[column]));
            let message = format!("{} has two columns for `{id}`: {first} and {second}", table.name);
            let help = format!("choose one with `--map \"COLUMN={id}\"`, or rename the other");
            return Err(Diagnostic::new(Code::Columns, message, help));
        }
    }
    Ok(columns)
}

/// Whether one title is the other with a word such as `Points` before or after it.
fn is_marking_of(title: &str, other: &str) -> bool {
    let (title, other) = (words::squash(title), words::squash(other));
    [title.strip_prefix(&other), title.strip_suffix(&other)]
        .into_iter()
        .flatten()
        .any(|rest| words::among(rest, MARKING))
}

/// The columns that go by order, in that order.
fn numbered_columns(header: &Header) -> Vec<usize> {
    let family = |number: fn(Role) -> Option<u32>| {
        let mut columns: Vec<usize> =
            (0..header.roles.len()).filter(|&at| number(header.roles[at]).is_some()).collect();
        columns.sort_by_key(|&at| number(header.roles[at]));
        Some(columns).filter(|columns| !columns.is_empty())
    };
    family(|role| if let Role::Response(number) = role { Some(number) } else { None })
        .or_else(|| family(|role| (role == Role::CanvasQuestion).then_some(0)))
        .or_else(|| family(|role| if let Role::Numbered(number) = role { Some(number) } else { None }))
        .unwrap_or_default()
}

/// Names an export that holds marks or people, and no answers.
fn wrong_download(table: &Table) -> Option<Diagnostic> {
    let header = &table.header;
    if header.has(Role::Question) && !header.has(Role::Answer) && !header.has_answers() && !header.has(Role::Points) {
        let message = format!("{} has a column `question` and no column `answer`", table.name);
        return Some(Diagnostic::new(Code::Columns, message, format!("its headers are {}", header.listed())));
    }
    let has = |text: &str| header.titles.iter().any(|title| words::plain(title).contains(text));
    let (what, help) = if header.roles.contains(&Role::MoodleMark) {
        (
            "Moodle's Grades report, which holds marks and no answers",
            "this is the wrong download: in the quiz, choose Results, then Responses",
        )
    } else if header.is_canvas() && !header.has(Role::Submitted) {
        (
            "a Canvas gradebook, which holds marks and no answers",
            "download the quiz's Student Analysis; the gradebook can be the `--roster`",
        )
    } else if ["last downloaded", "dernier telechargement", "course total", "total du cours"].into_iter().any(has) {
        (
            "a Moodle gradebook, which holds marks and no answers",
            "download the quiz's Responses report; the gradebook can be the `--roster`",
        )
    } else if header.identifies() && header.known_columns() == header.titles.len() && !header.has(Role::Answer) {
        ("a gradebook or a class list, with no answers", ANSWERS_NEEDED)
    } else {
        return None;
    };
    Some(wrong_file(&table.name, what, help))
}
