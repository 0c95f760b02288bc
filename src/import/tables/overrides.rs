//! Reads the overrides file, in which a teacher sets marks and adds comments by hand.

use super::header::ColumnRole;
use super::table::{InputTable, TableFile};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::TableRow;
use crate::import::input::NamedBytes;
use crate::import::words;
use crate::puzzle::Points;
use crate::support::text::{printable, quote};

/// The help text for a file that is not an overrides table.
const OVERRIDES_NEEDED: &str =
    "overrides are a table with the columns `student`, `question`, `answer`, `points` and `comment`";

/// One override: a row of the overrides file that gives points, a comment or both.
pub struct Override {
    /// Where the row is, for messages, such as `overrides.csv, row 3`.
    pub place: String,
    /// The student whom the override applies to. `None` means every student, and is written `*`.
    pub student: Option<String>,
    /// The question's id or its puzzle's name, as written.
    pub question: String,
    /// The answer that the override applies to. Empty means any answer.
    pub answer: String,
    /// The points to give. `None` keeps the computed points.
    pub points: Option<Points>,
    pub comment: String,
}

/// Reads the overrides in a CSV file or a workbook. Rows with neither points nor a comment are skipped.
pub fn read_overrides(file: &NamedBytes) -> Result<Vec<Override>, Diagnostic> {
    let table_file = TableFile::open(file, OVERRIDES_NEEDED)?;
    let tables = table_file.tables(&file.name, None);
    let has_override_columns = |table: &&InputTable| {
        table.header.identifies_student()
            && [ColumnRole::Question, ColumnRole::Points].iter().all(|&role| table.header.has(role))
    };
    let Some(table) = tables.iter().find(has_override_columns) else {
        let headers_note = tables
            .first()
            .map_or_else(String::new, |table| format!("; its headers are {}", table.header.quoted_titles()));
        let message = format!("{} lacks the columns of an overrides file{headers_note}", printable(&file.name));
        return Err(Diagnostic::new(Code::Columns, message, OVERRIDES_NEEDED));
    };
    let header = &table.header;
    let student =
        header.column(ColumnRole::Student).or_else(|| header.roles.iter().position(|role| role.identifies_student()));
    let [question, answer, points, comment] =
        [ColumnRole::Question, ColumnRole::Answer, ColumnRole::Points, ColumnRole::Comment]
            .map(|role| header.column(role));
    let (mut rows, mut row, mut decisions) = (table.body.clone(), TableRow::default(), Vec::new());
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
        let bad_points =
            || bad_row(&format!("{} is not a number of points", quote(row.get(points))), "write it as `1` or `0.5`");
        let points = match row.get(points) {
            "" => None,
            text => Some(parse_points(text).ok_or_else(bad_points)?),
        };
        let student = match row.get(student).trim_start_matches('\'') {
            "" => return Err(bad_row("no student is named", "name the student, or write `*` for everyone")),
            "*" => None,
            student => Some(student.to_owned()),
        };
        let [question, answer, comment] = [question, answer, comment].map(|column| row.get(column).to_owned());
        decisions.push(Override { place, student, question, answer, points, comment });
    }
    Ok(decisions)
}

/// Parses a number of points, also in the scientific notation that a spreadsheet may write, such as `5.00E-01`.
fn parse_points(text: &str) -> Option<Points> {
    Points::parse(text)
        .or_else(|| Points::parse(&words::fold_accents(text).replace(',', ".").parse::<f64>().ok()?.to_string()))
}
