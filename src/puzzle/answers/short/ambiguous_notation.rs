//! Lists the other things that a student may have meant by a short piece of notation, such as `3/8` for `3:8`.
//!
//! These readings are guesses, and never earn credit by themselves. If the answer is wrong as written but one of them
//! is right, the caller sends the answer to review.

use crate::game::Outcome;
use crate::puzzle::kind::AnswerType;

/// Signs that students type for `||` (confused with): look-alikes, and signs for "unequal" or "about equal".
const CONFUSED_SIGNS: &[&str] = &["||", "//", "<>", "><", "|", "II", "ll", "≠", "~", "≈"];

/// The other readings of `text`, each in standard notation. Some may not be valid answers.
pub fn other_readings(text: &str, answer_type: AnswerType) -> Vec<String> {
    let unspaced: String = text.split_whitespace().collect();
    let readings = match answer_type {
        AnswerType::Value | AnswerType::GrundyNumber | AnswerType::Measure => value_readings(text, &unspaced),
        AnswerType::Outcome => {
            possible_outcomes(&unspaced.to_uppercase()).iter().map(|outcome| outcome.letter().to_string()).collect()
        }
        AnswerType::Options => option_readings(text, &unspaced),
        AnswerType::Drawing => drawing_readings(text, &unspaced),
        AnswerType::Cuts(_) => cut_readings(text, &unspaced),
        _ => Vec::from_iter(possible_relation(&unspaced).map(String::from)),
    };
    readings.into_iter().filter(|reading| reading != text).collect()
}

/// Further readings of an answer that may be infinite. Some may not be valid answers.
pub fn infinite_readings(text: &str, answer_type: AnswerType) -> Vec<String> {
    let unspaced = text.split_whitespace().collect::<String>().to_lowercase().replace('…', "...");
    let unspaced = unspaced.replace("omega", "w").replace('ω', "w");
    if answer_type != AnswerType::Drawing {
        return vec![
            // A star may multiply: `2*w` becomes `2·w`.
            unspaced.replace('*', "·"),
            // Ordinals put the coefficient last: `w2` becomes `w·2`.
            unspaced.replace('w', "w·"),
            // Some books write ε for `1/w`.
            unspaced.replace("epsilon", "1/w").replace('ε', "1/w"),
            // `1/2w` may be either of these.
            format!("({})w", unspaced.trim_end_matches('w')),
            format!("{})", unspaced.replacen('/', "/(", 1)),
        ];
    }
    // Round brackets may mark the repeated path.
    let mut readings = vec![unspaced.replace('(', "[").replace(')', "]")];
    // Dots may continue a pattern, as in `brrbrb...`. Its period is the whole stalk, or an end that occurs twice.
    let edges: String = unspaced.trim_end_matches('.').chars().filter(|c| !",-".contains(*c)).collect();
    if unspaced.ends_with("..") && edges.chars().all(|c| "br".contains(c)) {
        let splits = (0..edges.len()).rev().map(|start| edges.split_at(start));
        let periods = splits.filter(|(prefix, period)| prefix.is_empty() || prefix.ends_with(period));
        readings.extend(periods.map(|(prefix, period)| format!("{prefix} [{period}]...").trim().to_owned()));
    }
    readings
}

/// The other readings of a list of options.
fn option_readings(text: &str, unspaced: &str) -> Vec<String> {
    let inside = text.trim_matches(['(', ')', '[', ']', '{', '}', '<', '>']);
    vec![
        // Other brackets may stand for the braces, and a semicolon for the bar or a comma.
        inside.replace(';', ","),
        inside.replace(';', "|"),
        // A comma may be a decimal point.
        inside.replace(',', ".").replace(';', ","),
        // With one option each, a comma may stand for the bar.
        inside.replacen(',', "|", 1),
        // In a green position, whole numbers may be the sizes of nimbers.
        format!("*{}", unspaced.trim_matches(['{', '}']).replace(',', ",*").replace('|', "|*")),
        // Each side may be a set, and a side with no option may be marked as empty.
        unspaced.replace(['{', '}', '∅', '·'], ""),
        // Options may be separated by spaces alone, which in the notation would add them.
        inside.split('|').map(|side| Vec::from_iter(side.split_whitespace()).join(",")).collect::<Vec<_>>().join("|"),
    ]
}

