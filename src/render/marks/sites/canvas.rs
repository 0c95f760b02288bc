//! Writes the CSV file for Canvas's gradebook import.

use super::keys::{StudentKey, key_cell};
use super::{CsvWriter, GradeFileWriter, ROSTER_HELP, total_cell};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::{Class, Student};
use crate::import::words;
use crate::render::marks::cells::cell;

pub const WRITER: GradeFileWriter =
    GradeFileWriter { name: "canvas", description: "A file for Canvas's gradebook import", check, write };

/// Warns about the students who have no id that Canvas could match.
fn check(class: &Class) -> Result<Option<Diagnostic>, Diagnostic> {
    let has_no_id = |student: &Student| [student.canvas_id, StudentKey::Id.of(student), login(student)] == [""; 3];
    let names = words::quoted_list(class.students().filter(has_no_id).map(|student| student.label));
    let message = format!("Canvas will ask who these students are, as they have no id: {names}");
    Ok((!names.is_empty()).then(|| Diagnostic::new(Code::Import, message, ROSTER_HELP)))
}

/// Writes Canvas's two header rows, and then a row for each student. `title` heads the column of marks.
fn write(class: &Class, title: &str, writer: &mut CsvWriter) -> csv::Result<()> {
    writer.write_record(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", &cell(title)])?;
    writer.write_record(["Points Possible", "", "", "", "", &class.max.to_string()])?;
    for student in class.students() {
        let name = if student.name.is_empty() { student.label } else { student.name };
        let ids = [student.canvas_id, StudentKey::Id.of(&student), login(&student)].map(key_cell);
        writer.write_record([
            &*cell(name),
            &ids[0],
            &ids[1],
            &ids[2],
            &key_cell(student.section),
            &total_cell(&student),
        ])?;
    }
    Ok(())
}

/// What Canvas calls the SIS Login ID: a username, or else an e-mail address.
fn login<'a>(student: &Student<'a>) -> &'a str {
    [student.username, StudentKey::Email.of(student), StudentKey::Username.of(student)]
        .into_iter()
        .find(|key| !key.is_empty())
        .unwrap_or_default()
}
