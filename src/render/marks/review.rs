//! `review.csv`: the answers for a person to look at, in the shape of an overrides file.

use super::cells::{cell, lines_cell};
use crate::base::text::clip;
use crate::grade::{Class, Statistics};
use crate::intake::words;
use std::io::{self, Write};

const COLUMNS: [&str; 10] =
    ["student", "question", "answer", "points", "comment", "max", "verdict", "count", "given by", "reason"];

pub fn write(class: &Class, statistics: &Statistics, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(COLUMNS)?;
    for group in &statistics.doubtful {
        let (mark, question) = (group.mark, &class.questions[group.mark.question]);
        let students = words::some_of(group.students.iter().map(|label| clip(label, 80).into_owned()));
        let record: [&str; 10] = [
            &if group.is_own { cell(group.students[0]) } else { "*".into() },
            &cell(&question.id),
            &lines_cell(&group.answer),
            "",
            "",
            &question.max.to_string(),
            mark.verdict.name(),
            &group.students.len().to_string(),
            &cell(&students),
            &cell(&mark.feedback),
        ];
        writer.write_record(record)?;
    }
    writer.flush()
}