/// The other readings of a value. Here and below, `unspaced` is `text` without its white space.
fn value_readings(text: &str, unspaced: &str) -> Vec<String> {
    let mut readings = with_standard_signs(unspaced);
    // A rewrite that changes nothing has only lost the spaces, which would turn `1 1/2` into `11/2`. Losing them helps
    // only after a star, where `* 2` may mean `*2`.
    readings.retain(|reading| reading != unspaced || text.contains("* "));
    readings.extend(repeated_values(text));
    // A game may lack its braces, as in `4|-2`.
    readings.extend(text.contains('|').then(|| format!("{{{}}}", text.trim_matches(['(', ')']))));
    // A day may have an initial before it, as in `J5`.
    readings.extend(unspaced.strip_prefix(['D', 'J']).map(String::from));
    // A formula that cannot be read may end on the value.
    readings.extend(text.rsplit_once('=').map(|(_, value)| value.trim().to_owned()));
    // A number may label the value, as in `4: 1/4`.
    readings.extend(text.split_once(": ").map(|(_, value)| value.to_owned()));

    let (sign, magnitude) = unspaced.strip_prefix('-').map_or(("", unspaced), |magnitude| ("-", magnitude));
    // Americans write the mixed number `1 1/2` as `1-1/2`. With spaces, `1 - 1/2` is plainly a difference.
    if let Some((whole, fraction)) = magnitude.split_once('-')
        && whole.parse::<u64>().is_ok()
        && !text.contains(' ')
    {
        readings.push(format!("{sign}{whole} {fraction}"));
    }
    // A number made of 0s and 1s may be in binary. Each place after the point halves it, so `0.011` is `3/2^3`.
    let (whole, places) = magnitude.split_once('.').unwrap_or((magnitude, ""));
    if let Ok(number) = u64::from_str_radix(&format!("{whole}{places}"), 2) {
        readings.push(format!("{sign}{number}/2^{}", places.len()));
    }
    readings
}

/// The value after each of several separate rewrites. A rewrite that does not apply gives the value unchanged.
fn with_standard_signs(unspaced: &str) -> Vec<String> {
    vec![
        // Brackets may only enclose the height of a nimber: `*(2)` becomes `*2`.
        unspaced.replace(['(', ')'], ""),
        // Python writes a power with two stars: `1/2**3` becomes `1/2^3`.
        unspaced.replace("**", "^"),
        // A percentage is a number of hundredths: `75%` becomes `75/100`.
        unspaced.replace('%', "/100"),
        // The height of a nimber may be a subscript or a superscript: `*_2` and `*^2` become `*2`.
        unspaced.replace("*_", "*").replace("*^", "*"),
        // A decimal comma may have no zero before it: `,5` becomes `.5`.
        unspaced.strip_prefix(',').map_or(unspaced.to_owned(), |places| format!(".{places}")),
        // Other signs may stand for the bar of a fraction: `3:8`, `3\8` and `3|8` become `3/8`.
        unspaced.replace([':', '\\', '|'], "/"),
    ]
}

/// The first and last pieces of a text that seems to give one value twice. A piece that is a word is left out, so
/// `star *` gives `*`, and `3/8 0.375` gives both `3/8` and `0.375`.
fn repeated_values(text: &str) -> Vec<String> {
    let pieces: Vec<&str> = text.split_whitespace().collect();
    let [first, .., last] = pieces[..] else { return Vec::new() };
    let is_word = |piece: &str| piece.starts_with(char::is_alphabetic);
    let is_word_and_symbol = is_word(first) != is_word(last);
    let is_fraction_then_decimal = first.contains('/') && last.contains('.');
    let is_repeated = first == last || is_word_and_symbol || is_fraction_then_decimal;
    // In `1/2 + 1/2` the pieces are terms of a calculation.
    if !is_repeated || text.contains(['+', '=']) {
        return Vec::new();
    }
    [first, last].into_iter().filter(|piece| !is_word(piece)).map(String::from).collect()
}

