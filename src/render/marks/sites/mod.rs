//! Writes the grade files that course sites import.
//!
//! An upload must do no harm. An empty total erases the grade that is there, so a student with no final mark gets no
//! row at all. No key is written twice, because the site would keep one of the two marks.

mod blackboard;
mod brightspace;
mod canvas;
mod keys;
mod moodle;
mod upload;

pub use upload::Upload;

use crate::diagnostics::Diagnostic;
use crate::grade::Class;
use std::io::Write;

/// The writer for each supported site. `grade --format` offers each under its name.
pub const GRADE_FILE_WRITERS: &[GradeFileWriter] =
    &[canvas::WRITER, moodle::WRITER, blackboard::WRITER, brightspace::WRITER];

/// How to write one site's grade file. In both functions, the `&str` is the title of the column of marks.
pub struct GradeFileWriter {
    /// The value of `--format` that selects this site.
    pub name: &'static str,
    /// The line that `--help` shows.
    pub description: &'static str,
    /// Decides who gets a row, and what the teacher must know before uploading. Fails if the site could find nobody.
    pub plan: fn(&Class, &str) -> Result<Upload, Diagnostic>,
    pub write: fn(&Class, &str, &Upload, &mut dyn Write) -> csv::Result<()>,
}
