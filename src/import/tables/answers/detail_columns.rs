//! Chooses the unrecognised columns of a table that may tell two students with the same name apart.

use crate::import::formats::TableRow;
use crate::import::header::ColumnRole;
use crate::import::identity::Evidence;
use crate::import::interner::{Interned, Interner};
use crate::import::tables::identity_columns::DetailColumn;
use crate::import::tables::table::InputTable;
use crate::import::words::fold;
use rustc_hash::FxHashSet;

/// `unexplained` lists the columns that have no known role or question.
pub fn detail_columns(table: &InputTable, unexplained: &[usize]) -> Vec<DetailColumn> {
    let header = &table.head.header;
    let detail = |column: usize, evidence| DetailColumn {
        column,
        key: if header.keys[column].is_empty() { column.to_string() } else { header.keys[column].clone() },
        evidence,
    };
    // Where the table has ids, names are not relied on.
    if [ColumnRole::Id, ColumnRole::Email, ColumnRole::Username].into_iter().any(|role| header.has(role))
        && header.is_long()
    {
        return Vec::new();
    }
    let details = unexplained.iter().map(|&column| detail(column, Evidence::of_column(&header.titles[column])));
    // An id that a spreadsheet has rounded cannot join two rows, but it can still tell them apart.
    let ids = header.columns(ColumnRole::Id).map(|column| detail(column, Some(Evidence::Strong)));
    details
        .filter(|detail| !header.is_long() || detail.evidence.is_some() && describes_students(table, detail))
        .chain(ids)
        .collect()
}

/// Whether a column of a long table is about the student, and not about the question or the single answer.
fn describes_students(table: &InputTable, detail: &DetailColumn) -> bool {
    // With more rows than this, a column in which no student repeats a value is numbering the rows.
    const FEW_ROWS: usize = 12;
    let header = &table.head.header;
    let student_column = header.roles.iter().position(|role| role.identifies_student());
    let columns =
        [student_column, header.column(ColumnRole::Attempt), header.column(ColumnRole::Question), Some(detail.column)];
    let (mut rows, mut row, mut texts) = (table.head.body.clone(), TableRow::default(), Interner::default());
    let mut cells = Vec::new();
    while rows.read(&mut row) {
        if !header.is_repeated_by(&row) && !row.cell(detail.column).is_empty() {
            cells.push(columns.map(|column| texts.intern(&fold(row.get(column)))));
        }
    }
    let [student, attempt, question, value] = [0, 1, 2, 3];
    let distinct = |wanted: &[usize]| {
        let kept = |row: &[Interned; 4]| [0, 1, 2, 3].map(|index| wanted.contains(&index).then_some(row[index]));
        cells.iter().map(kept).collect::<FxHashSet<_>>().len()
    };
    let follows_question = distinct(&[question, value]) == distinct(&[question]) && distinct(&[value]) > 1;
    let student_values = distinct(&[student, value]);
    if student_values == cells.len() && cells.len() > FEW_ROWS && distinct(&[question]) > 1 {
        return false;
    }
    if detail.evidence == Some(Evidence::Strong) {
        // Only what several students have in common shows that the column groups the questions.
        return !follows_question || distinct(&[student]) == 1;
    }
    let separates_repeats = distinct(&[student, attempt, question, value]) > distinct(&[student, attempt, question]);
    !follows_question && (2 * student_values <= cells.len() || separates_repeats)
}
