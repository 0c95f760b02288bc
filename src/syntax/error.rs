//! Turns a parse failure into a helpful diagnostic, by looking at the text where the parser stopped.

use super::normalize::NormalizedText;
use crate::diagnostics::{Code, Diagnostic};
use crate::support::text::{closest, quote};

/// The words of the notation that are suggested in place of a misspelt word.
const KEYWORDS: [&str; 16] = [
    "blue", "red", "green", "ground", "loop", "star", "up", "down", "tiny", "miny", "where", "xor", "boucle", "bleu",
    "rouge", "vert",
];
/// The help that is shown when no more specific help applies.
const GENERAL_HELP: &str = "write a drawing such as `g (b, r)`, or a value such as `3/4` or `*2`";

/// Builds the diagnostic for a parse that failed at byte `offset` of the normalised text.
pub fn explain(input: &NormalizedText, offset: usize) -> Diagnostic {
    let text = input.text();
    let rest = text[offset..].trim_start();
    let offset = text.len() - rest.len();
    let Some(c) = rest.chars().next() else {
        return unexpected_end(input);
    };
    if c.is_alphabetic() && text[..offset].ends_with("+-") {
        let help = "write `+ -` with a space, or just `-`, to subtract a drawing";
        return Diagnostic::new(Code::Syntax, "`+-` is a switch, and needs a value after it", help)
            .at(input.span(offset - 2, offset), "read as `±`");
    }
    if c.is_alphabetic() {
        return unknown_word(input, offset);
    }
    let before = text[..offset].trim_end();
    let previous = before.chars().next_back();
    if matches!(c, ')' | ']' | '}' | ',' | '|') && previous.is_some_and(|p| "+-:,([⊕±".contains(p)) {
        let message = format!("something is missing before `{c}`");
        return Diagnostic::new(Code::Syntax, message, GENERAL_HELP)
            .at(input.span(offset, offset + 1), "nothing before this");
    }
    let help = match c {
        '/' => "a fraction is two whole numbers, as in `-3/4`; nimbers and ups take whole counts, and `1/2*` is a sum",
        '.' | '…' if previous.is_some_and(|last| last.is_alphabetic() || last == ']' || last == ')') => {
            "three dots repeat an edge or a path in square brackets for ever, as in `b...` or `[br]...`"
        }
        '.' => "a decimal needs digits after its point, as in `0.75`",
        ',' => "commas separate branches, as in `g (b, r)`, or options, as in `{0,*|0}`; a decimal is `0.75`",
        '|' => "bars belong inside braces, as in `{0|1}`",
        '=' => "give one expression here; only `steps` joins several with `=`",
        '@' => "a joint needs a name that touches its `@`, as in `@hip`",
        '$' => "a name touches its `$`, as in `$crown`",
        '·' => "only ups have multiples, as in `3·↑`",
        '"' | '\'' | '“' | '”' | '‘' | '’' => "drawings and values are written without quotes",
        '?' => "a lone `?` stands for an answer that is not filled in yet",
        '\\' => r"the LaTeX that is read includes \frac{3}{4}, \ast, \uparrow, \downarrow and \pm",
        _ => GENERAL_HELP,
    };
    let message = format!("{} cannot stand here", quote(&c.to_string()));
    Diagnostic::new(Code::Syntax, message, help).at(input.span(offset, offset + c.len_utf8()), "not expected")
}

/// The error for text that is empty or that stops in the middle of an expression.
fn unexpected_end(input: &NormalizedText) -> Diagnostic {
    let text = input.text();
    let Some(last) = text.chars().next_back() else {
        return Diagnostic::new(
            Code::Syntax,
            "there is nothing here",
            format!("{GENERAL_HELP}; `0` is the empty drawing"),
        )
        .at(input.span(0, 0), "empty");
    };
    Diagnostic::new(Code::Syntax, "this ends too soon", format!("add what should follow: {GENERAL_HELP}"))
        .at(input.span(text.len() - last.len_utf8(), text.len()), "nothing follows this")
}

/// The error for the word around `offset`, which is either unknown or a keyword that is used wrongly.
fn unknown_word(input: &NormalizedText, offset: usize) -> Diagnostic {
    let text = input.text();
    let start = text[..offset].trim_end_matches(char::is_alphabetic).len();
    let rest = text[offset..].trim_start_matches(char::is_alphabetic);
    let end = text.len() - rest.len();
    let (word, span) = (&text[start..end], input.span(start, end));
    let usage = match word.to_lowercase().as_str() {
        "loop" | "boucle" => Some("write one path in brackets after it, as in `loop(g3)`"),
        "tiny" | "miny" => Some("write its size in brackets, as in `tiny(2)`"),
        "where" => Some("write it once, after a whole value, as in `{$a|$a} where $a = {1|0}`"),
        "xor" => Some("write it between two heights, as in `4 xor 5`"),
        _ => None,
    };
    if let Some(help) = usage {
        return Diagnostic::new(Code::Syntax, format!("{} is incomplete", quote(word)), help).at(span, "here");
    }
    let starts_line = text[..start].trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
    let help = match closest(word, KEYWORDS) {
        _ if rest.starts_with(':') => "a field starts on a line of its own".into(),
        Some(known) => format!("did you mean `{known}`?"),
        None if starts_line => "if this starts a new field, write a colon after its key, as in `value: 1/2`".into(),
        None => format!("the colours are `b`, `r` and `g`; {GENERAL_HELP}"),
    };
    Diagnostic::new(Code::UnknownWord, format!("unknown word {}", quote(word)), help).at(span, "not in the notation")
}
