//! Packs files into a zip archive.

use crate::diagnostics::{Code, Diagnostic};
use crate::import::NamedBytes;
use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// An archive in memory. Every entry has the same fixed date, so the same files give the same bytes.
pub struct Archive {
    writer: ZipWriter<Cursor<Vec<u8>>>,
    options: SimpleFileOptions,
}

impl Default for Archive {
    fn default() -> Self {
        let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
        Self { writer: ZipWriter::new(Cursor::new(Vec::new())), options }
    }
}

impl Archive {
    /// An archive for files that are mostly compressed already.
    pub fn uncompressed() -> Self {
        let archive = Self::default();
        Self { options: archive.options.compression_method(CompressionMethod::Stored), ..archive }
    }

    pub fn add(&mut self, file: &NamedBytes) -> Result<(), Diagnostic> {
        self.write(&file.name, &|out| out.write_all(&file.bytes))
    }

    /// Adds a file that is marked as executable.
    pub fn add_program(&mut self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.writer.start_file(name, self.options.unix_permissions(0o755)).map_err(cannot_pack)?;
        self.writer.write_all(bytes).map_err(cannot_pack)
    }

    /// Adds a file whose contents `fill` writes.
    pub fn write(&mut self, name: &str, fill: &dyn Fn(&mut dyn Write) -> io::Result<()>) -> Result<(), Diagnostic> {
        self.writer.start_file(name, self.options.unix_permissions(0o644)).map_err(cannot_pack)?;
        let mut buffered = io::BufWriter::new(&mut self.writer);
        fill(&mut buffered).map_err(cannot_pack)?;
        buffered.into_inner().map(drop).map_err(|error| cannot_pack(error.error()))
    }

    pub fn finish(self) -> Result<Vec<u8>, Diagnostic> {
        Ok(self.writer.finish().map_err(cannot_pack)?.into_inner())
    }
}

fn cannot_pack(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(Code::File, format!("cannot make the archive: {error}"), "check the set's manifest")
}
