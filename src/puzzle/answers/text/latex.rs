//! LaTeX, as MathQuill, MathLive and people write it, turned into plain notation.

/// Commands, each with the plain text that it stands for.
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

/// The nesting of braces must have been checked, because this recurses on it.
pub fn to_plain(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        match c {
            '\\' => command(&mut rest, &mut plain),
            '^' | '_' if rest.starts_with('{') => script(c, &to_plain(argument(&mut rest)), &mut plain),
            // French decimals are written `0{,}5`.
            '{' if rest.starts_with(",}") => plain += argument_after_brace(&mut rest),
            // Braces with no bar or comma in them only group, as in `{\ast}5`.
            '{' if rest.starts_with('\\') => {
                let inside = to_plain(argument_after_brace(&mut rest));
                plain += &if inside.contains(['|', ',']) { format!("{{{inside}}}") } else { inside };
            }
            '&' if text.contains("\\begin") => {}
            '~' if text.contains('\\') => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}

fn command(rest: &mut &str, plain: &mut String) {
    let letters = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()).len();
    let name;
    (name, *rest) = rest.split_at(if letters > 0 { letters } else { rest.chars().next().map_or(0, char::len_utf8) });
    let is_among = |names: &str| names.split_whitespace().any(|known| known == name);
    match name {
        "frac" | "dfrac" | "tfrac" | "cfrac" | "nicefrac" | "sfrac" => {
            let [above, below] = [argument(rest), argument(rest)].map(|part| bracketed(to_plain(part).trim()));
            let gap = if plain.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
            *plain += &format!("{gap}{above}/{below}");
        }
        "begin" | "end" => {
            if argument(rest) == "array" && name == "begin" {
                argument(rest);
            }
        }
        "color" | "textcolor" | "placeholder" | "hspace" | "phantom" => drop(argument(rest)),
        " " | "\n" => plain.push(' '),
        _ if is_among(STYLES) => *plain += &to_plain(argument(rest)),
        _ => match SYMBOLS.iter().find(|(names, _)| is_among(names)) {
            Some((_, symbol)) => {
                *plain += symbol;
                // The space in `\ast 2` only ends the command's name.
                if *symbol == "*" && rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '{') {
                    *rest = rest.trim_start();
                    *plain += if rest.starts_with('{') { argument(rest) } else { "" };
                }
            }
            None => *plain += &format!(" {name}"),
        },
    }
}

/// A raised star or ordinal ending is no power: `1^{*}` is `1*`.
fn script(sign: char, argument: &str, plain: &mut String) {
    if sign == '^' && (argument == "*" || argument.len() > 1 && argument.chars().all(char::is_alphabetic)) {
        *plain += argument;
    } else {
        *plain += &format!("{sign}{}", if argument.starts_with('[') { argument.into() } else { bracketed(argument) });
    }
}

/// The next group in braces, or else the next character.
fn argument<'a>(rest: &mut &'a str) -> &'a str {
    *rest = rest.trim_start();
    let first;
    (first, *rest) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    if first == "{" { argument_after_brace(rest) } else { first }
}

fn argument_after_brace<'a>(rest: &mut &'a str) -> &'a str {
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
