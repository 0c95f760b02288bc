//! Everything that was handed in, before anyone is chosen or marked.

use super::identity::Identity;
use super::interner::{Interned, Interner};
use super::time::Moment;
use crate::diagnostics::{Code, Diagnostic};

#[derive(Default)]
pub struct Submissions {
    pub attempts: Vec<Attempt>,
    /// For each attempt in turn, its answer to each question of the paper.
    cells: Vec<Interned>,
    questions: usize,
    pub answers: Interner,
    pub names: Interner,
    /// The files and sheets that attempts came from.
    pub sources: Vec<String>,
    /// How each table was read, for the teacher to check.
    pub mappings: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    pub who: Identity,
    pub source: u32,
    /// 0 for a whole file.
    pub row: u32,
    pub number: Option<u32>,
    pub time: Option<Moment>,
    pub unfinished: bool,
    pub late: bool,
    /// Holds only some answers, each of which competes with the student's others to the same question.
    pub piecemeal: bool,
    pub doubt: Option<AttemptProblem>,
}

/// Why none of an attempt's answers can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AttemptProblem {
    ShiftedCells,
    UnreadableFile,
}

impl Submissions {
    pub fn new(questions: usize) -> Self {
        Self { questions, ..Self::default() }
    }

    pub fn answers_of(&self, attempt: usize) -> &[Interned] {
        &self.cells[attempt * self.questions..][..self.questions]
    }

    /// `answers.csv, row 4`.
    pub fn place(&self, attempt: &Attempt) -> String {
        let source = &self.sources[attempt.source as usize];
        if attempt.row == 0 { source.clone() } else { format!("{source}, row {}", attempt.row) }
    }

    pub fn add_source(&mut self, name: &str) -> u32 {
        self.sources.push(name.to_owned());
        self.sources.len() as u32 - 1
    }

    /// Adds an attempt with every answer blank.
    pub fn begin(&mut self, attempt: Attempt) {
        self.attempts.push(attempt);
        self.cells.resize(self.cells.len() + self.questions, Interned::EMPTY);
    }

    /// Forgets all but the first `kept` attempts.
    pub fn truncate(&mut self, kept: usize) {
        self.attempts.truncate(kept);
        self.cells.truncate(kept * self.questions);
    }

    /// A lone `-` is how Moodle writes no answer.
    pub fn intern_answer(&mut self, text: &str) -> Interned {
        if text == "-" { Interned::EMPTY } else { self.answers.intern(text) }
    }

    /// Sets an answer of the latest attempt.
    pub fn answer(&mut self, question: usize, text: Interned) {
        let start = self.cells.len() - self.questions;
        self.cells[start + question] = text;
    }

    pub fn warn(&mut self, message: String, help: impl Into<String>) {
        self.warnings.push(Diagnostic::new(Code::Intake, message, help));
    }
}
