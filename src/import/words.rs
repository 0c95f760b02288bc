//! Normalises text so that it can be compared whatever its case, spacing and accents, and formats lists for messages.

use crate::support::text::quote;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that an export adds to a question's title to head its column of marks or feedback, without their accents.
pub const MARK_COLUMN_WORDS: &str = "score points point pts mark marks grade feedback comment comments \
    note commentaire commentaires punktzahl punkte puntuacion puntos comentarios punteggio punti commenti \
    punten pontuacao pontos";

/// Drops the spaces and invisible characters around a cell.
#[inline]
pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => text,
        [only] if only.is_ascii_graphic() => text,
        _ => text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}')),
    }
}

/// Like [`fold`], but overwrites the buffer `folded` to avoid an allocation.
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

/// Converts text to lower case with single spaces. Accents are kept, because Zoé and Zoe may be different students.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    fold_into(text, &mut folded);
    folded
}

/// Converts text to lower case, and removes accents and full-width forms (Unicode NFKD without combining marks).
pub fn fold_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// Keeps only the letters and digits of [`fold_accents`] text: `E-mail address` becomes `emailaddress`.
pub fn alphanumeric_key(text: &str) -> String {
    fold_accents(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Like [`alphanumeric_key`], but also spells letters such as `ø`, `ł` and `ß` as they are typed on a plain keyboard.
///
/// Other scripts are left alone, because many different Chinese names have the same Latin spelling.
pub fn name_key(text: &str) -> String {
    let is_latin = |c: char| c < '\u{250}';
    // In scripts such as Devanagari a combining mark is a vowel, so only the accents of European scripts are dropped.
    let is_kept = |c: &char| c.is_alphanumeric() && !matches!(c, '\u{300}'..='\u{36f}');
    let mut key = String::new();
    for c in text.nfkd().filter(is_kept).flat_map(char::to_lowercase) {
        if is_latin(c) { key.push_str(any_ascii::any_ascii_char(c)) } else { key.push(c) }
    }
    key
}

/// Whether the text is one or more ASCII digits.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` is in the space-separated `list`.
pub fn is_listed(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// Joins items with commas. A long list is cut short and ends like `and 3 more`.
pub fn abbreviated_list(items: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 40;
    let mut items = items.into_iter();
    let shown = items.by_ref().take(SHOWN).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// Quotes each item, and joins them as [`abbreviated_list`] does.
pub fn quoted_list<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    abbreviated_list(items.into_iter().map(quote))
}

/// Formats row numbers as `row 4` or `rows 4, 9`.
pub fn row_list(numbers: &[u32]) -> String {
    format!("row{} {}", if numbers.len() == 1 { "" } else { "s" }, abbreviated_list(numbers.iter().map(u32::to_string)))
}
