//! What a file is, from its content alone.

use super::archive;
use super::content::Content;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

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

pub fn sniff(bytes: &[u8]) -> Content<'_> {
    if [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|signature| bytes.starts_with(*signature)) {
        return archive::classify(bytes);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Content::Workbook;
    }
    if let Some(&(_, what)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Content::Other(what);
    }
    let text = decode(bytes);
    let first_line = text.chars().take(512).take_while(|&c| c != '\n');
    if first_line.filter(|&c| c < ' ' && !matches!(c, '\t' | '\r' | '\x1b')).count() > 3 {
        Content::Other("binary data")
    } else if text.trim().is_empty() {
        Content::Other("empty")
    } else {
        Content::Text(text)
    }
}

/// UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let western = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let sound: usize = bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count()).sum();
    if mark == 0 && sound < bytes.utf8_chunks().count() - 1 {
        return western(bytes);
    }
    // One pasted byte must not garble everyone else's `½` and `↑`.
    bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), western(chunk.invalid())]).collect::<String>().into()
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(256)];
    let mostly_zero =
        |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() > start.len() / 4;
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ => UTF_8,
    }
}

/// What a text is, if it is a familiar thing that holds no answers.
pub fn describe(text: &str) -> Option<&'static str> {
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
