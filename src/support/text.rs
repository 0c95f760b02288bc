//! Helpers for showing users' text safely in messages, and for suggesting corrections to misspelt words.

use std::borrow::Cow;

/// Whether `c` could disturb a terminal: a control character, a line separator or a bidirectional control.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes `text` safe to print on one line. Tabs and line breaks become spaces, and other unsafe characters become
/// visible symbols.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_unsafe) {
        return text.into();
    }
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        // The Control Pictures block has a visible stand-in for each ASCII control.
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{fffd}'),
        _ if is_unsafe(c) => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect::<String>().into()
}

/// Truncates `text` to `max_chars` characters, and adds an ellipsis if anything was cut off.
pub fn clip(text: &str, max_chars: usize) -> Cow<'_, str> {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// A short, printable excerpt of `text` between backticks, for use in a message.
pub fn quote(text: &str) -> String {
    format!("`{}`", printable(&clip(text, 60)))
}

/// A printable file name between backticks. Unlike [`quote`], this never truncates.
pub fn quote_path(name: &str) -> String {
    format!("`{}`", printable(name))
}

/// The candidate that is nearest to `word` by edit distance, ignoring case. Returns `None` if no candidate is within
/// about one edit for every three letters.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = clip(word, 64).to_lowercase();
    let tolerance = (word.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .take(5000)
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= 2 * tolerance)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// A help line for an unknown word. It suggests the closest choice, or lists every choice if none is close.
pub fn suggest(word: &str, choices: &[&str]) -> String {
    match closest(word, choices.iter().copied()) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("write one of: {}", choices.join(", ")),
    }
}

/// Formats a number with an English noun in the singular or plural, as in `1 puzzle` and `2 puzzles`.
pub fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

/// The shortest start of the ASCII `text` whose repeats make up all of it, if the text holds at least two whole copies.
/// For `brbrb` that is `br`. Long text is not searched.
pub fn repeating_unit(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    (1..=(bytes.len() / 2).min(64))
        .find(|&length| bytes[length..] == bytes[..bytes.len() - length])
        .and_then(|length| text.get(..length))
}
