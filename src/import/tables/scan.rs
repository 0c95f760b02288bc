//! Walks the rows of a table of answers, and keeps account of every row that is odd.

use super::header::Role;
use super::identity_columns::IdentityColumns;
use super::table::{Rows, Table};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::Row;
use crate::import::interner::Interner;
use crate::import::submissions::{Attempt, AttemptProblem, Submissions};
use crate::import::words::{self, among, squash};
use crate::support::text::{clip, printable, quote};

const UNFINISHED: &str = "inprogress neversubmitted notsubmitted notyetsubmitted overdue abandoned unfinished incomplete \
    draft started encours jamaisenvoye jamaisenvoyee jamaisremis jamaisremise enretard inbearbeitung nieabgegeben encurso";
const SUMMARIES: [&str; 8] =
    ["total", "totals", "sum", "average", "mean", "overall average", "moyenne", "moyenne globale"];

pub struct Scan<'a> {
    table: &'a Table<'a>,
    rows: Rows<'a>,
    source: u32,
    identities: IdentityColumns,
    attempt: Option<usize>,
    status: Option<usize>,
    submitted: Option<usize>,
    /// How many cells a row of CSV usually has.
    width: usize,
    last_answer: usize,
    read: usize,
    shifted: Vec<u32>,
    short: Vec<u32>,
    swallowing: Vec<u32>,
    skipped: Vec<u32>,
    nameless: Vec<u32>,
    reordered: Option<u32>,
}

impl<'a> Scan<'a> {
    /// `used` are the columns of questions and answers; a row should reach `last_answer`.
    pub fn new(
        table: &'a Table<'a>,
        used: &[usize],
        last_answer: usize,
        into: &mut Submissions,
    ) -> Result<Self, Diagnostic> {
        let header = &table.header;
        let unexplained = |at: usize| {
            header.roles[at] == Role::Unknown
                && !header.titles[at].is_empty()
                && header.named[at].is_none()
                && !used.contains(&at)
        };
        if !header.identifies() && (0..header.roles.len()).any(unexplained) {
            let help = format!("its headers are {}; name one with `--student-column`", header.listed());
            return Err(Diagnostic::new(Code::Columns, format!("{} has no column for the student", table.name), help));
        }
        Ok(Self {
            table,
            rows: table.body.clone(),
            source: into.add_source(&table.name),
            identities: IdentityColumns::of(header),
            attempt: header.column(Role::Attempt),
            status: header.column(Role::Status),
            submitted: header.column(Role::Submitted),
            width: usual_width(table),
            last_answer,
            read: 0,
            shifted: Vec::new(),
            short: Vec::new(),
            swallowing: Vec::new(),
            skipped: Vec::new(),
            nameless: Vec::new(),
            reordered: None,
        })
    }

    /// Fills `row` with the next student's row, and says all but its time and answers.
    pub fn next(&mut self, row: &mut Row<'a>, names: &mut Interner) -> Option<Attempt> {
        loop {
            if !self.rows.read(row) {
                return None;
            }
            if self.table.header.is_reordered_by(row) {
                self.reordered = Some(row.number);
                return None;
            }
            if !self.table.header.is_repeated_by(row) && !self.is_summary(row) {
                break;
            }
            self.skipped.push(row.number);
        }
        self.read += 1;
        let who = self.identities.read(row, names);
        if who.label().is_empty() {
            self.nameless.push(row.number);
        }
        let status = row.get(self.status);
        let finished = status.is_empty() || status == "Finished" || !among(&squash(status), UNFINISHED);
        Some(Attempt {
            who,
            source: self.source,
            row: row.number,
            number: self.attempt.and_then(|column| row.cell(column).trim_end_matches(".0").parse().ok()),
            unfinished: !finished || row.get(self.submitted) == "-",
            doubt: self.check_shape(row),
            ..Attempt::default()
        })
    }

