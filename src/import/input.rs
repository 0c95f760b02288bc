//! Files and folders as they are handed to us: names with bytes.

use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct NamedBytes {
    /// As the user wrote it, or its path inside a folder or an archive with `/` between the parts.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub enum Input {
    File(NamedBytes),
    Folder { name: String, files: Vec<NamedBytes> },
}
