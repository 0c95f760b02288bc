//! Checks before parsing that brackets are balanced and not nested too deeply.
//!
//! This gives clearer errors than the parser would, and it bounds the depth of recursion in the parser.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::limits;
use crate::syntax::normalize::NormalizedText;
use std::collections::BTreeMap;

/// A long edge list has no brackets, so the text is first searched for one in chunks of this size.
const SCAN_BYTES: usize = 1024;

/// Checks the brackets of `input`. For each pair that is more than `long_bytes` apart, the result maps the offset of
/// the opening bracket to the offset of the closing bracket.
pub fn check(input: &NormalizedText, long_bytes: usize) -> Result<BTreeMap<usize, usize>, Diagnostic> {
    let mut long_brackets = BTreeMap::new();
    let span_at = |offset: usize| input.span(offset, offset + 1);
    // Each entry holds the offset of an unclosed bracket and the character that will close it.
    let mut open: Vec<(usize, char)> = Vec::new();
    let chunks = input.text().as_bytes().chunks(SCAN_BYTES).zip((0..).step_by(SCAN_BYTES));
    let bytes = chunks.filter(|(chunk, _)| has_bracket(chunk)).flat_map(|(chunk, start)| (start..).zip(chunk));
    for (offset, &byte) in bytes {
        let c = char::from(byte);
        match c {
            '(' | '[' | '{' if open.len() == limits::NESTING => return Err(too_deep(span_at(offset))),
            '(' => open.push((offset, ')')),
            '[' => open.push((offset, ']')),
            '{' => open.push((offset, '}')),
            ')' | ']' | '}' => match open.pop() {
                Some((start, closer)) if closer == c => {
                    if offset - start > long_bytes {
                        long_brackets.insert(start, offset);
                    }
                }
                Some((start, closer)) => {
                    let message = format!("this `{c}` does not match the bracket that is open");
                    return Err(Diagnostic::new(Code::Bracket, message, format!("write `{closer}` first"))
                        .at(span_at(offset), format!("expected `{closer}`"))
                        .at(span_at(start), "opened here"));
                }
                None => {
                    let help = "delete it, or add the bracket that it should close";
                    return Err(Diagnostic::new(Code::Bracket, format!("this `{c}` closes nothing"), help)
                        .at(span_at(offset), "no bracket is open"));
                }
            },
            _ => {}
        }
    }
    let Some((start, closer)) = open.pop() else {
        return Ok(long_brackets);
    };
    let message = format!("this `{}` is never closed", &input.text()[start..=start]);
    Err(Diagnostic::new(Code::Bracket, message, format!("add a `{closer}`")).at(span_at(start), "opened here"))
}

/// Whether there is a bracket. Every byte is tested, so that the processor can work on many at once. This is a function
/// of its own, so that a browser soon switches to its optimised code.
#[inline(never)]
fn has_bracket(bytes: &[u8]) -> bool {
    bytes.iter().fold(false, |found, byte| found | matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}'))
}

/// The error for nesting that is deeper than [`limits::NESTING`].
pub fn too_deep(span: Span) -> Diagnostic {
    let message = format!("brackets are nested past the limit of {}", limits::NESTING);
    let help = "write a deep drawing in strokes, as in `g @a; @a g`, and a deep value with `where`";
    Diagnostic::new(Code::Limit, message, help).at(span, "too deep")
}
