//! Reads an xlsx sheet cell by cell, so that a stray cell in a far corner does not allocate a huge grid.

use super::cell_text::{PaddedCell, cell_text, padded_width};
use super::{WorkbookError, unreadable};
use crate::import::formats::sheet::{Cell, CellBudget};
use calamine::{Data, Style, Xlsx, XlsxError};
use std::io::Cursor;

/// Returns the sheet's cells, and adds to `padded` those whose format shows leading zeros.
pub fn cells(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    padded: &mut Vec<PaddedCell>,
    budget: &mut CellBudget,
) -> Result<Vec<Cell>, WorkbookError> {
    let mut reader = match workbook.worksheet_cells_reader(sheet) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        reader => reader.map_err(unreadable)?,
    };
    let mut cells = Vec::new();
    while let Some(cell) = reader.next_cell_with_formula().map_err(unreadable)? {
        let text = match (Data::from(cell.value), cell.formula) {
            (Data::Empty, None) => continue,
            // A formula that was never calculated has no value, so the formula's text is used.
            (Data::Empty, Some(formula)) => format!("={formula}"),
            (value, _) => cell_text(&value),
        };
        budget.charge(&text)?;
        cells.push(Cell { row: cell.pos.0, column: cell.pos.1, text });
    }
    let width = |style: &Style| padded_width(&style.number_format.as_ref()?.format_code);
    let widths: Vec<Option<usize>> = reader.styles().iter().map(width).collect();
    drop(reader);
    // calamine gives either a cell's formula or its style, so the styles take a second pass.
    if widths.iter().any(Option::is_some) {
        let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
        while let Some((row, column, style)) = reader.next_style_id().map_err(unreadable)? {
            if let Some(&Some(width)) = widths.get(style) {
                budget.charge("")?;
                padded.push(PaddedCell { row, column, width });
            }
        }
    }
    Ok(cells)
}
