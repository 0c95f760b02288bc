//! Keeps text as text, in HTML and in LaTeX.

use super::symbols;
use crate::support::text::is_unsafe;
use unicode_normalization::UnicodeNormalization;

/// Past this many characters, a word may break anywhere rather than run off the page.
const LONGEST_WORD: usize = 26;

pub fn html(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in visible(text) {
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

/// Compiles with pdfLaTeX whatever the text. `\unlisted` stands for a character that it lacks.
pub fn latex(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut chars = visible(text).nfc().peekable();
    let mut unbroken = 0;
    while let Some(c) = chars.next() {
        unbroken = if c == ' ' { 0 } else { unbroken + 1 };
        if unbroken > LONGEST_WORD {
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

fn is_in_font(c: char) -> bool {
    matches!(c, '¡'..='ž' | 'Ș'..='ț') && !"ĦħĸĿŀŉŦŧ".contains(c) || "–—‘’‚“”„†‡•…‰‹›€™".contains(c)
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    let shown = |c: char| if is_unsafe(c) && c != '\n' && c != '\t' { '\u{fffd}' } else { c };
    text.chars().filter(|&c| c != '\r').map(shown)
}
