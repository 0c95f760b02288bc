//! The files and folders to import, already read into memory.

use serde::Serialize;

/// A file's name and contents.
#[derive(Clone, Serialize)]
pub struct NamedBytes {
    /// The path as the user wrote it or, for a file in a folder or an archive, its `/`-separated path there.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// One source of answers that the user named: a single file, or a folder with all its files.
pub enum AnswerSource {
    File(NamedBytes),
    Folder { name: String, files: Vec<NamedBytes> },
}
