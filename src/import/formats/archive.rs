//! Zip archives, read in memory.

use super::content::{Content, wrong_file};
use crate::diagnostics::{Code, Diagnostic};
use crate::import::input::NamedBytes;
use crate::support::limits;
use crate::support::text::printable;
use std::io::{Cursor, Read};
use zip::ZipArchive;

const DAMAGED: &str = "a damaged zip archive or workbook";

/// Office documents are zip archives too.
pub fn classify(bytes: &[u8]) -> Content<'static> {
    let Ok(archive) = ZipArchive::new(Cursor::new(bytes)) else { return Content::Other(DAMAGED) };
    let has = |name: &str| archive.file_names_raw().any(|entry| entry.eq_ignore_ascii_case(name.as_bytes()));
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    if has("word/document.xml") {
        Content::Other("a Word document")
    } else if has("ppt/presentation.xml") || start.contains("opendocument.presentation") {
        Content::Other("a slide show")
    } else if has("Index/Document.iwa") {
        Content::Other("an Apple Numbers or Pages document")
    } else if start.contains("opendocument.text") {
        Content::Other("an OpenDocument text")
    } else if has("xl/workbook.xml") || has("xl/workbook.bin") || has("content.xml") && has("mimetype") {
        Content::Workbook
    } else {
        Content::Archive
    }
}

/// Every file inside. `room` is how many more bytes may be unpacked; declared sizes are not trusted.
pub fn unpack(name: &str, bytes: &[u8], room: &mut usize) -> Result<Vec<NamedBytes>, Diagnostic> {
    // Measured first, so that nothing is held of an archive that is too large.
    let mut sizes = measure(name, bytes, *room)?.into_iter();
    let mut files = Vec::new();
    each_entry(name, bytes, room, |path, entry| {
        let mut bytes = Vec::with_capacity(sizes.next().unwrap_or_default() + 1);
        let size = entry.read_to_end(&mut bytes)?;
        files.push(NamedBytes { name: path, bytes });
        Ok(size)
    })?;
    Ok(files)
}

/// Checks that a workbook is whole and within the limit, before a reader inflates it.
pub fn verify(name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
    measure(name, bytes, limits::ANSWERS_FILE_BYTES).map(drop)
}

fn measure(name: &str, bytes: &[u8], mut room: usize) -> Result<Vec<usize>, Diagnostic> {
    let mut sizes = Vec::new();
    each_entry(name, bytes, &mut room, |_, entry| {
        sizes.push(std::io::copy(entry, &mut std::io::sink())? as usize);
        Ok(sizes[sizes.len() - 1])
    })?;
    Ok(sizes)
}

fn each_entry(
    name: &str,
    bytes: &[u8],
    room: &mut usize,
    mut consume: impl FnMut(String, &mut dyn Read) -> std::io::Result<usize>,
) -> Result<(), Diagnostic> {
    let damaged = |error: &dyn std::fmt::Display| {
        let what = format!("{DAMAGED}, or one with a password ({})", printable(&error.to_string()));
        wrong_file(name, &what, "download it again, or unpack it yourself and give the folder")
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        // Many archivers write UTF-8 names without the flag that says so.
        let path = match str::from_utf8(entry.name_raw()) {
            Ok(path) => path.replace('\\', "/"),
            Err(_) => entry.name().map_err(|error| damaged(&error))?.replace('\\', "/"),
        };
        if path.ends_with('/') {
            continue;
        }
        let size = consume(path, &mut entry.take(*room as u64 + 1)).map_err(|error| damaged(&error))?;
        *room = room.checked_sub(size).ok_or_else(|| {
            let message = format!("{name} unpacks to more than {} MiB", limits::ANSWERS_FILE_BYTES >> 20);
            Diagnostic::new(Code::Limit, message, "take the large files out of it, or grade the class in parts")
        })?;
    }
    Ok(())
}
