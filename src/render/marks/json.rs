//! The output of `grade --format json`: statistics for the class, then each student with their marked answers.

use super::cells::{rounded, status};
use crate::grade::{Change, Class, LedgerCounts, Statistics, Student, VERDICTS};
use crate::puzzle::Points;
use crate::render::wire::{FORMAT_VERSION, serialise};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::io::{self, Write};

/// About how much JSON is written at a time.
const BATCH_BYTES: usize = 1 << 20;

/// The top-level object, apart from its `students` array, which [`write()`] appends by hand.
#[derive(Serialize)]
struct JsonClass<'a> {
    format: u32,
    title: Option<&'a str>,
    max: JsonNumber,
    summary: JsonSummary,
    /// What became of the rows, sheets and files of each kind of input.
    ledger: BTreeMap<&'static str, LedgerCounts>,
    questions: Vec<JsonQuestion<'a>>,
    /// The marks that changed since an earlier run, if one was given for comparison.
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<&'a [Change<'a>]>,
}

/// Counts for the whole class, and statistics of the students' totals.
#[derive(Serialize)]
struct JsonSummary {
    /// How many students handed something in.
    graded: usize,
    absent: usize,
    /// How many attempts were ignored in favour of another by the same student.
    set_aside: usize,
    /// How many answers await review.
    review: usize,
    mean: JsonNumber,
    median: JsonNumber,
    lowest: JsonNumber,
    highest: JsonNumber,
}

/// How the class did on one question.
#[derive(Serialize)]
struct JsonQuestion<'a> {
    question: &'a str,
    max: JsonNumber,
    mean: JsonNumber,
    /// The share of students whose answer is correct, from 0 to 1.
    success: JsonNumber,
    verdicts: VerdictCounts,
    wrong_answers: Vec<JsonWrongAnswer<'a>>,
}

/// A common wrong answer, and how many students gave it.
#[derive(Serialize)]
struct JsonWrongAnswer<'a> {
    answer: &'a str,
    count: usize,
}

/// One marked answer in a student's `answers` array.
#[derive(Serialize)]
struct JsonAnswer<'a> {
    question: &'a str,
    answer: &'a str,
    verdict: &'a str,
    points: JsonNumber,
    max: JsonNumber,
    feedback: &'a str,
    /// Whether the teacher set the points.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    overridden: bool,
}

/// Writes the whole document as one line.
pub fn write(
    class: &Class,
    statistics: &Statistics,
    changes: Option<&[Change]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Each distinct answer is serialised once, however many students gave it.
    // The JSON for mark `i` is `answers[offsets[i]..offsets[i + 1]]`.
    let (mut answers, mut offsets) = (Vec::new(), vec![0]);
    for mark in &class.marks {
        let question = &class.questions[mark.question];
        let answer = JsonAnswer {
            question: &question.id,
            answer: &mark.answer,
            verdict: mark.verdict.name(),
            points: mark.points.into(),
            max: question.max.into(),
            feedback: &class.feedback(mark),
            overridden: mark.overridden,
        };
        serialise(&answer, &mut answers)?;
        offsets.push(answers.len());
    }
    let mut line = Vec::new();
    serialise(&class_without_students(class, statistics, changes), &mut line)?;
    // Remove the closing brace, so that the students can be appended.
    line.pop();
    line.extend_from_slice(br#","students":["#);
    let mut students = class.students().enumerate();
    // Fills the buffer with the next students, or leaves it empty if there are none.
    let mut next_batch = |batch: &mut Vec<u8>| -> io::Result<()> {
        batch.clear();
        while batch.len() < BATCH_BYTES
            && let Some((index, student)) = students.next()
        {
            batch.extend((index > 0).then_some(b','));
            write_student_start(&student, class.max, batch)?;
            for &mark in student.marks {
                batch.extend_from_slice(&answers[offsets[mark as usize]..offsets[mark as usize + 1]]);
                batch.push(b',');
            }
            batch.pop();
            batch.extend_from_slice(b"]}");
        }
        Ok(())
    };
    // For a large class, writing takes as long as marking. So another thread makes each batch while the last is written.
    let (mut ready, mut next) = (line, Vec::new());
    while !ready.is_empty() {
        let mut made = Ok(());
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| made = next_batch(&mut next));
            out.write_all(&ready)
        })?;
        made?;
        std::mem::swap(&mut ready, &mut next);
    }
    out.write_all(b"]}\n")
}

