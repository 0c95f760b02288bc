//! The teacher's settings for reading answers.

use super::formats::TextEncoding;
use super::identity::Submitter;
use super::time::{DateOrder, Timestamp};
use super::versions::Versions;

/// Settings for reading answers, mostly from the flags of `hackenbush grade`.
#[derive(Default)]
pub struct ImportOptions {
    /// The questions to grade, as indices into the set's questions.
    pub questions: Vec<usize>,
    pub versions: Versions,
    /// Each `--map` flag as (column title, question id).
    pub map: Vec<(String, String)>,
    /// The title of the column that identifies students. With `None`, the column is recognised by its title.
    pub student_column: Option<String>,
    /// How to read a date such as `03/02/2026`, if the teacher has said.
    pub dates: Option<DateOrder>,
    /// The encoding of text that is not UTF-8, if the teacher has said.
    pub encoding: Option<TextEncoding>,
    /// Attempts submitted after this time are late.
    pub deadline: Option<Timestamp>,
    /// The only student, when grading a single submission. Every answer file is then theirs, and they get an attempt
    /// even if no file can be read.
    pub submitter: Option<Submitter>,
}
