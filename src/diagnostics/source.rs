//! Source texts, and the conversion of byte offsets to lines and columns.

use std::sync::OnceLock;

/// An input text, with the name under which diagnostics refer to it.
#[derive(Clone)]
pub struct Source {
    /// A file name, or a placeholder such as `<stdin>`.
    pub name: String,
    pub text: String,
    /// The line number of the text's first line. It is 1 unless the text is an excerpt from a longer input.
    first_line: usize,
    /// The byte offset at which each line starts, computed on first use.
    line_starts: OnceLock<Vec<usize>>,
}

/// A line and a column, both counted from 1. The column counts characters, not bytes.
#[derive(Clone, Copy)]
pub struct LineColumn {
    pub line: usize,
    pub column: usize,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), first_line: 1, line_starts: OnceLock::new() }
    }

    /// Marks the text as an excerpt whose first line has the number `first_line`.
    pub fn starting_on_line(self, first_line: usize) -> Self {
        Self { first_line, ..self }
    }

    /// The line and column of a byte offset.
    pub fn line_column(&self, offset: usize) -> LineColumn {
        let (index, start) = self.line_at(offset);
        LineColumn { line: self.first_line + index, column: self.text[start..offset].chars().count() + 1 }
    }

    /// The byte offset of the line with this zero-based index, or `None` if there is no such line.
    pub fn line_start(&self, index: usize) -> Option<usize> {
        self.line_starts().get(index).copied()
    }

    /// The zero-based index of the line that contains `offset`, and the offset at which that line starts.
    pub fn line_at(&self, offset: usize) -> (usize, usize) {
        let index = self.line_starts().partition_point(|&start| start <= offset) - 1;
        (index, self.line_starts()[index])
    }

    /// The byte offset at which each line starts. A line ends with `\n`, `\r\n` or `\r`.
    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line =
                |at: &usize| bytes[*at] == b'\n' || bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
            std::iter::once(0).chain((0..bytes.len()).filter(ends_line).map(|at| at + 1)).collect()
        })
    }
}
