//! Converts LaTeX, as written by MathQuill, MathLive or a person, to plain notation.

/// Space-separated command names, each group with the plain text that replaces it.
const SYMBOLS: &[(&str, &str)] = &[
    ("lbrace {", "{"),
    ("rbrace }", "}"),
    ("lbrack", "["),
    ("rbrack", "]"),
    ("lparen", "("),
    ("rparen", ")"),
    ("mid vert lvert rvert", "|"),
    ("parallel Vert lVert rVert shortparallel | gtrless lessgtr", "||"),
    ("ast star bigstar *", "*"),
    ("uparrow", "↑"),
    ("downarrow", "↓"),
    ("Uparrow upuparrows", "⇑"),
    ("Downarrow downdownarrows", "⇓"),
    ("oplus bigoplus veebar", "⊕"),
    ("pm", "±"),
    ("cdot times", "·"),
    ("div slash", "/"),
    ("lt", "<"),
    ("gt", ">"),
    ("le leq leqslant", "≤"),
    ("ge geq geqslant", "≥"),
    ("ne neq", "≠"),
    ("equiv cong coloneq coloneqq", "="),
    ("approx simeq", "≈"),
    ("to rightarrow longrightarrow Rightarrow Longrightarrow implies mapsto therefore iff Leftrightarrow", "→"),
    ("emptyset varnothing", "∅"),
    ("bmod pmod mod", " mod "),
    ("colon", ":"),
    ("ldots dots cdots", "..."),
    ("#", "#"),
    ("%", "%"),
    ("_", "_"),
    ("\\ newline cr", "\n"),
    ("hline", "\n"),
    (", ; : > quad qquad space enspace thinspace in ( ) [ ]", " "),
    (
        "! left right middle mleft mright big Big bigl bigr Bigl Bigr bigm bigg displaystyle textstyle limits rm bf it cal",
        "",
    ),
];

/// Commands that only change the look of their argument.
const STYLES: &str = "text textrm textbf textit textsf texttt textnormal mathrm mathbf mathit mathsf mathtt mathcal \
                      mathscr mathbb mathfrak mathord mathbin mathrel mathop boldsymbol bm operatorname boxed fbox \
                      mbox underline emph ensuremath displaylines";

/// Converts the LaTeX in `text` to plain notation.
///
/// This recurses on nested braces, so the caller must have limited their depth.
pub fn to_plain(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '\\' => convert_command(&mut rest, &mut plain),
            '^' | '_' if rest.starts_with('{') => push_script(c, &to_plain(take_argument(&mut rest)), &mut plain),
            // French decimals are written `0{,}5`.
            '{' if rest.starts_with(",}") => plain += take_rest_of_group(&mut rest),
            // Braces with no bar or comma inside only group, as in `{\ast}5`, so they are dropped.
            '{' if rest.starts_with('\\') => {
                let inside = to_plain(take_rest_of_group(&mut rest));
                plain += &if inside.contains(['|', ',']) { format!("{{{inside}}}") } else { inside };
            }
            '&' if text.contains("\\begin") => {}
            '~' if text.contains('\\') => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

/// Consumes the command after a backslash from `rest`, and appends its plain form to `plain`.
fn convert_command(rest: &mut &str, plain: &mut String) {
    let letters = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()).len();
    let name;
    (name, *rest) = rest.split_at(if letters > 0 { letters } else { rest.chars().next().map_or(0, char::len_utf8) });
    let is_among = |names: &str| names.split_whitespace().any(|known| known == name);
    match name {
        "frac" | "dfrac" | "tfrac" | "cfrac" | "nicefrac" | "sfrac" => {
            let [numerator, denominator] =
                [take_argument(rest), take_argument(rest)].map(|part| bracketed(to_plain(part).trim()));
            // A space keeps the mixed number `1\frac12` from becoming `11/2`.
            let gap = if plain.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
            *plain += &format!("{gap}{numerator}/{denominator}");
        }
        "begin" | "end" => {
            // `\begin{array}{cc}` has a second argument, which only aligns the columns.
            if take_argument(rest) == "array" && name == "begin" {
                take_argument(rest);
            }
        }
        "color" | "textcolor" | "placeholder" | "hspace" | "phantom" => drop(take_argument(rest)),
        " " | "\n" => plain.push(' '),
        _ if is_among(STYLES) => *plain += &to_plain(take_argument(rest)),
        _ => match SYMBOLS.iter().find(|(names, _)| is_among(names)) {
            Some((_, symbol)) => {
                *plain += symbol;
                // The space in `\ast 2` only ends the command's name.
                if *symbol == "*" && rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '{') {
                    *rest = rest.trim_start();
                    *plain += if rest.starts_with('{') { take_argument(rest) } else { "" };
                }
            }
            None => *plain += &format!(" {name}"),
        },
    }
}

/// Appends a superscript or subscript. A raised star or ordinal ending is not a power, so `1^{*}` becomes `1*`.
fn push_script(sign: char, argument: &str, plain: &mut String) {
    if sign == '^' && (argument == "*" || argument.len() > 1 && argument.chars().all(char::is_alphabetic)) {
        *plain += argument;
    } else {
        *plain += &format!("{sign}{}", if argument.starts_with('[') { argument.into() } else { bracketed(argument) });
    }
}

/// Consumes one argument from `rest`: the contents of a group in braces, or else a single character.
fn take_argument<'a>(rest: &mut &'a str) -> &'a str {
    *rest = rest.trim_start();
    let first;
    (first, *rest) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    if first == "{" { take_rest_of_group(rest) } else { first }
}

/// Consumes the rest of a group whose `{` has been read, and returns its contents.
fn take_rest_of_group<'a>(rest: &mut &'a str) -> &'a str {
    let mut depth = 1;
    let close = rest.find(|c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth == 0
    });
    let inside = &rest[..close.unwrap_or(rest.len())];
    *rest = close.map_or("", |close| &rest[close + 1..]);
    inside
}

/// Puts brackets around anything but a number, a letter or a power.
fn bracketed(part: &str) -> String {
    let is_simple = part.strip_prefix('-').unwrap_or(part).chars().all(|c| c.is_alphanumeric() || c == '^' || c == '.');
    if is_simple { part.to_owned() } else { format!("({part})") }
}
