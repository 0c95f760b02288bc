//! Comparing what people typed, whatever its case, spacing and accents.

use crate::support::text::quote;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What a form adds to a question's title for its other columns.
pub const MARKING: &str =
    "score points point pts mark marks grade note feedback comment comments commentaire commentaires";

/// Drops the spaces and invisible characters around a cell.
#[inline]
pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => text,
        [only] if only.is_ascii_graphic() => text,
        _ => text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}')),
    }
}

/// Lower case and single spaces, into a reused buffer. Accents stay: Zoé may not be Zoe.
pub fn fold_into(text: &str, folded: &mut String) {
    folded.clear();
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        folded.push_str(text);
        return folded.make_ascii_lowercase();
    }
    for word in text.split_whitespace() {
        if !folded.is_empty() {
            folded.push(' ');
        }
        if word.is_ascii() {
            folded.push_str(word);
        } else {
            folded.extend(word.chars().flat_map(char::to_lowercase).nfc());
        }
    }
    folded.make_ascii_lowercase();
}

pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    fold_into(text, &mut folded);
    folded
}

/// Lower case, without accents or full-width forms.
pub fn plain(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// Only the letters and digits of [`plain`]: `E-mail address` is `emailaddress`.
pub fn squash(text: &str) -> String {
    plain(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Whether `word` is in a list that is written with spaces.
pub fn among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// The first few items, and how many more there are.
pub fn some_of(items: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 40;
    let mut items = items.into_iter();
    let shown = items.by_ref().take(SHOWN).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

pub fn quoted<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    some_of(items.into_iter().map(quote))
}

/// `row 4` or `rows 4, 9`.
pub fn rows(numbers: &[u32]) -> String {
    format!("row{} {}", if numbers.len() == 1 { "" } else { "s" }, some_of(numbers.iter().map(u32::to_string)))
}
