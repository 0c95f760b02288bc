//! Splits the working of a `steps` question at its `=` signs and line breaks.
//!
//! A chain is a series of equal expressions, such as `g + g = * + * = 0`. Each of those expressions is a link.

use super::normalize::{NormalizedText, Snippet};
use crate::diagnostics::Span;

/// Returns the spans of the links of each chain.
///
/// The last chain is the main one, and any before it are side calculations. A link is empty if nothing is written
/// there, for example after a final `=`.
pub fn split_working(snippet: Snippet) -> Vec<Vec<Span>> {
    let input = NormalizedText::of(snippet);
    let text = input.text();
    let (mut chains, mut chain) = (Vec::new(), Vec::new());
    let (mut start, mut depth) = (0, 0usize);
    // `last_visible` is the last character that was not white space. `blank_until` is the end of the white space that
    // the look-ahead has covered, so that a series of blank lines is scanned only once.
    let (mut last_visible, mut blank_until) = ('=', 0);
    let trimmed_span = |start: usize, end: usize| {
        let from = end - text[start..end].trim_start().len();
        input.span(from, from + text[from..end].trim_end().len())
    };
    for (offset, c) in text.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            '=' if depth == 0 && !defines_name(&text[start..offset]) => {
                // A working may open with `=`, or with `G =`, which names the game.
                if !(chain.is_empty() && matches!(text[start..offset].trim(), "" | "G")) {
                    chain.push(trimmed_span(start, offset));
                }
                start = offset + 1;
            }
            // A line break ends the chain, unless an open bracket, a trailing operator or an `=` joins the two lines.
            '\n' | '\r' if depth == 0 && offset >= blank_until && !"=+-⊕⨁;".contains(last_visible) => {
                let next = text[offset..].trim_start();
                blank_until = text.len() - next.len();
                if !next.starts_with('=') {
                    chain.push(trimmed_span(start, offset));
                    chains.push(std::mem::take(&mut chain));
                    start = offset;
                }
            }
            _ => {}
        }
        if !c.is_whitespace() {
            last_visible = c;
        }
    }
    chain.push(trimmed_span(start, text.len()));
    chains.push(chain);
    chains
}

/// Whether `link` ends in `where $a` or `; $b`. The next `=` then defines that name and does not end the link.
fn defines_name(link: &str) -> bool {
    let Some(before) = link.trim_end().trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').strip_suffix('$')
    else {
        return false;
    };
    before.trim_end().ends_with("where") || before.trim_end().ends_with(';') && before.contains("where")
}
