//! Converts HTML to plain text, for answers that were typed into a course site's editor.

use crate::import::words;

/// Tags that start a new line.
const LINE_BREAK_TAGS: &str = "p div br li tr pre h1 h2 h3 h4 h5 h6";
/// The named character references that are decoded. Any others are left as written.
const ENTITIES: [(&str, char); 18] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("minus", '−'),
    ("ndash", '–'),
    ("plusmn", '±'),
    ("uarr", '↑'),
    ("darr", '↓'),
    ("oplus", '⊕'),
    ("lowast", '∗'),
    ("frac12", '½'),
    ("frac14", '¼'),
    ("frac34", '¾'),
    ("eacute", 'é'),
    ("egrave", 'è'),
];

/// Guesses whether text is HTML: it starts with `<` and has a closing tag.
pub fn is_html(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("</")
}

/// Removes tags, titles, styles and scripts, and decodes character references.
pub fn to_text(html: &str) -> String {
    let (mut text, mut hidden) = (String::new(), false);
    for (index, piece) in html.split('<').enumerate() {
        let is_tag = index > 0 && piece.starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '/' | '!' | '?'));
        let Some((tag, content)) = piece.split_once('>').filter(|_| is_tag) else {
            text.extend((index > 0).then_some('<'));
            unescape(piece, &mut text);
            continue;
        };
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default().to_ascii_lowercase();
        let opens = !tag.starts_with('/');
        match name.as_str() {
            "title" | "style" | "script" => hidden = opens,
            // `2<sup>3</sup>` must become `2^3`, not `23`.
            "sup" if opens => text.push('^'),
            "sub" if opens => text.push('_'),
            name if words::is_listed(name, LINE_BREAK_TAGS) => text.push('\n'),
            _ => {}
        }
        if !hidden {
            unescape(content, &mut text);
        }
    }
    text
}

/// Appends `content` to `text`, decoding character references such as `&amp;`.
fn unescape(content: &str, text: &mut String) {
    let mut pieces = content.split('&');
    text.extend(pieces.next());
    for piece in pieces {
        match piece.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((character, rest)) => {
                text.push(character);
                text.push_str(rest);
            }
            None => text.extend(["&", piece]),
        }
    }
}

/// The character for a reference such as `amp`, `#38` or `#x26`.
fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| *known == name).map(|&(_, character)| character);
    };
    let code = number.strip_prefix(['x', 'X']).map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16));
    char::from_u32(code.ok()?)
}
