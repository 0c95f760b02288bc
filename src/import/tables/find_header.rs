//! Finds the header of a table. Titles and notes may stand above it, and it may take several rows.

use super::rows::RowReader;
use crate::import::formats::TableRow;
use crate::import::header::{ColumnRole, Header};
use crate::import::question_matcher::QuestionMatcher;
use crate::import::sites::Site;
use crate::import::titles::{read_header, role_of, titles_in};

/// How many rows are searched for the header.
const HEADER_SEARCH_ROWS: usize = 50;

/// The top of a table, down to its first row of data.
pub struct TableHead<'a> {
    pub header: Header,
    pub site: &'static Site,
    /// The numbers of the rows that make up the header.
    pub header_rows: Vec<u32>,
    /// Whether a stray quotation mark may have made the header swallow the rows below it.
    pub may_hold_rows: bool,
    /// The number of each row above the header, and whether it has enough cells to be a student's.
    pub rows_above: Vec<(u32, bool)>,
    /// A reader positioned just below the header. Clone it to read the rows.
    pub body: RowReader<'a>,
}

/// `readers` has a reader for each possible separator. `None` if there are no rows.
pub fn find_header<'a>(readers: &[RowReader<'a>], matcher: Option<&QuestionMatcher>) -> Option<TableHead<'a>> {
    let (reader, best_row, best) = best_row(readers, matcher)?;
    // When two downloads are joined, the second header may be the better one, but the table starts at the first.
    let starts_table = |header: &Header| {
        is_complete(header) && header.has_answers() == best.has_answers() && header.is_long() == best.is_long()
    };
    let (mut body, mut row, mut rows_above) = (reader.clone(), TableRow::default(), Vec::new());
    let (header, site) = loop {
        body.read(&mut row).then_some(())?;
        let (header, site) = read_header(titles_in(&row), matcher);
        if row.number == best_row
            || starts_table(&header) && 2 * header.known_column_count() >= best.known_column_count()
        {
            break (header, site);
        }
        // A line such as `Course:,Games` is a note.
        let cells: Vec<&str> = row.non_empty_cells().collect();
        rows_above.push((row.number, cells.len() >= best.titles.len().min(2) && !cells[0].ends_with([':', '='])));
    };
    let may_hold_rows = row.may_hold_rows(body.separator(), header.titles.len());
    let mut head = TableHead { may_hold_rows, header, site, header_rows: vec![row.number], rows_above, body };
    while head.take_extra_header_row(matcher) {}
    Some(head)
}

/// Whether the header names a student and at least one other column that we know.
pub fn is_complete(header: &Header) -> bool {
    header.known_column_count() > 1 && header.identifies_student()
}

/// The reader, the row number and the header that give the most recognised columns. A complete header is preferred.
fn best_row<'r, 'a>(
    readers: &'r [RowReader<'a>],
    matcher: Option<&QuestionMatcher>,
) -> Option<(&'r RowReader<'a>, u32, Header)> {
    let (mut best, mut best_score, mut row) = (None, None, TableRow::default());
    for reader in readers {
        let mut rows = reader.clone();
        for _ in 0..HEADER_SEARCH_ROWS {
            if !rows.read(&mut row) {
                break;
            }
            let (header, _) = read_header(titles_in(&row), matcher);
            let score = Some((is_complete(&header), header.known_column_count(), row.non_empty_cells().count() > 1));
            if score > best_score {
                (best, best_score) = (Some((reader, row.number, header)), score);
            }
        }
    }
    best
}

impl TableHead<'_> {
    /// If the next row is more of the header, joins it to the header and returns `true`.
    fn take_extra_header_row(&mut self, matcher: Option<&QuestionMatcher>) -> bool {
        let (mut rest, mut row) = (self.body.clone(), TableRow::default());
        if self.header_rows.len() >= HEADER_SEARCH_ROWS || !rest.read(&mut row) {
            return false;
        }
        // The last of Qualtrics's three header rows is JSON, and tells us nothing.
        if !row.cell(0).starts_with("{\"ImportId\"") {
            let (lower, _) = read_header(titles_in(&row), matcher);
            if !self.is_continued_by(&lower) {
                return false;
            }
            (self.header, self.site) = read_header(self.titles_joined_with(&lower), matcher);
        }
        self.header_rows.push(row.number);
        self.body = rest;
        true
    }

    /// Whether the next row, read as the header `lower`, has titles and no student in it.
    fn is_continued_by(&self, lower: &Header) -> bool {
        let mut student_columns =
            (0..self.header.roles.len()).filter(|&column| self.header.roles[column].identifies_student());
        let is_title = |title: &String| title.is_empty() || role_of(title).identifies_student();
        let has_no_student = student_columns.all(|column| lower.titles.get(column).is_none_or(is_title));
        let filled = lower.titles.iter().filter(|title| !title.is_empty()).count();
        let is_mostly_titles = lower.known_column_count() > 1 && 2 * lower.known_column_count() >= filled;
        has_no_student && is_mostly_titles && !self.header.is_long()
    }

    /// For each column, the more telling of its two titles.
    fn titles_joined_with(&self, lower: &Header) -> Vec<String> {
        let upper = &self.header;
        let weight = |header: &Header, column: usize| match header.roles.get(column) {
            None => 0,
            Some(_) if header.titles[column].is_empty() => 0,
            Some(role) if role.identifies_student() || header.named_questions[column].is_some() => 3,
            Some(ColumnRole::Unknown) => 1,
            Some(_) => 2,
        };
        let title = |column| {
            if weight(lower, column) > weight(upper, column) { lower } else { upper }.titles.get(column).cloned()
        };
        (0..upper.titles.len().max(lower.titles.len())).map(|column| title(column).unwrap_or_default()).collect()
    }
}
