//! Reads the sheets of an xlsx, xlsb, xls or ods file as rows of text.

mod cell_text;
mod ods;
mod xls;
mod xlsx;

use super::archive;
use super::content::wrong_file;
use super::sheet::{self, Cell, CellBudget, MergedCells, TooLarge, Worksheet};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::support::text::printable;
use calamine::{Data, Dimensions, Ods, Range, Reader, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsb, Xlsx};
use cell_text::{PaddedCell, cell_text};
use std::io::Cursor;

/// The most columns that a spreadsheet can have.
const MAX_COLUMNS: u32 = 16_384;
/// The number of cells in a full xls sheet. This is used as a limit, as a damaged file may claim far more.
const MAX_XLS_CELLS: usize = 65_536 * 256;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

enum WorkbookError {
    TooLarge,
    Unreadable(calamine::Error),
}

impl From<TooLarge> for WorkbookError {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

fn unreadable(error: impl Into<calamine::Error>) -> WorkbookError {
    WorkbookError::Unreadable(error.into())
}

/// What calamine does not report about a sheet, and so is read from the file separately.
#[derive(Default)]
struct SheetDetails {
    padded: Vec<PaddedCell>,
    merges: Vec<MergedCells>,
}

/// Reads every sheet of the file called `file_name`. Fails if the workbook is damaged, encrypted or too large.
pub fn sheets(file_name: &str, bytes: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    if is_zip(bytes) {
        archive::verify(file_name, bytes)?;
    }
    let has_stream =
        |stream: &str| cfb::CompoundFile::open(Cursor::new(bytes)).is_ok_and(|file| file.is_stream(stream));
    let what = match read_sheets(bytes) {
        Ok(sheets) => return Ok(sheets),
        Err(WorkbookError::TooLarge) => return Err(too_large(file_name)),
        Err(_) if has_stream("WordDocument") => "an old Word document".to_owned(),
        Err(WorkbookError::Unreadable(error)) => {
            if has_stream("EncryptedPackage") || matches!(error, calamine::Error::Xls(XlsError::Password)) {
                "a workbook with a password".to_owned()
            } else {
                format!("a workbook that cannot be read ({})", printable(&error.to_string()))
            }
        }
    };
    Err(wrong_file(file_name, &what, "save the table as xlsx or CSV, with no password"))
}

/// The error for a file whose cells would take too much memory.
pub fn too_large(file_name: &str) -> Diagnostic {
    let message = format!("{file_name} holds more than {} MiB of cells", limits::ANSWERS_FILE_BYTES >> 20);
    Diagnostic::new(Code::Limit, message, "delete what is not an answer, or save the table as CSV")
}

/// Every format but xls is a zip archive.
fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

fn read_sheets(bytes: &[u8]) -> Result<Vec<Worksheet>, WorkbookError> {
    // An ods file is measured before calamine loads it.
    let details = if is_zip(bytes) { ods::scan(bytes)? } else { xls::scan(bytes).unwrap_or_default() };
    let (mut workbook, mut details) = (open(bytes)?, details.into_iter());
    let (mut sheets, mut budget) = (Vec::new(), CellBudget::for_one_file());
    for calamine::Sheet { name, visible, .. } in workbook.sheets_metadata().to_vec() {
        let SheetDetails { mut padded, mut merges } = details.next().unwrap_or_default();
        let mut cells = match &mut workbook {
            Sheets::Xlsx(workbook) => xlsx::cells(workbook, &name, &mut padded, &mut budget)?,
            workbook => range_cells(&workbook.worksheet_range(&name).map_err(unreadable)?),
        };
        if cells.iter().any(|cell| cell.column >= MAX_COLUMNS) {
            return Err(unreadable("a cell lies past the last column"));
        }
        cell_text::restore_leading_zeros(&mut cells, &padded);
        let regions = merged_regions(&mut workbook, &name).into_iter();
        merges.extend(regions.map(|Dimensions { start, end }| MergedCells { rows: start.0..=end.0, column: start.1 }));
        let rows = sheet::into_rows(cells, &merges, &mut budget)?;
        sheets.push(Worksheet { name, is_hidden: visible != SheetVisible::Visible, rows });
    }
    Ok(sheets)
}

fn open(bytes: &[u8]) -> Result<Workbook<'_>, WorkbookError> {
    let cursor = || Cursor::new(bytes);
    if !is_zip(bytes) {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_XLS_CELLS;
        return Xls::new_with_options(cursor(), options).map(Sheets::Xls).map_err(unreadable);
    }
    // If no format fits, the error from xlsx is reported, as that is the likeliest.
    Xlsx::new(cursor()).map(Sheets::Xlsx).or_else(|error| {
        let other = Ods::new(cursor()).map(Sheets::Ods).ok();
        other.or_else(|| Xlsb::new(cursor()).map(Sheets::Xlsb).ok()).ok_or(unreadable(error))
    })
}

/// The merged rectangles that calamine reports. A chart sheet has none.
fn merged_regions(workbook: &mut Workbook, sheet: &str) -> Vec<Dimensions> {
    match workbook {
        Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(sheet).unwrap_or_default(),
        Sheets::Xlsb(workbook) => workbook.merge_cells_by_sheet_name(sheet).unwrap_or_default(),
        Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(sheet).unwrap_or_default(),
        Sheets::Ods(_) => Vec::new(),
    }
}

/// The used cells of a sheet that was loaded whole.
fn range_cells(range: &Range<Data>) -> Vec<Cell> {
    let (top, left) = range.start().unwrap_or_default();
    let cell = |(row, column, value): (usize, usize, &Data)| Cell {
        row: top + row as u32,
        column: left + column as u32,
        text: cell_text(value),
    };
    range.used_cells().map(cell).collect()
}
