//! Writes the CSV file for an upload to Blackboard's gradebook.

use super::GradeFileWriter;
use super::keys::{StudentKey, key_cell};
use super::upload::{ROSTER_HELP, Upload, existing_column};
use crate::diagnostics::{Code, Diagnostic};
use crate::grade::Class;
use crate::render::marks::cells::cell;
use crate::support::text::quote;
use std::io::Write;

pub const WRITER: GradeFileWriter =
    GradeFileWriter { name: "blackboard", description: "A file for Blackboard's gradebook upload", plan, write };

fn plan(class: &Class, title: &str) -> Result<Upload, Diagnostic> {
    let message = "Blackboard finds students by username, and the answers have none";
    let key = StudentKey::commonest(class, &[StudentKey::Username])
        .ok_or_else(|| Diagnostic::new(Code::Usage, message, ROSTER_HELP))?;
    let mut upload = Upload::plan(class, |student| [key.of(student)], "username");
    match existing_column(class, title) {
        Some(column) => upload.warn_of_other_maximum(class, column, "the marks will be shown out of the wrong maximum"),
        None => upload.notes.push(format!(
            "Blackboard will make a new column {}. Edit it afterwards, and set its points possible to {}. \
             To fill an existing column of that name instead, give the gradebook's download as `--roster`.",
            quote(title),
            class.max
        )),
    }
    Ok(upload)
}

/// Blackboard finds an existing column by the id at the end of its whole title, and wants every cell quoted.
fn write(class: &Class, title: &str, upload: &Upload, out: &mut dyn Write) -> csv::Result<()> {
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(out);
    writer.write_record(["Username", &cell(existing_column(class, title).map_or(title, |column| &column.title))])?;
    for (student, total) in upload.rows(class) {
        writer.write_record([&*key_cell(StudentKey::Username.of(&student)), &total])?;
    }
    Ok(writer.flush()?)
}
