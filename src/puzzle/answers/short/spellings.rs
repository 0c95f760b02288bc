//! Other things that a student may have meant by a short piece of notation.

use crate::game::Outcome;
use crate::puzzle::kind::AnswerType;

/// The second readings of an answer, each in our notation.
pub fn other_readings(text: &str, answer_type: AnswerType) -> Vec<String> {
    let packed: String = text.split_whitespace().collect();
    let readings = match answer_type {
        AnswerType::Value | AnswerType::GrundyNumber | AnswerType::Measure => of_value(text, &packed),
        AnswerType::Outcome => of_outcome(&packed.to_uppercase()),
        AnswerType::Drawing => {
            let is_letters = packed.split('+').all(|edge| edge.len() == 1) && packed.len() > 3;
            vec![
                counts_first(text),
                text.replace('-', " "),
                text.replace([',', '(', ')'], " "),
                text.replace('+', if is_letters { " " } else { "+" }),
            ]
        }
        _ if answer_type.is_cuts() => {
            let none = (packed == "0" || packed.eq_ignore_ascii_case("n/a")).then(|| "none".to_owned());
            let numbers: Vec<&str> =
                text.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty()).collect();
            Some(numbers.join(", ")).filter(|_| numbers.len() > 1).into_iter().chain(none).collect()
        }
        _ => of_comparison(&packed),
    };
    readings.into_iter().filter(|reading| reading != text).collect()
}

fn of_value(text: &str, packed: &str) -> Vec<String> {
    let (sign, digits) = packed.strip_prefix('-').map_or(("", packed), |digits| ("-", digits));
    let is_whole = |text: &str| text.parse::<u64>().is_ok();
    let mut readings = vec![
        // These are `* 2` and `*(2)` for a nimber, and a power as programmers write it.
        packed.replace(['(', ')'], ""),
        packed.replace("**", "^"),
        packed.replace('%', "/100"),
        packed.replace("*_", "*").replace("*^", "*"),
        packed.strip_prefix(',').map_or(packed.to_owned(), |places| format!(".{places}")),
        packed.replace([':', '\\', '|'], "/"),
    ];
    readings.retain(|reading| reading != packed || text.contains("* "));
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
    if let Some((whole, fraction)) = digits.split_once('-').filter(|(whole, _)| is_whole(whole) && !text.contains(' '))
    {
        readings.push(format!("{sign}{whole} {fraction}"));
    }
    let (whole, places) = digits.split_once('.').unwrap_or((digits, ""));
    if let Ok(number) = u64::from_str_radix(&format!("{whole}{places}"), 2) {
        readings.push(format!("{sign}{number}/2^{}", places.len()));
    }
    readings
}

/// `1` and `2` may number the players, and a value shows who wins.
fn of_outcome(packed: &str) -> Vec<String> {
    let letters = match packed.as_bytes() {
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

/// These are ways to type `||`, and the letters for the outcome of the difference.
fn of_comparison(packed: &str) -> Vec<String> {
    let is_confused = ["||", "//", "<>", "><", "|", "II", "ll", "≠", "~", "≈"]
        .iter()
        .any(|sign| packed.trim_matches(['G', 'H']) == *sign);
    // A side that is named alone may be the greater one.
    let outcome =
        Outcome::of_letter(&packed.replace('G', "L").replace('H', "R")).or(is_confused.then_some(Outcome::Next));
    outcome.map(|outcome| outcome.sign().to_owned()).into_iter().collect()
}

/// Reads `b 2r b` with each count before its colour.
fn counts_first(text: &str) -> String {
    let turned = text.split_whitespace().map(|piece| {
        let colour = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        format!("{colour}{}", &piece[..piece.len() - colour.len()])
    });
    turned.collect::<Vec<_>>().join(" ")
}
