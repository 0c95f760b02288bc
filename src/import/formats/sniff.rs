//! Detects the kind and the text encoding of a file from its bytes, ignoring its name.

use super::archive;
use super::content::FileContent;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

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
pub fn sniff(bytes: &[u8]) -> FileContent<'_> {
    if [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|signature| bytes.starts_with(*signature)) {
        return archive::classify(bytes);
    }
    // This is the signature of old Microsoft Office files, such as xls.
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return FileContent::Workbook;
    }
    if let Some(&(_, what)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return FileContent::Other(what);
    }
    let text = decode(bytes);
    let first_line = text.chars().take(512).take_while(|&c| c != '\n');
    if first_line.filter(|&c| c < ' ' && !matches!(c, '\t' | '\r' | '\x1b')).count() > 3 {
        FileContent::Other("binary data")
    } else if text.trim().is_empty() {
        FileContent::Other("empty")
    } else {
        FileContent::Text(text)
    }
}

/// Decodes text as UTF-8 or UTF-16, with or without a byte-order mark, or else as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let bytes = &bytes[bom_length..];
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let as_windows_1252 = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let valid_non_ascii: usize =
        bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count()).sum();
    if bom_length == 0 && valid_non_ascii < bytes.utf8_chunks().count() - 1 {
        return as_windows_1252(bytes);
    }
    // The text is mostly UTF-8. Only the invalid bytes are read as Windows-1252, so that `½` and `↑` survive elsewhere.
    bytes
        .utf8_chunks()
        .flat_map(|chunk| [chunk.valid().into(), as_windows_1252(chunk.invalid())])
        .collect::<String>()
        .into()
}

/// Guesses the encoding of text without a byte-order mark. In UTF-16, every other byte is usually zero.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(256)];
    let mostly_zero =
        |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() > start.len() / 4;
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ => UTF_8,
    }
}

/// Recognises text that is not a table of answers, and returns a description such as `a JSON file`.
pub fn describe_non_table(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    if text.lines().any(|line| line.starts_with("puzzle ") && line.contains('{')) {
        Some("a puzzle file")
    } else if text.starts_with('<') {
        Some("a web page or an XML file")
    } else if text.starts_with(['{', '[']) && text.contains("\":") {
        Some("a JSON file")
    } else {
        None
    }
}
