//! Normalises the spaces within one line of a field, for the formatter.
//!
//! A space can change the meaning (`* 5`, `+ -1`, `1 1/2`), so spaces are added or removed only next to punctuation
//! where that is safe.

use crate::puzzle::{AnswerType, kind_of_key};

/// How the text of a field is spaced. Each style also does what the styles before it do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// Collapses consecutive spaces into one.
    Words,
    /// Also puts a space after each comma.
    List,
    /// Also puts spaces around operators.
    Expression,
}

impl Spacing {
    /// The style for the field with this key.
    pub fn of_key(key: &str) -> Self {
        match kind_of_key(key).map(|kind| kind.answer) {
            Some(AnswerType::Cuts(_)) => Self::List,
            Some(AnswerType::Outcome | AnswerType::Comparison | AnswerType::Essay) => Self::Words,
            Some(_) => Self::Expression,
            None => match key.to_lowercase().as_str() {
                "position" | "game" | "versus" | "target" => Self::Expression,
                "layout" => Self::List,
                _ => Self::Words,
            },
        }
    }
}

/// Returns the line with its spaces normalised. `brace_depth` carries the number of open `{` from line to line. Inside
/// braces, spaces are collapsed but are neither added nor removed.
pub(super) fn respace(line: &str, spacing: Spacing, brace_depth: &mut usize) -> String {
    let chars: Vec<char> =
        line.split([' ', '\t']).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").trim().chars().collect();
    let (mut out, mut wants_space) = (String::new(), false);
    for (index, &c) in chars.iter().enumerate() {
        let (before, after) = (index.checked_sub(1).map(|index| chars[index]), chars.get(index + 1).copied());
        let last = out.chars().next_back();
        // After a backslash, `,` and `;` are LaTeX's spacing commands and not punctuation.
        let may_respace = spacing != Spacing::Words && *brace_depth == 0 && last != Some('\\');
        if c == ' ' {
            wants_space = !(may_respace && matches!(last, Some('(' | '[')));
            continue;
        }
        // A `+` or `-` is a binary operator only after an operand. Otherwise it is a sign, as in `-1`.
        let follows_operand = last.is_some_and(|last| last.is_alphanumeric() || ")]}*^>…".contains(last))
            && !is_exponent(&out)
            || out.ends_with("...");
        let is_operator = may_respace
            && spacing == Spacing::Expression
            && match c {
                '=' | '⊕' | '⨁' => true,
                // A `+` is left alone if the next character could be the dash of `+-`, which includes any non-ASCII
                // character.
                '+' => follows_operand && after.is_some_and(|after| after != '-' && after.is_ascii()),
                // The dash of `double-up` is a hyphen.
                '-' => follows_operand && !out.to_lowercase().ends_with("double"),
                _ => false,
            };
        // `0,75` must not become `0, 75`.
        let is_decimal_comma =
            spacing == Spacing::Expression && before.zip(after).is_some_and(|(a, b)| a.is_numeric() && b.is_numeric());
        let takes_no_space_before = may_respace && matches!(c, ')' | ']' | ';' | ',');
        // `g(b, r)` becomes `g (b, r)`.
        let opens_branches = may_respace
            && c == '('
            && last.is_some_and(|last| last.is_alphanumeric() || matches!(last, ')' | ']'))
            && !ends_with_function_word(&out);
        if (wants_space && !takes_no_space_before || is_operator || opens_branches) && last.is_some() {
            out.push(' ');
        }
        out.push(c);
        wants_space = is_operator || may_respace && (c == ';' || c == ',' && !is_decimal_comma);
        match c {
            '{' => *brace_depth += 1,
            '}' => *brace_depth = brace_depth.saturating_sub(1),
            _ => {}
        }
    }
    out
}

/// Whether an exponent of ω comes next, as in `w^-1`.
fn is_exponent(text: &str) -> bool {
    ["w^", "W^", "ω^", "ga^"].iter().any(|power| text.ends_with(power))
}

/// Whether `text` ends with a word that keeps its bracket attached, as in `loop(g3)` or LaTeX's `\left(` and `\pm(`.
fn ends_with_function_word(text: &str) -> bool {
    let word = text[text.trim_end_matches(char::is_alphabetic).len()..].to_lowercase();
    ["loop", "boucle", "tiny", "miny", "left", "pm"].iter().any(|name| word.ends_with(name))
}
