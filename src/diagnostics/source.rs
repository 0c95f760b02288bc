//! A named text, with its lines.

use std::sync::OnceLock;

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// The number of the text's first line in its file.
    first_line: usize,
    starts: OnceLock<Vec<usize>>,
}

/// Both count from 1, the column in characters.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), first_line: 1, starts: OnceLock::new() }
    }

    pub fn starting_on_line(self, first_line: usize) -> Self {
        Self { first_line, ..self }
    }

    pub fn place(&self, offset: usize) -> Place {
        let (index, start) = self.line_at(offset);
        Place { line: self.first_line + index, column: self.text[start..offset].chars().count() + 1 }
    }

    /// Where the line with this index starts, if there is one.
    pub fn line_start(&self, index: usize) -> Option<usize> {
        self.starts().get(index).copied()
    }

    /// The line's index, and where it starts.
    pub fn line_at(&self, offset: usize) -> (usize, usize) {
        let index = self.starts().partition_point(|&start| start <= offset) - 1;
        (index, self.starts()[index])
    }

    fn starts(&self) -> &[usize] {
        self.starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line =
                |at: &usize| bytes[*at] == b'\n' || bytes[*at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
            std::iter::once(0).chain((0..bytes.len()).filter(ends_line).map(|at| at + 1)).collect()
        })
    }
}
