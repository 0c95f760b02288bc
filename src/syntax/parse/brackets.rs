//! Checks brackets before parsing: it words their errors, and bounds the depth of all recursion.

use crate::diagnostics::{Code, Diagnostic, Span};
use crate::support::limits;
use crate::syntax::normalize::Plain;
use std::collections::BTreeMap;

/// Returns where each bracket that holds more than `long` bytes opens, with where it closes.
pub fn scan(plain: &Plain, long: usize) -> Result<BTreeMap<usize, usize>, Diagnostic> {
    let mut partners = BTreeMap::new();
    let at = |offset: usize| plain.span(offset, offset + 1);
    let mut open: Vec<(usize, char)> = Vec::new();
    for (offset, byte) in plain.text().bytes().enumerate() {
        let c = char::from(byte);
        match c {
            '(' | '[' | '{' if open.len() == limits::NESTING => return Err(too_deep(at(offset))),
            '(' => open.push((offset, ')')),
            '[' => open.push((offset, ']')),
            '{' => open.push((offset, '}')),
            ')' | ']' | '}' => match open.pop() {
                Some((start, wanted)) if wanted == c => {
                    partners.extend((offset - start > long).then_some((start, offset)))
                }
                Some((start, wanted)) => {
                    let message = format!("this `{c}` does not match the bracket that is open");
                    return Err(Diagnostic::new(Code::Bracket, message, format!("write `{wanted}` first"))
                        .at(at(offset), format!("expected `{wanted}`"))
                        .at(at(start), "opened here"));
                }
                None => {
                    let help = "delete it, or add the bracket that it should close";
                    return Err(Diagnostic::new(Code::Bracket, format!("this `{c}` closes nothing"), help)
                        .at(at(offset), "no bracket is open"));
                }
            },
            _ => {}
        }
    }
    let Some((start, wanted)) = open.pop() else {
        return Ok(partners);
    };
    let message = format!("this `{}` is never closed", &plain.text()[start..=start]);
    Err(Diagnostic::new(Code::Bracket, message, format!("add a `{wanted}`")).at(at(start), "opened here"))
}

pub fn too_deep(span: Span) -> Diagnostic {
    let message = format!("brackets are nested past the limit of {}", limits::NESTING);
    let help = "write a deep drawing in strokes, as in `g @a; @a g`, and a deep value with `where`";
    Diagnostic::new(Code::Limit, message, help).at(span, "too deep")
}
