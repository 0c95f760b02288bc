//! Resolves ambiguous tokens. Rewrite rules decide from its neighbours whether a word, a letter or a sign is part of a
//! calculation.

use super::token::{QuestionContext, Replacement, Token};
use super::{letters, phrases, question_words, signs};

/// A rule that may replace the tokens at the current position. Its arguments are the tokens already rewritten, the
/// remaining tokens (never empty, and starting with the current one), and the context.
type RewriteRule = fn(&[Token], &[Token], QuestionContext) -> Replacement;

/// Each rule makes one pass over the answer, in this order.
const REWRITE_RULES: &[RewriteRule] = &[
    phrases::number_abbreviation,
    phrases::french_ne_que,
    question_words::omega,
    question_words::measure_name,
    question_words::ordinal_day,
    question_words::measure,
    question_words::out_of_moves,
    letters::function_name,
    letters::separated_stalk,
    letters::colour_stalk,
    letters::drawing_word,
    letters::down_letter,
    letters::variable,
    letters::defined_name,
    signs::bracketed_integer,
    signs::percentage,
    signs::implied_product,
    signs::item_number,
    phrases::value_word,
    phrases::numbered_noun,
    question_words::given_cut,
    signs::caret,
    signs::asterisk,
    signs::colon,
    signs::dash,
    phrases::operator_word,
    phrases::linking_word,
];

/// Applies every rewrite rule to the tokens.
pub fn apply_rules(tokens: Vec<Token>, context: QuestionContext) -> Vec<Token> {
    REWRITE_RULES.iter().fold(tokens, |tokens, rule| {
        let (mut rewritten, mut at) = (Vec::with_capacity(tokens.len()), 0);
        while at < tokens.len() {
            let (length, token) = rule(&rewritten, &tokens[at..], context).unwrap_or_else(|| (1, tokens[at].clone()));
            rewritten.push(token);
            at += length;
        }
        rewritten
    })
}
