//! Compares a marked class with the JSON results of an earlier run, and lists the marks that changed.

use super::class::Class;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::{NamedBytes, decode, words};
use crate::support::text::printable;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The results of an earlier run: the part of the `--format json` output that a comparison needs.
#[derive(Deserialize)]
pub struct EarlierResults {
    students: Vec<EarlierStudent>,
}

#[derive(Deserialize)]
struct EarlierStudent {
    student: String,
    answers: Vec<EarlierAnswer>,
}

#[derive(Deserialize)]
struct EarlierAnswer {
    question: String,
    verdict: String,
    points: f64,
}

/// A difference between the two runs in one student's mark for one question.
#[derive(Serialize)]
pub struct Change<'a> {
    pub student: &'a str,
    pub question: &'a str,
    /// The earlier score, or `None` if the student or the question is new.
    pub before: Option<Score<'a>>,
    /// The current score, or `None` if the student is no longer in the class.
    pub after: Option<Score<'a>>,
}

/// The verdict and the points for one answer.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Score<'a> {
    pub verdict: &'a str,
    pub points: f64,
}

impl EarlierResults {
    pub fn parse(file: &NamedBytes) -> Result<Self, Diagnostic> {
        serde_json::from_str(&decode(&file.bytes, None).text).map_err(|error| {
            let message = format!("{} is not the JSON of an earlier `grade`: {error}", file.name);
            Diagnostic::new(
                Code::WrongFile,
                printable(&message),
                "save one with `hackenbush grade … --format json > old.json`",
            )
        })
    }

    /// Lists every mark that differs in `class`. Questions that are not graded this time are left out.
    pub fn changes<'a>(&'a self, class: &'a Class) -> Vec<Change<'a>> {
        let columns: FxHashMap<&str, usize> = class.questions.iter().map(|question| &*question.id).zip(0..).collect();
        let scores = |student: Option<&'a EarlierStudent>| {
            let mut scores = vec![None; class.questions.len()];
            for answer in student.iter().flat_map(|student| &student.answers) {
                if let Some(&column) = columns.get(&*answer.question) {
                    scores[column] = Some(Score { verdict: &answer.verdict, points: answer.points });
                }
            }
            scores.into_iter().zip(&class.questions)
        };
        let mut unseen: FxHashMap<_, _> = self.students.iter().map(|old| (words::fold(&old.student), old)).collect();
        let mut changes = Vec::new();
        for student in class.students() {
            for ((before, question), mark) in
                scores(unseen.remove(&words::fold(student.label))).zip(class.marks_of(&student))
            {
                let after = Score { verdict: mark.verdict.name(), points: mark.points.to_f64() };
                if before
                    .is_none_or(|before| before.verdict != after.verdict || (before.points - after.points).abs() > 1e-7)
                {
                    changes.push(Change { student: student.label, question: &question.id, before, after: Some(after) });
                }
            }
        }
        for gone in self.students.iter().filter(|old| unseen.contains_key(&words::fold(&old.student))) {
            let scores = scores(Some(gone)).filter(|(before, _)| before.is_some());
            changes.extend(scores.map(|(before, question)| Change {
                student: &gone.student,
                question: &question.id,
                before,
                after: None,
            }));
        }
        changes
    }
}
