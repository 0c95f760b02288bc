//! The sheets of an xlsx, xls or ods file, as text.

use super::archive;
use super::sniff::wrong_file;
use crate::base::{Diagnostic, text::printable};
use calamine::{Data, Ods, Range, Reader, Sheets, Xls, Xlsb, Xlsx};
use std::io::Cursor;

pub struct Sheet {
    pub name: String,
    /// Each row that holds anything, with its number.
    pub rows: Vec<(u32, Vec<String>)>,
}

pub fn sheets(name: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Diagnostic> {
    if bytes.starts_with(b"PK") {
        archive::verify(name, bytes)?;
    }
    read(bytes).map_err(|error| {
        let holds = |stream: &str| {
            let stream: Vec<u8> = stream.encode_utf16().flat_map(u16::to_le_bytes).collect();
            bytes.windows(stream.len()).any(|window| window == stream)
        };
        let what = if holds("WordDocument") {
            "a Word document".to_owned()
        } else if holds("EncryptedPackage") {
            "a workbook with a password".to_owned()
        } else {
            format!("a workbook that cannot be read ({})", printable(&error.to_string()))
        };
        wrong_file(name, &what, "save the table as xlsx or CSV, with no password")
    })
}

fn read(bytes: &[u8]) -> Result<Vec<Sheet>, calamine::Error> {
    let cursor = || Cursor::new(bytes);
    let mut workbook = if bytes.starts_with(b"PK") {
        let others = |error| {
            let other = Ods::new(cursor()).map(Sheets::Ods).ok();
            other.or_else(|| Xlsb::new(cursor()).map(Sheets::Xlsb).ok()).ok_or(error)
        };
        Xlsx::new(cursor()).map(Sheets::Xlsx).or_else(others)?
    } else {
        Sheets::Xls(Xls::new(cursor())?)
    };
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let values = workbook.worksheet_range(&name)?;
        let formulas = workbook.worksheet_formula(&name).unwrap_or_default();
        let rows = rows(&values, &formulas);
        if !rows.is_empty() {
            sheets.push(Sheet { name, rows });
        }
    }
    Ok(sheets)
}

fn rows(values: &Range<Data>, formulas: &Range<String>) -> Vec<(u32, Vec<String>)> {
    let mut rows = std::collections::BTreeMap::<u32, Vec<String>>::new();
    let mut put = |(row, column): (u32, u32), text: String| {
        let cells = rows.entry(row + 1).or_default();
        cells.resize(cells.len().max(column as usize + 1), String::new());
        cells[column as usize] = text;
    };
    let place = |start: Option<(u32, u32)>, row: usize, column: usize| {
        let (top, left) = start.unwrap_or_default();
        (top + row as u32, left + column as u32)
    };
    // A formula that was never calculated has no value, yet somebody typed it.
    for (row, column, formula) in formulas.used_cells() {
        put(place(formulas.start(), row, column), format!("={formula}"));
    }
    for (row, column, value) in values.used_cells() {
        put(place(values.start(), row, column), text(value));
    }
    rows.into_iter().collect()
}

fn text(value: &Data) -> String {
    match value {
        // Every digit of a dyadic fraction counts, and the shortest form would round some away.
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
