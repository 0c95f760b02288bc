//! A marked class: all that any report needs. Students who gave the same answer share one [`Mark`].

use super::variants::VariantId;
use crate::diagnostics::Diagnostic;
use crate::import::{Identity, Interned, Interner};
use crate::puzzle::{Points, Suggestion, Verdict};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

pub struct Class {
    pub title: Option<String>,
    pub questions: Vec<Question>,
    /// What the questions are worth together.
    pub max: Points,
    pub marks: Vec<Mark>,
    /// Attempts that gave way to another by the same student.
    pub set_aside: usize,
    pub warnings: Vec<Diagnostic>,
    /// Under `--reveal`, the answer to each question with its working.
    pub(super) solutions: FxHashMap<VariantId, Vec<String>>,
    pub(super) records: Vec<Record>,
    /// For each student in turn, the mark for each question.
    pub(super) sheet: Vec<u32>,
    pub(super) names: Interner,
}

pub struct Question {
    pub id: String,
    pub max: Points,
    /// Each student has their own variant of it.
    pub varies: bool,
}

#[derive(Clone)]
pub struct Mark {
    /// An index of [`Class::questions`].
    pub question: usize,
    pub answer: String,
    pub verdict: Verdict,
    pub points: Points,
    /// Without the solution: see [`Class::feedback`].
    pub feedback: String,
    /// For an answer that awaits review, our best reading of it.
    pub suggestion: Option<Box<Suggestion>>,
    /// The points are the teacher's.
    pub overridden: bool,
    pub variant_id: VariantId,
    /// It depends on whose answer it is, and not only on the text.
    pub personal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    /// On the roster, and handed in nothing.
    Absent,
    /// Handed something in, and is not on the roster.
    Unknown,
}

pub(super) struct Record {
    pub who: Identity,
    pub label: Interned,
    pub attendance: Attendance,
    pub late: bool,
    pub attempts: usize,
    pub points: Option<Points>,
    pub pending: usize,
}

/// One row of the class. What is not known is empty.
pub struct Student<'a> {
    /// Unique in the class.
    pub label: &'a str,
    /// What a `student` column or the file's name said.
    pub given: &'a str,
    pub name: &'a str,
    pub id: &'a str,
    pub email: &'a str,
    pub username: &'a str,
    pub canvas_id: &'a str,
    pub section: &'a str,
    pub attendance: Attendance,
    pub late: bool,
    pub attempts: usize,
    /// The total so far. An absentee has none, unless an override gives one.
    pub points: Option<Points>,
    /// How many answers await review.
    pub pending: usize,
    /// For each question, an index of [`Class::marks`].
    pub marks: &'a [u32],
}

impl Student<'_> {
    /// The total, once nothing can change it.
    pub fn final_points(&self) -> Option<Points> {
        self.points.filter(|_| self.pending == 0)
    }
}

impl Class {
    /// In the order of the answers files, then the absentees.
    #[inline]
    pub fn students(&self) -> impl ExactSizeIterator<Item = Student<'_>> {
        self.records.iter().zip(self.sheet.chunks(self.questions.len())).map(|(record, marks)| Student {
            label: &self.names[record.label],
            given: &self.names[record.who.student],
            name: &self.names[record.who.name],
            id: &self.names[record.who.id],
            email: &self.names[record.who.email],
            username: &self.names[record.who.username],
            canvas_id: &self.names[record.who.canvas_id],
            section: &self.names[record.who.section],
            attendance: record.attendance,
            late: record.late,
            attempts: record.attempts,
            points: record.points,
            pending: record.pending,
            marks,
        })
    }

    pub fn marks_of<'a>(&'a self, student: &Student<'a>) -> impl Iterator<Item = &'a Mark> + use<'a> {
        student.marks.iter().map(|&mark| &self.marks[mark as usize])
    }

    /// How many of the answers that count are unreadable.
    pub fn unreadable(&self) -> usize {
        let is_unreadable: Vec<bool> = self.marks.iter().map(|mark| mark.verdict == Verdict::Unreadable).collect();
        self.sheet.iter().filter(|&&mark| is_unreadable[mark as usize]).count()
    }

    pub fn reveals(&self) -> bool {
        !self.solutions.is_empty()
    }

    /// Under `--reveal`, what follows an answer that is not correct.
    pub fn solution(&self, mark: &Mark) -> Option<&str> {
        let solutions = self.solutions.get(&mark.variant_id).filter(|_| mark.verdict != Verdict::Correct)?;
        Some(&solutions[mark.question])
    }

    /// What the student reads.
    pub fn feedback<'a>(&self, mark: &'a Mark) -> Cow<'a, str> {
        match self.solution(mark) {
            Some(solution) => format!("{}\n{solution}", mark.feedback).trim_start().to_owned().into(),
            None => mark.feedback.as_str().into(),
        }
    }
}
