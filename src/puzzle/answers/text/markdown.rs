//! Removes the Markdown that chat tools add. A star is also a value, so a Markdown library would misread `*2 + *3`.

/// The text without bold, italic, code and struck-out spans.
pub fn without_emphasis(text: &str) -> String {
    let lines = text.split('\n').map(|line| {
        let line = line.replace('`', "").replace("\\*", "∗");
        ["~~", "**", "__", "_", "*"].into_iter().fold(line, |line, checker| without_pairs(&line, checker))
    });
    lines.collect::<Vec<_>>().join("\n").replace('∗', "*")
}

fn without_pairs(line: &str, checker: &str) -> String {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some(open) = rest.find(checker) {
        let (before, after) = (&rest[..open], &rest[open + checker.len()..]);
        plain += before;
        let opens = plain.chars().next_back().is_none_or(|c| !c.is_alphanumeric() && !"*^↑↓)}".contains(c))
            && after.starts_with(|c: char| !c.is_whitespace());
        match closing(after, checker).filter(|&close| opens && is_emphasis(&after[..close], checker)) {
            Some(close) => {
                // The stars inside are values, so they are hidden from the later passes.
                plain += &if checker == "~~" { String::new() } else { after[..close].replace('*', "∗") };
                rest = &after[close + checker.len()..];
            }
            None => {
                plain += checker;
                rest = after;
            }
        }
    }
    plain + rest
}

/// Where the span ends. In `**1***` the last two stars close it.
fn closing(text: &str, checker: &str) -> Option<usize> {
    let starts = text.char_indices().map(|(at, _)| at).filter(|&at| at > 0 && text[at..].starts_with(checker));
    starts.into_iter().find(|&at| {
        let next = text[at + checker.len()..].chars().next();
        !text[..at].ends_with(char::is_whitespace) && next.is_none_or(|c| !c.is_alphanumeric() && !checker.contains(c))
    })
}

/// Single stars are emphasis only around words or around one number.
fn is_emphasis(inside: &str, checker: &str) -> bool {
    let is_number = || inside.chars().all(|c| c.is_numeric() || "-/.,".contains(c));
    checker != "*" || !inside.contains('*') && (inside.starts_with(char::is_alphabetic) || is_number())
}

/// The text without the bullets and numbers that start the lines of a list.
pub fn without_list_markers(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let starting = |prefix: &str| lines.iter().filter(|line| line.starts_with(prefix)).count();
    let is_numbered = starting("1. ") > 0 && starting("2. ") > 0;
    let items = lines.iter().map(|line| {
        let Some((checker, item)) = line.split_once(' ') else { return *line };
        let is_count = |ending: char| checker.strip_suffix(ending).is_some_and(|count| count.parse::<u8>().is_ok());
        let starts_with_word = item.chars().take(2).all(char::is_alphabetic);
        let is_marker = match checker {
            "·" | "##" | "###" => true,
            "-" => starts_with_word && lines.len() > 1 || starting("- ") > 1 && item.contains(['=', ':']),
            "*" => starts_with_word && starting("* ") > 1,
            _ => is_count(')') && starting("1) ") > 0 || is_count('.') && is_numbered,
        };
        if is_marker { item } else { line }
    });
    items.collect::<Vec<_>>().join("\n")
}
