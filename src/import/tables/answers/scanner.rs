//! Iterates over the students' rows in a table of answers, and enters every other row in the ledger.

use super::damage::DamageDetector;
use super::detail_columns::detail_columns;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::formats::{SEPARATORS, TableRow};
use crate::import::header::ColumnRole;
use crate::import::identity::Identity;
use crate::import::interner::{Interned, Interner};
use crate::import::ledger::{InputKind, Place};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::sites::{AnswerCell, CellAnswer};
use crate::import::submissions::{Attempt, Progress, Submissions};
use crate::import::tables::find_header::is_complete;
use crate::import::tables::identity_columns::IdentityColumns;
use crate::import::tables::rows::RowReader;
use crate::import::tables::table::InputTable;
use crate::import::titles::{read_header, role_of, titles_in};
use crate::import::words::{self, alphanumeric_key, is_listed};
use crate::support::text::{clip, printable, quote};
use std::collections::BTreeMap;

/// The statuses of an unfinished attempt in any table, as [`words::alphanumeric_key`] normalises them.
const UNFINISHED_STATUSES: &str = "inprogress neversubmitted notsubmitted notyetsubmitted overdue abandoned unfinished incomplete draft started encours";
/// The statuses of a student who made no attempt. Moodle writes `-`.
const NOT_STARTED_STATUSES: [&str; 5] = ["-", "absent", "not started", "not attempted", "no submission"];
/// Labels that begin a row of totals or averages.
const SUMMARY_LABELS: [&str; 14] = [
    "total",
    "totals",
    "sum",
    "average",
    "mean",
    "overall average",
    "moyenne",
    "moyenne globale",
    "gesamtdurchschnitt",
    "promedio general",
    "media generale",
    "algemeen gemiddelde",
    "média geral",
    "média global",
];

/// Reads the student and the attempt details from each row. The caller reads the answers and the time, and enters the
/// row in the ledger.
pub struct AttemptScanner<'a> {
    pub table: &'a InputTable<'a>,
    pub matcher: &'a QuestionMatcher<'a>,
    rows: RowReader<'a>,
    /// The table's place in the ledger.
    pub place: Place,
    identities: IdentityColumns,
    attempt_column: Option<usize>,
    status_column: Option<usize>,
    submitted_column: Option<usize>,
    pub damage: Option<DamageDetector>,
    /// The greatest label so far. A greater one is a text that no earlier row had.
    newest_label: Interned,
    /// How many students' rows have been read.
    rows_read: usize,
    /// The numbers of the rows that were skipped, by reason.
    skipped_rows: BTreeMap<&'static str, Vec<u32>>,
    /// The numbers of the rows that name no student.
    nameless_rows: Vec<u32>,
    /// The number of a row that is a header with other columns. Reading stops there.
    second_header_row: Option<u32>,
}

impl<'a> AttemptScanner<'a> {
    /// Starts at the first row below the header. `used` lists the columns that hold questions and answers.
    ///
    /// Fails if no column identifies the student and some unrecognised column might do so.
    pub fn new(
        table: &'a InputTable<'a>,
        used: &[usize],
        matcher: &'a QuestionMatcher,
        submissions: &mut Submissions,
    ) -> Result<Self, Diagnostic> {
        let header = &table.head.header;
        let is_unexplained = |column: &usize| header.named_questions[*column].is_none() && !used.contains(column);
        let unexplained: Vec<usize> = header.columns(ColumnRole::Unknown).filter(is_unexplained).collect();
        if !header.identifies_student() && unexplained.iter().any(|&column| !header.titles[column].is_empty()) {
            let help = format!("its headers are {}; name one with `--student-column`", header.quoted_titles());
            return Err(Diagnostic::new(Code::Columns, format!("{} has no column for the student", table.name), help));
        }
        // With `--student-column`, the teacher has said that this column is enough to tell students apart.
        let details =
            if matcher.options.student_column.is_some() { Vec::new() } else { detail_columns(table, &unexplained) };
        Ok(Self {
            table,
            matcher,
            rows: table.head.body.clone(),
            place: table.register(InputKind::Answers, &mut submissions.log),
            identities: IdentityColumns::new(header, details),
            attempt_column: header.column(ColumnRole::Attempt),
            status_column: header.column(ColumnRole::Status),
            submitted_column: header.column(ColumnRole::Submitted),
            damage: DamageDetector::new(table, used.iter().copied().max().unwrap_or_default()),
            newest_label: Interned::EMPTY,
            rows_read: 0,
            skipped_rows: BTreeMap::new(),
            nameless_rows: Vec::new(),
            second_header_row: None,
        })
    }

