//! Turns what editors, chat tools and keyboards produce into plain characters.

use super::{latex, markdown};
use crate::syntax::plain_char;
use unicode_normalization::UnicodeNormalization;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";

/// Characters that look alike, each group with its plain form. A group is a string in which every character counts
/// separately.
const LOOK_ALIKES: &[(&str, &str)] = &[
    ("★☆✱✲✳✴⁎٭⭐＊", "*"),
    ("÷⧸╱", "/"),
    ("⨁⊻", "⊕"),
    ("⬆🡑🠕⭡", "↑"),
    ("⬇🡓🠗⭣", "↓"),
    ("⇈", "⇑"),
    ("⇊", "⇓"),
    ("⇒⟹⟶➔➜➡↦⇨∴⇔⟺", "→"),
    ("⩽≦", "≤"),
    ("⩾≧", "≥"),
    ("≡≅", "="),
    ("≃", "≈"),
    ("˂‹〈⟨≺", "<"),
    ("˃›〉⟩≻", ">"),
    ("‖ǁ⧓⧠≶≷≹≸", "||"),
    ("¦ǀ", "|"),
    ("➖˗⁃─", "-"),
    ("➕", "+"),
    ("’‘´ʼ′", "'"),
    ("º˚", "°"),
    ("№", "n°"),
    ("Øø⌀", "∅"),
    ("…⋯", "..."),
    ("🔵🟦", " blue "),
    ("🔴🟥", " red "),
    ("🟢🟩", " green "),
    ("\r\u{2028}\u{2029}\u{85}", "\n"),
    ("\t\"“”„«»∈✓✔✅👍🎉🤔🤞🤷∎□", " "),
];

/// Sequences that keyboards and web forms produce, each with its plain form.
const SEQUENCES: &[(&str, &str)] = &[
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
    ("<=>", "→"),
    ("-->", "→"),
    ("==>", "→"),
    ("->", "→"),
    ("=>", "→"),
    ("<=", "≤"),
    (">=", "≥"),
    ("=/=", "≠"),
    ("!=", "≠"),
    (":=", "="),
    ("(+)", "⊕"),
    ("+/-", "±"),
    (":-)", " "),
    (" :)", " "),
    (" ;)", " "),
    (" :(", " "),
    (" :D", " "),
    (" :/", " "),
    ("^_^", " "),
];

/// Converts Markdown, LaTeX, look-alike characters and sequences such as `->` to plain text.
pub fn normalize(text: &str) -> String {
    // The asterisk operator `∗` is always a value, so it is escaped to keep it from being read as Markdown.
    let text = markdown::without_emphasis(&text.replace("\r\n", "\n").replace('∗', "\\*"));
    let text = latex::to_plain(&plain_characters(&text));
    let text = SEQUENCES.iter().fold(text, |text, (sequence, plain)| text.replace(sequence, plain));
    // Dollar signs delimit LaTeX and are removed, unless they seem to mark a `$name` of the position notation.
    let has_dollar_names = text.contains("where") || text.matches('$').count() == 1;
    let text = if has_dollar_names { text } else { text.replace("$$", " ").replace('$', "") };
    markdown::without_list_markers(&text).trim().to_owned()
}

/// Replaces each character with its plain form. Superscripts become `^2` and subscripts become `_2`.
fn plain_characters(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let script = [SUPERSCRIPTS, SUBSCRIPTS].into_iter().find(|script| script.contains(c));
        let after = script.map_or(&rest[c.len_utf8()..], |script| rest.trim_start_matches(|c| script.contains(c)));
        let plain_digits = || rest[..rest.len() - after.len()].nfkc().filter_map(plain_char).collect::<String>();
        match script {
            // A raised number before a slash is a numerator, as in `³⁄₄`.
            Some(SUPERSCRIPTS) if after.starts_with(['⁄', '/']) && after.contains(|c| SUBSCRIPTS.contains(c)) => {
                plain += &format!(" {}", plain_digits())
            }
            Some(SUPERSCRIPTS) => plain += &format!("^{}", plain_digits()),
            Some(_) if plain.ends_with('/') => plain += &plain_digits(),
            Some(_) => plain += &format!("_{}", plain_digits()),
            None => push_plain(c, &mut plain),
        }
        rest = after;
    }
    plain.nfc().collect()
}

/// Appends the plain form of one character, which may be several characters or none.
fn push_plain(c: char, plain: &mut String) {
    let Some(c) = plain_char(c) else { return };
    match c {
        ' '..='~' if c != '"' => plain.push(c),
        // Direction marks, invisible operators, face emoji and skin tones are dropped.
        '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2061}'..='\u{2069}' | '😀'..='🙏' | '🏻'..='🏿' => {}
        // These are the Arabic and Persian digits. Each range starts at a multiple of 16, so the remainder is the
        // digit.
        '٠'..='٩' | '۰'..='۹' => plain.extend(char::from_digit(c as u32 % 16, 10)),
        // A space keeps `1½` from becoming `11/2`.
        '¼'..='¾' | '⅐'..='⅞' => {
            plain.extend(plain.ends_with(|c: char| c.is_ascii_digit()).then_some(' '));
            plain.extend(c.nfkc().filter_map(plain_char));
        }
        _ => match LOOK_ALIKES.iter().find(|(group, _)| group.contains(c)) {
            Some((_, sign)) => plain.push_str(sign),
            None => plain.extend(c.nfkc()),
        },
    }
}
