//! Escapes text for HTML and for LaTeX, so that it is displayed and never interpreted as markup.

use super::symbols;
use crate::support::text::is_unsafe;
use unicode_normalization::UnicodeNormalization;

/// Past this many characters, a word may break anywhere rather than run off the page.
const MAX_UNBROKEN_CHARS: usize = 26;

/// Escapes text for an HTML element or a double-quoted attribute.
pub fn html(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in printable_chars(text) {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Escapes any text so that pdfLaTeX compiles it. A character that the fonts lack becomes `\unlisted{code point}`.
pub fn latex(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut chars = printable_chars(text).nfc().peekable();
    let mut word_length = 0;
    while let Some(c) = chars.next() {
        word_length = if c == ' ' { 0 } else { word_length + 1 };
        if word_length > MAX_UNBROKEN_CHARS {
            escaped += "\\allowbreak{}";
        }
        match c {
            '\\' => escaped += r"\textbackslash{}",
            '^' => escaped += r"\textasciicircum{}",
            '~' => escaped += r"\textasciitilde{}",
            '`' => escaped += r"\textasciigrave{}",
            '\'' => escaped += r"\textquotesingle{}",
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            // After a command, a bare bracket would open its optional argument.
            '[' => escaped += "{[}",
            '\n' => escaped += "\\leavevmode\\newline\n",
            '\t' => escaped.push(' '),
            // These are the no-break spaces.
            '\u{a0}' | '\u{202f}' => escaped.push('~'),
            // Two of these in a row would be a ligature.
            '-' | '<' | '>' | ',' if chars.peek() == Some(&c) => escaped.extend([c, '{', '}']),
            _ if c.is_ascii() => escaped.push(c),
            _ => match symbols::by_char(c) {
                Some(symbol) => escaped += &format!("\\ensuremath{{{}}}", symbol.latex),
                None if is_in_font(c) => escaped.push(c),
                None => escaped += &format!("\\unlisted{{{:04X}}}", u32::from(c)),
            },
        }
    }
    escaped
}

/// Whether the sheet's fonts (Latin Modern, in T1 encoding) have this non-ASCII character.
fn is_in_font(c: char) -> bool {
    matches!(c, '¡'..='ž' | 'Ș'..='ț') && !"ĦħĸĿŀŉŦŧ".contains(c) || "–—‘’‚“”„†‡•…‰‹›€™".contains(c)
}

/// Drops carriage returns, and replaces unsafe characters other than newline and tab with U+FFFD.
/// So are the two non-characters that XML forbids.
fn printable_chars(text: &str) -> impl Iterator<Item = char> {
    let replace_unsafe = |c: char| {
        if is_unsafe(c) && c != '\n' && c != '\t' || matches!(c, '\u{fffe}' | '\u{ffff}') { '\u{fffd}' } else { c }
    };
    text.chars().filter(|&c| c != '\r').map(replace_unsafe)
}
