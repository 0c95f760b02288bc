//! Splits a `steps` working into its chains, and each chain into the links between its `=` signs.

use super::normalize::{Plain, Snippet};
use crate::diagnostics::Span;

/// The last chain is the main one. A link can be empty, as after a final `=`.
pub fn split_working(snippet: Snippet) -> Vec<Vec<Span>> {
    let plain = Plain::of(snippet);
    let text = plain.text();
    let (mut chains, mut chain) = (Vec::new(), Vec::new());
    let (mut start, mut depth) = (0, 0usize);
    // The last character that is not a space, and the end of the spaces already looked past.
    let (mut last, mut blank_until) = ('=', 0);
    let link = |start: usize, end: usize| {
        let from = end - text[start..end].trim_start().len();
        plain.span(from, from + text[from..end].trim_end().len())
    };
    for (offset, c) in text.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            '=' if depth == 0 && !defines_name(&text[start..offset]) => {
                // A working may open with `=`, or with `G =`, which names the game.
                if !(chain.is_empty() && matches!(text[start..offset].trim(), "" | "G")) {
                    chain.push(link(start, offset));
                }
                start = offset + 1;
            }
            '\n' | '\r' if depth == 0 && offset >= blank_until && !"=+-⊕⨁;".contains(last) => {
                let next = text[offset..].trim_start();
                blank_until = text.len() - next.len();
                if !next.starts_with('=') {
                    chain.push(link(start, offset));
                    chains.push(std::mem::take(&mut chain));
                    start = offset;
                }
            }
            _ => {}
        }
        if !c.is_whitespace() {
            last = c;
        }
    }
    chain.push(link(start, text.len()));
    chains.push(chain);
    chains
}

/// Whether the text ends in `where $a` or `; $b`, so that an `=` after it belongs to the value.
fn defines_name(link: &str) -> bool {
    let Some(before) = link.trim_end().trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').strip_suffix('$')
    else {
        return false;
    };
    before.trim_end().ends_with("where") || before.trim_end().ends_with(';') && before.contains("where")
}
