//! The gradebook as CSV: a row for each student, with the points for each question.

use super::cells::{cell, status};
use crate::grade::{Class, Student};
use crate::puzzle::Verdict;
use std::fmt::Write as _;
use std::io::{self, Write};

/// The titles of the first columns. [`NUMBER_COLUMNS`] follow, and then a column for each question.
pub(super) const TEXT_COLUMNS: [&str; 6] = ["student", "name", "id", "email", "status", "late"];
pub(super) const NUMBER_COLUMNS: [&str; 3] = ["attempts", "points", "max"];

/// A student's values for [`TEXT_COLUMNS`], not yet escaped.
pub(super) fn text_fields<'a>(student: &Student<'a>) -> [&'a str; 6] {
    [student.label, student.name, student.id, student.email, status(student), if student.late { "yes" } else { "no" }]
}

/// Writes the gradebook. The cell for an answer that awaits review is left empty.
pub fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    write_rows(class, &mut writer)?;
    writer.flush()
}

fn write_rows(class: &Class, writer: &mut csv::Writer<&mut dyn Write>) -> csv::Result<()> {
    let ids = class.questions.iter().map(|question| cell(&question.id).into_owned());
    writer.write_record(TEXT_COLUMNS.into_iter().chain(NUMBER_COLUMNS).map(String::from).chain(ids))?;
    let points = class
        .marks
        .iter()
        .map(|mark| if mark.verdict == Verdict::Review { String::new() } else { mark.points.to_string() });
    let (points, max): (Vec<String>, _) = (points.collect(), class.max.to_string());
    let (mut record, mut buffer) = (csv::ByteRecord::new(), String::new());
    for student in class.students() {
        record.clear();
        let [identity_fields @ .., status, late] = text_fields(&student);
        identity_fields.into_iter().for_each(|text| record.push_field(cell(text).as_bytes()));
        record.extend([status, late]);
        let total = student.points.as_ref().map_or(&"" as &dyn std::fmt::Display, |points| points);
        for value in [&student.attempts, total, &max] {
            buffer.clear();
            let _ = write!(buffer, "{value}");
            record.push_field(buffer.as_bytes());
        }
        for &mark in student.marks {
            record.push_field(if student.points.is_some() { points[mark as usize].as_bytes() } else { b"" });
        }
        writer.write_byte_record(&record)?;
    }
    Ok(())
}
