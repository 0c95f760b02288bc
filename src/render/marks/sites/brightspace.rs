//! Writes the CSV file for Brightspace's grade import.

use super::GradeFileWriter;
use super::keys::{StudentKey, key_cell};
use super::upload::{ROSTER_HELP, Upload, existing_column};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::Class;
use crate::render::marks::cells::cell;
use std::io::Write;

pub const WRITER: GradeFileWriter =
    GradeFileWriter { name: "brightspace", description: "A file for Brightspace's grade import", plan, write };

/// Brightspace finds students by either of these.
const KEYS: [StudentKey; 2] = [StudentKey::Username, StudentKey::Id];

fn plan(class: &Class, title: &str) -> Result<Upload, Diagnostic> {
    let message = "Brightspace finds students by Org Defined ID or username, and the answers have neither";
    let key = StudentKey::commonest(class, &KEYS).ok_or_else(|| Diagnostic::new(Code::Usage, message, ROSTER_HELP))?;
    let mut upload = Upload::plan(class, |student| [key.of(student)], column_title(key));
    if let Some(column) = existing_column(class, title) {
        upload.warn_of_other_maximum(class, column, "the marks will be shown out of the wrong maximum");
    }
    Ok(upload)
}

/// A numeric grade item is named with the ending `Points Grade`, and every row must end with `#`.
fn write(class: &Class, title: &str, upload: &Upload, out: &mut dyn Write) -> csv::Result<()> {
    let (key, mut writer) =
        (StudentKey::commonest(class, &KEYS).unwrap_or(StudentKey::Id), csv::Writer::from_writer(out));
    let name = existing_column(class, title).map_or(title, |column| &column.name);
    writer.write_record([column_title(key), &cell(&format!("{name} Points Grade")), "End-of-Line Indicator"])?;
    for (student, total) in upload.rows(class) {
        writer.write_record([&*key_cell(key.of(&student)), &total, "#"])?;
    }
    Ok(writer.flush()?)
}

fn column_title(key: StudentKey) -> &'static str {
    if matches!(key, StudentKey::Id) { "OrgDefinedId" } else { "Username" }
}
