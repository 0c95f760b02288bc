//! Splits plain text into tokens, and looks each word up in the vocabulary.

use super::token::{QuestionContext, Token, TokenKind};
use crate::puzzle::answers::vocabulary::{self, Lexicon, Tag};
use pest::Parser;

/// The pest parser for `grammar/words.pest`.
#[derive(pest_derive::Parser)]
#[grammar = "../grammar/words.pest"]
struct Grammar;

/// Splits the text into tokens, and gives each known word its meaning, allowing for typos. A known phrase such as
/// `no matter` becomes one token.
pub fn tokens(text: &str, context: QuestionContext) -> Vec<Token> {
    let tokens = without_hyphens(without_wrapped_line_ends(split_tokens(text, context)));
    let mut keys: Vec<String> = tokens.iter().map(|token| vocabulary::key(&token.text)).collect();
    let lexicon = Lexicon::for_words(&keys);
    for (key, _) in keys.iter_mut().zip(&tokens).filter(|(_, token)| token.kind == TokenKind::Word) {
        if let Some(word) = lexicon.correct_spelling(key) {
            *key = word.to_owned();
        }
    }
    let (mut phrases, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let entry = lexicon.longest_match(&keys[at..]);
        let length = entry.map_or(1, |(length, _)| length);
        phrases.push(match entry {
            Some((_, meaning)) => {
                Token { kind: TokenKind::Word, text: join(&tokens[at..at + length]), meaning, ..tokens[at] }
            }
            None => tokens[at].clone(),
        });
        at += length;
    }
    phrases
}

/// Joins tokens into one line of text, with their original spacing.
pub fn join(tokens: &[Token]) -> String {
    let pieces = tokens.iter().flat_map(|token| [if token.has_space_before { " " } else { "" }, &token.text]);
    pieces.collect::<String>().trim().replace('\n', " ")
}

/// Splits the text into tokens with the grammar, without consulting the vocabulary.
fn split_tokens(text: &str, context: QuestionContext) -> Vec<Token> {
    let pairs = Grammar::parse(Rule::tokens, text).into_iter().flatten().flat_map(|all| all.into_inner());
    let mut tokens: Vec<Token> = Vec::new();
    for pair in pairs {
        let (written, before) = (pair.as_str(), &text[..pair.as_span().start()]);
        let token = |kind: TokenKind, text: &str| Token::new(kind, text, before.ends_with(' '));
        match pair.as_rule() {
            Rule::line_end => tokens.push(token(TokenKind::Punctuation, "\n")),
            Rule::binary => tokens.push(token(TokenKind::Binary, pair.into_inner().as_str())),
            // The ending of `3/8ths` is dropped.
            Rule::ordinal if before.ends_with('/') => {
                tokens.push(token(TokenKind::Number, written.trim_end_matches(|c: char| !c.is_ascii_digit())))
            }
            Rule::ordinal => tokens.push(Token::word(written, &[Tag::Ordinal, Tag::Part])),
            // The dot in `no.4` ends the abbreviation, and is not a decimal point.
            Rule::figures if written.starts_with('.') && before.ends_with(char::is_alphanumeric) => {
                tokens.push(token(TokenKind::Punctuation, "."));
                tokens.push(token(TokenKind::Number, &written[1..]));
            }
            Rule::figures => tokens.push(token(TokenKind::Number, written)),
            Rule::edges => tokens.push(token(TokenKind::Drawing, written)),
            Rule::name => tokens.push(token(TokenKind::Variable, written)),
            // In `the 3s cancel` the plural ending shows that the number names stalks.
            Rule::word if written == "s" && before.trim_end_matches('\'').ends_with(|c: char| c.is_ascii_digit()) => {
                tokens.push(Token::word("'s", &[Tag::Countable, Tag::Part]))
            }
            Rule::word => tokens.push(token(TokenKind::Word, written)),
            Rule::sign if context.is_infinite && written.starts_with("..") => add_dots(&mut tokens, token),
            Rule::sign => tokens.push(match written {
                "==" => token(TokenKind::Sign, "="),
                "&" => Token::word("&", &[Tag::And]),
                "#" => Token::word("#", &[Tag::Edge, Tag::Numbered, Tag::Filler]),
                "∅" => Token::word("∅", &[Tag::None]),
                "'" => continue,
                "!" | "?" => token(TokenKind::Punctuation, written),
                _ if written.starts_with('.') => token(TokenKind::Punctuation, "."),
                _ if written.starts_with(|c| "=→≈≠<>≤≥|+-±*/^⊕·:()[]{},;↑↓⇑⇓".contains(c)) => {
                    token(TokenKind::Sign, written)
                }
                _ => token(TokenKind::Word, written),
            }),
            _ => {}
        }
    }
    tokens
}

/// Adds the dots of an answer that may be infinite. `token` makes a token with their spacing.
fn add_dots(tokens: &mut Vec<Token>, token: impl Fn(TokenKind, &str) -> Token) {
    match &mut tokens[..] {
        [.., path] if path.kind == TokenKind::Drawing || path.is_one_of("]") => {
            tokens.push(token(TokenKind::Drawing, "..."))
        }
        // In `2/3 = 0.66...` the decimal is not exact.
        [.., equals, decimal]
            if equals.is_one_of("=") && decimal.kind == TokenKind::Number && !decimal.is_whole_number() =>
        {
            equals.text = "≈".into()
        }
        // A series such as `1 - 1/2 + ...` ends here.
        [.., operator] if operator.is_one_of("+ -") => *operator = token(TokenKind::Punctuation, "."),
        _ => tokens.push(token(TokenKind::Punctuation, ".")),
    }
}

/// Drops the line ends inside brackets, where a long calculation has been wrapped.
fn without_wrapped_line_ends(mut tokens: Vec<Token>) -> Vec<Token> {
    let mut open = Vec::new();
    for at in 0..tokens.len() {
        if tokens[at].is_one_of("( [ {") {
            open.push(at);
        } else if tokens[at].is_one_of(") ] }")
            && let Some(start) = open.pop()
        {
            // Emptying a token marks it for removal below, and keeps the indices in `open` valid.
            tokens[start..at].iter_mut().filter(|token| token.is_one_of("\n")).for_each(|token| token.text.clear());
        }
    }
    tokens.retain(|token| !token.text.is_empty());
    tokens
}

/// Drops the hyphen of `nim-sum`, `P-position` and `3-stalk`, but not the sign in `G-H` or `x-1`.
fn without_hyphens(mut tokens: Vec<Token>) -> Vec<Token> {
    let is_word = |token: &Token| token.kind == TokenKind::Word && token.text.len() > 1;
    let is_joinable = |token: &Token| !matches!(token.kind, TokenKind::Sign | TokenKind::Punctuation);
    for at in (1..tokens.len().saturating_sub(1)).rev() {
        let [before, hyphen, after] = [&tokens[at - 1], &tokens[at], &tokens[at + 1]];
        let is_joined = hyphen.is_one_of("-")
            && !hyphen.has_space_before
            && !after.has_space_before
            && is_joinable(before)
            && is_joinable(after);
        if is_joined && (is_word(after) || is_word(before) && after.kind != TokenKind::Number) {
            tokens.remove(at);
            tokens[at].has_space_before = true;
        }
    }
    tokens
}
