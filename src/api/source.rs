//! Turns the bytes of a puzzle file or an expression into text.

use crate::diagnostics::{Code, Diagnostic, Source};
use crate::import::{self, NamedBytes, TextEncoding};
use crate::support::text::quote_path;

/// The text of a file. The name `-` stands for standard input.
pub fn source(file: NamedBytes) -> Result<Source, Diagnostic> {
    let text = decode(file.bytes, &quote_path(&file.name))?;
    Ok(Source::new(if file.name == "-" { "<stdin>".into() } else { file.name }, text))
}

/// The text of a file in whatever encoding it seems to have. A file that is not text is refused.
pub fn text_in_any_encoding(file: NamedBytes) -> Result<String, Diagnostic> {
    let text = import::decode(&file.bytes, None).text;
    decode(text.into_owned().into(), &quote_path(&file.name))
}

/// Reads UTF-8 and drops a byte-order mark. Other encodings are refused, because `fmt` and `--fix` write the text back.
/// `name` is what an error calls the bytes.
pub fn decode(mut bytes: Vec<u8>, name: &str) -> Result<String, Diagnostic> {
    let refuse = |why: String| {
        Diagnostic::new(
            Code::Encoding,
            format!("{name} is not UTF-8 text: {why}"),
            "save it again as plain text, with the encoding UTF-8",
        )
    };
    // These are the two byte-order marks of UTF-16.
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(refuse("it is UTF-16".into()));
    }
    if bytes.contains(&0) {
        return Err(refuse("it holds zero bytes, like a binary or a UTF-16 file".into()));
    }
    if bytes.starts_with(b"\xef\xbb\xbf") {
        bytes.drain(..3);
    }
    String::from_utf8(bytes).map_err(|error| {
        let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
        refuse(format!("line {} has the byte 0x{:02X}", valid.split(|&byte| byte == b'\n').count(), rest[0]))
    })
}

/// Reads the name of an encoding. The error says what to write.
pub fn parse_encoding(name: &str) -> Result<TextEncoding, &'static str> {
    TextEncoding::from_name(name).ok_or("write a name such as utf-8, utf-16le, windows-1252, windows-1251 or shift_jis")
}
