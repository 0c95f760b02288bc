//! The size of an ods file once its repeated rows and cells are written out, which its reader would do.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use std::io::{BufReader, Cursor};

/// In bytes, with `per_cell` for each cell of the rectangles that hold anything. 0 for any other file.
pub fn expanded_size(bytes: &[u8], per_cell: u64) -> u64 {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) else { return 0 };
    let Ok(content) = archive.by_name("content.xml") else { return 0 };
    let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut total, mut sheet) = (0u64, Extent::default());
    while let Ok(event) = reader.read_event_into(&mut buffer) {
        match &event {
            Event::Start(tag) | Event::Empty(tag) => match tag.local_name().as_ref() {
                "table" => total = total.saturating_add(std::mem::take(&mut sheet).size(per_cell)),
                "table-row" => sheet.row(number(tag, "table:number-rows-repeated")),
                "table-cell" | "covered-table-cell" => {
                    sheet.cell(number(tag, "table:number-columns-repeated"));
                    if tag.try_get_attribute("office:value-type").is_ok_and(|kind| kind.is_some()) {
                        sheet.fill(tag.len() as u64);
                    }
                }
                "s" => sheet.fill(number(tag, "text:c")),
                _ => {}
            },
            Event::Text(text) if !text.trim().is_empty() => sheet.fill(text.len() as u64),
            Event::Eof => break,
            _ => {}
        }
        buffer.clear();
    }
    total.saturating_add(sheet.size(per_cell))
}

fn number(tag: &BytesStart, name: &str) -> u64 {
    let parsed = tag.try_get_attribute(name).ok().flatten().and_then(|attribute| attribute.value.parse::<u32>().ok());
    parsed.map_or(1, u64::from)
}

/// Each pair is of rows and of columns.
#[derive(Default)]
struct Extent {
    /// Where the current cell ends.
    at: [u64; 2],
    repeats: [u64; 2],
    used: [u64; 2],
    text: u64,
}

impl Extent {
    fn row(&mut self, repeats: u64) {
        (self.at, self.repeats) = ([self.at[0] + repeats, 0], [repeats, 1]);
    }

    fn cell(&mut self, repeats: u64) {
        (self.at[1], self.repeats[1]) = (self.at[1] + repeats, repeats);
    }

    fn fill(&mut self, bytes: u64) {
        self.used = [self.at[0], self.used[1].max(self.at[1])];
        self.text = self.text.saturating_add(bytes.saturating_mul(self.repeats[0] * self.repeats[1]));
    }

    fn size(&self, per_cell: u64) -> u64 {
        self.used[0].saturating_mul(self.used[1]).saturating_mul(per_cell).saturating_add(self.text)
    }
}
