//! Iterates over the rows of a table of answers, and records malformed or skipped rows in order to warn about them.

use super::header::ColumnRole;
use super::identity_columns::IdentityColumns;
use super::table::{InputTable, RowReader};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::TableRow;
use crate::import::interner::Interner;
use crate::import::submissions::{Attempt, AttemptProblem, Submissions};
use crate::import::words::{self, alphanumeric_key, is_listed};
use crate::support::text::{clip, printable, quote};

/// The statuses of an unfinished attempt, as [`words::alphanumeric_key`] normalises them.
const UNFINISHED_STATUSES: &str = "inprogress neversubmitted notsubmitted notyetsubmitted overdue abandoned \
    unfinished incomplete draft started encours jamaisenvoye jamaisenvoyee jamaisremis jamaisremise enretard \
    inbearbeitung nieabgegeben encurso";
/// Labels that begin a row of totals or averages.
const SUMMARY_LABELS: [&str; 8] =
    ["total", "totals", "sum", "average", "mean", "overall average", "moyenne", "moyenne globale"];

/// Reads the student and the attempt details from each row. The caller reads the answers and the time.
pub struct AttemptScanner<'a> {
    table: &'a InputTable<'a>,
    rows: RowReader<'a>,
    /// The table's index in [`Submissions::sources`].
    source: u32,
    identities: IdentityColumns,
    attempt_column: Option<usize>,
    status_column: Option<usize>,
    submitted_column: Option<usize>,
    /// How many cells a row of CSV usually has.
    width: usize,
    /// The last column that is needed for the answers.
    last_answer_column: usize,
    /// How many students' rows have been read.
    rows_read: usize,
    /// The numbers of the rows that have more cells than the header.
    shifted_rows: Vec<u32>,
    /// The numbers of the rows that end before the last answer.
    short_rows: Vec<u32>,
    /// The numbers of the rows with a quoted cell that seems to contain further rows.
    merged_rows: Vec<u32>,
    /// The numbers of the rows that were skipped as totals or as a repeated header.
    skipped_rows: Vec<u32>,
    /// The numbers of the rows that name no student.
    nameless_rows: Vec<u32>,
    /// The number of a row that repeats the header in another order. Reading stops there.
    reordered_header_row: Option<u32>,
}

impl<'a> AttemptScanner<'a> {
    /// Starts at the first row below the header. `used` lists the columns that hold questions and answers.
    ///
    /// Fails if no column identifies the student and some unrecognised column might do so.
    pub fn new(
        table: &'a InputTable<'a>,
        used: &[usize],
        last_answer_column: usize,
        submissions: &mut Submissions,
    ) -> Result<Self, Diagnostic> {
        let header = &table.header;
        let unexplained = |at: usize| {
            header.roles[at] == ColumnRole::Unknown
                && !header.titles[at].is_empty()
                && header.named_questions[at].is_none()
                && !used.contains(&at)
        };
        if !header.identifies_student() && (0..header.roles.len()).any(unexplained) {
            let help = format!("its headers are {}; name one with `--student-column`", header.quoted_titles());
            return Err(Diagnostic::new(Code::Columns, format!("{} has no column for the student", table.name), help));
        }
        Ok(Self {
            table,
            rows: table.body.clone(),
            source: submissions.add_source(&table.name),
            identities: IdentityColumns::of(header),
            attempt_column: header.column(ColumnRole::Attempt),
            status_column: header.column(ColumnRole::Status),
            submitted_column: header.column(ColumnRole::Submitted),
            width: usual_width(table),
            last_answer_column,
            rows_read: 0,
            shifted_rows: Vec::new(),
            short_rows: Vec::new(),
            merged_rows: Vec::new(),
            skipped_rows: Vec::new(),
            nameless_rows: Vec::new(),
            reordered_header_row: None,
        })
    }

    /// Fills `row` with the next student's row, and returns its attempt without the time. `None` when reading ends.
    pub fn next(&mut self, row: &mut TableRow<'a>, names: &mut Interner) -> Option<Attempt> {
        loop {
            if !self.rows.read(row) {
                return None;
            }
            if self.table.header.is_reordered_by(row) {
                self.reordered_header_row = Some(row.number);
                return None;
            }
            if !self.table.header.is_repeated_by(row) && !self.is_summary(row) {
                break;
            }
            self.skipped_rows.push(row.number);
        }
        self.rows_read += 1;
        let identity = self.identities.read(row, names);
        if identity.label().is_empty() {
            self.nameless_rows.push(row.number);
        }
        let status = row.get(self.status_column);
        let finished =
            status.is_empty() || status == "Finished" || !is_listed(&alphanumeric_key(status), UNFINISHED_STATUSES);
        Some(Attempt {
            identity,
            source: self.source,
            row: row.number,
            number: self.attempt_column.and_then(|column| row.cell(column).trim_end_matches(".0").parse().ok()),
            unfinished: !finished || row.get(self.submitted_column) == "-",
            problem: self.check_cells(row),
            ..Attempt::default()
        })
    }

