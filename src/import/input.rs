//! The files and folders to import, already read into memory.

use serde::Serialize;

/// A file's name and contents.
#[derive(Clone, PartialEq, Serialize)]
pub struct NamedBytes {
    /// The path as the user wrote it or, for a file in a folder or an archive, its `/`-separated path there.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// One source of answers that the user named: a single file, or a folder with all its files.
///
/// A folder inside it that was not opened, such as a hidden one, is listed as an empty file whose name ends in `/`.
pub enum AnswerSource {
    File(NamedBytes),
    Folder { name: String, files: Vec<NamedBytes> },
}

/// Whether a path is a hidden or temporary file left by an operating system or an office program, such as `.DS_Store`.
pub fn is_hidden_or_temporary(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..") || part.starts_with("~$");
    path.split('/').any(|part| is_hidden(part) || matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini"))
}
