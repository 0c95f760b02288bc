//! Turns the value of a spreadsheet's cell into the text that was typed or shown.

use crate::import::formats::sheet::Cell;
use calamine::Data;

/// The most digits to which a number is padded.
const MAX_PADDED_WIDTH: usize = 32;

/// A cell whose number format adds leading zeros, as `0000` shows the id 429 as `0429`.
pub struct PaddedCell {
    pub row: u32,
    pub column: u32,
    pub width: usize,
}

/// The width to which a number format such as `0000` pads. `None` for a format that does not pad.
pub fn padded_width(format_code: &str) -> Option<usize> {
    // A code may start with a locale, leave room for a bracket, and go on to negative numbers: `[$-409]0000_);(0000)`.
    let for_positives = format_code.split([';', '_']).next()?;
    let digits = for_positives.rsplit(']').next()?;
    (digits.len() > 1 && digits.bytes().all(|byte| byte == b'0')).then_some(digits.len())
}

pub fn restore_leading_zeros(cells: &mut [Cell], padded: &[PaddedCell]) {
    cells.sort_by_key(|cell| (cell.row, cell.column));
    for PaddedCell { row, column, width } in padded {
        let Ok(index) = cells.binary_search_by_key(&(*row, *column), |cell| (cell.row, cell.column)) else { continue };
        let text = &mut cells[index].text;
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            *text = format!("{text:0>0$}", MAX_PADDED_WIDTH.min(*width));
        }
    }
}

/// Formats a cell's value as text. Dates become `2026-03-02 18:30:00`.
pub fn cell_text(value: &Data) -> String {
    match value {
        // A small multiple of 1/2^32 is printed exactly, which takes up to 32 places. The default format would round it.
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
