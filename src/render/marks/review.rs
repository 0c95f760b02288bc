//! Writes `review.csv`, which lists the answers that the teacher should look at.
//!
//! The teacher fills in its `points` and `comment` columns, and passes it back as an overrides file.

use super::cells::{cell, multiline_cell};
use crate::grade::{Class, Statistics};
use crate::import::words;
use crate::support::text::clip;
use serde::Deserialize;
use std::io::{self, Write};

const COLUMNS: [&str; 12] = [
    "student",
    "question",
    "answer",
    "points",
    "comment",
    "max",
    "verdict",
    "count",
    "given by",
    "reason",
    "best reading",
    "would earn",
];

/// What the teacher has decided about one row of the review file.
#[derive(Deserialize)]
pub struct Decision {
    /// `None` means everyone who gave the answer.
    pub student: Option<String>,
    pub question: String,
    pub answer: String,
    pub points: String,
    pub comment: String,
}

/// Writes an overrides file, which has the first five columns of the review file.
pub fn write_decisions(decisions: &[Decision], out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(&COLUMNS[..5])?;
    for Decision { student, question, answer, points, comment } in decisions {
        let student = student.as_deref().map_or("*".into(), cell);
        writer.write_record([&*student, &cell(question), &multiline_cell(answer), points, &cell(comment)])?;
    }
    writer.flush()
}

/// Writes a row for each group of equal answers. `*` in the `student` column means everyone who gave that answer.
pub fn write(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(COLUMNS)?;
    for group in &statistics.review_groups {
        let (mark, question) = (group.mark, &class.questions[group.mark.question]);
        let students = words::abbreviated_list(group.students.iter().map(|label| clip(label, 80).into_owned()));
        let suggestion = mark.suggestion.as_deref();
        let record: [&str; 12] = [
            &if group.is_own { cell(group.students[0]) } else { "*".into() },
            &cell(&question.id),
            &multiline_cell(&group.answer),
            "",
            "",
            &question.max.to_string(),
            mark.verdict.name(),
            &group.students.len().to_string(),
            &cell(&students),
            &cell(&mark.feedback),
            &cell(suggestion.map_or("", |suggestion| &suggestion.reading)),
            &suggestion.map(|suggestion| suggestion.points.to_string()).unwrap_or_default(),
        ];
        writer.write_record(record)?;
    }
    writer.flush()
}
