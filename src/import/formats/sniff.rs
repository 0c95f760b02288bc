//! Detects the kind of a file from its bytes, ignoring its name.

use super::archive::{self, ZipKind};
use super::content::FileContent;
use super::decode::{TextEncoding, decode};
use super::document;

/// What [`describe_non_table`] calls a puzzle file.
pub const PUZZLE_FILE: &str = "a puzzle file";

/// The magic numbers of formats that cannot be imported, each with a description for messages.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"{\\rtf", "an RTF document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"7z\xbc\xaf", "a 7-Zip archive"),
    (b"Rar!\x1a", "a RAR archive"),
    (b"\x7fELF", "a program"),
    (b"SQLite format", "an SQLite database"),
    (b"\xff\xfe\0\0", "UTF-32 text"),
    (b"\0\0\xfe\xff", "UTF-32 text"),
];

/// Detects the kind of a file, and decodes the file if it is text.
pub fn sniff(bytes: &[u8], encoding: Option<TextEncoding>) -> FileContent<'_> {
    if [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|signature| bytes.starts_with(*signature)) {
        let document = |text: Option<String>| {
            text.map_or(FileContent::Other("a document that cannot be read"), FileContent::Document)
        };
        return match archive::classify(bytes) {
            ZipKind::Archive => FileContent::Archive,
            ZipKind::Workbook => FileContent::Workbook,
            ZipKind::Word => document(document::word_text(bytes)),
            ZipKind::OpenDocumentText => document(document::open_document_text(bytes)),
            ZipKind::Other(what) => FileContent::Other(what),
        };
    }
    // This is the signature of old Microsoft Office files, such as xls.
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return FileContent::Workbook;
    }
    if let Some(&(_, what)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return FileContent::Other(what);
    }
    let decoded = decode(bytes, encoding);
    let text = &decoded.text;
    let first_line = text.chars().take(512).take_while(|&c| c != '\n');
    if first_line.filter(|&c| c < ' ' && !matches!(c, '\t' | '\r' | '\x1b')).count() > 3 {
        FileContent::Other("binary data")
    } else if text.trim().is_empty() {
        FileContent::Other("empty")
    } else {
        FileContent::Text(decoded)
    }
}

/// Recognises text that is not a table of answers, and returns a description such as `a JSON file`.
pub fn describe_non_table(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    if text.lines().any(|line| line.starts_with("puzzle ") && line.contains('{')) {
        Some(PUZZLE_FILE)
    } else if text.starts_with('<') {
        Some("a web page or an XML file")
    } else if text.starts_with(['{', '[']) && text.contains("\":") {
        Some("a JSON file")
    } else {
        None
    }
}
