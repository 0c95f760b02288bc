//! Who handed in a Gradescope submission, from the metadata beside its folder.

use crate::cli::files;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::Submitter;
use crate::support::limits;
use std::path::Path;

pub fn of(submission: &Path) -> Result<Submitter, Diagnostic> {
    let path = submission.with_file_name("submission_metadata.json");
    if !path.exists() {
        return Ok(Submitter::default());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&files::read(&path, limits::ANSWERS_FILE_BYTES)?)
        .map_err(|error| {
            let message = format!("{} is not JSON: {error}", files::name(&path));
            Diagnostic::new(Code::WrongFile, message, "restore it, or delete it")
        })?;
    // A group has no one variant, so it stays unnamed.
    let Some([user]) = metadata["users"].as_array().map(Vec::as_slice) else { return Ok(Submitter::default()) };
    let [id, email, name] = ["sid", "email", "name"].map(|key| match &user[key] {
        serde_json::Value::Number(number) => number.to_string(),
        other => other.as_str().unwrap_or_default().trim().to_owned(),
    });
    Ok(Submitter { id, email, name })
}
