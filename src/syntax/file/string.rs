//! Reads the string literals of a puzzle file.

use super::{Grammar, Rule};
use crate::diagnostics::{Code, Diagnostic, Span};
use pest::Parser;

/// Returns the contents of the string literal that fills `span`, with every line ending turned into `\n`.
///
/// A `"string"` takes the escapes `\"`, `\\` and `\n`. A `'string'` takes no escapes.
pub fn string(source: &str, span: Span) -> Result<String, Diagnostic> {
    let raw = span.of(source);
    let covers_all_text =
        |mut pairs: pest::iterators::Pairs<Rule>| pairs.next().is_some_and(|pair| pair.as_str() == raw);
    if !Grammar::parse(Rule::string, raw).is_ok_and(covers_all_text) {
        let (message, help) = match raw.chars().next() {
            Some('"' | '\'') => {
                ("this string does not end where its field does", r#"close it, and write \" for a quote inside it"#)
            }
            Some('“' | '‘' | '«') => {
                ("these are typographic quotes", "put the text between straight quotes: \"…\"")
            }
            _ => ("this text needs quotes", "put it between straight quotes: \"…\""),
        };
        let line = raw.split(['\n', '\r']).next().unwrap_or_default();
        let span = Span::new(span.start as usize, span.start as usize + line.len());
        return Err(Diagnostic::new(Code::Syntax, message, help).at(span, "expected a string"));
    }
    let mut text = String::new();
    // This leaves out the opening and closing quotes.
    let mut chars = raw[..raw.len() - 1].char_indices().skip(1).peekable();
    while let Some((offset, c)) = chars.next() {
        match c {
            '\r' if chars.peek().is_some_and(|&(_, next)| next == '\n') => {}
            '\r' => text.push('\n'),
            '\\' if raw.starts_with('"') => match chars.next().map_or(' ', |(_, next)| next) {
                'n' => text.push('\n'),
                next @ ('"' | '\\') => text.push(next),
                next => {
                    let start = span.start as usize + offset;
                    let help = r"write \\ for a backslash, or use 'single quotes', which suit LaTeX";
                    return Err(Diagnostic::new(Code::Syntax, "unknown escape in a string", help)
                        .at(Span::new(start, start + 1 + next.len_utf8()), r#"not \", \\ or \n"#));
                }
            },
            _ => text.push(c),
        }
    }
    Ok(text)
}
