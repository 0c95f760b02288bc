//! Splits CSV text into rows.
//!
//! The `csv` crate lets a stray quote swallow every row below it, and misses a quote that follows a space.
//! Here a quote opens a cell only if another one closes that cell properly.

use super::row::TableRow;
use std::borrow::Cow;

/// The cell separators that a text table may use.
pub const SEPARATORS: [u8; 4] = *b",;\t|";
/// The most columns in Excel and LibreOffice.
const WIDEST_SPREADSHEET: usize = 16_384;

/// A reader of CSV text with a given separator. A clone reads on independently from the same position.
#[derive(Clone)]
pub struct DelimitedReader<'a> {
    /// The text that has not been read yet.
    rest: &'a str,
    pub separator: u8,
    rows_read: u32,
}

impl<'a> DelimitedReader<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        Self { rest: text, separator, rows_read: 0 }
    }

    /// Appends the cells of the next row to `row`. Returns `false` at the end of the text.
    pub fn read(&mut self, row: &mut TableRow<'a>) -> bool {
        if self.rest.is_empty() {
            return false;
        }
        self.rows_read += 1;
        row.number = self.rows_read;
        let mut empty_cells = 0;
        loop {
            let (cell, length) = self.quoted_cell(row).unwrap_or_else(|| self.unquoted_cell());
            // Empty cells at the end of a very wide row are left out, since a row may always be short.
            if cell.is_empty() && row.cells.len() >= WIDEST_SPREADSHEET {
                empty_cells += 1;
            } else {
                row.cells.extend(std::iter::repeat_n(Cow::from(""), std::mem::take(&mut empty_cells)));
                row.cells.push(cell);
            }
            let (delimiter_length, row_continues) = match self.rest.as_bytes()[length..] {
                [] => (0, false),
                [b'\r', b'\n', ..] => (2, false),
                [byte, ..] => (1, byte == self.separator),
            };
            self.rest = &self.rest[length + delimiter_length..];
            if !row_continues {
                return true;
            }
        }
    }

    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.separator || byte == b'\n' || byte == b'\r'
    }

    /// The next cell, read as unquoted text, and its length in bytes.
    fn unquoted_cell(&self) -> (Cow<'a, str>, usize) {
        let length = self.rest.bytes().position(|byte| self.ends_cell(byte)).unwrap_or(self.rest.len());
        (self.rest[..length].into(), length)
    }

    /// The next cell with its quoting removed, and how many bytes of input it takes. `None` if it is not properly
    /// quoted.
    ///
    /// Sets `row.spans_lines` if the cell contains a line break.
    fn quoted_cell(&self, row: &mut TableRow) -> Option<(Cow<'a, str>, usize)> {
        let bytes = self.rest.as_bytes();
        let after_spaces = |from: usize| from + bytes[from..].iter().take_while(|&&byte| byte == b' ').count();
        let start = after_spaces(0) + 1;
        if bytes.get(start - 1) != Some(&b'"') {
            return None;
        }
        let (mut end, mut has_escapes, mut has_line_breaks) = (start, false, false);
        loop {
            match *bytes.get(end)? {
                b'"' if bytes.get(end + 1) == Some(&b'"') => (end, has_escapes) = (end + 1, true),
                b'"' => break,
                b'\n' | b'\r' => has_line_breaks = true,
                _ => {}
            }
            end += 1;
        }
        let length = after_spaces(end + 1);
        if bytes.get(length).is_some_and(|&byte| !self.ends_cell(byte)) {
            return None;
        }
        let mut cell = Cow::from(&self.rest[start..end]);
        if has_escapes {
            cell = cell.replace("\"\"", "\"").into();
        }
        if has_line_breaks {
            row.spans_lines = true;
            cell = cell.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        Some((cell, length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn split(text: &str) -> Vec<Vec<String>> {
        let mut reader = DelimitedReader::new(text, b',');
        let next = || {
            let mut row = TableRow::default();
            reader.read(&mut row).then(|| row.cells.into_iter().map(String::from).collect())
        };
        std::iter::from_fn(next).collect()
    }

    #[test]
    fn a_stray_quote_stays_in_its_cell() {
        assert_eq!(split("a,\"1\nb, \"9, 12\"\rc,"), [["a", "\"1"], ["b", "9, 12"], ["c", ""]]);
    }

    #[test]
    fn a_very_wide_row_keeps_each_cell_in_its_column() {
        let rows = split(&format!("a{0}b{0}\nc", ",".repeat(20_000)));
        assert_eq!((rows[0].len(), &*rows[0][20_000], &*rows[1][0]), (20_001, "b", "c"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn reads_what_the_csv_crate_writes(rows in prop::collection::vec(["[a ,\"\né]{0,5}"; 3], 1..5)) {
            let mut writer = csv::Writer::from_writer(Vec::new());
            rows.iter().for_each(|row| writer.write_record(row).unwrap());
            prop_assert_eq!(split(&String::from_utf8(writer.into_inner().unwrap()).unwrap()), rows);
        }
    }
}
