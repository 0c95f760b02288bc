//! Writes the CSV file for Moodle's grade import.

use super::keys::{StudentKey, key_cell};
use super::{CsvWriter, GradeFileWriter, ROSTER_HELP, total_cell};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Class, Mark};
use crate::import::words;
use crate::render::marks::cells::{cell, sanitize};

pub const WRITER: GradeFileWriter =
    GradeFileWriter { name: "moodle", description: "A file for Moodle's grade import", check, write };

/// Warns about the students whom Moodle cannot identify. Fails if it can identify nobody.
fn check(class: &Class) -> Result<Option<Diagnostic>, Diagnostic> {
    let key = commonest_key(class);
    if class.students().all(|student| key.of(&student).is_empty()) {
        let message = "Moodle finds students by e-mail, ID number or username, and the answers have only names";
        return Err(Diagnostic::new(Code::Usage, message, ROSTER_HELP));
    }
    let names =
        words::quoted_list(class.students().filter(|student| key.of(student).is_empty()).map(|student| student.label));
    let message = format!("left out of the import, as they have no {}: {names}", column_title(key));
    Ok((!names.is_empty()).then(|| Diagnostic::new(Code::Import, message, ROSTER_HELP)))
}

/// Writes the total and the feedback of each student whom Moodle can identify. `title` heads the column of marks.
fn write(class: &Class, title: &str, writer: &mut CsvWriter) -> csv::Result<()> {
    let key = commonest_key(class);
    writer.write_record([column_title(key), &cell(title), "Feedback"])?;
    // Moodle shows imported feedback as HTML.
    let line = |mark: &Mark| {
        let question = &class.questions[mark.question];
        let line = format!("{} ({}/{}): {}", question.id, mark.points, question.max, class.feedback(mark));
        quick_xml::escape::partial_escape(sanitize(&line)).into_owned()
    };
    let lines: Vec<String> = class.marks.iter().map(line).collect();
    for student in class.students().filter(|student| !key.of(student).is_empty()) {
        let marks = student.marks.iter().filter(|_| student.final_points().is_some());
        let feedback: String = marks.flat_map(|&mark| ["<p>", &lines[mark as usize], "</p>"]).collect();
        writer.write_record([&*key_cell(key.of(&student)), &total_cell(&student), &feedback])?;
    }
    Ok(())
}

/// The key that the most students have. Moodle uses a single column to identify every student.
fn commonest_key(class: &Class) -> StudentKey {
    let students_with = |key: &StudentKey| class.students().filter(|student| !key.of(student).is_empty()).count();
    [StudentKey::Username, StudentKey::Id, StudentKey::Email]
        .into_iter()
        .max_by_key(students_with)
        .unwrap_or(StudentKey::Email)
}

/// Moodle's name for the column that holds this key.
fn column_title(key: StudentKey) -> &'static str {
    match key {
        StudentKey::Email => "Email address",
        StudentKey::Id => "ID number",
        StudentKey::Username => "Username",
    }
}
