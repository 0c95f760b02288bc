//! The spaces within one line of a field.
//!
//! A space can matter (`* 5`, `+ -1`, `1 1/2`), so one is added or removed only beside punctuation
//! where it cannot.

use crate::puzzle::{AnswerType, kind_of_key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// Single spaces, and no more.
    Words,
    /// Also a space after each comma.
    List,
    /// Also spaces around operators.
    Expression,
}

impl Spacing {
    pub fn of_key(key: &str) -> Self {
        match kind_of_key(key).map(|kind| kind.answer) {
            Some(AnswerType::Cuts(_)) => Self::List,
            Some(AnswerType::Outcome | AnswerType::Comparison | AnswerType::Essay) => Self::Words,
            Some(_) => Self::Expression,
            None => match key.to_lowercase().as_str() {
                "position" | "versus" | "target" => Self::Expression,
                "layout" => Self::List,
                _ => Self::Words,
            },
        }
    }
}

/// `braces` counts the forms that are open, from line to line. Inside them, spacing is the author's.
pub(super) fn respace(line: &str, spacing: Spacing, braces: &mut usize) -> String {
    let chars: Vec<char> =
        line.split([' ', '\t']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").trim().chars().collect();
    let (mut out, mut wants_space) = (String::new(), false);
    for (place, &c) in chars.iter().enumerate() {
        let (before, after) = (place.checked_sub(1).map(|place| chars[place]), chars.get(place + 1).copied());
        let last = out.chars().next_back();
        let is_free = spacing != Spacing::Words && *braces == 0 && last != Some('\\');
        if c == ' ' {
            wants_space = !(is_free && matches!(last, Some('(' | '[')));
            continue;
        }
        let follows_operand = last.is_some_and(|last| last.is_alphanumeric() || ")]}*^>".contains(last));
        let is_operator = is_free
            && spacing == Spacing::Expression
            && match c {
                '=' | '⊕' | '⨁' => true,
                // Anything that could be the dash of a `+-` keeps its place.
                '+' => follows_operand && after.is_some_and(|after| after != '-' && after.is_ascii()),
                '-' => follows_operand && !out.to_lowercase().ends_with("double"),
                _ => false,
            };
        let is_decimal_comma =
            spacing == Spacing::Expression && before.zip(after).is_some_and(|(a, b)| a.is_numeric() && b.is_numeric());
        let hugs = is_free && matches!(c, ')' | ']' | ';' | ',');
        let word = || out[out.trim_end_matches(char::is_alphabetic).len()..].to_lowercase();
        let opens_branches = is_free
            && c == '('
            && last.is_some_and(|last| last.is_alphanumeric() || matches!(last, ')' | ']'))
            && !["loop", "tiny", "miny", "left", "pm"].iter().any(|name| word().ends_with(name));
        if (wants_space && !hugs || is_operator || opens_branches) && last.is_some() {
            out.push(' ');
        }
        out.push(c);
        wants_space = is_operator || is_free && (c == ';' || c == ',' && !is_decimal_comma);
        *braces = (*braces + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
    }
    out
}
