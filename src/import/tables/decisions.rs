//! The file in which a teacher overrides marks.

use super::header::Role;
use super::table::{Table, Tabular};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::Row;
use crate::import::input::NamedBytes;
use crate::import::words;
use crate::puzzle::Points;
use crate::support::text::{printable, quote};

const NEEDED: &str = "overrides are a table with the columns `student`, `question`, `answer`, `points` and `comment`";

/// A row that gives points, a comment or both.
pub struct Decision {
    /// `overrides.csv, row 3`.
    pub place: String,
    /// `None` is everyone.
    pub student: Option<String>,
    pub question: String,
    /// Empty for any answer.
    pub answer: String,
    pub points: Option<Points>,
    pub comment: String,
}

pub fn read_decisions(file: &NamedBytes) -> Result<Vec<Decision>, Diagnostic> {
    let tabular = Tabular::open(file, NEEDED)?;
    let tables = tabular.tables(&file.name, None);
    let fits = |table: &&Table| {
        table.header.identifies() && [Role::Question, Role::Points].iter().all(|&role| table.header.has(role))
    };
    let Some(table) = tables.iter().find(fits) else {
        let found =
            tables.first().map_or_else(String::new, |table| format!("; its headers are {}", table.header.listed()));
        let message = format!("{} lacks the columns of an overrides file{found}", printable(&file.name));
        return Err(Diagnostic::new(Code::Columns, message, NEEDED));
    };
    let header = &table.header;
    let student = header.column(Role::Student).or_else(|| header.roles.iter().position(|role| role.identifies()));
    let [question, answer, points, comment] =
        [Role::Question, Role::Answer, Role::Points, Role::Comment].map(|role| header.column(role));
    let (mut rows, mut row, mut decisions) = (table.body.clone(), Row::default(), Vec::new());
    while rows.read(&mut row) {
        let place = format!("{}, row {}", table.name, row.number);
        let bad_row = |what: &str, help: &str| Diagnostic::new(Code::BadRow, format!("{place}: {what}"), help);
        if rows.separator().is_some() && (header.titles.len()..row.cells.len()).any(|at| !row.cell(at).is_empty()) {
            return Err(bad_row(
                "more cells than the header",
                "put double quotes around a cell that holds the separator",
            ));
        }
        if row.get(points).is_empty() && row.get(comment).is_empty() || header.is_repeated_by(&row) {
            continue;
        }
        let unread =
            || bad_row(&format!("{} is not a number of points", quote(row.get(points))), "write it as `1` or `0.5`");
        let points = match row.get(points) {
            "" => None,
            text => Some(parse_points(text).ok_or_else(unread)?),
        };
        let student = match row.get(student).trim_start_matches('\'') {
            "" => return Err(bad_row("no student is named", "name the student, or write `*` for everyone")),
            "*" => None,
            student => Some(student.to_owned()),
        };
        let [question, answer, comment] = [question, answer, comment].map(|column| row.get(column).to_owned());
        decisions.push(Decision { place, student, question, answer, points, comment });
    }
    Ok(decisions)
}

/// A spreadsheet may write `5.00E-01`.
fn parse_points(text: &str) -> Option<Points> {
    Points::parse(text)
        .or_else(|| Points::parse(&words::plain(text).replace(',', ".").parse::<f64>().ok()?.to_string()))
}
