//! The result of grading, from which every report is made. Students who gave the same answer share one [`Mark`].

use super::ledger::ClassLedger;
use super::variants::VariantId;
use crate::diagnostics::Diagnostic;
use crate::import::{GradeColumn, Identity, Interned, Interner};
use crate::puzzle::{Points, Suggestion, Verdict};
use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// A marked class: the students, the graded questions, and each student's mark for each question.
pub struct Class {
    /// The title of the set.
    pub title: Option<String>,
    pub questions: Vec<GradedQuestion>,
    /// The maximum total of points.
    pub max: Points,
    /// Every distinct mark, including those of attempts that do not count.
    pub marks: Vec<Mark>,
    /// How many attempts do not count because another attempt by the same student was chosen.
    pub set_aside: usize,
    /// Notes on how the input was read. A note may have several lines.
    pub notes: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    /// The columns of marks in the course's gradebook, if that was given as the roster.
    pub grade_columns: Vec<GradeColumn>,
    pub ledger: ClassLedger,
    /// For each variant, the worked solution to each graded question. Empty without `--reveal`.
    pub(super) solutions: FxHashMap<VariantId, Vec<String>>,
    pub(super) records: Vec<StudentRecord>,
    /// A row-major table of indices into `marks`, with a row for each student and a column for each question.
    pub(super) mark_indices: Vec<u32>,
    /// The text of the labels and identities in `records`.
    pub(super) names: Interner,
}

/// A question that was graded.
pub struct GradedQuestion {
    pub id: String,
    /// The maximum points for the question.
    pub max: Points,
    /// Whether the question differs between the students' variants.
    pub varies: bool,
}

/// An answer to one question, with its verdict, points and feedback.
#[derive(Clone)]
pub struct Mark {
    /// An index into [`Class::questions`].
    pub question: usize,
    pub answer: String,
    pub verdict: Verdict,
    pub points: Points,
    /// The feedback without the solution. [`Class::feedback`] adds the solution.
    pub feedback: String,
    /// The most likely reading of an answer that awaits review.
    pub suggestion: Option<Box<Suggestion>>,
    /// Whether the text is the kind of answer that the question asks for. `None` if it is blank or was not read.
    pub is_of_kind: Option<bool>,
    /// Whether the teacher set the points with an override.
    pub overridden: bool,
    pub variant_id: VariantId,
    /// Whether the mark depends on who answered and not only on the text, as for an absence or an override for one
    /// student.
    pub personal: bool,
}

/// Whether a student handed anything in, and whether they are on the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// The student handed something in, and is on the roster if there is one.
    Present,
    /// The student is on the roster and handed in nothing.
    Absent,
    /// The student handed something in, but could not be matched to the roster.
    Unknown,
}

/// The stored form of a [`Student`], with interned text. The fields have the same meanings.
pub(super) struct StudentRecord {
    pub identity: Identity,
    pub label: Interned,
    pub attendance: Attendance,
    pub late: bool,
    pub attempts: usize,
    pub points: Option<Points>,
    pub pending: usize,
}

/// One student's details and results. Details that are not known are empty strings.
pub struct Student<'a> {
    /// The name that reports use for the student, which is unique in the class.
    pub label: &'a str,
    /// The text of the `student` column, or the name of the student's file.
    pub raw_label: &'a str,
    pub name: &'a str,
    pub id: &'a str,
    pub email: &'a str,
    pub username: &'a str,
    pub canvas_id: &'a str,
    pub section: &'a str,
    pub attendance: Attendance,
    /// Whether any of the work that counts was late.
    pub late: bool,
    /// How many attempts the student made.
    pub attempts: usize,
    /// The total so far. `None` for an absent student, unless an override gives them points.
    pub points: Option<Points>,
    /// How many answers await review.
    pub pending: usize,
    /// For each question, an index into [`Class::marks`].
    pub marks: &'a [u32],
}

impl Student<'_> {
    /// The total, or `None` if the student has no total or an answer still awaits review.
    pub fn final_points(&self) -> Option<Points> {
        self.points.filter(|_| self.pending == 0)
    }
}

impl Class {
    /// The students in the order of the answer files, followed by the absent students.
    #[inline]
    pub fn students(&self) -> impl ExactSizeIterator<Item = Student<'_>> {
        self.records.iter().zip(self.mark_indices.chunks(self.questions.len())).map(|(record, marks)| Student {
            label: &self.names[record.label],
            raw_label: &self.names[record.identity.student],
            name: &self.names[record.identity.name],
            id: &self.names[record.identity.id],
            email: &self.names[record.identity.email],
            username: &self.names[record.identity.username],
            canvas_id: &self.names[record.identity.canvas_id],
            section: &self.names[record.identity.section],
            attendance: record.attendance,
            late: record.late,
            attempts: record.attempts,
            points: record.points,
            pending: record.pending,
            marks,
        })
    }

    /// The label of the student with this index.
    pub fn label(&self, student: usize) -> &str {
        &self.names[self.records[student].label]
    }

    /// The student's mark for each question, in order.
    pub fn marks_of<'a>(&'a self, student: &Student<'a>) -> impl Iterator<Item = &'a Mark> + use<'a> {
        student.marks.iter().map(|&mark| &self.marks[mark as usize])
    }

    /// How many of the answers that count are unreadable.
    pub fn unreadable(&self) -> usize {
        let is_unreadable: Vec<bool> = self.marks.iter().map(|mark| mark.verdict == Verdict::Unreadable).collect();
        self.mark_indices.iter().filter(|&&mark| is_unreadable[mark as usize]).count()
    }

    /// Whether the feedback includes solutions, as `--reveal` requests.
    pub fn reveals(&self) -> bool {
        !self.solutions.is_empty()
    }

    /// The worked solution to show with a mark. `None` if the answer is correct or no solution is revealed.
    pub fn solution(&self, mark: &Mark) -> Option<&str> {
        let solutions = self.solutions.get(&mark.variant_id).filter(|_| mark.verdict != Verdict::Correct)?;
        Some(&solutions[mark.question])
    }

    /// The full feedback for the student: the mark's feedback, followed by the solution if one is revealed.
    pub fn feedback<'a>(&self, mark: &'a Mark) -> Cow<'a, str> {
        match self.solution(mark) {
            Some(solution) => format!("{}\n{solution}", mark.feedback).trim_start().to_owned().into(),
            None => mark.feedback.as_str().into(),
        }
    }
}
