//! Reads the sheets of an xlsx, xlsb, xls or ods file as rows of text.

use super::content::wrong_file;
use super::{archive, ods};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::limits;
use crate::support::text::printable;
use calamine::{Data, Ods, Range, Reader, Sheets, Style, Xls, XlsOptions, Xlsb, Xlsx, XlsxError};
use std::io::Cursor;

/// One sheet of a workbook. Empty rows are left out.
pub struct Worksheet {
    pub name: String,
    pub rows: Vec<SheetRow>,
}

/// A row's number, counting from 1, and its used cells as (column index, text).
pub type SheetRow = (u32, Vec<(usize, String)>);
/// A cell's row and column, from 0, and its text.
type Cell = ((u32, u32), String);

/// How many columns a spreadsheet has.
const MAX_COLUMNS: u32 = 16_384;
/// The estimated memory cost of a cell, not counting its text.
const CELL_BYTES: usize = 128;
/// The number of cells in a full xls sheet. This is used as a limit, as a damaged file may claim far more.
const MAX_XLS_CELLS: usize = 65_536 * 256;

/// Reads every non-empty sheet. Fails if the workbook is damaged, encrypted or too large.
pub fn sheets(name: &str, bytes: &[u8]) -> Result<Vec<Worksheet>, Diagnostic> {
    if bytes.starts_with(b"PK") {
        archive::verify(name, bytes)?;
    }
    let too_large = || {
        let message = format!("{name} holds more than {} MiB of cells", limits::ANSWERS_FILE_BYTES >> 20);
        Diagnostic::new(Code::Limit, message, "delete what is not an answer, or save the table as CSV")
    };
    if ods::expanded_size(bytes, CELL_BYTES as u64) > limits::ANSWERS_FILE_BYTES as u64 {
        return Err(too_large());
    }
    read(bytes).transpose().ok_or_else(too_large)?.map_err(|error| {
        let has_stream = |stream: &str| {
            let stream: Vec<u8> = stream.encode_utf16().flat_map(u16::to_le_bytes).collect();
            bytes.windows(stream.len()).any(|window| window == stream)
        };
        let what = if has_stream("WordDocument") {
            "a Word document".to_owned()
        } else if has_stream("EncryptedPackage") {
            "a workbook with a password".to_owned()
        } else {
            format!("a workbook that cannot be read ({})", printable(&error.to_string()))
        };
        wrong_file(name, &what, "save the table as xlsx or CSV, with no password")
    })
}

/// Parses the workbook. `None` if its cells exceed the memory limit.
fn read(bytes: &[u8]) -> Result<Option<Vec<Worksheet>>, calamine::Error> {
    let cursor = || Cursor::new(bytes);
    let mut workbook = if bytes.starts_with(b"PK") {
        let try_other_formats = |error| {
            let other = Ods::new(cursor()).map(Sheets::Ods).ok();
            other.or_else(|| Xlsb::new(cursor()).map(Sheets::Xlsb).ok()).ok_or(error)
        };
        Xlsx::new(cursor()).map(Sheets::Xlsx).or_else(try_other_formats)?
    } else {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_XLS_CELLS;
        Sheets::Xls(Xls::new_with_options(cursor(), options)?)
    };
    let (mut sheets, mut remaining_bytes) = (Vec::new(), Some(limits::ANSWERS_FILE_BYTES));
    for name in workbook.sheet_names() {
        let mut cells = match &mut workbook {
            Sheets::Xlsx(workbook) => xlsx_cells(workbook, &name, &mut remaining_bytes)?,
            workbook => range_cells(&workbook.worksheet_range(&name)?),
        };
        if cells.iter().any(|&((_, column), _)| column >= MAX_COLUMNS) {
            return Err(calamine::Error::Msg("a cell lies past the last column"));
        }
        cells.sort_by_key(|&(place, _)| place);
        let row = |cells: &mut [Cell]| {
            let number = cells[0].0.0.saturating_add(1);
            (number, cells.iter_mut().map(|((_, column), text)| (*column as usize, std::mem::take(text))).collect())
        };
        let rows: Vec<SheetRow> = cells.chunk_by_mut(|a, b| a.0.0 == b.0.0).map(row).collect();
        if !rows.is_empty() {
            sheets.push(Worksheet { name, rows });
        }
    }
    Ok(remaining_bytes.map(|_| sheets))
}

/// Reads an xlsx sheet cell by cell, so that a stray cell in a far corner does not allocate a huge grid.
///
/// The cells' cost is subtracted from `remaining_bytes`, which becomes `None` when the limit is exceeded.
fn xlsx_cells(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    remaining_bytes: &mut Option<usize>,
) -> Result<Vec<Cell>, XlsxError> {
    let mut reader = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        reader => reader?,
    };
    let mut cells = Vec::new();
    while let Some(cell) = reader.next_cell_with_formula()?.filter(|_| remaining_bytes.is_some()) {
        let before = cells.len();
        match (Data::from(cell.value), cell.formula) {
            // A formula that was never calculated has no value, so the formula's text is used.
            (Data::Empty, formula) => cells.extend(formula.map(|formula| (cell.pos, format!("={formula}")))),
            (value, _) => cells.push((cell.pos, cell_text(&value))),
        }
        // The file size does not bound the text, because one shared string can fill any number of cells.
        *remaining_bytes =
            cells[before..].iter().try_fold(remaining_bytes.unwrap_or_default(), |remaining_bytes, (_, text)| {
                remaining_bytes.checked_sub(CELL_BYTES + text.len())
            });
    }
    // A second pass restores the leading zeros that number formats display.
    let widths: Vec<usize> = reader.styles().iter().map(padded_width).collect();
    drop(reader);
    if widths.iter().any(|&width| width > 1) {
        cells.sort_by_key(|&(place, _)| place);
        let mut reader = workbook.worksheet_cells_reader(name)?;
        while let Some((row, column, style)) = reader.next_style_id()? {
            let Ok(at) = cells.binary_search_by_key(&(row, column), |&(place, _)| place) else { continue };
            if cells[at].1.bytes().all(|byte| byte.is_ascii_digit()) {
                cells[at].1 = format!("{:0>1$}", cells[at].1, widths[style]);
            }
        }
    }
    Ok(cells)
}

/// The width to which a style pads numbers with zeros, or 0. The format `0000` shows 429 as `0429`.
fn padded_width(style: &Style) -> usize {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
    if code.bytes().all(|byte| byte == b'0') { code.len().min(32) } else { 0 }
}

/// The used cells of a sheet that was loaded whole.
fn range_cells(range: &Range<Data>) -> Vec<Cell> {
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .map(|(row, column, value)| ((top + row as u32, left + column as u32), cell_text(value)))
        .collect()
}

/// Formats a cell's value as text. Dates become `2026-03-02 18:30:00`.
fn cell_text(value: &Data) -> String {
    match value {
        // A dyadic fraction is printed exactly, because the default format would round away its last digits.
        Data::Float(number) if number.abs() < 1e3 && (number * 2f64.powi(32)).fract() == 0.0 => {
            format!("{number:.32}").trim_end_matches('0').trim_end_matches('.').to_owned()
        }
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as i64;
            format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        Data::DateTimeIso(time) => time.trim_end_matches("T00:00:00").to_owned(),
        Data::DurationIso(time) => time.replace(['H', 'M'], ":").replace(['P', 'T', 'S'], ""),
        other => other.to_string(),
    }
}