    /// Whether `row` is a row of totals at the foot of the table.
    fn is_summary(&self, row: &TableRow) -> bool {
        let is_labelled = |row: &TableRow| {
            row.non_empty_cells()
                .next()
                .is_some_and(|cell| SUMMARY_LABELS.iter().any(|word| cell.eq_ignore_ascii_case(word)))
        };
        is_labelled(row) && {
            let (mut rest, mut next) = (self.rows.clone(), TableRow::default());
            !rest.read(&mut next) || is_labelled(&next)
        }
    }

    /// Records a CSV row that seems wrongly split into cells. Returns a problem if its answers cannot be trusted.
    fn check_cells(&mut self, row: &TableRow) -> Option<AttemptProblem> {
        let separator = self.rows.separator()?;
        let titles = self.table.header.titles.len();
        let is_row = |line: &str| line.matches(separator).count() + 1 >= titles;
        let holds_rows = |cell: &str| {
            cell.contains('\n') && is_row(cell) && cell.lines().skip(1).all(|line| line.contains(separator))
        };
        if row.spans_lines && row.non_empty_cells().any(holds_rows) {
            self.merged_rows.push(row.number);
        }
        if row.cells.len() <= self.last_answer_column {
            self.short_rows.push(row.number);
        }
        let has_extra_cells =
            row.cells.len() > self.width || (titles..row.cells.len()).any(|at| !row.cell(at).is_empty());
        // If the answer is the last column of a long table, the extra cells can only be more of that answer.
        if !has_extra_cells || self.ends_with_answer() {
            return None;
        }
        self.shifted_rows.push(row.number);
        Some(AttemptProblem::ShiftedCells)
    }

    /// Whether the table is long (a row for each answer) and its last column is the answer.
    pub fn ends_with_answer(&self) -> bool {
        self.table.header.is_long() && self.last_answer_column + 1 == self.table.header.titles.len()
    }

    /// Adds a note on which columns were used, and warnings about the recorded rows.
    ///
    /// `column_titles` pairs each thing that was looked for, such as a question id, with the title of its column. Fails
    /// if the table had no rows of answers, or a second header in another order.
    pub fn finish<'s>(
        self,
        column_titles: impl Iterator<Item = (&'s str, &'s str)>,
        submissions: &mut Submissions,
    ) -> Result<(), Diagnostic> {
        let (name, header) = (&self.table.name, &self.table.header);
        if let Some(row) = self.reordered_header_row {
            let message = format!("{name}, row {row}: a second header has the columns in another order");
            return Err(Diagnostic::new(Code::BadRow, message, "save each table as a file of its own, and give both"));
        }
        if self.rows_read == 0 {
            let message = format!("{name} has a header and no rows of answers");
            return Err(Diagnostic::new(Code::WrongFile, message, "download it again once students have answered"));
        }
        let students = header.titles.iter().zip(&header.roles).filter(|(_, role)| role.identifies_student());
        let students = words::quoted_list(students.map(|(title, _)| title.as_str()));
        let mut lines = vec![("student", if students.is_empty() { "no column".to_owned() } else { students })];
        lines.extend(column_titles.map(|(sought, title)| (sought, quote(title))));
        let width = lines.iter().map(|(sought, _)| sought.chars().count()).max().unwrap_or_default();
        let lines =
            lines.iter().map(|(sought, title)| format!("\n  {:width$} <- {title}", printable(&clip(sought, 80))));
        submissions.mappings.push(format!("Columns of {name}:{}", lines.collect::<String>()));

        let separator = quote(&self.rows.separator().map_or_else(String::new, |c| c.escape_default().to_string()));
        let quoting = format!("put double quotes around any answer that holds {separator}");
        let row_warnings = [
            (&self.shifted_rows, "more cells than the header, so the answers there await review", quoting.as_str()),
            (
                &self.short_rows,
                "fewer cells than the header",
                "the missing answers count as blank; check that the file is whole",
            ),
            (&self.merged_rows, "a quoted cell that seems to hold other rows", "look for a stray `\"` there"),
            (
                &self.skipped_rows,
                "totals or a second header, not graded",
                "if that is a student, change the first cell",
            ),
            (&self.nameless_rows, "no student is named", "each such row is graded by itself, under its row number"),
        ];
        for (rows, what, help) in row_warnings.into_iter().filter(|(rows, ..)| !rows.is_empty()) {
            submissions.warn(format!("{name}, {}: {what}", words::row_list(rows)), help);
        }
        Ok(())
    }
}

/// The median number of cells in the first rows, and at least the header's number.
///
/// The two can differ, because some programs end every row except the header with a separator.
fn usual_width(table: &InputTable) -> usize {
    let (mut rows, mut row) = (table.body.clone(), TableRow::default());
    let mut widths: Vec<usize> =
        std::iter::from_fn(|| rows.read(&mut row).then_some(row.cells.len())).take(50).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or_default().max(table.header.titles.len())
}
