//! Canvas: the Student Analysis of Classic and New Quizzes, the download of an assignment, and the gradebook.

use super::{
    AnswerCell, CellAnswer, Downloads, GradeColumn, NO_SITE, Site, SitePath, file_name, from_possible_html, parse_max,
};
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::problem::Problem;
use crate::import::words::{self, alphanumeric_key, is_number};
use rustc_hash::{FxHashMap, FxHashSet};

pub const SITE: Site = Site {
    titles: TITLES,
    wrote_table,
    adjust_roles,
    wrong_download,
    read_answer,
    has_question_groups: true,
    grade_columns,
    downloads: Some(Downloads { is_unmistakable: false, check, ..Downloads::named_by(read_path) }),
    ..NO_SITE
};

const TITLES: &[(ColumnRole, &str)] = &[
    (ColumnRole::Id, "sisid sisuserid"),
    (ColumnRole::Username, "sisloginid"),
    (ColumnRole::Section, "sectionnames"),
    (
        ColumnRole::Ignored,
        "sectionid sectionids sectionsisid sectionsisids rootaccount ncorrect nincorrect elapsedtime itemid itemtype \
         earnedpoints numberofcorrect numberofincorrect noresponse pointspossible overallscore",
    ),
];

fn wrote_table(header: &Header) -> bool {
    header.has_key("sectionid sectionids sisuserid sisloginid sisid ncorrect itemtype")
        || header.keys.iter().take(3).eq(["student", "id", "section"])
}

fn adjust_roles(header: &mut Header) {
    if let Some(id) = header.find_by_key("id") {
        header.replace_role(ColumnRole::Student, ColumnRole::Name);
        header.roles[id] = ColumnRole::CanvasId;
    }
    let is_points: Vec<bool> =
        header.titles.iter().map(|title| title.replace(',', ".").parse::<f64>().is_ok()).collect();
    for column in 1..header.titles.len() {
        match header.keys[column - 1].as_str() {
            // New Quizzes has `ItemID`, `ItemType`, the question, `EarnedPoints` and `Status` for each item.
            "itemtype" if header.roles[column] == ColumnRole::Unknown => {
                header.roles[column] = ColumnRole::SiteQuestion
            }
            "earnedpoints" if header.keys[column] == "status" => header.roles[column] = ColumnRole::Ignored,
            // In Classic Quizzes, the column after each question has the question's points as its title.
            _ if is_points[column] && !is_points[column - 1] => {
                header.roles[column] = ColumnRole::Ignored;
                if header.roles[column - 1] == ColumnRole::Unknown {
                    header.roles[column - 1] = ColumnRole::SiteQuestion;
                }
            }
            _ => {}
        }
    }
}

fn wrong_download(header: &Header) -> Option<(&'static str, &'static str)> {
    let is_gradebook = !header.has(ColumnRole::Submitted) && !header.has_answers();
    is_gradebook.then_some((
        "a Canvas gradebook, which holds marks and no answers",
        "download the quiz's Student Analysis; the gradebook can be the `--roster`",
    ))
}

/// Classic Quizzes turns each answer from HTML into text, which may cut `G<H` short.
fn read_answer(cell: AnswerCell) -> CellAnswer {
    let may_be_cut = matches!(cell.text.rsplit(": ").next(), Some("G" | "H")) && !cell.header.has_key("itemtype");
    CellAnswer::Typed(from_possible_html(cell.text), may_be_cut.then_some(Problem::MayBeAltered))
}

/// An assignment's column is titled like `Week 3 (1234)`, and the row `Points Possible` gives its maximum.
fn grade_columns(header: &Header, row: &TableRow) -> Vec<GradeColumn> {
    if !words::is_listed(&alphanumeric_key(row.cell(0)), "pointspossible pointspossibles") {
        return Vec::new();
    }
    let grade_column = |(column, title): (usize, &String)| {
        let (name, _) = title.strip_suffix(')')?.rsplit_once(" (").filter(|(_, id)| is_number(id))?;
        Some(GradeColumn { title: title.clone(), name: name.into(), max: parse_max(row.cell(column)) })
    };
    header.titles.iter().enumerate().filter_map(grade_column).collect()
}

/// A file is named `NAME_[LATE_]USER_ATTACHMENT_…`, or `[LATE_]anon_CODE_ATTACHMENT_…` if marking is anonymous.
/// Typed text has `text.html` in place of the attachment. The name may itself hold underscores.
fn read_path(path: &str) -> Option<SitePath> {
    let parts: Vec<&str> = file_name(path).split('_').collect();
    let is_late = |part: &str| matches!(part, "LATE" | "late");
    let file_id = |rest: &[&str]| match *rest {
        ["text.html" | "link.html"] => Some(String::new()),
        // `answers_2026_03_02.csv` is a date, and Canvas's attachment ids are larger than any month or day.
        [attachment, _, ..] if is_number(attachment) && attachment.len() > 2 => Some(attachment.into()),
        _ => None,
    };
    let late = is_late(parts[0]);
    if let ["anon", code, ref rest @ ..] = parts[usize::from(late)..] {
        let (name, participant) = (format!("anon {code}"), code.into());
        return Some(SitePath { name, participant, file_id: file_id(rest)?, late, ..SitePath::default() });
    }
    let user = (1..parts.len()).find(|&index| is_number(parts[index]) && file_id(&parts[index + 1..]).is_some())?;
    let late = user > 1 && is_late(parts[user - 1]);
    let name = parts[..user - usize::from(late)].join("_");
    Some(SitePath {
        name,
        canvas_id: parts[user].into(),
        file_id: file_id(&parts[user + 1..])?,
        late,
        ..SitePath::default()
    })
}

/// Names such as `hw3_2026_1015_ada.txt` fit the pattern by chance. In a real download, each attachment has an id of
/// its own, each user has one name, and different users do not all have the same name.
fn check(paths: &mut [&mut SitePath]) -> bool {
    let (mut file_ids, mut names_by_user) = (FxHashSet::default(), FxHashMap::default());
    let is_consistent = paths.iter().all(|path| {
        (path.file_id.is_empty() || file_ids.insert(&path.file_id))
            && **names_by_user.entry((&path.canvas_id, &path.participant)).or_insert(&path.name) == path.name
    });
    let share_a_name = names_by_user.len() > 2 && paths.iter().all(|path| path.name == paths[0].name);
    is_consistent && !share_a_name && !paths.iter().all(|path| is_date(path))
}

/// Whether the two numbers are a year, and a month with its day.
fn is_date(path: &SitePath) -> bool {
    let year_and_day = (path.canvas_id.parse::<u32>(), path.file_id.parse::<u32>());
    path.file_id.len() == 4 && matches!(year_and_day, (Ok(2000..2100), Ok(day)) if day / 100 <= 31 && day % 100 <= 31)
}
