//! Writes the grade files that course sites import. A total that is not final is left empty, and never written as 0.

mod canvas;
mod keys;
mod moodle;

use crate::diagnostics::Diagnostic;
use crate::grade::{Class, Student};
use std::io::Write;

/// The writer for each supported site. `grade --format` offers each under its name.
pub const GRADE_FILE_WRITERS: &[GradeFileWriter] = &[canvas::WRITER, moodle::WRITER];

/// How to write one site's grade file.
pub struct GradeFileWriter {
    /// The value of `--format` that selects this site.
    pub name: &'static str,
    /// The line that `--help` shows.
    pub description: &'static str,
    /// Returns a warning that names the students whom the site will not find, or an error if it can find nobody.
    pub check: fn(&Class) -> Result<Option<Diagnostic>, Diagnostic>,
    /// Writes the rows. The `&str` is the title of the column of marks.
    pub write: fn(&Class, &str, &mut CsvWriter) -> csv::Result<()>,
}

type CsvWriter<'a> = csv::Writer<&'a mut dyn Write>;

/// The help line for students who lack the ids that a site needs.
const ROSTER_HELP: &str = "export the course's gradebook and pass it as `--roster`, which joins names to ids";

/// The cell for a student's total, which is empty unless the total is final.
fn total_cell(student: &Student) -> String {
    student.final_points().map_or_else(String::new, |points| points.to_string())
}