/// The outcomes that an answer in upper case may stand for.
fn possible_outcomes(unspaced: &str) -> &'static [Outcome] {
    match unspaced.as_bytes() {
        // Player 1 moves first. Or else this is the value 1, which is positive, so that Left wins.
        b"1" => &[Outcome::Next, Outcome::Left],
        // Player 2 moves second. Or else this is the value 2, which is positive too.
        b"2" => &[Outcome::Previous, Outcome::Left],
        // This is the initial of `first` and of `fuzzy`, which both mean that the first player wins.
        b"F" => &[Outcome::Next],
        // This is the initial of the French `suivant` (next), and of `second`.
        b"S" => &[Outcome::Next, Outcome::Previous],
        // The first player wins a nimber, such as `*2`.
        [b'*', ..] => &[Outcome::Next],
        // Right wins a negative number, such as `-1/2`.
        [b'-', b'0'..=b'9', ..] => &[Outcome::Right],
        // Left wins a positive number, such as `3/4` or `+1`. Only the first character is tested, so `0` matches too.
        [b'0'..=b'9' | b'+', ..] => &[Outcome::Left],
        _ => &[],
    }
}

/// The readings of a drawing as a single stalk whose edges were written in another way.
fn drawing_readings(text: &str, unspaced: &str) -> Vec<String> {
    let mut readings = vec![
        // A count may come first, as in speech: `b 2r` becomes `b r2`.
        with_counts_after_colours(text),
        // Hyphens may join edges instead of subtracting them: `b-r-r` becomes `b r r`.
        text.replace('-', " "),
        // Commas and brackets may list edges instead of branches: `(b,r,r)` becomes `b r r`.
        text.replace([',', '(', ')'], " "),
    ];
    // Commas may set drawings side by side: `brr, brr` becomes `brr + brr`.
    readings.push(text.replace(',', " + "));
    // So may a line break or a wide gap.
    readings
        .push(text.replace("  ", "\n").lines().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join(" + "));
    // Plus signs may join three or more single edges: `b+r+r` becomes `b r r`. `b+r` is left as a sum.
    let adds_single_edges = unspaced.split('+').all(|edge| edge.len() == 1);
    if adds_single_edges && unspaced.len() > "b+r".len() {
        readings.push(text.replace('+', " "));
    }
    readings
}

/// The other readings of a list of winning cuts.
fn cut_readings(text: &str, unspaced: &str) -> Vec<String> {
    let mut readings = Vec::new();
    // Any sign may just separate edge numbers: `2-4`, `2/4` and `2.4` become `2, 4`.
    let numbers: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty()).collect();
    if numbers.len() > 1 {
        readings.push(numbers.join(", "));
    }
    // `0` may count the winning cuts, and `n/a` may say that there are none to give.
    if unspaced == "0" || unspaced.eq_ignore_ascii_case("n/a") {
        readings.push("none".to_owned());
    }
    readings
}

/// The sign that an answer may stand for, when the position G is compared with another game H.
fn possible_relation(unspaced: &str) -> Option<&'static str> {
    // A letter may be the outcome of `G - H`: `L` means `>`, `R` means `<`, `P` means `=` and `N` means `||`. `G` or
    // `H` by itself may name the greater game, and so means the same as `L` or `R`.
    if let Some(outcome) = Outcome::of_letter(&unspaced.replace('G', "L").replace('H', "R")) {
        return Some(outcome.sign());
    }
    // The sign may stand alone or between the names, as in `G<>H`.
    CONFUSED_SIGNS.contains(&unspaced.trim_matches(['G', 'H'])).then(|| Outcome::Next.sign())
}

/// Moves each count from before its colour to after it: `b 2r b` becomes `b r2 b`.
fn with_counts_after_colours(text: &str) -> String {
    let reordered = text.split_whitespace().map(|piece| {
        let colour = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        format!("{colour}{}", &piece[..piece.len() - colour.len()])
    });
    reordered.collect::<Vec<_>>().join(" ")
}