/// Builds the top-level object from the class's statistics.
fn class_without_students<'a>(
    class: &'a Class,
    statistics: &'a Statistics,
    changes: Option<&'a [Change]>,
) -> JsonClass<'a> {
    let questions = class.questions.iter().zip(&statistics.questions).map(|(question, stats)| JsonQuestion {
        question: &question.id,
        max: question.max.into(),
        mean: JsonNumber(rounded(stats.mean)),
        success: JsonNumber(rounded(stats.success)),
        verdicts: VerdictCounts(stats.verdicts),
        wrong_answers: stats
            .wrong_answers
            .iter()
            .map(|&(mark, count)| JsonWrongAnswer { answer: &mark.answer, count })
            .collect(),
    });
    let summary = JsonSummary {
        graded: statistics.students,
        absent: class.students().len() - statistics.students,
        set_aside: class.set_aside,
        review: class.students().map(|student| student.pending).sum(),
        mean: JsonNumber(rounded(statistics.mean)),
        median: JsonNumber(rounded(statistics.median)),
        lowest: statistics.lowest.into(),
        highest: statistics.highest.into(),
    };
    JsonClass {
        format: FORMAT_VERSION,
        title: class.title.as_deref(),
        max: class.max.into(),
        summary,
        ledger: class.ledger.counts().into_iter().map(|(kind, counts)| (kind.name(), counts)).collect(),
        questions: questions.collect(),
        changes,
    }
}

/// Writes a student's object up to the `[` that opens their answers.
///
/// The keys are written by hand, because serialising them with serde would take longer than the marking does.
fn write_student_start(student: &Student, max: Points, out: &mut Vec<u8>) -> io::Result<()> {
    let text_fields = [
        (r#"{"student":"#, student.label),
        (r#","name":"#, student.name),
        (r#","id":"#, student.id),
        (r#","email":"#, student.email),
        (r#","username":"#, student.username),
        (r#","canvas_id":"#, student.canvas_id),
        (r#","status":"#, status(student)),
    ];
    for (key, text) in text_fields.into_iter().filter(|(_, text)| !text.is_empty()) {
        write_field(key, &text, out)?;
    }
    write_field(r#","late":"#, &student.late, out)?;
    write_field(r#","attempts":"#, &student.attempts, out)?;
    write_field(r#","points":"#, &student.points.map(JsonNumber::from), out)?;
    write_field(r#","max":"#, &JsonNumber::from(max), out)?;
    out.write_all(br#","answers":["#)
}

/// Appends `key`, which already has its quotes and punctuation, and then `value` as JSON.
fn write_field(key: &str, value: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    out.extend_from_slice(key.as_bytes());
    serialise(value, out)
}

/// A number that is serialised without a fractional part if it is whole: `1`, not `1.0`.
pub(super) struct JsonNumber(f64);

impl From<Points> for JsonNumber {
    fn from(points: Points) -> Self {
        Self(points.to_f64())
    }
}

impl Serialize for JsonNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_i64(self.0 as i64) } else { serializer.serialize_f64(self.0) }
    }
}

/// How many answers got each verdict, in the order of [`VERDICTS`]. It is serialised as a map from name to count.
struct VerdictCounts([usize; 7]);

impl Serialize for VerdictCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(VERDICTS.iter().map(|verdict| verdict.name()).zip(self.0))
    }
}
