//! A grid of text cells: one sheet of a workbook, or one table of a web page.

use crate::support::limits;
use std::ops::RangeInclusive;

/// The estimated memory cost of a cell, not counting its text.
pub const CELL_BYTES: usize = 128;

/// Empty rows are left out.
pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Vec<SheetRow>,
}

/// A row's number, counting from 1, and its used cells as (column index, text).
pub type SheetRow = (u32, Vec<(usize, String)>);

/// Rows and columns count from 0.
pub struct Cell {
    pub row: u32,
    pub column: u32,
    pub text: String,
}

/// Cells of one column that are merged into one.
pub struct MergedCells {
    pub rows: RangeInclusive<u32>,
    pub column: u32,
}

/// How much more memory the cells of a file may take. One shared string or one merged cell can fill any number of
/// cells, so the size of the file is no bound.
pub struct CellBudget(usize);

/// The error when a [`CellBudget`] runs out.
pub struct TooLarge;

impl CellBudget {
    pub fn for_one_file() -> Self {
        Self(limits::ANSWERS_FILE_BYTES)
    }

    pub fn charge(&mut self, text: &str) -> Result<(), TooLarge> {
        self.0 = self.0.checked_sub(CELL_BYTES + text.len()).ok_or(TooLarge)?;
        Ok(())
    }
}

/// Groups cells into rows. The text of a merged cell is repeated in each row that it covers, unless that row is empty.
pub fn into_rows(
    mut cells: Vec<Cell>,
    merges: &[MergedCells],
    budget: &mut CellBudget,
) -> Result<Vec<SheetRow>, TooLarge> {
    let position = |cell: &Cell| (cell.row, cell.column);
    cells.retain(|cell| !cell.text.is_empty());
    cells.sort_by_key(position);
    let mut used_rows: Vec<u32> = cells.iter().map(|cell| cell.row).collect();
    used_rows.dedup();
    let mut copies = Vec::new();
    for MergedCells { rows, column } in merges {
        let Ok(top) = cells.binary_search_by_key(&(*rows.start(), *column), position) else { continue };
        let below = &used_rows[used_rows.partition_point(|row| row <= rows.start())..];
        for &row in below.iter().take_while(|row| rows.contains(row)) {
            budget.charge(&cells[top].text)?;
            copies.push(Cell { row, column: *column, text: cells[top].text.clone() });
        }
    }
    // A covered cell may still hold text that nobody can see. The copies come first, so that they are the ones kept.
    copies.append(&mut cells);
    copies.sort_by_key(position);
    copies.dedup_by_key(|cell| position(cell));
    let row = |cells: &mut [Cell]| {
        let number = cells[0].row.saturating_add(1);
        (number, cells.iter_mut().map(|cell| (cell.column as usize, std::mem::take(&mut cell.text))).collect())
    };
    Ok(copies.chunk_by_mut(|a, b| a.row == b.row).map(row).collect())
}
