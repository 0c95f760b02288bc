//! Reads the student's details from Gradescope, which runs an autograder on one submission at a time.

use crate::diagnostics::{Code, Diagnostic};
use crate::import::identity::Submitter;
use crate::import::input::NamedBytes;
use crate::support::text::quote_path;

/// The file beside the submission's folder that says who handed it in.
pub const METADATA_FILE: &str = "submission_metadata.json";

/// Reads who handed the submission in. All details are empty if there is no metadata file, or for a group.
pub fn submitter(metadata: Option<&NamedBytes>) -> Result<Submitter, Diagnostic> {
    let Some(file) = metadata else { return Ok(Submitter::default()) };
    let metadata: serde_json::Value = serde_json::from_slice(&file.bytes).map_err(|error| {
        let message = format!("{} is not JSON: {error}", quote_path(&file.name));
        Diagnostic::new(Code::WrongFile, message, "restore it, or delete it")
    })?;
    // The members of a group may have different variants, so a group submission is left unnamed.
    let Some([user]) = metadata["users"].as_array().map(Vec::as_slice) else { return Ok(Submitter::default()) };
    let [id, email, name] = ["sid", "email", "name"].map(|key| match &user[key] {
        serde_json::Value::Number(number) => number.to_string(),
        other => other.as_str().unwrap_or_default().trim().to_owned(),
    });
    Ok(Submitter { id, email, name })
}
