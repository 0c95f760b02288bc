//! Removes the Markdown that chat tools add. A star is also a value, so a Markdown library would misread `*2 + *3`.

/// Removes the delimiters of bold, italic and code spans, and deletes struck-out text.
pub fn without_emphasis(text: &str) -> String {
    let lines = text.split('\n').map(|line| {
        // An escaped star is a value. It hides as `∗` until the delimiters have been removed.
        let line = line.replace('`', "").replace("\\*", "∗");
        ["~~", "**", "__", "_", "*"].into_iter().fold(line, |line, delimiter| without_pairs(&line, delimiter))
    });
    lines.collect::<Vec<_>>().join("\n").replace('∗', "*")
}

/// Removes each pair of this delimiter that encloses a span. A `~~` span loses its contents too.
fn without_pairs(line: &str, delimiter: &str) -> String {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some(open) = rest.find(delimiter) {
        let (before, after) = (&rest[..open], &rest[open + delimiter.len()..]);
        plain += before;
        // A span cannot open straight after a value, as in `1*` and `↑*`, or before a space.
        let opens = plain.chars().next_back().is_none_or(|c| !c.is_alphanumeric() && !"*^↑↓)}".contains(c))
            && after.starts_with(|c: char| !c.is_whitespace());
        match closing_delimiter(after, delimiter).filter(|&close| opens && is_emphasis(&after[..close], delimiter)) {
            Some(close) => {
                // Stars inside the span are values. They become `∗` for now, so that later passes leave them alone.
                plain += &if delimiter == "~~" { String::new() } else { after[..close].replace('*', "∗") };
                rest = &after[close + delimiter.len()..];
            }
            None => {
                plain += delimiter;
                rest = after;
            }
        }
    }
    plain + rest
}

/// The byte offset of the delimiter that closes a span. In `**1***` the last two stars close the span.
fn closing_delimiter(text: &str, delimiter: &str) -> Option<usize> {
    let starts = text.char_indices().map(|(at, _)| at).filter(|&at| at > 0 && text[at..].starts_with(delimiter));
    starts.into_iter().find(|&at| {
        let next = text[at + delimiter.len()..].chars().next();
        !text[..at].ends_with(char::is_whitespace)
            && next.is_none_or(|c| !c.is_alphanumeric() && !delimiter.contains(c))
    })
}

/// Whether the delimiters around `inside` mark emphasis. Single stars do so only around words or one number.
fn is_emphasis(inside: &str, delimiter: &str) -> bool {
    let is_number = || inside.chars().all(|c| c.is_numeric() || "-/.,".contains(c));
    delimiter != "*" || !inside.contains('*') && (inside.starts_with(char::is_alphabetic) || is_number())
}

/// The text without the bullets and numbers that start the lines of a list.
pub fn without_list_markers(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let lines_starting_with = |prefix: &str| lines.iter().filter(|line| line.starts_with(prefix)).count();
    let is_numbered = lines_starting_with("1. ") > 0 && lines_starting_with("2. ") > 0;
    let items = lines.iter().map(|line| {
        let Some((list_marker, item)) = line.split_once(' ') else { return *line };
        let is_item_number =
            |ending: char| list_marker.strip_suffix(ending).is_some_and(|count| count.parse::<u8>().is_ok());
        let starts_with_word = item.chars().take(2).all(char::is_alphabetic);
        let is_marker = match list_marker {
            "·" | "##" | "###" => true,
            // A dash or a star may be a sign, so it is a bullet only before a word or in a list of several lines.
            "-" => starts_with_word && lines.len() > 1 || lines_starting_with("- ") > 1 && item.contains(['=', ':']),
            "*" => starts_with_word && lines_starting_with("* ") > 1,
            _ => is_item_number(')') && lines_starting_with("1) ") > 0 || is_item_number('.') && is_numbered,
        };
        if is_marker { item } else { line }
    });
    items.collect::<Vec<_>>().join("\n")
}
