//! Turns input and output errors into diagnostics that name the file and say what to do.

use super::{folder_of, names_in};
use crate::diagnostics::{Code, Diagnostic};
use crate::support::text::{closest, quote, quote_path};
use std::io::ErrorKind;
use std::path::Path;

/// The path as a message shows it.
pub fn name(path: &Path) -> String {
    quote_path(&path.to_string_lossy())
}

/// The error `cannot VERB PATH`, with the reason and what to do about it.
pub fn cannot(verb: &str, path: &Path, error: &std::io::Error) -> Diagnostic {
    let (reason, help) = match error.kind() {
        ErrorKind::NotFound => (
            "it does not exist".into(),
            suggest_similar(path).unwrap_or_else(|| "check the spelling of the path".into()),
        ),
        ErrorKind::StorageFull => ("the disk is full".into(), "make room, or use another place".into()),
        ErrorKind::IsADirectory => ("it is a folder".into(), "name a file inside it".into()),
        ErrorKind::PermissionDenied => {
            ("permission is denied".into(), "check its permissions, or use another place".into())
        }
        _ => (error.to_string(), "check the path and the disk, then try again".into()),
    };
    Diagnostic::new(Code::File, format!("cannot {verb} {}: {reason}", name(path)), help)
}

/// Suggests a file in the same folder whose name is nearly the same.
fn suggest_similar(path: &Path) -> Option<String> {
    let mut names: Vec<String> = names_in(folder_of(path)).collect();
    names.sort_unstable();
    let near = closest(path.file_name()?.to_str()?, names.iter().map(String::as_str))?;
    Some(format!("did you mean {}?", quote(near)))
}
