//! What all our JSON shares.

use crate::support::text::is_unsafe;
use serde::Serialize;
use std::io::{self, Write};

/// The `format` of every document.
pub(super) const FORMAT: u32 = 1;

/// One line of JSON, which starts with the format.
pub(super) fn document(body: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Document<T> {
        format: u32,
        #[serde(flatten)]
        body: T,
    }
    let mut line = Vec::new();
    let written = serialise(&Document { format: FORMAT, body }, &mut line);
    written.ok().and_then(|()| String::from_utf8(line).ok()).unwrap_or_default() + "\n"
}

pub(super) fn serialise(value: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Sanitizer))?)
}

/// Also escapes what JSON allows, but a terminal or a CI runner would obey.
struct Sanitizer;

impl serde_json::ser::Formatter for Sanitizer {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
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
