//! A marked class as data, which the web page shows.

use super::cells::{rounded, status};
use crate::grade::{Class, LedgerCounts, ReviewGroup, Statistics, VariantId};
use crate::render::pages::fragments;
use serde::Serialize;

#[derive(Serialize)]
pub struct Overview<'a> {
    title: Option<&'a str>,
    max: f64,
    mean: f64,
    median: f64,
    students: Vec<StudentRow<'a>>,
    questions: Vec<QuestionRow<'a>>,
    ledger_counts: Vec<(&'static str, LedgerCounts)>,
    ledger: Vec<LedgerRow<'a>>,
    review: Vec<ReviewItem<'a>>,
    /// Every mark of the student who was asked for, if any.
    marks: Vec<ReviewItem<'a>>,
}

#[derive(Serialize)]
struct StudentRow<'a> {
    label: &'a str,
    name: &'a str,
    status: &'static str,
    late: bool,
    points: Option<f64>,
    pending: usize,
}

#[derive(Serialize)]
struct QuestionRow<'a> {
    id: &'a str,
    /// How many students got each verdict, from `correct` to `review`.
    verdicts: [usize; 7],
    /// The commonest wrong answer, and how many students gave it.
    commonest_wrong: Option<(&'a str, usize)>,
}

#[derive(Serialize)]
struct LedgerRow<'a> {
    source: &'a str,
    row: Option<u32>,
    fate: &'static str,
    student: Option<&'a str>,
    reason: &'a str,
}

/// An answer whose mark a teacher may decide, such as one row of the review file.
#[derive(Serialize)]
struct ReviewItem<'a> {
    /// The student, the question and the answer as an override must name them.
    student: Option<&'a str>,
    question: &'a str,
    answer: String,
    /// The answer in full.
    written: &'a str,
    students: Vec<&'a str>,
    /// The index of the student's variant, if the set has variants.
    variant: Option<u32>,
    /// Whether it is not known what the student was asked.
    lacks_variant: bool,
    points: f64,
    max: f64,
    verdict: &'static str,
    reason_html: String,
    /// The best reading, and what it would earn.
    suggestion: Option<(&'a str, f64)>,
}

impl<'a> Overview<'a> {
    pub fn of(class: &'a Class, statistics: &'a Statistics<'a>, student: Option<&str>) -> Self {
        let marks = class.students().filter(|other| Some(other.label) == student).flat_map(|student| {
            class.marks_of(&student).map(move |mark| ReviewItem::of(class, &ReviewGroup::own(mark, student.label)))
        });
        let students = class.students().map(|student| StudentRow {
            label: student.label,
            name: student.name,
            status: status(&student),
            late: student.late,
            points: student.points.map(|points| points.to_f64()),
            pending: student.pending,
        });
        let questions = class.questions.iter().zip(&statistics.questions).map(|(question, results)| QuestionRow {
            id: &question.id,
            verdicts: results.verdicts,
            commonest_wrong: results.wrong_answers.first().map(|&(mark, count)| (mark.answer.as_str(), count)),
        });
        let ledger = class.ledger.lines().map(|line| LedgerRow {
            source: line.source,
            row: line.row,
            fate: line.fate.name(),
            student: line.student.map(|student| class.label(student)),
            reason: line.reason,
        });
        Self {
            title: class.title.as_deref(),
            max: class.max.to_f64(),
            mean: rounded(statistics.mean),
            median: rounded(statistics.median),
            students: students.collect(),
            questions: questions.collect(),
            ledger_counts: class.ledger.counts().into_iter().map(|(kind, counts)| (kind.name(), counts)).collect(),
            ledger: ledger.collect(),
            review: statistics.review_groups.iter().map(|group| ReviewItem::of(class, group)).collect(),
            marks: marks.collect(),
        }
    }
}

impl<'a> ReviewItem<'a> {
    fn of(class: &'a Class, group: &ReviewGroup<'a>) -> Self {
        let (mark, question) = (group.mark, &class.questions[group.mark.question]);
        Self {
            student: group.is_own.then(|| group.students[0]),
            question: &question.id,
            answer: group.answer.clone(),
            written: &mark.answer,
            students: group.students.clone(),
            variant: if let VariantId::Variant(index) = mark.variant_id { Some(index) } else { None },
            lacks_variant: mark.variant_id.is_unknown(),
            points: mark.points.to_f64(),
            max: question.max.to_f64(),
            verdict: mark.verdict.name(),
            reason_html: fragments::sentence(&mark.feedback),
            suggestion: mark.suggestion.as_deref().map(|best| (best.reading.as_str(), best.points.to_f64())),
        }
    }
}
