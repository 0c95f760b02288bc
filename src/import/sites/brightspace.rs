//! D2L Brightspace: a quiz's Attempt Details, the download of an assignment, and the gradebook.

use super::{
    AnswerCell, CellAnswer, Downloads, GradeColumn, NO_SITE, Site, SitePath, file_name, from_possible_html, parse_max,
};
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::problem::Problem;
use crate::import::submissions::Progress;
use crate::import::time::{DateOrder, Timestamp};
use crate::import::words::{is_listed, is_number};

pub const SITE: Site = Site {
    titles: TITLES,
    wrote_table: |header| header.has_key("orgdefinedid answermatch endoflineindicator"),
    adjust_roles,
    wrong_download: |header| {
        (header.has_key("endoflineindicator") && !header.has_answers()).then_some((
            "a Brightspace gradebook, which holds marks and no answers",
            "in the quiz's Grade page, choose Export to CSV; the gradebook can be the `--roster`",
        ))
    },
    skip_row,
    progress,
    read_answer,
    shuffles_questions: true,
    grade_columns: |header, _| header.titles.iter().filter_map(|title| grade_column(title)).collect(),
    downloads: Some(Downloads {
        is_own_file: |path| file_name(path) == "index.html",
        ..Downloads::named_by(read_path)
    }),
    ..NO_SITE
};

const TITLES: &[(ColumnRole, &str)] = &[
    (ColumnRole::Id, "orgdefinedid"),
    (ColumnRole::Started, "attemptstart"),
    (ColumnRole::Submitted, "attemptend"),
    (ColumnRole::Question, "qtitle qtext"),
    (ColumnRole::Ignored, "qtype answermatch outof endoflineindicator"),
];

fn adjust_roles(header: &mut Header) {
    if header.has_key("answermatch") {
        header.set_role("q", ColumnRole::Question);
        // `Section #` is a section of the quiz, not of the class.
        header.set_role("section bonus difficulty", ColumnRole::Ignored);
    }
}

fn skip_row(header: &Header, row: &TableRow) -> Option<&'static str> {
    (row.get(header.column(ColumnRole::FirstName)) == "ZZDemo").then_some("it is the course's demo student")
}

fn progress(header: &Header, row: &TableRow) -> Option<Progress> {
    row.cell(header.find_by_key("attemptend")?).is_empty().then_some(Progress::Unfinished)
}

/// Which column holds what the student typed depends on the type of question.
fn read_answer(cell: AnswerCell) -> CellAnswer {
    let [question_type, matched] = ["qtype", "answermatch"].map(|key| cell.row.get(cell.header.find_by_key(key)));
    let answer = from_possible_html(cell.text);
    if matched.eq_ignore_ascii_case("checked") {
        // Each choice has a row.
        CellAnswer::Piece(answer)
    } else if matched.eq_ignore_ascii_case("unchecked") {
        CellAnswer::NotChosen
    } else if !is_listed(question_type, "SA MSA FIB") {
        CellAnswer::Typed(answer, None)
    } else if !matched.is_empty() {
        // In a short answer, each blank has a row, and `Answer` may hold the teacher's key.
        CellAnswer::Piece(matched.into())
    } else {
        let problem = (!answer.is_empty()).then_some(Problem::UncertainAnswer);
        CellAnswer::Typed(answer, problem)
    }
}

/// A column of marks is titled like `Week 3 Points Grade <Numeric MaxPoints:7 Weight:10>`.
fn grade_column(title: &str) -> Option<GradeColumn> {
    let (name, details) = title.split_once(" Points Grade")?;
    let max = details.split_once("MaxPoints:").and_then(|(_, rest)| parse_max(rest.split([' ', '>']).next()?));
    Some(GradeColumn { title: title.into(), name: name.into(), max })
}

/// Each submission is a folder named `USER-ASSIGNMENT - NAME - Mar 2, 2026 1000 AM`, or a file whose name starts so.
fn read_path(path: &str) -> Option<SitePath> {
    path.split('/').find_map(|part| {
        let (ids, rest) = part.split_once(" - ")?;
        let (user, _) = ids.split_once('-').filter(|&(user, assignment)| is_number(user) && is_number(assignment))?;
        // `2026-03` is a month.
        if ids.len() == 7 && user.len() == 4 && user.starts_with("20") {
            return None;
        }
        // A name may itself hold a dash, so it runs up to the first piece that has a year in it.
        let pieces: Vec<&str> = rest.split(" - ").collect();
        let date = (1..pieces.len()).find(|&index| pieces[index].contains(" 20"))?;
        Some(SitePath {
            name: pieces[..date].join(" - "),
            participant: user.into(),
            time: parse_time(pieces[date]),
            ..SitePath::default()
        })
    })
}

/// A file's name cannot hold a colon, so 9:05 is written `905` or `9_05`.
fn parse_time(text: &str) -> Option<Timestamp> {
    let mut words: Vec<String> = text.split_whitespace().map(|word| word.replace('_', "")).collect();
    let time = words.iter_mut().rfind(|word| is_number(word)).filter(|digits| digits.len() > 2)?;
    time.insert(time.len() - 2, ':');
    Timestamp::parse(&words.join(" "), DateOrder::MonthFirst)
}
