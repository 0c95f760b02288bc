//! The result of an import: every attempt that was handed in, before attempts are grouped by student or marked.

use super::formats::PICTURE;
use super::identity::Identity;
use super::interner::{Interned, Interner};
use super::ledger::Place;
use super::log::ImportLog;
use super::problem::Problem;
use super::time::Timestamp;
use super::versions::Version;
use std::collections::BTreeMap;
use std::ops::Range;

/// All imported attempts with their answers, and the log of reading them.
#[derive(Default)]
pub struct Submissions {
    pub attempts: Vec<Attempt>,
    /// A row-major table of answers, with a row for each attempt and a column for each question of the set.
    cells: Vec<Answer>,
    /// The number of questions in the set, which is the width of `cells`.
    question_count: usize,
    /// The text of the answers.
    pub answers: Interner,
    /// The text of the students' names, ids and other details.
    pub names: Interner,
    /// Where the answers of each table came from, so that a wrongly chosen column can be named.
    pub columns: Vec<ColumnUse>,
    /// The version that was asked, by attempt and question, where the input shows it.
    pub versions: BTreeMap<(usize, usize), Version>,
    pub log: ImportLog,
}

/// One submission by one student. Its answers are stored in [`Submissions`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    pub identity: Identity,
    /// The attempt's first row or file.
    pub place: Place,
    /// The attempt number, if the table has a column for it.
    pub number: Option<u32>,
    /// When the attempt was submitted, or failing that started, if known.
    pub time: Option<Timestamp>,
    pub progress: Progress,
    pub late: bool,
    /// Whether the answers were submitted one by one, as in a long table without attempt numbers. The answer that
    /// counts is then chosen separately for each question.
    pub per_question: bool,
    /// A problem that sends all the attempt's answers to review.
    pub problem: Option<Problem>,
}

/// How far a student got with an attempt, according to the download.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Progress {
    #[default]
    Finished,
    Unfinished,
    /// The download lists the student, who made no attempt.
    NotStarted,
}

/// One student's answer to one question. The default is a blank.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Answer {
    pub text: Interned,
    pub problem: Option<Problem>,
}

/// The part of a table that was taken as the answers to one question.
pub struct ColumnUse {
    /// The indices of the table's attempts.
    pub attempts: Range<usize>,
    pub question: usize,
    /// The table and the column, for messages.
    pub description: String,
    /// Whether the teacher chose the column with `--map`.
    pub is_mapped: bool,
}

impl Submissions {
    pub fn new(question_count: usize) -> Self {
        Self { question_count, ..Self::default() }
    }

    /// The answers of the attempt with this index, one for each question of the set.
    pub fn answers_of(&self, attempt: usize) -> &[Answer] {
        &self.cells[attempt * self.question_count..][..self.question_count]
    }

    /// The answers of the attempt that was added last.
    pub fn latest_answers(&mut self) -> &mut [Answer] {
        let start = self.cells.len() - self.question_count;
        &mut self.cells[start..]
    }

    /// Records which version of a question the latest attempt was asked.
    pub fn set_version(&mut self, question: usize, version: Version) {
        self.versions.insert((self.attempts.len() - 1, question), version);
    }

    /// Describes where an attempt came from, such as `answers.csv, row 4`.
    pub fn place(&self, attempt: &Attempt) -> String {
        self.log.ledger.describe(attempt.place)
    }

    /// Adds an attempt with every answer blank, and returns its index.
    pub fn push_attempt(&mut self, attempt: Attempt) -> u32 {
        self.attempts.push(attempt);
        self.cells.resize(self.cells.len() + self.question_count, Answer::default());
        self.attempts.len() as u32 - 1
    }

    /// Forgets all but the first `kept` attempts.
    pub fn truncate(&mut self, kept: usize) {
        self.attempts.truncate(kept);
        self.cells.truncate(kept * self.question_count);
        self.versions.split_off(&(kept, 0));
        self.columns.retain(|column| column.attempts.start < kept);
    }

    /// Stores the text of an answer. A lone `-` is a blank, as Moodle and many teachers write it.
    #[inline]
    pub fn intern_answer(&mut self, text: &str, problem: Option<Problem>) -> Answer {
        if text == "-" {
            Answer::default()
        } else if !text.is_ascii() && text.contains(PICTURE) {
            Answer {
                text: self.answers.intern(&text.replace(PICTURE, "[picture]")),
                problem: Some(Problem::Attachment),
            }
        } else {
            Answer { text: self.answers.intern(text), problem }
        }
    }
}
