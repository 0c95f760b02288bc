//! Outcomes and comparisons in words, English or French.

use crate::diagnostics::{Code, Diagnostic};
use crate::game::Outcome;
use crate::puzzle::kind::AnswerType;
use crate::support::text::{closest, quote};
use crate::syntax::Snippet;
use unicode_normalization::UnicodeNormalization;

struct Vocabulary {
    /// For L, R, N and P. A phrase that fits two of them, or has any other word, is refused.
    meanings: [&'static [&'static str]; 4],
    filler: &'static [&'static str],
    help: &'static str,
}

const OUTCOMES: Vocabulary = Vocabulary {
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

const SIGNS: Vocabulary = Vocabulary {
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

/// A comparison is returned as the outcome of the difference.
pub fn read(answer_type: AnswerType, snippet: Snippet) -> Result<Outcome, Diagnostic> {
    let vocabulary = if answer_type == AnswerType::Comparison { &SIGNS } else { &OUTCOMES };
    let plain = snippet.plain_text().to_lowercase();
    let text: String =
        plain.nfkd().filter(|&c| c != '\u{300}' && c != '\u{301}' && c != '\u{302}').collect::<String>().to_lowercase();
    let words = split(&text, answer_type);
    let meaning =
        |word: &str| Outcome::ALL.into_iter().zip(vocabulary.meanings).find(|(_, words)| words.contains(&word));
    let meant: Vec<Outcome> = words.iter().filter_map(|word| Some(meaning(word)?.0)).collect();
    let stray = words.iter().find(|word| meaning(word).is_none() && !vocabulary.filler.contains(&word.as_str()));
    let refuse = |code, message: String, help: String| {
        Err(Diagnostic::new(code, message, help).at(snippet.span, "cannot be read"))
    };
    match (stray, meant.first()) {
        (None, Some(&first)) if meant.iter().all(|&other| other == first) => Ok(first),
        (Some(word), _)
            if answer_type == AnswerType::Outcome
                && ["winning", "losing", "gagnante", "perdante"].contains(&word.as_str()) =>
        {
            refuse(
                Code::Ambiguous,
                "a winning position is N in some books and P in others".into(),
                vocabulary.help.into(),
            )
        }
        (Some(word), _) => {
            let near = closest(word, vocabulary.meanings.concat().into_iter().filter(|known| known.len() > 2));
            let help = near.map_or(vocabulary.help.into(), |near| format!("did you mean `{near}`?"));
            refuse(Code::UnknownWord, format!("unknown word {}", quote(word)), help)
        }
        _ => refuse(Code::Syntax, "this does not give one answer".into(), vocabulary.help.into()),
    }
}

/// Words and signs. In an outcome a sign keeps its zero; in a comparison `G … H` or `G … 0` is dropped.
fn split(text: &str, answer_type: AnswerType) -> Vec<String> {
    let text = text.trim_end_matches(['.', '!']);
    let sign = text.strip_suffix(['h', '0']).map(|rest| rest.trim_start_matches('g').trim());
    let text = sign
        .filter(|sign| answer_type == AnswerType::Comparison && !sign.is_empty() && !sign.contains(char::is_alphabetic))
        .unwrap_or(text);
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
