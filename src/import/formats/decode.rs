//! Turns bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_5, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// How many bytes the detector is shown, from the first that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 20;

/// An encoding that the teacher has named.
#[derive(Clone, Copy)]
pub struct TextEncoding(&'static Encoding);

impl TextEncoding {
    /// Takes the names that web browsers know, such as `windows-1251` or `latin1`.
    pub fn from_name(name: &str) -> Option<Self> {
        Encoding::for_label_no_replacement(name.as_bytes()).map(Self)
    }
}

pub struct DecodedText<'a> {
    pub text: Cow<'a, str>,
    /// The name of the encoding, or `None` for UTF-8.
    pub encoding: Option<&'static str>,
}

/// Decodes a file. A byte-order mark or valid UTF-8 outranks `chosen`, because one run may read files of several kinds.
pub fn decode(bytes: &[u8], chosen: Option<TextEncoding>) -> DecodedText<'_> {
    let chosen = chosen.map(|encoding| encoding.0);
    let utf16 = || chosen.filter(|encoding| !encoding.is_ascii_compatible()).or_else(|| unmarked_utf16(bytes));
    let (encoding, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, mark_length)) => (Some(encoding), &bytes[mark_length..]),
        None => (utf16(), bytes),
    };
    let encoding = match (encoding, str::from_utf8(bytes)) {
        (Some(encoding), _) if encoding != UTF_8 => encoding,
        (_, Ok(text)) => return DecodedText { text: text.into(), encoding: None },
        (Some(_), Err(_)) => return mostly_utf8(bytes),
        (None, Err(_)) if chosen.is_none() && is_mostly_utf8(bytes) => return mostly_utf8(bytes),
        (None, Err(_)) => chosen.unwrap_or_else(|| detect(bytes)),
    };
    DecodedText { text: encoding.decode_without_bom_handling(bytes).0, encoding: Some(encoding.name()) }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // Without a Western hint, the detector takes the `¾` of a short file for `ž`.
    let guess = detector.guess(Some(b"fr"), Utf8Detection::Deny);
    // It can also take a short Icelandic file for this Cyrillic encoding, in which no spreadsheet saves.
    if guess == ISO_8859_5 { WINDOWS_1252 } else { guess }
}

/// Recognises UTF-16 that has no byte-order mark, which the detector does not do. Every other byte is then mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(256)];
    let mostly_zero =
        |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count() > start.len() / 4;
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether the text has at least as many valid UTF-8 characters beyond ASCII as invalid bytes.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let valid: usize = bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count()).sum();
    valid >= bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

/// Reads UTF-8 into which a line in Windows-1252 was pasted, so that `½` survives in both parts.
fn mostly_utf8(bytes: &[u8]) -> DecodedText<'_> {
    let pieces = bytes
        .utf8_chunks()
        .flat_map(|chunk| [chunk.valid().into(), WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0]);
    DecodedText { text: pieces.collect::<String>().into(), encoding: Some("UTF-8 mixed with windows-1252") }
}
