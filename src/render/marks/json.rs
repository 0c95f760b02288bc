//! `grade --format json`.

use super::cells::{rounded, status};
use crate::grade::{Change, Class, Statistics, Student, VERDICTS};
use crate::puzzle::Points;
use crate::render::wire::{FORMAT, serialise};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    title: Option<&'a str>,
    max: Number,
    summary: Summary,
    questions: Vec<Question<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<&'a [Change<'a>]>,
}

#[derive(Serialize)]
struct Summary {
    graded: usize,
    absent: usize,
    set_aside: usize,
    review: usize,
    mean: Number,
    median: Number,
    lowest: Number,
    highest: Number,
}

#[derive(Serialize)]
struct Question<'a> {
    question: &'a str,
    max: Number,
    mean: Number,
    success: Number,
    verdicts: Verdicts,
    wrong_answers: Vec<WrongAnswer<'a>>,
}

#[derive(Serialize)]
struct WrongAnswer<'a> {
    answer: &'a str,
    count: usize,
}

#[derive(Serialize)]
struct Answer<'a> {
    question: &'a str,
    answer: &'a str,
    verdict: &'a str,
    points: Number,
    max: Number,
    feedback: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    overridden: bool,
}

pub fn write(
    class: &Class,
    statistics: &Statistics,
    changes: Option<&[Change]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Each distinct answer is serialised once, however many students gave it.
    let (mut answers, mut bounds) = (Vec::new(), vec![0]);
    for mark in &class.marks {
        let question = &class.questions[mark.question];
        let answer = Answer {
            question: &question.id,
            answer: &mark.answer,
            verdict: mark.verdict.name(),
            points: mark.points.into(),
            max: question.max.into(),
            feedback: &class.feedback(mark),
            overridden: mark.overridden,
        };
        serialise(&answer, &mut answers)?;
        bounds.push(answers.len());
    }
    let mut line = Vec::new();
    serialise(&document(class, statistics, changes), &mut line)?;
    line.pop();
    line.extend_from_slice(br#","students":["#);
    for (index, student) in class.students().enumerate() {
        line.extend((index > 0).then_some(b','));
        open_student(&student, class.max, &mut line)?;
        for &mark in student.marks {
            line.extend_from_slice(&answers[bounds[mark as usize]..bounds[mark as usize + 1]]);
            line.push(b',');
        }
        line.pop();
        line.extend_from_slice(b"]}");
        if line.len() > 1 << 16 {
            out.write_all(&line)?;
            line.clear();
        }
    }
    line.extend_from_slice(b"]}\n");
    out.write_all(&line)
}

fn document<'a>(class: &'a Class, statistics: &'a Statistics, changes: Option<&'a [Change]>) -> Document<'a> {
    let questions = class.questions.iter().zip(&statistics.questions).map(|(question, figures)| Question {
        question: &question.id,
        max: question.max.into(),
        mean: Number(rounded(figures.mean)),
        success: Number(rounded(figures.success)),
        verdicts: Verdicts(figures.verdicts),
        wrong_answers: figures
            .wrong_answers
            .iter()
            .map(|&(mark, count)| WrongAnswer { answer: &mark.answer, count })
            .collect(),
    });
    let summary = Summary {
        graded: statistics.students,
        absent: class.students().len() - statistics.students,
        set_aside: class.set_aside,
        review: class.students().map(|student| student.pending).sum(),
        mean: Number(rounded(statistics.mean)),
        median: Number(rounded(statistics.median)),
        lowest: statistics.lowest.into(),
        highest: statistics.highest.into(),
    };
    Document {
        format: FORMAT,
        title: class.title.as_deref(),
        max: class.max.into(),
        summary,
        questions: questions.collect(),
        changes,
    }
}

/// Writes a student up to the `[` of their answers. With serde, the keys alone would take longer than the marking.
fn open_student(student: &Student, max: Points, out: &mut Vec<u8>) -> io::Result<()> {
    let texts = [
        (r#"{"student":"#, student.label),
        (r#","name":"#, student.name),
        (r#","id":"#, student.id),
        (r#","email":"#, student.email),
        (r#","username":"#, student.username),
        (r#","canvas_id":"#, student.canvas_id),
        (r#","status":"#, status(student)),
    ];
    for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        field(key, &text, out)?;
    }
    field(r#","late":"#, &student.late, out)?;
    field(r#","attempts":"#, &student.attempts, out)?;
    field(r#","points":"#, &student.points.map(Number::from), out)?;
    field(r#","max":"#, &Number::from(max), out)?;
    out.write_all(br#","answers":["#)
}

fn field(key: &str, value: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    out.extend_from_slice(key.as_bytes());
    serialise(value, out)
}

/// `1`, not `1.0`.
pub(super) struct Number(f64);

impl From<Points> for Number {
    fn from(points: Points) -> Self {
        Self(points.to_f64())
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_i64(self.0 as i64) } else { serializer.serialize_f64(self.0) }
    }
}

struct Verdicts([usize; 7]);

impl Serialize for Verdicts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(VERDICTS.iter().map(|verdict| verdict.name()).zip(self.0))
    }
}
