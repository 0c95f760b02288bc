//! Writes the CSV file for Canvas's gradebook import.

use super::GradeFileWriter;
use super::keys::{StudentKey, key_cell};
use super::upload::{ROSTER_HELP, Upload, existing_column};
use crate::diagnostics::Diagnostic;
use crate::grade::{Class, Student};
use crate::import::words;
use crate::render::marks::cells::cell;
use std::io::Write;

pub const WRITER: GradeFileWriter =
    GradeFileWriter { name: "canvas", description: "A file for Canvas's gradebook import", plan, write };

fn plan(class: &Class, title: &str) -> Result<Upload, Diagnostic> {
    let has_no_id = |student: &Student| ids(student) == [""; 3];
    // Canvas finds a student who has no id by name.
    let mut upload = Upload::plan(
        class,
        |student| {
            let [canvas_id, sis_id, login] = ids(student);
            [canvas_id, sis_id, login, if has_no_id(student) { name(student) } else { "" }]
        },
        "name or id",
    );
    let labels = words::quoted_list(
        upload.rows(class).filter(|(student, _)| has_no_id(student)).map(|(student, _)| student.label),
    );
    if !labels.is_empty() {
        upload.warn(format!("Canvas will ask who these students are, as they have no id: {labels}"), ROSTER_HELP);
    }
    match existing_column(class, title) {
        Some(column) => upload.warn_of_other_maximum(class, column, "the import will change the assignment's maximum"),
        None => upload.notes.push(format!(
            "If you import these marks into an existing assignment, Canvas sets its maximum to {}.",
            class.max
        )),
    }
    Ok(upload)
}

/// Writes Canvas's two header rows, and then a row for each student.
fn write(class: &Class, title: &str, upload: &Upload, out: &mut dyn Write) -> csv::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", &cell(title)])?;
    writer.write_record(["Points Possible", "", "", "", "", &class.max.to_string()])?;
    for (student, total) in upload.rows(class) {
        let [canvas_id, sis_id, login] = ids(&student).map(key_cell);
        writer.write_record([
            &*cell(name(&student)),
            &canvas_id,
            &sis_id,
            &login,
            &key_cell(student.section),
            &total,
        ])?;
    }
    Ok(writer.flush()?)
}

/// The student's name, or else whatever the answers call them.
fn name<'a>(student: &Student<'a>) -> &'a str {
    [student.name, student.raw_label, student.label].into_iter().find(|text| !text.is_empty()).unwrap_or_default()
}

/// The student's ID, SIS User ID and SIS Login ID, of which any may be empty.
///
/// The login is a username that a column gave as one, or else an address, or else a `student` cell that looks like a
/// username. The address comes before that last because it is not a guess.
fn ids<'a>(student: &Student<'a>) -> [&'a str; 3] {
    let logins = [student.username, StudentKey::Email.of(student), StudentKey::Username.of(student)];
    [
        student.canvas_id,
        StudentKey::Id.of(student),
        logins.into_iter().find(|login| !login.is_empty()).unwrap_or_default(),
    ]
}
