//! Writes the CSV file for Moodle's grade import.

use super::GradeFileWriter;
use super::keys::{StudentKey, key_cell};
use super::upload::{ROSTER_HELP, Upload};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Class, Mark};
use crate::render::marks::cells::{cell, sanitize};
use std::io::Write;

pub const WRITER: GradeFileWriter =
    GradeFileWriter { name: "moodle", description: "A file for Moodle's grade import", plan, write };

/// Moodle finds everyone by the same column, which may hold any of these.
const KEYS: [StudentKey; 3] = [StudentKey::Username, StudentKey::Id, StudentKey::Email];

fn plan(class: &Class, _title: &str) -> Result<Upload, Diagnostic> {
    let message = "Moodle finds students by e-mail, ID number or username, and the answers have only names";
    let key = StudentKey::commonest(class, &KEYS).ok_or_else(|| Diagnostic::new(Code::Usage, message, ROSTER_HELP))?;
    Ok(Upload::plan(class, |student| [key.of(student)], column_title(key)))
}

/// Writes a row for each student, with their key, their total and their feedback.
fn write(class: &Class, title: &str, upload: &Upload, out: &mut dyn Write) -> csv::Result<()> {
    let (key, mut writer) =
        (StudentKey::commonest(class, &KEYS).unwrap_or(StudentKey::Email), csv::Writer::from_writer(out));
    writer.write_record([column_title(key), &cell(title), "Feedback"])?;
    // Moodle shows imported feedback as HTML.
    let line = |mark: &Mark| {
        let question = &class.questions[mark.question];
        let line = format!("{} ({}/{}): {}", question.id, mark.points, question.max, class.feedback(mark));
        quick_xml::escape::partial_escape(sanitize(&line)).into_owned()
    };
    let lines: Vec<String> = class.marks.iter().map(line).collect();
    for (student, total) in upload.rows(class) {
        let feedback: String = student.marks.iter().flat_map(|&mark| ["<p>", &lines[mark as usize], "</p>"]).collect();
        writer.write_record([&*key_cell(key.of(&student)), &total, &feedback])?;
    }
    Ok(writer.flush()?)
}

fn column_title(key: StudentKey) -> &'static str {
    match key {
        StudentKey::Email => "Email address",
        StudentKey::Id => "ID number",
        StudentKey::Username => "Username",
    }
}
