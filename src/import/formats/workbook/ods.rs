//! Scans an ods spreadsheet for what calamine does not report: its size once loaded, merged cells and leading zeros.
//!
//! The format stores repeated rows and cells once with a count, so a tiny file can expand enormously.

use super::SheetDetails;
use super::cell_text::PaddedCell;
use crate::import::formats::archive;
use crate::import::formats::sheet::{CELL_BYTES, MergedCells, TooLarge};
use crate::import::formats::xml::{self, XmlEvent, attribute, count};
use crate::support::limits;

/// The details of each sheet, in order. There are none if the file is not an ods file.
pub fn scan(bytes: &[u8]) -> Result<Vec<SheetDetails>, TooLarge> {
    let Some(content) = archive::part(bytes, "content.xml", limits::ANSWERS_FILE_BYTES) else { return Ok(Vec::new()) };
    let (mut sheets, mut sheet, mut total) = (Vec::new(), SheetScanner::default(), 0u64);
    let is_too_large =
        |total: u64, sheet: &SheetScanner| total.saturating_add(sheet.size()) > limits::ANSWERS_FILE_BYTES as u64;
    // If the XML is malformed, calamine reports it.
    xml::walk(&content, |event| match event {
        _ if is_too_large(total, &sheet) => {}
        XmlEvent::Close("table") => {
            total += sheet.size();
            sheets.push(std::mem::take(&mut sheet).details);
        }
        XmlEvent::Open("table-row", tag) => sheet.start_row(count(tag, "number-rows-repeated")),
        XmlEvent::Open("table-cell" | "covered-table-cell", tag) => {
            sheet.start_cell(count(tag, "number-columns-repeated"), count(tag, "number-rows-spanned"));
            let value_type = attribute(tag, "value-type");
            sheet.is_number = value_type.as_deref() == Some("float");
            if value_type.is_some() {
                sheet.add_content(tag.len() as u64);
            }
        }
        XmlEvent::Open("s", tag) => sheet.add_content(count(tag, "c").into()),
        XmlEvent::Text(text) if !text.trim().is_empty() => {
            sheet.add_content(text.len() as u64);
            if !is_too_large(total, &sheet) {
                sheet.note_padding(text);
            }
        }
        _ => {}
    });
    if is_too_large(total, &sheet) { Err(TooLarge) } else { Ok(sheets) }
}

/// The state of the scan of one sheet. Each array is `[rows, columns]`.
#[derive(Default)]
struct SheetScanner {
    /// The position at which the current cell ends, counting its repeats.
    cell_end: [u64; 2],
    /// How many times the current row and the current cell are repeated.
    repeats: [u64; 2],
    /// Whether the current cell holds a number whose text has not been seen yet.
    is_number: bool,
    /// The size of the rectangle from the top left corner that covers every non-empty cell so far.
    used: [u64; 2],
    /// The bytes of content so far, counting repeats.
    text_bytes: u64,
    details: SheetDetails,
}

impl SheetScanner {
    fn start_row(&mut self, repeats: u32) {
        (self.cell_end, self.repeats) = ([self.cell_end[0] + u64::from(repeats), 0], [repeats.into(), 1]);
    }

    fn start_cell(&mut self, repeats: u32, rows_spanned: u32) {
        (self.cell_end[1], self.repeats[1]) = (self.cell_end[1] + u64::from(repeats), repeats.into());
        if rows_spanned > 1 {
            let [row, column] = self.cell_start();
            self.details.merges.push(MergedCells { rows: row..=row.saturating_add(rows_spanned - 1), column });
        }
    }

    fn cell_start(&self) -> [u32; 2] {
        [0, 1].map(|axis| self.cell_end[axis].saturating_sub(self.repeats[axis]) as u32)
    }

    /// Records that the current cell holds `bytes` more bytes of content.
    fn add_content(&mut self, bytes: u64) {
        self.used = [self.cell_end[0], self.used[1].max(self.cell_end[1])];
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(self.repeats[0] * self.repeats[1]));
    }

    /// The file stores each number as it is shown, so leading zeros can be read from that text.
    fn note_padding(&mut self, shown: &str) {
        let is_padded = shown.len() > 1 && shown.starts_with('0') && shown.bytes().all(|byte| byte.is_ascii_digit());
        if std::mem::take(&mut self.is_number) && is_padded {
            let [top, left] = self.cell_start();
            for row in top..self.cell_end[0] as u32 {
                let cells =
                    (left..self.cell_end[1] as u32).map(|column| PaddedCell { row, column, width: shown.len() });
                self.details.padded.extend(cells);
            }
        }
    }

    /// The estimated memory for the sheet in bytes: its text, and a fixed cost for each cell in the used rectangle.
    fn size(&self) -> u64 {
        self.used[0].saturating_mul(self.used[1]).saturating_mul(CELL_BYTES as u64).saturating_add(self.text_bytes)
    }
}