    /// A row of totals at the foot of the table.
    fn is_summary(&self, row: &Row) -> bool {
        let is_labelled = |row: &Row| {
            row.filled().next().is_some_and(|cell| SUMMARIES.iter().any(|word| cell.eq_ignore_ascii_case(word)))
        };
        is_labelled(row) && {
            let (mut rest, mut next) = (self.rows.clone(), Row::default());
            !rest.read(&mut next) || is_labelled(&next)
        }
    }

    fn check_shape(&mut self, row: &Row) -> Option<AttemptProblem> {
        let separator = self.rows.separator()?;
        let titles = self.table.header.titles.len();
        let is_row = |line: &str| line.matches(separator).count() + 1 >= titles;
        let holds_rows = |cell: &str| {
            cell.contains('\n') && is_row(cell) && cell.lines().skip(1).all(|line| line.contains(separator))
        };
        if row.spans_lines && row.filled().any(holds_rows) {
            self.swallowing.push(row.number);
        }
        if row.cells.len() <= self.last_answer {
            self.short.push(row.number);
        }
        let spills = row.cells.len() > self.width || (titles..row.cells.len()).any(|at| !row.cell(at).is_empty());
        // In a long table the answer comes last, so what spills over can only be more of it.
        if !spills || self.ends_with_answer() {
            return None;
        }
        self.shifted.push(row.number);
        Some(AttemptProblem::ShiftedCells)
    }

    pub fn ends_with_answer(&self) -> bool {
        self.table.header.is_long() && self.last_answer + 1 == self.table.header.titles.len()
    }

    /// Reports how the table was read. `sources` pairs what was looked for with the title of its column.
    pub fn finish<'s>(
        self,
        sources: impl Iterator<Item = (&'s str, &'s str)>,
        into: &mut Submissions,
    ) -> Result<(), Diagnostic> {
        let (name, header) = (&self.table.name, &self.table.header);
        if let Some(row) = self.reordered {
            let message = format!("{name}, row {row}: a second header has the columns in another order");
            return Err(Diagnostic::new(Code::BadRow, message, "save each table as a file of its own, and give both"));
        }
        if self.read == 0 {
            let message = format!("{name} has a header and no rows of answers");
            return Err(Diagnostic::new(Code::WrongFile, message, "download it again once students have answered"));
        }
        let students = header.titles.iter().zip(&header.roles).filter(|(_, role)| role.identifies());
        let students = words::quoted(students.map(|(title, _)| title.as_str()));
        let mut lines = vec![("student", if students.is_empty() { "no column".to_owned() } else { students })];
        lines.extend(sources.map(|(sought, title)| (sought, quote(title))));
        let width = lines.iter().map(|(sought, _)| sought.chars().count()).max().unwrap_or_default();
        let lines =
            lines.iter().map(|(sought, title)| format!("\n  {:width$} <- {title}", printable(&clip(sought, 80))));
        into.mappings.push(format!("Columns of {name}:{}", lines.collect::<String>()));

        let separator = quote(&self.rows.separator().map_or_else(String::new, |c| c.escape_default().to_string()));
        let quoting = format!("put double quotes around any answer that holds {separator}");
        let oddities = [
            (&self.shifted, "more cells than the header, so the answers there await review", quoting.as_str()),
            (
                &self.short,
                "fewer cells than the header",
                "the missing answers count as blank; check that the file is whole",
            ),
            (&self.swallowing, "a quoted cell that seems to hold other rows", "look for a stray `\"` there"),
            (&self.skipped, "totals or a second header, not graded", "if that is a student, change the first cell"),
            (&self.nameless, "no student is named", "each such row is graded by itself, under its row number"),
        ];
        for (rows, what, help) in oddities.into_iter().filter(|(rows, ..)| !rows.is_empty()) {
            into.warn(format!("{name}, {}: {what}", words::rows(rows)), help);
        }
        Ok(())
    }
}

/// Some writers end every row but the header with a separator.
fn usual_width(table: &Table) -> usize {
    let (mut rows, mut row) = (table.body.clone(), Row::default());
    let mut widths: Vec<usize> =
        std::iter::from_fn(|| rows.read(&mut row).then_some(row.cells.len())).take(50).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or_default().max(table.header.titles.len())
}
