//! The result of an import: every attempt that was handed in, before attempts are grouped by student or marked.

use super::identity::Identity;
use super::interner::{Interned, Interner};
use super::time::Timestamp;
use crate::diagnostics::{Code, Diagnostic};

/// All imported attempts with their answers, and the notes and warnings from reading them.
#[derive(Default)]
pub struct Submissions {
    pub attempts: Vec<Attempt>,
    /// A row-major table of answers, with a row for each attempt and a column for each question of the set.
    cells: Vec<Interned>,
    /// The number of questions in the set, which is the width of `cells`.
    question_count: usize,
    /// The text of the answers.
    pub answers: Interner,
    /// The text of the students' names, ids and other details.
    pub names: Interner,
    /// The files and sheets that attempts came from.
    pub sources: Vec<String>,
    /// Notes for the teacher on how the input was read, such as which column was used for each question.
    pub mappings: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

/// One submission by one student. Its answers are stored in [`Submissions`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    pub identity: Identity,
    /// The file or sheet that the attempt came from, as an index into [`Submissions::sources`].
    pub source: u32,
    /// The row number in that source, or 0 if the attempt is a whole file.
    pub row: u32,
    /// The attempt number, if the table has a column for it.
    pub number: Option<u32>,
    /// When the attempt was submitted, or failing that started, if known.
    pub time: Option<Timestamp>,
    /// Whether the export shows the attempt as in progress or never submitted.
    pub unfinished: bool,
    pub late: bool,
    /// Whether the answers were submitted one by one, as in a long table without attempt numbers. The answer that
    /// counts is then chosen separately for each question.
    pub per_question: bool,
    /// If present, all the attempt's answers go to review for this reason.
    pub problem: Option<AttemptProblem>,
}

/// Why none of an attempt's answers can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AttemptProblem {
    /// The row has more cells than the header, so its answers may be in the wrong columns.
    ShiftedCells,
    /// None of the student's files could be read.
    UnreadableFile,
}

impl Submissions {
    pub fn new(question_count: usize) -> Self {
        Self { question_count, ..Self::default() }
    }

    /// The answers of the attempt with this index, one for each question of the set.
    pub fn answers_of(&self, attempt: usize) -> &[Interned] {
        &self.cells[attempt * self.question_count..][..self.question_count]
    }

    /// Describes where an attempt came from, such as `answers.csv, row 4`.
    pub fn place(&self, attempt: &Attempt) -> String {
        let source = &self.sources[attempt.source as usize];
        if attempt.row == 0 { source.clone() } else { format!("{source}, row {}", attempt.row) }
    }

    /// Records the name of a file or sheet, and returns its index for [`Attempt::source`].
    pub fn add_source(&mut self, name: &str) -> u32 {
        self.sources.push(name.to_owned());
        self.sources.len() as u32 - 1
    }

    /// Adds an attempt with every answer blank.
    pub fn push_attempt(&mut self, attempt: Attempt) {
        self.attempts.push(attempt);
        self.cells.resize(self.cells.len() + self.question_count, Interned::EMPTY);
    }

    /// Forgets all but the first `kept` attempts.
    pub fn truncate(&mut self, kept: usize) {
        self.attempts.truncate(kept);
        self.cells.truncate(kept * self.question_count);
    }

    /// Interns the text of an answer. A lone `-` becomes blank, because Moodle writes that for no answer.
    pub fn intern_answer(&mut self, text: &str) -> Interned {
        if text == "-" { Interned::EMPTY } else { self.answers.intern(text) }
    }

    /// Sets an answer of the latest attempt.
    pub fn set_answer(&mut self, question: usize, text: Interned) {
        let start = self.cells.len() - self.question_count;
        self.cells[start + question] = text;
    }

    pub fn warn(&mut self, message: String, help: impl Into<String>) {
        self.warnings.push(Diagnostic::new(Code::Import, message, help));
    }
}
