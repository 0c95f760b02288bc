//! Estimates how much memory an ods spreadsheet needs, before it is loaded.
//!
//! The format stores repeated rows and cells once with a count, so a tiny file can expand enormously.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::io::{BufReader, Cursor};

/// The expanded size in bytes: the text, plus `per_cell` for each cell in the used rectangle of each sheet.
///
/// Returns 0 if the file is not an ods file.
pub fn expanded_size(bytes: &[u8], per_cell: u64) -> u64 {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return 0 };
    let Ok(content) = archive.by_name("content.xml") else { return 0 };
    let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut total, mut sheet) = (0u64, SheetExtent::default());
    while let Ok(event) = reader.read_event_into(&mut buffer) {
        match &event {
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "table" => total = total.saturating_add(std::mem::take(&mut sheet).size(per_cell)),
                "table-row" => sheet.start_row(repeat_count(tag, "table:number-rows-repeated")),
                "table-cell" | "covered-table-cell" => {
                    sheet.start_cell(repeat_count(tag, "table:number-columns-repeated"));
                    if tag.try_get_attribute("office:value-type").is_ok_and(|kind| kind.is_some()) {
                        sheet.add_content(tag.len() as u64);
                    }
                }
                "s" => sheet.add_content(repeat_count(tag, "text:c")),
                _ => {}
            },
            Event::Text(text) if !text.trim().is_empty() => sheet.add_content(text.len() as u64),
            Event::Eof => break,
            _ => {}
        }
        buffer.clear();
    }
    total.saturating_add(sheet.size(per_cell))
}

/// The repeat count in the attribute `name` of a tag, or 1 if there is none.
fn repeat_count(tag: &BytesStart, name: &str) -> u64 {
    let parsed = tag.try_get_attribute(name).ok().flatten().and_then(|attribute| attribute.value.parse::<u32>().ok());
    parsed.map_or(1, u64::from)
}

/// A running measure of one sheet. Each array is `[rows, columns]`.
#[derive(Default)]
struct SheetExtent {
    /// The position at which the current cell ends, counting its repeats.
    cell_end: [u64; 2],
    /// How many times the current row and the current cell are repeated.
    repeats: [u64; 2],
    /// The size of the rectangle from the top left corner that covers every non-empty cell so far.
    used: [u64; 2],
    /// The bytes of content so far, counting repeats.
    text_bytes: u64,
}

impl SheetExtent {
    fn start_row(&mut self, repeats: u64) {
        (self.cell_end, self.repeats) = ([self.cell_end[0] + repeats, 0], [repeats, 1]);
    }

    fn start_cell(&mut self, repeats: u64) {
        (self.cell_end[1], self.repeats[1]) = (self.cell_end[1] + repeats, repeats);
    }

    /// Records that the current cell holds `bytes` more bytes of content.
    fn add_content(&mut self, bytes: u64) {
        self.used = [self.cell_end[0], self.used[1].max(self.cell_end[1])];
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(self.repeats[0] * self.repeats[1]));
    }

    /// The estimated size of the sheet in bytes.
    fn size(&self, per_cell: u64) -> u64 {
        self.used[0].saturating_mul(self.used[1]).saturating_mul(per_cell).saturating_add(self.text_bytes)
    }
}
