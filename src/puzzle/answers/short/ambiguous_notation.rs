//! Lists the other things that a student may have meant by a short piece of notation, such as `3/8` for `3:8`.

use crate::game::Outcome;
use crate::puzzle::kind::AnswerType;

/// The alternative interpretations of `text`, each in standard notation. Some may not be valid answers.
pub fn other_readings(text: &str, answer_type: AnswerType) -> Vec<String> {
    let unspaced: String = text.split_whitespace().collect();
    let readings = match answer_type {
        AnswerType::Value | AnswerType::GrundyNumber | AnswerType::Measure => value_readings(text, &unspaced),
        AnswerType::Outcome => outcome_readings(&unspaced.to_uppercase()),
        AnswerType::Drawing => {
            let is_letters = unspaced.split('+').all(|edge| edge.len() == 1) && unspaced.len() > 3;
            vec![
                with_counts_after_colours(text),
                text.replace('-', " "),
                text.replace([',', '(', ')'], " "),
                text.replace('+', if is_letters { " " } else { "+" }),
            ]
        }
        _ if answer_type.is_cuts() => {
            let none = (unspaced == "0" || unspaced.eq_ignore_ascii_case("n/a")).then(|| "none".to_owned());
            let numbers: Vec<&str> =
                text.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty()).collect();
            Some(numbers.join(", ")).filter(|_| numbers.len() > 1).into_iter().chain(none).collect()
        }
        _ => comparison_readings(&unspaced),
    };
    readings.into_iter().filter(|reading| reading != text).collect()
}

/// The alternative interpretations of a value. `unspaced` is `text` without its white space.
fn value_readings(text: &str, unspaced: &str) -> Vec<String> {
    let (sign, digits) = unspaced.strip_prefix('-').map_or(("", unspaced), |digits| ("-", digits));
    let is_integer = |text: &str| text.parse::<u64>().is_ok();
    let mut readings = vec![
        // These cover `* 2` and `*(2)` for a nimber, `2**3` for a power, and other non-standard signs.
        unspaced.replace(['(', ')'], ""),
        unspaced.replace("**", "^"),
        unspaced.replace('%', "/100"),
        unspaced.replace("*_", "*").replace("*^", "*"),
        unspaced.strip_prefix(',').map_or(unspaced.to_owned(), |places| format!(".{places}")),
        unspaced.replace([':', '\\', '|'], "/"),
    ];
    readings.retain(|reading| reading != unspaced || text.contains("* "));
    // A value may be given twice, as in `star *` or on two lines.
    let pieces: Vec<&str> = text.split_whitespace().collect();
    if let [first, .., last] = pieces[..] {
        let is_symbol = |piece: &str| !piece.starts_with(char::is_alphabetic);
        let is_repeated =
            first == last || is_symbol(first) != is_symbol(last) || first.contains('/') && last.contains('.');
        readings.extend(
            [first, last]
                .into_iter()
                .filter(|piece| is_repeated && is_symbol(piece) && !text.contains(['+', '=']))
                .map(String::from),
        );
    }
    // Americans write one and a half as `1-1/2`.
    if let Some((whole, fraction)) =
        digits.split_once('-').filter(|(whole, _)| is_integer(whole) && !text.contains(' '))
    {
        readings.push(format!("{sign}{whole} {fraction}"));
    }
    // A number made of 0s and 1s may be in binary, as `0.011` is for 3/8.
    let (whole, places) = digits.split_once('.').unwrap_or((digits, ""));
    if let Ok(number) = u64::from_str_radix(&format!("{whole}{places}"), 2) {
        readings.push(format!("{sign}{number}/2^{}", places.len()));
    }
    readings
}

/// The outcome letters that the text may stand for. `1` and `2` may number the players, `F` and `S` may be initials,
/// and a value implies an outcome by its sign.
fn outcome_readings(unspaced: &str) -> Vec<String> {
    let letters = match unspaced.as_bytes() {
        b"1" => "NL",
        b"2" => "PL",
        b"F" | [b'*', ..] => "N",
        b"S" => "NP",
        [b'-', b'0'..=b'9', ..] => "R",
        [b'0'..=b'9', ..] | [b'+', ..] => "L",
        _ => "",
    };
    letters.chars().map(String::from).collect()
}

/// The relation that the text may stand for, if it is a way to type `||` or a letter for the outcome of `G - H`.
fn comparison_readings(unspaced: &str) -> Vec<String> {
    let is_confused = ["||", "//", "<>", "><", "|", "II", "ll", "≠", "~", "≈"]
        .iter()
        .any(|sign| unspaced.trim_matches(['G', 'H']) == *sign);
    // `G` or `H` by itself may name the greater game.
    let outcome =
        Outcome::of_letter(&unspaced.replace('G', "L").replace('H', "R")).or(is_confused.then_some(Outcome::Next));
    outcome.map(|outcome| outcome.sign().to_owned()).into_iter().collect()
}

/// Moves each count from before its colour to after it: `b 2r b` becomes `b r2 b`.
fn with_counts_after_colours(text: &str) -> String {
    let reordered = text.split_whitespace().map(|piece| {
        let colour = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        format!("{colour}{}", &piece[..piece.len() - colour.len()])
    });
    reordered.collect::<Vec<_>>().join(" ")
}
