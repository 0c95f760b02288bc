//! Blackboard Learn: a test's results by user or by question and user, the download of an assignment, and the gradebook.

use super::{
    AnswerCell, CellAnswer, Downloads, GradeColumn, NO_SITE, Site, SitePath, file_name, from_possible_html, parse_max,
};
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::time::{DateOrder, Timestamp};
use crate::import::words::is_listed;

pub const SITE: Site = Site {
    titles: &[(ColumnRole::Ignored, "possiblepoints autoscore manualscore lastaccess availability childcourseid")],
    wrote_table: |header| header.has_key("autoscore autoscore1 questionid1") || is_gradebook(header),
    adjust_roles,
    wrong_download: |header| {
        is_gradebook(header).then_some((
            "a Blackboard gradebook, which holds marks and no answers",
            "in the test's column, choose Download Results; the gradebook can be the `--roster`",
        ))
    },
    skip_row,
    read_answer,
    shuffles_questions: true,
    lists_whole_attempts: true,
    grade_columns: |header, _| header.titles.iter().filter_map(|title| grade_column(title)).collect(),
    downloads: Some(Downloads { check: remove_assignment_name, read_receipt, ..Downloads::named_by(read_path) }),
    ..NO_SITE
};

/// What follows a column's name in the gradebook, as in `Week 3 [Total Pts: 7 Score] |1234`.
const TOTAL_POINTS: &str = " [Total Pts:";
/// The length of a time in a file's name, such as `2026-03-02-10-00-00`.
const TIME_LENGTH: usize = 19;

fn is_gradebook(header: &Header) -> bool {
    header.has_key("lastaccess") && header.has_key("availability")
        || header.titles.iter().any(|title| title.contains(TOTAL_POINTS))
}

/// The results by user have these columns for each question, with its number after the title.
fn adjust_roles(header: &mut Header) {
    for (key, role) in header.keys.iter().zip(&mut header.roles) {
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        if word != key && is_listed(word, "questionid possiblepoints autoscore manualscore") {
            *role = ColumnRole::Ignored;
        }
    }
}

fn skip_row(header: &Header, row: &TableRow) -> Option<&'static str> {
    row.get(header.column(ColumnRole::Username)).ends_with("_previewuser").then_some("it is a teacher's preview")
}

fn read_answer(cell: AnswerCell) -> CellAnswer {
    CellAnswer::Typed(if cell.text == "<Unanswered>" { "".into() } else { from_possible_html(cell.text) }, None)
}

fn grade_column(title: &str) -> Option<GradeColumn> {
    let (name, rest) = title.split_once(TOTAL_POINTS)?;
    Some(GradeColumn {
        title: title.into(),
        name: name.into(),
        max: rest.split_whitespace().next().and_then(parse_max),
    })
}

/// A file is named `ASSIGNMENT_USERNAME_attempt_TIME_…`, and the attempt's receipt is `ASSIGNMENT_USERNAME_attempt_TIME.txt`.
///
/// Both the assignment's name and the username may hold underscores, so they stay together as the username for now.
fn read_path(path: &str) -> Option<SitePath> {
    let (owner, rest) = file_name(path).split_once("_attempt_").filter(|(owner, _)| owner.contains('_'))?;
    let (time, ending) = rest.split_at_checked(TIME_LENGTH)?;
    let [year, month, day, hour, minute, second] = time.split('-').collect::<Vec<_>>()[..] else { return None };
    let time = Timestamp::parse(&format!("{year}-{month}-{day} {hour}:{minute}:{second}"), DateOrder::MonthFirst)?;
    Some(SitePath {
        username: owner.into(),
        participant: owner.into(),
        time: Some(time),
        is_receipt: ending == ".txt",
        ..SitePath::default()
    })
}

/// The assignment's name is taken to be the start that all the files share, up to an underscore.
fn remove_assignment_name(paths: &mut [&mut SitePath]) -> bool {
    let first = paths[0].username.clone();
    let mut starts = first.rmatch_indices('_').map(|(index, _)| &first[..=index]);
    let shared = starts.find(|start| paths.iter().all(|path| path.username.starts_with(start)));
    for path in paths {
        // Files from several assignments share no start.
        let length = shared.map_or_else(|| path.username.rfind('_').map_or(0, |index| index + 1), str::len);
        path.username.drain(..length);
    }
    true
}

/// A receipt begins `Name: Ann Alpha (username)`. Text that the student typed stands under `Submission Field:`.
fn read_receipt(path: &mut SitePath, text: &str) -> Option<String> {
    if !path.is_receipt {
        return None;
    }
    let student =
        text.lines().next().and_then(|line| line.split_once(": ")?.1.trim().strip_suffix(')')?.rsplit_once(" ("));
    if let Some((name, username)) = student.filter(|(_, username)| path.participant.ends_with(username)) {
        (path.name, path.username) = (name.into(), username.into());
    }
    // Students also type their answers into the box for comments, which comes next.
    let typed = text.split_once("Submission Field:").map_or(text, |(_, rest)| rest);
    let typed = typed.rsplit_once("\nFiles:").map_or(typed, |(before, _)| before);
    let is_blackboards = |line: &&str| {
        line.trim() == "Comments:"
            || line.starts_with("There is no student")
            || line.starts_with("There are no student")
    };
    Some(
        from_possible_html(&typed.lines().filter(|line| !is_blackboards(line)).collect::<Vec<_>>().join("\n"))
            .into_owned(),
    )
}
