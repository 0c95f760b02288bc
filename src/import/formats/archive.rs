//! Classifies and unpacks zip archives in memory, within a size limit.

use super::content::wrong_file;
use crate::diagnostics::{Code, Diagnostic};
use crate::import::input::NamedBytes;
use crate::support::limits;
use crate::support::text::printable;
use std::io::{Cursor, Read};
use zip::ZipArchive;

const DAMAGED: &str = "a damaged zip archive or workbook";
/// The largest part that is read in order to classify a document. Such parts only list the other parts.
const MAX_INDEX_BYTES: usize = 1 << 20;

/// What a zip file is. Workbooks and other office documents are zip files too.
pub enum ZipKind {
    Archive,
    Workbook,
    Word,
    OpenDocumentText,
    /// A file that cannot be read, with a description for messages.
    Other(&'static str),
}

pub fn classify(bytes: &[u8]) -> ZipKind {
    let Ok(archive) = ZipArchive::new(Cursor::new(bytes)) else { return ZipKind::Other(DAMAGED) };
    let has = |name: &str| index_of(&archive, name).is_some();
    let part_has = |name: &str, text: &str| {
        part(bytes, name, MAX_INDEX_BYTES).is_some_and(|part| String::from_utf8_lossy(&part).contains(text))
    };
    if part_has("META-INF/manifest.xml", "encryption-data") {
        ZipKind::Other("an OpenDocument file with a password")
    } else if has("word/document.xml") {
        ZipKind::Word
    } else if has("ppt/presentation.xml") || part_has("mimetype", "opendocument.presentation") {
        ZipKind::Other("a slide show")
    } else if has("Index/Document.iwa") {
        ZipKind::Other("an Apple Numbers or Pages document")
    } else if part_has("mimetype", "opendocument.text") {
        ZipKind::OpenDocumentText
    } else if has("xl/workbook.xml")
        || has("xl/workbook.bin")
        || has("content.xml") && has("mimetype")
        || part_has("[Content_Types].xml", "spreadsheetml.worksheet")
    {
        ZipKind::Workbook
    } else {
        ZipKind::Archive
    }
}

/// Unpacks one part of an office document. `None` if it is missing, damaged or larger than `max_bytes`.
pub fn part(bytes: &[u8], name: &str, max_bytes: usize) -> Option<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let mut content = Vec::new();
    archive.by_index(index_of(&archive, name)?).ok()?.take(max_bytes as u64 + 1).read_to_end(&mut content).ok()?;
    (content.len() <= max_bytes).then_some(content)
}

/// Finds a file whatever its letter case. Some programs write `\` between folders, or `/` at the start.
fn index_of(archive: &ZipArchive<Cursor<&[u8]>>, name: &str) -> Option<usize> {
    let plain = |byte: &u8| if *byte == b'\\' { b'/' } else { byte.to_ascii_lowercase() };
    let is_named = |entry: &[u8]| {
        entry.strip_prefix(b"/").unwrap_or(entry).iter().map(plain).eq(name.as_bytes().iter().map(plain))
    };
    archive.file_names_raw().position(is_named)
}

/// Unpacks every file, and subtracts their sizes from `remaining_bytes`. Fails if they do not fit.
pub fn unpack(name: &str, bytes: &[u8], remaining_bytes: &mut usize) -> Result<Vec<NamedBytes>, Diagnostic> {
    // The archive is measured first, so that no memory is spent on an archive that is too large.
    let mut sizes = unpacked_sizes(name, bytes, *remaining_bytes)?.into_iter();
    let mut files = Vec::new();
    for_each_file(name, bytes, remaining_bytes, |path, entry| {
        let mut bytes = Vec::with_capacity(sizes.next().unwrap_or_default() + 1);
        let size = entry.read_to_end(&mut bytes)?;
        files.push(NamedBytes { name: path, bytes });
        Ok(size)
    })?;
    Ok(files)
}

/// Checks that a zipped workbook is undamaged and within the size limit, before a workbook reader unpacks it.
pub fn verify(name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
    unpacked_sizes(name, bytes, limits::ANSWERS_FILE_BYTES).map(drop)
}

/// The unpacked size of each file. The files are really decompressed, because declared sizes can be false.
fn unpacked_sizes(name: &str, bytes: &[u8], mut remaining_bytes: usize) -> Result<Vec<usize>, Diagnostic> {
    let mut sizes = Vec::new();
    for_each_file(name, bytes, &mut remaining_bytes, |_, entry| {
        sizes.push(std::io::copy(entry, &mut std::io::sink())? as usize);
        Ok(sizes[sizes.len() - 1])
    })?;
    Ok(sizes)
}

/// Calls `consume` with the path and contents of each file.
///
/// `consume` returns how many bytes it read. Fails once their total exceeds `remaining_bytes`.
fn for_each_file(
    name: &str,
    bytes: &[u8],
    remaining_bytes: &mut usize,
    mut consume: impl FnMut(String, &mut dyn Read) -> std::io::Result<usize>,
) -> Result<(), Diagnostic> {
    let damaged = |error: &dyn std::fmt::Display| {
        let what = format!("{DAMAGED}, or one with a password ({})", printable(&error.to_string()));
        wrong_file(name, &what, "download it again, or unpack it yourself and give the folder")
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    // The zip crate keeps only the last of several files with one name. Each has a record in the directory at the end.
    let directory = bytes.get(archive.central_directory_start() as usize..).unwrap_or_default();
    if directory_records(directory) > archive.len() {
        return Err(wrong_file(
            name,
            "an archive in which two files have the same name",
            "unpack it yourself, rename one of them, and give the folder",
        ));
    }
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
        let size = consume(path, &mut entry.take(*remaining_bytes as u64 + 1)).map_err(|error| damaged(&error))?;
        *remaining_bytes = remaining_bytes.checked_sub(size).ok_or_else(|| {
            let message = format!("{name} unpacks to more than {} MiB", limits::ANSWERS_FILE_BYTES >> 20);
            Diagnostic::new(Code::Limit, message, "take the large files out of it, or grade the class in parts")
        })?;
    }
    Ok(())
}

/// Counts the records of a zip's central directory. Each has 46 bytes, and then three texts whose lengths are at 28.
fn directory_records(directory: &[u8]) -> usize {
    let next = |record: &&[u8]| -> Option<usize> {
        let lengths = record.get(28..34).filter(|_| record.starts_with(b"PK\x01\x02"))?;
        Some(46 + lengths.chunks(2).map(|pair| usize::from(u16::from_le_bytes([pair[0], pair[1]]))).sum::<usize>())
    };
    std::iter::successors(Some(directory), |record| record.get(next(record)?..))
        .filter_map(|record| next(&record))
        .count()
}
