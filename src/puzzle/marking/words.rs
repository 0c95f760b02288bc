//! Parses an outcome or a comparison that is written as a sign or a short phrase, in English or French.

use crate::diagnostics::{Code, Diagnostic};
use crate::game::Outcome;
use crate::puzzle::kind::AnswerType;
use crate::support::text::{closest, quote};
use crate::syntax::Snippet;
use unicode_normalization::UnicodeNormalization;

/// The grave, acute and circumflex accents as separate characters.
const COMBINING_ACCENTS: [char; 3] = ['\u{300}', '\u{301}', '\u{302}'];

/// The words that are accepted in one type of answer.
struct Keywords {
    /// The words that mean L, R, N and P, in that order. A phrase with words from two lists is refused.
    meanings: [&'static [&'static str]; 4],
    /// The words that are ignored. A phrase with a word that is neither here nor in `meanings` is refused.
    filler: &'static [&'static str],
    /// The help line of the diagnostic for a refused phrase.
    help: &'static str,
}

const OUTCOMES: Keywords = Keywords {
    meanings: [
        &["l", "left", "blue", "gauche", "bleu", "positive", "positif", ">0"],
        &["r", "right", "red", "droite", "rouge", "negative", "negatif", "<0"],
        &["n", "next", "first", "1st", "premier", "1er", "suivant", "fuzzy", "flou", "floue", "||0"],
        &["p", "previous", "second", "2nd", "deuxieme", "2e", "precedent", "zero", "nul", "nulle", "=0", "0"],
    ],
    filler: &[
        "wins", "win", "player", "position", "game", "the", "a", "an", "it", "is", "for", "always", "outcome", "class",
        "gagne", "joueur", "joueuse", "le", "la", "une", "jeu", "toujours", "g",
    ],
    help: "write L (Left wins), R (Right wins), N (the first player wins) or P (the second player wins)",
};

/// The words for a comparison of G with H, listed under the outcome of `G - H`.
const COMPARISONS: Keywords = Keywords {
    meanings: [
        &[">", "greater", "bigger", "larger", "more", "superieur", "superieure", "grand", "grande"],
        &["<", "less", "smaller", "inferieur", "inferieure", "petit", "petite"],
        &["||", "confused", "fuzzy", "incomparable", "incomparables", "confus", "confuse", "flou", "floue", "parallel"],
        &["=", "==", "equal", "equals", "same", "egal", "egale", "egaux", "egales"],
    ],
    filler: &[
        "than", "to", "with", "is", "are", "it", "they", "the", "strictly", "plus", "que", "a", "avec", "est", "sont",
    ],
    help: "write `<`, `=`, `>` or `||`",
};

/// Parses a phrase such as `Left wins` or `less than`. A comparison is returned as the outcome of the difference.
pub fn read(answer_type: AnswerType, snippet: Snippet) -> Result<Outcome, Diagnostic> {
    let keywords = if answer_type == AnswerType::Comparison { &COMPARISONS } else { &OUTCOMES };
    let plain = snippet.plain_text().to_lowercase();
    // Decomposing `é` into `e` and an accent lets the accent be dropped, so that `égal` matches `egal`.
    let text = plain.nfkd().filter(|c| !COMBINING_ACCENTS.contains(c)).collect::<String>().to_lowercase();
    let words = tokenise(&text, answer_type);
    let meaning = |word: &str| {
        let mut meanings = Outcome::ALL.into_iter().zip(keywords.meanings);
        meanings.find(|(_, words)| words.contains(&word)).map(|(outcome, _)| outcome)
    };
    let meant: Vec<Outcome> = words.iter().filter_map(|word| meaning(word)).collect();
    let unknown_word = words.iter().find(|word| meaning(word).is_none() && !keywords.filler.contains(&word.as_str()));
    let refuse = |code, message: String, help: String| {
        Err(Diagnostic::new(code, message, help).at(snippet.span, "cannot be read"))
    };
    match (unknown_word, meant.first()) {
        (None, Some(&first)) if meant.iter().all(|&other| other == first) => Ok(first),
        (Some(word), _)
            if answer_type == AnswerType::Outcome
                && ["winning", "losing", "gagnante", "perdante"].contains(&word.as_str()) =>
        {
            refuse(
                Code::Ambiguous,
                "a winning position is N in some books and P in others".into(),
                keywords.help.into(),
            )
        }
        (Some(word), _) => {
            // Words of one or two letters are not suggested, because they are close to almost any short word.
            let near = closest(word, keywords.meanings.concat().into_iter().filter(|known| known.len() > 2));
            let help = near.map_or(keywords.help.into(), |near| format!("did you mean `{near}`?"));
            refuse(Code::UnknownWord, format!("unknown word {}", quote(word)), help)
        }
        _ => refuse(Code::Syntax, "this does not give one answer".into(), keywords.help.into()),
    }
}

/// Splits the text into words and signs. In an outcome, `> 0` becomes the single token `>0`. In a comparison, `g > h`
/// and `g > 0` become just `>`.
fn tokenise(text: &str, answer_type: AnswerType) -> Vec<String> {
    let text = text.trim_end_matches(['.', '!']);
    let sign = text.strip_suffix(['h', '0']).map(|rest| rest.trim_start_matches('g').trim());
    let text = match sign {
        Some(sign)
            if answer_type == AnswerType::Comparison && !sign.is_empty() && !sign.contains(char::is_alphabetic) =>
        {
            sign
        }
        _ => text,
    };
    let is_sign = |c: char| "<>=|".contains(c);
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in text.chars() {
        match words.last_mut() {
            Some(word) if c == '0' && answer_type == AnswerType::Outcome && word.ends_with(is_sign) => word.push(c),
            _ if c.is_whitespace() || "-(),:".contains(c) => {}
            Some(word) if is_sign(c) && is_sign(previous) || c.is_alphanumeric() && previous.is_alphanumeric() => {
                word.push(c)
            }
            _ => words.push(c.into()),
        }
        previous = c;
    }
    words
}