    /// Fills `row` with the next student's row, and returns its attempt without the time. `None` when reading ends.
    pub fn next(&mut self, row: &mut TableRow<'a>, names: &mut Interner) -> Option<Attempt> {
        while self.rows.read(row) {
            if let Some(reason) = self.reason_to_skip(row) {
                self.skipped_rows.entry(reason).or_default().push(row.number);
                continue;
            }
            let identity = self.identities.read(row, names);
            if self.is_second_header(row, &identity, names) {
                self.second_header_row = Some(row.number);
                return None;
            }
            self.rows_read += 1;
            if identity.label().is_empty() {
                self.nameless_rows.push(row.number);
            }
            return Some(Attempt {
                identity,
                place: Place { row: row.number, ..self.place },
                number: self.attempt_column.and_then(|column| row.cell(column).trim_end_matches(".0").parse().ok()),
                progress: self.progress(row),
                problem: self.damage.as_mut().and_then(|damage| damage.check(row)),
                ..Attempt::default()
            });
        }
        None
    }

    /// What the student answered, given the `text` of a cell in `row`, or of a part of one.
    #[inline]
    pub fn answer_in<'r>(&self, row: &'r TableRow, text: &'r str, is_part: bool) -> CellAnswer<'r>
    where
        'a: 'r,
    {
        let head = &self.table.head;
        (head.site.read_answer)(AnswerCell {
            text,
            is_part,
            header: &head.header,
            row,
            is_web_page: self.table.is_web_page,
        })
    }

    fn reason_to_skip(&self, row: &TableRow) -> Option<&'static str> {
        let head = &self.table.head;
        if head.header.is_repeated_by(row) {
            Some("it repeats the header")
        } else if self.is_summary(row) {
            Some("it holds totals")
        } else if self.is_title_of_next_table(row) {
            Some("it is above a header")
        } else {
            (head.site.skip_row)(&head.header, row)
        }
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

    /// Whether `row` has one cell, and the header is repeated below it.
    fn is_title_of_next_table(&self, row: &TableRow) -> bool {
        row.non_empty_cells().nth(1).is_none() && {
            let (mut rest, mut next) = (self.rows.clone(), TableRow::default());
            rest.read(&mut next) && self.table.head.header.is_repeated_by(&next)
        }
    }

    /// Whether `row` is the header of another table that was pasted below this one.
    fn is_second_header(&mut self, row: &TableRow, identity: &Identity, names: &Interner) -> bool {
        // Reading a row as a header is slow. So it is tried only if the first cell is a title of this table, or if the
        // student's name is new and is a title of any kind.
        let (label, first_cell) = (identity.label(), row.non_empty_cells().next().unwrap_or_default());
        let is_new_label = label > self.newest_label;
        self.newest_label = self.newest_label.max(label);
        let is_title = |text: &str| role_of(text) != ColumnRole::Unknown || self.matcher.by_name(text).is_some();
        let may_be_header = self.table.head.header.titles.iter().any(|title| title.eq_ignore_ascii_case(first_cell))
            || is_new_label
                && !names[label].contains(|c: char| c.is_ascii_digit() || c == '@')
                && (is_title(&names[label]) || is_title(first_cell));
        // A table with another separator has its whole header in one cell.
        let is_one_cell = row.cells.len() == 1 && first_cell.contains(SEPARATORS.map(char::from));
        (may_be_header || is_one_cell) && {
            let titles = if is_one_cell {
                first_cell
                    .split(SEPARATORS.map(char::from))
                    .map(|title| title.trim_matches([' ', '"']).to_owned())
                    .collect()
            } else {
                titles_in(row)
            };
            let (header, _) = read_header(titles, Some(self.matcher));
            is_complete(&header)
                && header.has_answers()
                && 2 * header.known_column_count() >= row.non_empty_cells().count()
        }
    }

    fn progress(&self, row: &TableRow) -> Progress {
        let (head, status) = (&self.table.head, row.get(self.status_column));
        if let Some(progress) = (head.site.progress)(&head.header, row) {
            progress
        } else if NOT_STARTED_STATUSES.iter().any(|known| status.eq_ignore_ascii_case(known)) {
            Progress::NotStarted
        } else if row.get(self.submitted_column) == "-"
            || !status.is_empty() && is_listed(&alphanumeric_key(status), UNFINISHED_STATUSES)
        {
            Progress::Unfinished
        } else {
            Progress::Finished
        }
    }

    /// Adds a note on which columns were used, and warnings about the odd rows.
    ///
    /// `column_titles` pairs each thing that was looked for, such as a question id, with the title of its column. Fails
    /// if the table had no rows of answers, or a second header with other columns.
    pub fn finish<'s>(
        self,
        column_titles: impl Iterator<Item = (&'s str, &'s str)>,
        submissions: &mut Submissions,
    ) -> Result<(), Diagnostic> {
        let (name, header, log) = (&self.table.name, &self.table.head.header, &mut submissions.log);
        if let Some(row) = self.second_header_row {
            let message = format!("{name}, row {row}: a second header has other columns, or has them in another order");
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
        log.note(format!("Columns of {name}:{}", lines.collect::<String>()));

        if let Some(damage) = &self.damage {
            damage.warn(self.place, log);
        }
        for (reason, rows) in &self.skipped_rows {
            log.skip_rows(
                self.place,
                rows,
                reason,
                "if that is a student's attempt, change the cell that says otherwise",
            );
        }
        log.warn_of_rows(
            self.place,
            &self.nameless_rows,
            "no student is named",
            "each such row is graded by itself, under its row number",
        );
        Ok(())
    }
}
