//! What the teacher has said about how to read the answers.

use super::identity::Submitter;
use super::time::{DateOrder, Moment};

#[derive(Default)]
pub struct ImportOptions {
    /// The questions to grade, as indices of the paper's.
    pub questions: Vec<usize>,
    /// A column's title and a question's id.
    pub map: Vec<(String, String)>,
    pub student_column: Option<String>,
    pub dates: Option<DateOrder>,
    pub deadline: Option<Moment>,
    /// If there is one, every answer file is theirs, and they get a row whatever the files hold.
    pub submitter: Option<Submitter>,
}
