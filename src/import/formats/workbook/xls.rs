//! Finds the cells of an xls file whose number format shows leading zeros, which calamine does not report.
//!
//! The file's `Workbook` stream is a sequence of records, as Microsoft's specification MS-XLS describes. Each has a
//! type and a length of two bytes, and then its data.

use super::SheetDetails;
use super::cell_text::{PaddedCell, padded_width};
use crate::support::limits;
use rustc_hash::FxHashMap;
use std::io::{Cursor, Read};

/// Ends the records of the workbook as a whole, or of one sheet.
const END: u16 = 0x000A;
/// Gives the offset of a sheet's records.
const BOUND_SHEET: u16 = 0x0085;
/// Defines a number format.
const FORMAT: u16 = 0x041E;
/// Defines a cell style, which refers to a number format.
const STYLE: u16 = 0x00E0;
/// A cell with a number, in full or compressed.
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027E;
/// Several adjacent cells with compressed numbers.
const SHORT_NUMBERS: u16 = 0x00BD;

/// The details of each sheet, in order. `None` if the file is not an xls file.
pub fn scan(bytes: &[u8]) -> Option<Vec<SheetDetails>> {
    let mut stream = Vec::new();
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    file.open_stream("Workbook").ok()?.take(limits::ANSWERS_FILE_BYTES as u64).read_to_end(&mut stream).ok()?;

    let (mut format_widths, mut style_formats, mut offsets) = (FxHashMap::default(), Vec::new(), Vec::new());
    for (kind, data) in records(&stream) {
        match kind {
            BOUND_SHEET => offsets.push(u32::from_le_bytes(*data.first_chunk()?) as usize),
            STYLE => style_formats.push(word(data, 1)?),
            // The code follows its id, its length and one byte of flags. Each character takes one byte or two.
            FORMAT => {
                let code: String =
                    data.get(5..)?.iter().filter(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect();
                format_widths.insert(word(data, 0)?, padded_width(&code));
            }
            _ => {}
        }
    }
    let width_of_style = |style: u16| *format_widths.get(style_formats.get(usize::from(style))?)?;
    // A sheet's records end where the next sheet's begin, so that none is read twice.
    let mut starts = offsets.clone();
    starts.sort_unstable();
    if starts.windows(2).any(|pair| pair[0] == pair[1]) {
        return None;
    }
    let sheet = |offset: &usize| {
        let end = starts.get(starts.partition_point(|start| start <= offset)).map_or(stream.len(), |&next| next);
        Some(SheetDetails { padded: padded_cells(stream.get(*offset..end)?, width_of_style)?, merges: Vec::new() })
    };
    offsets.iter().map(sheet).collect()
}

fn padded_cells(sheet: &[u8], width_of_style: impl Fn(u16) -> Option<usize>) -> Option<Vec<PaddedCell>> {
    let mut padded = Vec::new();
    for (kind, data) in records(sheet) {
        // After the row and the first column, each compressed cell takes three words, of which the first is its style.
        let cell_count = match kind {
            NUMBER | SHORT_NUMBER => 1,
            SHORT_NUMBERS => data.len().saturating_sub(6) / 6,
            _ => continue,
        };
        let (row, first_column) = (u32::from(word(data, 0)?), u32::from(word(data, 1)?));
        for index in 0..cell_count {
            let width = width_of_style(word(data, 2 + 3 * index)?);
            padded.extend(width.map(|width| PaddedCell { row, column: first_column + index as u32, width }));
        }
    }
    Some(padded)
}

/// The type and the data of each record, up to the next [`END`].
fn records(mut rest: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, data);
        kind = word(rest, 0).filter(|&kind| kind != END)?;
        (data, rest) = rest.get(4..)?.split_at_checked(word(rest, 1)?.into())?;
        Some((kind, data))
    })
}

/// The two-byte number with this index.
fn word(data: &[u8], index: usize) -> Option<u16> {
    data.get(2 * index..)?.first_chunk().map(|bytes| u16::from_le_bytes(*bytes))
}
