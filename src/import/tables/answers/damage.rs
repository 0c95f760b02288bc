//! Notices the rows of a CSV file that were not split into the cells that their writer meant.

use crate::import::formats::TableRow;
use crate::import::ledger::Place;
use crate::import::log::ImportLog;
use crate::import::problem::Problem;
use crate::import::tables::table::InputTable;
use crate::support::text::quote;

/// How many rows are looked at to find the usual number of cells.
const SAMPLE_ROWS: usize = 50;

/// Checks each row, and keeps the numbers of those that deserve a warning.
pub struct DamageDetector {
    separator: char,
    title_count: usize,
    /// How many cells a row usually has.
    usual_width: usize,
    /// The last column that is needed for the answers.
    last_answer_column: usize,
    /// Whether extra cells can only be more of the last answer, as in a long table that ends with `answer`.
    pub rejoins_extra_cells: bool,
    /// The rows that have more cells than the header.
    shifted_rows: Vec<u32>,
    /// The rows that end before the last answer.
    short_rows: Vec<u32>,
    /// The rows with a quoted cell that may hold further rows, and those with one that surely does.
    suspect_rows: Vec<u32>,
    swallowing_rows: Vec<u32>,
}

impl DamageDetector {
    /// `None` for a sheet, whose cells cannot run into each other.
    pub fn new(table: &InputTable, last_answer_column: usize) -> Option<Self> {
        let header = &table.head.header;
        Some(Self {
            separator: table.head.body.separator()?,
            title_count: header.titles.len(),
            usual_width: usual_width(table),
            last_answer_column,
            rejoins_extra_cells: header.is_long() && last_answer_column + 1 == header.titles.len(),
            shifted_rows: Vec::new(),
            short_rows: Vec::new(),
            suspect_rows: Vec::new(),
            swallowing_rows: Vec::new(),
        })
    }

    /// Returns a problem if the row's answers cannot be trusted.
    #[inline]
    pub fn check(&mut self, row: &TableRow) -> Option<Problem> {
        if row.spans_lines && self.has_swallowed_rows(row) {
            self.swallowing_rows.push(row.number);
            return Some(Problem::SwallowedRows);
        }
        if row.spans_lines
            && (row.may_hold_rows(Some(self.separator), self.title_count)
                || row.non_empty_cells().any(|cell| self.may_hold_rows(cell)))
        {
            self.suspect_rows.push(row.number);
        }
        if row.cells.len() <= self.last_answer_column {
            self.short_rows.push(row.number);
        }
        let has_extra_cells = row.cells.len() > self.usual_width
            || (self.title_count..row.cells.len()).any(|column| !row.cell(column).is_empty());
        if !has_extra_cells || self.rejoins_extra_cells {
            return None;
        }
        self.shifted_rows.push(row.number);
        Some(Problem::ShiftedCells)
    }

    /// Whether the row, with its quotation marks ignored, would be several lines that each have as many cells as the header.
    ///
    /// A separator with a space after it is taken as punctuation in an answer, as in `g (g2, g3)`.
    fn has_swallowed_rows(&self, row: &TableRow) -> bool {
        let cells_in =
            |line: &str| line.split(self.separator).skip(1).filter(|cell| !cell.starts_with(' ')).count() + 1;
        // A cell with no line break is rightly quoted, so what it holds does not count.
        let cells = row.cells.iter().map(|cell| if cell.contains('\n') { cell.as_ref() } else { "cell" });
        let text = cells.collect::<Vec<_>>().join(self.separator.encode_utf8(&mut [0; 4]));
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        lines.clone().count() > 1 && lines.all(|line| cells_in(line) == self.title_count)
    }

    /// Whether a cell has enough separators for a row, and one on each line after its first.
    fn may_hold_rows(&self, cell: &str) -> bool {
        let mut later_lines = cell.lines().skip(1).filter(|line| !line.trim().is_empty()).peekable();
        cell.matches(self.separator).count() + 1 >= self.title_count
            && later_lines.peek().is_some()
            && later_lines.all(|line| line.contains(self.separator))
    }

    pub fn warn(&self, table: Place, log: &mut ImportLog) {
        let quoting = format!(
            "put double quotes around any answer that holds {}",
            quote(&self.separator.escape_default().to_string())
        );
        log.warn_of_rows(
            table,
            &self.shifted_rows,
            "more cells than the header, so the answers there await review",
            &quoting,
        );
        log.warn_of_rows(
            table,
            &self.short_rows,
            "fewer cells than the header",
            "the missing answers count as blank; check that the file is whole",
        );
        log.warn_of_stray_quotes(table, &self.suspect_rows);
        let help = "the students in those other rows are not graded: remove the stray `\"`, and grade again";
        log.warn_of_rows(
            table,
            &self.swallowing_rows,
            "a quoted cell that seems to hold other rows, so the row awaits review",
            help,
        );
    }
}

/// The median number of cells in the first rows, and at least the header's number.
///
/// The two can differ, because some programs end every row except the header with a separator.
fn usual_width(table: &InputTable) -> usize {
    let (mut rows, mut row) = (table.head.body.clone(), TableRow::default());
    let mut widths: Vec<usize> =
        std::iter::from_fn(|| rows.read(&mut row).then_some(row.cells.len())).take(SAMPLE_ROWS).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or_default().max(table.head.header.titles.len())
}
