//! Small jobs on users' text: quoting it safely, and guessing what it meant.

use std::borrow::Cow;

/// Whether a terminal might obey this character, or reorder the line for it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with nothing in it that a terminal would obey.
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

/// The first `most` characters, with an ellipsis if there were more.
pub fn clip(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// A short, printable excerpt between backticks.
pub fn quote(text: &str) -> String {
    format!("`{}`", printable(&clip(text, 60)))
}

/// A file's whole name between backticks, made printable.
pub fn quote_path(name: &str) -> String {
    format!("`{}`", printable(name))
}

/// The candidate that `word` is most likely a slip for.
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

/// A help line for an unknown word: the nearest choice, or else all of them.
pub fn suggest(word: &str, choices: &[&str]) -> String {
    match closest(word, choices.iter().copied()) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None => format!("write one of: {}", choices.join(", ")),
    }
}

/// `1 puzzle`, `2 puzzles`.
pub fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}
