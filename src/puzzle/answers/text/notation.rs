//! Decides from its neighbours whether a word, a letter or a sign is part of a calculation.

use super::token::{Context, Replacement, Token};
use super::{letters, phrases, signs};

/// A rule sees the tokens that are already settled, and then those still to come.
type Rule = fn(&[Token], &[Token], Context) -> Replacement;

/// Each rule makes one pass over the answer, in this order.
const RULES: &[Rule] = &[
    phrases::number_sign,
    phrases::restriction,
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
    phrases::numbered_thing,
    signs::caret,
    signs::asterisk,
    signs::colon,
    signs::dash,
    phrases::operator_word,
    phrases::linking_word,
];

pub fn resolve(tokens: Vec<Token>, context: Context) -> Vec<Token> {
    RULES.iter().fold(tokens, |tokens, rule| {
        let (mut out, mut at) = (Vec::with_capacity(tokens.len()), 0);
        while at < tokens.len() {
            let (length, token) = rule(&out, &tokens[at..], context).unwrap_or_else(|| (1, tokens[at].clone()));
            out.push(token);
            at += length;
        }
        out
    })
}
