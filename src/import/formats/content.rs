//! The kinds of file that the import tells apart, and the error for a file of the wrong kind.

use super::decode::DecodedText;
use crate::diagnostics::{Code, Diagnostic};

/// Stands for a picture in the text of a web page or a document. It is Unicode's object replacement character.
pub const PICTURE: char = '\u{fffc}';

/// The kind of a file, as detected from its bytes.
pub enum FileContent<'a> {
    Text(DecodedText<'a>),
    /// A Word or OpenDocument text, with a line for each paragraph.
    Document(String),
    /// A spreadsheet file, such as xlsx, xls or ods.
    Workbook,
    /// A zip archive that is not an office document.
    Archive,
    /// A file that cannot hold answers, with a description for messages, such as `a PDF`.
    Other(&'static str),
}

/// Builds the error `NAME is WHAT`, such as `essay.pdf is a PDF`.
pub fn wrong_file(name: &str, what: &str, help: &str) -> Diagnostic {
    Diagnostic::new(Code::WrongFile, format!("{name} is {what}"), help)
}

/// Lines that mark the end of a table's cell and row in the text of a web page or a document.
/// They are ASCII's unit and record separators.
pub const CELL_END: &str = "\x1f";
pub const ROW_END: &str = "\x1e";

/// Appends raised text. A power gets its sign, so that a 2 with a raised 3 becomes `2^3` and not `23`. A raised star,
/// or a raised numerator, does not.
pub fn push_raised(text: &mut String, raised: &str) {
    let is_power = text.ends_with(|c: char| c.is_alphanumeric() || c == ')' || c == '↑' || c == '↓')
        && !raised.starts_with(['*', '∗']);
    text.extend([if is_power { "^" } else { "" }, raised]);
}
