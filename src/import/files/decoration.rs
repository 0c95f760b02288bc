//! Recognises what students put around their answers: Markdown, rules and page numbers.

use crate::import::formats::html;
use crate::import::words::{self, is_listed, is_number};

/// The signs that mark emphasis or code in Markdown, the longest first. A single `*` is also a value, so it is not here.
const EMPHASIS: [&str; 4] = ["***", "**", "__", "`"];
/// The word for "page" and the words in "1 of 2", in the languages of the course sites.
const PAGE_WORDS: &str = "page p seite pagina blz";
const OF_WORDS: &str = "of sur von de di van";

/// Whether the line is a row of one sign, such as `-----` or `* * *`.
pub fn is_rule(line: &str) -> bool {
    let mut signs = line.chars().filter(|c| !c.is_whitespace());
    let Some(first) = signs.clone().next() else { return false };
    "*-_=~#+.—–─━═•".contains(first) && signs.clone().count() >= 3 && signs.all(|sign| sign == first)
}

/// Whether the line can only be a page number, such as `- 1 -` or `Page 1 of 2`. A bare number may be an answer.
pub fn is_page_number(line: &str) -> bool {
    const DASHES: [char; 3] = ['-', '–', '—'];
    if line.starts_with(DASHES) && line.ends_with(DASHES) {
        return is_number(line.trim_matches(DASHES).trim());
    }
    let line = words::fold_accents(line);
    match line.split([' ', '.', '/', '[', ']', '(', ')']).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [page, number] => is_listed(page, PAGE_WORDS) && is_number(number),
        [page, number, total] => is_listed(page, PAGE_WORDS) && is_number(number) && is_number(total),
        [page, number, of, total] => {
            is_listed(page, PAGE_WORDS) && is_number(number) && is_listed(of, OF_WORDS) && is_number(total)
        }
        _ => false,
    }
}

/// The cells of a row of a Markdown table. A `|` inside braces, or next to another, belongs to an answer.
pub fn table_cells(line: &str) -> Option<Vec<&str>> {
    let inside = line.strip_prefix('|')?.strip_suffix('|')?;
    let (mut cells, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (at, c) in inside.char_indices() {
        match c {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            '|' if depth == 0 && !inside[..at].ends_with(['|', '\\']) && !inside[at + 1..].starts_with('|') => {
                cells.push(inside[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    cells.push(inside[start..].trim());
    Some(cells)
}

/// The line without its bullet or its number in a list, if it starts with what could be one.
pub fn without_bullet(line: &str) -> Option<&str> {
    let (marker, rest) = line.split_once(' ')?;
    let is_numbered = marker.strip_suffix(['.', ')']).is_some_and(is_number);
    (is_numbered || matches!(marker, "-" | "*" | "+" | "•")).then(|| rest.trim_start())
}

/// Removes the HTML that Markdown allows: comments, and the tags on any line that has a closing tag or `<br>`.
pub fn without_html(text: &str) -> String {
    let mut pieces = text.split("<!--");
    let mut kept = String::from(pieces.next().unwrap_or_default());
    kept.extend(pieces.map(|piece| piece.split_once("-->").map_or(piece, |(_, after)| after)));
    let plain = |line: &str| {
        if line.contains("</") || line.contains("<br") { html::to_text(line) + "\n" } else { line.to_owned() }
    };
    kept.split_inclusive('\n').map(plain).collect()
}

/// Removes the emphasis that Markdown puts around an answer, or that began before its `key` and ends after the colon.
///
/// In `**a.nim:** 1` the key is `**a.nim` and the answer is `** 1`. In `a.nim: **1**` the answer is `**1**`.
pub fn without_emphasis<'a>(key: &str, answer: &'a str) -> &'a str {
    // A bullet is `* ` with a space, and emphasis touches the key.
    let key = key
        .trim_start_matches(['>', '#', ' '])
        .trim_start_matches("* ")
        .trim_start_matches(|c: char| c.is_ascii_digit() || "-+•.) ".contains(c));
    let opened =
        EMPHASIS.into_iter().chain(["*", "_"]).find(|sign| key.starts_with(sign)).filter(|sign| !key.ends_with(sign));
    let mut answer = answer;
    if let Some(sign) = opened {
        // `**a.nim: *2**` closes at the end, and `**a.nim:** *2` at the start, where a space follows it.
        let closes_at_start =
            answer.strip_prefix(sign).filter(|rest| rest.is_empty() || rest.starts_with(' ') || !rest.ends_with(sign));
        let closes_at_end = answer.strip_suffix(sign).filter(|rest| !rest.is_empty());
        answer =
            if answer.starts_with(&format!("{sign} ")) { closes_at_start } else { closes_at_end.or(closes_at_start) }
                .unwrap_or(answer)
                .trim();
    }
    // Three stars are not tried, because `***2**` is a bold `*2`.
    let inside = |sign: &&str| {
        answer.strip_prefix(sign)?.strip_suffix(sign).filter(|inner| !inner.is_empty() && !inner.contains(sign))
    };
    EMPHASIS[1..].iter().find_map(inside).unwrap_or(answer)
}

#[test]
fn emphasis_goes_and_stars_that_are_values_stay() {
    for (key, answer, expected) in [
        ("**a.nim", "** *2", "*2"),
        ("**a.nim", "*2**", "*2"),
        ("**a.nim", "** ^*", "^*"),
        ("**a.nim", "^***", "^*"),
        ("- *a.nim", "* *", "*"),
        ("**a.nim**", "***2**", "*2"),
        ("* a.nim", "*", "*"),
        ("a.nim", "`1*`", "1*"),
        ("a.nim", "*2 + *", "*2 + *"),
    ] {
        assert_eq!(without_emphasis(key, answer), expected, "{key}: {answer}");
    }
}
