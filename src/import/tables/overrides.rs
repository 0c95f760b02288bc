//! Reads the overrides file, in which a teacher sets marks and adds comments by hand.

use super::table::{InputTable, TableFile};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::{TableRow, TextEncoding};
use crate::import::header::{ColumnRole, Header};
use crate::import::input::NamedBytes;
use crate::import::ledger::{Content, HEADER, InputKind, Place};
use crate::import::log::ImportLog;
use crate::import::titles::{read_header, titles_in};
use crate::import::words;
use crate::puzzle::Points;
use crate::support::text::quote;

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

/// Appends to `overrides` those in a CSV file, or in every sheet of a workbook that has their columns.
pub fn read_overrides(
    file: &NamedBytes,
    encoding: Option<TextEncoding>,
    overrides: &mut Vec<Override>,
    log: &mut ImportLog,
) -> Result<(), Diagnostic> {
    let mut table_file = TableFile::sniff(file, encoding, log);
    table_file.load(&file.bytes, OVERRIDES_NEEDED)?;
    let tables = table_file.tables(None);
    if !tables.iter().any(|table| has_override_columns(&table.head.header)) {
        let headers = tables
            .first()
            .map_or_else(String::new, |table| format!("; its headers are {}", table.head.header.quoted_titles()));
        let message = format!("{} lacks the columns of an overrides file{headers}", table_file.name);
        return Err(Diagnostic::new(Code::Columns, message, OVERRIDES_NEEDED));
    }
    table_file.skip_other_sheets(InputKind::Overrides, log);
    for table in &tables {
        if has_override_columns(&table.head.header) {
            read_table(table, overrides, log)?;
        } else {
            log.skip_source(
                &table.name,
                InputKind::Overrides,
                "it lacks the columns of an overrides file",
                Some(OVERRIDES_NEEDED),
            );
        }
    }
    Ok(())
}

fn has_override_columns(header: &Header) -> bool {
    header.identifies_student() && header.has(ColumnRole::Question) && header.has(ColumnRole::Points)
}

/// Where another table was pasted below, its header takes over.
fn read_table(table: &InputTable, overrides: &mut Vec<Override>, log: &mut ImportLog) -> Result<(), Diagnostic> {
    let source = table.register(InputKind::Overrides, log);
    let (mut rows, mut row, mut later_header) = (table.head.body.clone(), TableRow::default(), None);
    while rows.read(&mut row) {
        let place = Place { row: row.number, ..source };
        if row.non_empty_cells().any(|cell| cell.eq_ignore_ascii_case("question"))
            && let (header, _) = read_header(titles_in(&row), None)
            && has_override_columns(&header)
        {
            later_header = Some(header);
            log.ledger.skip(place, HEADER);
            continue;
        }
        let header = later_header.as_ref().unwrap_or(&table.head.header);
        if row.may_hold_rows(rows.separator(), header.titles.len()) {
            log.warn_of_stray_quotes(source, &[row.number]);
        }
        match read_row(header, &row, log.ledger.describe(place), rows.separator().is_some())? {
            Some(decision) => {
                log.ledger.record(place, Content::Override(overrides.len() as u32));
                overrides.push(decision);
            }
            None => log.ledger.skip(place, "it has no points and no comment"),
        }
    }
    Ok(())
}

/// `None` for a row with neither points nor a comment.
fn read_row(header: &Header, row: &TableRow, place: String, is_csv: bool) -> Result<Option<Override>, Diagnostic> {
    let bad_row = |what: &str, help: &str| Diagnostic::new(Code::BadRow, format!("{place}: {what}"), help);
    if is_csv && (header.titles.len()..row.cells.len()).any(|column| !row.cell(column).is_empty()) {
        return Err(bad_row("more cells than the header", "put double quotes around a cell that holds the separator"));
    }
    let [question, answer, points, comment] =
        [ColumnRole::Question, ColumnRole::Answer, ColumnRole::Points, ColumnRole::Comment]
            .map(|role| row.get(header.column(role)));
    let points = match points {
        "" if comment.is_empty() => return Ok(None),
        "" => None,
        text => Some(parse_points(text).ok_or_else(|| {
            bad_row(&format!("{} is not a number of points", quote(text)), "write it as `1` or `0.5`")
        })?),
    };
    let student_column =
        header.column(ColumnRole::Student).or_else(|| header.roles.iter().position(|role| role.identifies_student()));
    let student = match row.get(student_column).trim_start_matches('\'') {
        "" => return Err(bad_row("no student is named", "name the student, or write `*` for everyone")),
        "*" => None,
        student => Some(student.to_owned()),
    };
    Ok(Some(Override {
        place,
        student,
        question: question.into(),
        answer: answer.into(),
        points,
        comment: comment.into(),
    }))
}

/// Parses a number of points, also in the scientific notation that a spreadsheet may write, such as `5.00E-01`.
fn parse_points(text: &str) -> Option<Points> {
    Points::parse(text)
        .or_else(|| Points::parse(&words::fold_accents(text).replace(',', ".").parse::<f64>().ok()?.to_string()))
}
