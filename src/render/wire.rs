//! The serialiser that all JSON output goes through. It adds the format version and escapes unsafe characters.

use crate::support::text::is_unsafe;
use serde::Serialize;
use std::io::{self, Write};

/// The version of the JSON output, written as the `format` field.
pub(super) const FORMAT_VERSION: u32 = 1;

/// Serialises `body` as one line of JSON, with the `format` field first.
pub(super) fn to_json_line(body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        format: u32,
        #[serde(flatten)]
        body: T,
    }
    let mut line = Vec::new();
    let written = serialise(&Versioned { format: FORMAT_VERSION, body }, &mut line);
    written.ok().and_then(|()| String::from_utf8(line).ok()).unwrap_or_default() + "\n"
}

/// Appends `value` to `out` as compact JSON.
pub(super) fn serialise(value: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, SanitizingFormatter))?)
}

/// A JSON formatter that also escapes what a terminal or a CI runner would interpret: control characters, bidirectional
/// overrides and `##`.
struct SanitizingFormatter;

impl serde_json::ser::Formatter for SanitizingFormatter {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        // Most text needs nothing more. serde_json has already escaped the control characters below the space.
        if text.bytes().all(|byte| byte < 0x7f && byte != b'#') {
            return out.write_all(text.as_bytes());
        }
        let mut previous = ' ';
        for c in text.chars() {
            match c {
                _ if is_unsafe(c) || (previous, c) == ('#', '#') => write!(out, "\\u{:04x}", c as u32)?,
                _ => out.write_all(c.encode_utf8(&mut [0; 4]).as_bytes())?,
            }
            previous = c;
        }
        Ok(())
    }
}
