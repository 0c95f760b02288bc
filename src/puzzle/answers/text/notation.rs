//! Decides from its neighbours whether a word, a letter or a sign is part of a calculation.

use super::token::{Context, Token, TokenKind};
use crate::puzzle::answers::vocabulary::Tag;

/// A rule sees the tokens already settled and those still to come. It gives the token that replaces the next few.
type Rule = fn(&[Token], &[Token], Context) -> Option<(usize, Token)>;

/// Each rule makes one pass over the answer, in this order.
const RULES: [Rule; 12] = [
    number_sign,
    function_name,
    separated_stalk,
    colour_stalk,
    drawing_word,
    variable,
    bracketed_integer,
    value_word,
    numbered_thing,
    ambiguous_sign,
    operator_word,
    linking_word,
];

pub fn resolve(tokens: Vec<Token>, context: Context) -> Vec<Token> {
    RULES.into_iter().fold(tokens, |tokens, rule| {
        let (mut out, mut at) = (Vec::with_capacity(tokens.len()), 0);
        while at < tokens.len() {
            let (length, token) = rule(&out, &tokens[at..], context).unwrap_or_else(|| (1, tokens[at].clone()));
            out.push(token);
            at += length;
        }
        out
    })
}

fn as_kind(kind: TokenKind, text: impl Into<String>, old: &Token) -> Option<(usize, Token)> {
    Some((1, Token::new(kind, text, old.is_spaced)))
}

/// In `no. 4` and `edge no 4`, `no` is short for `number`.
fn number_sign(before: &[Token], rest: &[Token], _: Context) -> Option<(usize, Token)> {
    let dots = usize::from(rest.get(1)?.is(".") && before.last().is_none_or(|last| !last.is("? . !")));
    let is_short = dots > 0
        || before.last().is_some_and(|last| {
            last.has(Tag::Edge) || last.has(Tag::Filler) && !last.has(Tag::Equals) && !last.has(Tag::Exists)
        });
    let fits = rest[0].text.eq_ignore_ascii_case("no") && is_short && rest.get(1 + dots)?.is_whole_number();
    fits.then(|| (1 + dots, Token::word("no.", &[Tag::Edge, Tag::Filler])))
}

/// In `v(G) = 1/2` and `val(T1) = 3` the whole left side is one name.
fn function_name(_: &[Token], rest: &[Token], _: Context) -> Option<(usize, Token)> {
    let [function, open, argument, close, next, ..] = rest else { return None };
    let is_function = function.letter().is_some() || function.has(Tag::Label);
    let is_name = argument.kind != TokenKind::Drawing && argument.kind != TokenKind::Number || argument.text == "G";
    let fits = is_function && open.is("(") && !open.is_spaced && is_name && close.is(")");
    (fits && (next.is_relation() || next.is_operator() || next.kind == TokenKind::Punctuation))
        .then(|| (4, Token::new(TokenKind::Variable, &argument.text, function.is_spaced)))
}

/// Joins `B-R-R-B` and `R, B, R` into one stalk. Commas in brackets separate branches instead.
fn separated_stalk(before: &[Token], rest: &[Token], context: Context) -> Option<(usize, Token)> {
    let colour = |token: &Token| match token.letter()? {
        letter @ ('B' | 'R' | 'G') => Some(letter.to_ascii_lowercase()),
        'V' if context.asks_for_drawing => Some('g'),
        _ => None,
    };
    let mut stalk = String::from(colour(&rest[0])?);
    let depth: i32 = before.iter().map(|token| i32::from(token.is("( {")) - i32::from(token.is(") }"))).sum();
    let separates = |sign: &Token| match context.asks_for_drawing {
        true => sign.is("- / → >") || sign.is(",") && depth <= 0,
        false => sign.is("-") && !sign.is_spaced || sign.is(",") && depth <= 0 && rest[0].text != "G",
    };
    stalk.extend(rest[1..].chunks_exact(2).map_while(|pair| colour(&pair[1]).filter(|_| separates(&pair[0]))));
    (stalk.len() > 1).then(|| (2 * stalk.len() - 1, Token::new(TokenKind::ColourStalk, stalk, rest[0].is_spaced)))
}

/// In a working, `blue-red = 1/2` values a stalk.
fn colour_stalk(_: &[Token], rest: &[Token], context: Context) -> Option<(usize, Token)> {
    let letter = |token: &Token| {
        let colours = [(Tag::Blue, 'b'), (Tag::Red, 'r'), (Tag::Green, 'g')];
        colours.into_iter().find(|&(colour, _)| token.has(colour)).map(|(_, letter)| letter)
    };
    let stalk: String = rest.iter().map_while(letter).collect();
    (context.is_working && stalk.len() > 1)
        .then(|| (stalk.len(), Token::new(TokenKind::ColourStalk, stalk, rest[0].is_spaced)))
}

/// `ground` and `loop` are notation next to a drawing, and `mex` before a bracket.
fn drawing_word(before: &[Token], rest: &[Token], context: Context) -> Option<(usize, Token)> {
    let is_drawing = |token: Option<&Token>| token.is_some_and(|token| token.kind == TokenKind::Drawing);
    let (word, opens) = (&rest[0], rest.get(1).is_some_and(|next| next.is("( {")));
    let follows_drawing = is_drawing(before.last()) || before.last().is_some_and(|last| last.is(") ;"));
    let lower = word.text.to_lowercase();
    match lower.as_str() {
        "ground" | "sol" if follows_drawing || is_drawing(rest.get(1)) => as_kind(TokenKind::Drawing, "ground", word),
        "loop" if opens && is_drawing(rest.get(2)) => as_kind(TokenKind::Drawing, "loop", word),
        "mex" if opens => as_kind(TokenKind::Sign, "mex", word),
        // French students write V for green, and some books write L and R for blue and red.
        _ if context.asks_for_drawing && word.is_unknown() && lower.chars().all(|c| "brvl".contains(c)) => {
            as_kind(TokenKind::Drawing, lower.replace('v', "g").replace('l', "b"), word)
        }
        _ => None,
    }
}

/// A letter beside an operator or a relation is a variable. `v` is also down, and `b`, `r` and `g` are edges.
fn variable(before: &[Token], rest: &[Token], context: Context) -> Option<(usize, Token)> {
    let (token, previous, next) = (&rest[0], before.last(), rest.get(1));
    let is_defined = next.is_some_and(|next| next.is("=")) && previous.is_none_or(|last| !last.is_operator());
    if token.text.chars().all(|c| c == 'v') && context.has_green && !is_defined {
        return as_kind(TokenKind::Sign, token.text.replace('v', "↓"), token);
    }
    let is_capital = token.text.starts_with(char::is_uppercase);
    let is_indexed =
        token.kind == TokenKind::Drawing && token.text.len() == 2 && token.text.ends_with(char::is_numeric);
    if is_indexed && is_capital && is_defined && !context.asks_for_drawing {
        return as_kind(TokenKind::Variable, &token.text, token);
    }
    let letter = token.letter()?;
    let opens_calculation = previous.is_none_or(|last| !last.is_relation() && !last.ends_operand());
    let is_beside = |sign: Option<&Token>| sign.is_some_and(|sign| sign.is_relation() || sign.is("+ ⊕ · / ^"));
    let is_operand =
        |other: Option<&Token>| other.is_some_and(|other| other.kind != TokenKind::Word || other.letter().is_some());
    let is_minus = |sign: Option<&Token>| sign.is_some_and(|sign| sign.is("-")) && !token.has(Tag::Filler);
    let subtracts =
        is_minus(previous) && is_operand(before.iter().nth_back(1)) || is_minus(next) && is_operand(rest.get(2));
    // `a` and `y` are words too, so they need a sign after them or nothing but a sign before.
    let is_word = token.has(Tag::Filler) && !is_beside(next) && next.is_some_and(|next| next.kind == TokenKind::Word);
    let in_calculation = (is_beside(previous) || is_beside(next) || subtracts) && !is_word;
    let is_in_drawing = [previous, next].into_iter().flatten().any(|other| other.kind == TokenKind::Drawing)
        || next.is_some_and(|next| next.is("(")) && !is_capital;
    let is_times =
        letter == 'X' && previous.is_some_and(Token::ends_operand) && next.is_some_and(Token::starts_operand);
    match token.kind {
        _ if context.asks_for_outcome && "LRNP".contains(letter) && !is_in_drawing => {
            Some((1, Token::word(&token.text, &[Tag::Filler])))
        }
        TokenKind::Word if is_times => as_kind(TokenKind::Sign, "·", token),
        TokenKind::Word if in_calculation => as_kind(TokenKind::Variable, &token.text, token),
        TokenKind::Word if token.is_unknown() => Some((1, Token::word(&token.text, &[Tag::Filler]))),
        TokenKind::Drawing if context.asks_for_drawing && !(token.text == "G" && is_defined) => None,
        TokenKind::Drawing if in_calculation && (is_capital || is_defined && opens_calculation) => {
            as_kind(TokenKind::Variable, &token.text, token)
        }
        TokenKind::Drawing
            if is_capital && !is_in_drawing || !context.is_working && !in_calculation && !is_in_drawing =>
        {
            Some((1, Token::word(&token.text, &[Tag::Filler])))
        }
        _ => None,
    }
}

/// Some editors write three quarters as `(3)/(4)`.
fn bracketed_integer(before: &[Token], rest: &[Token], _: Context) -> Option<(usize, Token)> {
    let [open, number, close, after @ ..] = rest else { return None };
    let is_in_fraction = [before.last(), after.first()].into_iter().flatten().any(|slash| slash.is("/"));
    (is_in_fraction && open.is("(") && number.is_whole_number() && close.is(")"))
        .then(|| (3, Token { is_spaced: open.is_spaced, ..number.clone() }))
}

/// `star` is always a value. `up` is one only where a value can start.
fn value_word(before: &[Token], rest: &[Token], _: Context) -> Option<(usize, Token)> {
    let word = &rest[0];
    let sign = word.meaning.sign.filter(|sign| sign.starts_with(['*', '↑', '↓', '⇑', '⇓']))?;
    let introduces = |last: &Token| {
        last.kind != TokenKind::Word
            || last.meaning.sign.is_some()
            || last.has_any(&[Tag::Equals, Tag::Result, Tag::Label, Tag::So, Tag::Or, Tag::Negation, Tag::Equal])
    };
    let is_value = !word.has_any(&[Tag::Modifier, Tag::Part])
        || rest.get(1).is_some_and(|next| next.is("* +") || matches!(next.meaning.sign, Some("*" | "+")))
        || before.last().is_none_or(introduces) && rest.get(1).is_none_or(|next| !next.is(":"));
    as_kind(TokenKind::Sign, sign, word).filter(|_| is_value)
}

/// In `stalk 2: 1/4` and `edges 1-5` the numbers are names, so they become part of the word.
fn numbered_thing(before: &[Token], rest: &[Token], context: Context) -> Option<(usize, Token)> {
    let word = &rest[0];
    if word.is_whole_number() && rest.get(1).is_some_and(|next| next.is(")")) && before.iter().all(|t| !t.is("(")) {
        return Some((2, Token::word(&word.text, &[Tag::Filler]))).filter(|_| rest.len() > 2);
    }
    let is_edge = word.has(Tag::Edge);
    if !word.has(Tag::Numbered) || context.asks_for_edges && (is_edge || word.has(Tag::Branch)) {
        return None;
    }
    let start = 1 + rest[1..].iter().take_while(|token| token.has(Tag::Edge) && token.has(Tag::Filler)).count();
    rest.get(start).filter(|number| number.is_whole_number() && number.text.len() < 3)?;
    let continues = |pair: &&[Token]| (pair[0].is("- ,") || pair[0].has(Tag::And)) && pair[1].is_whole_number();
    let is_list = is_edge && word.text.ends_with(['s', 'S']);
    let end = start + 1 + 2 * rest[start + 1..].chunks_exact(2).take_while(|pair| is_list && continues(pair)).count();
    // In `branches 2 xor 3` and `stalks 3, 4` the numbers are heights.
    let is_calculation = rest[end..]
        .iter()
        .take_while(|token| token.kind != TokenKind::Word && !token.is("\n"))
        .any(|token| token.is("="));
    let is_operand = |next: &Token| {
        next.is("+ ⊕ / ^ · *")
            || next.is("-") && (!next.is_spaced || is_calculation)
            || matches!(next.meaning.sign, Some("+" | "⊕"))
    };
    let is_listed =
        |next: &Token| (next.is(",") || next.has(Tag::And)) && rest.get(end + 1).is_some_and(Token::is_whole_number);
    if rest.get(end).is_some_and(|next| is_operand(next) || is_listed(next)) {
        return None;
    }
    let mut named = Token { text: format!("{} {}", word.text, rest[start].text), ..word.clone() };
    named.meaning.number = rest[start].text.parse().ok();
    if !word.has(Tag::Filler) {
        named.meaning.tags = named.meaning.tags.union(Token::word("", &[Tag::Part]).meaning.tags);
    }
    Some((end, named))
}

/// `plus`, `xor` and `over` are operators between two operands, and `minus` before one.
fn operator_word(before: &[Token], rest: &[Token], _: Context) -> Option<(usize, Token)> {
    let sign = rest[0].meaning.sign.filter(|sign| "+-⊕×/%".contains(sign))?;
    let next = rest[1..].iter().find(|next| !next.is("\n"))?;
    let precedes_operand = next.starts_operand() || next.is("-") || next.meaning.sign == Some("-");
    let follows_operand = before.last().is_some_and(Token::ends_operand);
    let carries_on =
        sign == "+" || sign == "⊕" && !rest[0].text.contains(' ') && rest.get(2).is_some_and(Token::is_relation);
    let is_operator = precedes_operand && (follows_operand || !rest[1].is("\n") && (sign == "-" || carries_on));
    as_kind(TokenKind::Sign, sign.replace('×', "·"), &rest[0]).filter(|_| is_operator)
}

/// Settles the signs that have several uses: `^`, `*`, `:` and a dash between clauses.
fn ambiguous_sign(before: &[Token], rest: &[Token], context: Context) -> Option<(usize, Token)> {
    let (sign, previous, next) = (&rest[0], before.last(), rest.get(1));
    let follows_operand = previous.is_some_and(Token::ends_operand);
    let precedes_operand = next.is_some_and(|next| next.starts_operand() || next.is("-"));
    let is_between = follows_operand && precedes_operand;
    match sign.text.as_str() {
        _ if sign.kind != TokenKind::Sign => None,
        "^" if previous.is_some_and(|last| last.text.ends_with('↑'))
            && !sign.is_spaced
            && next.is_some_and(|n| n.is("[")) =>
        {
            None
        }
        "^" if is_between && (!context.has_fractions || next.is_some_and(|n| !n.is("*") && !n.is_spaced)) => None,
        // In a green working, `^4 = 3` carries on a running nim-sum.
        "^" if context.is_working && !context.has_fractions && next.is_some_and(Token::is_whole_number) => {
            as_kind(TokenKind::Sign, "⊕", sign)
        }
        "^" => as_kind(TokenKind::Sign, "↑", sign),
        "*" if is_between && !context.has_green => as_kind(TokenKind::Sign, "·", sign),
        ":" => {
            let is_base = previous.is_some_and(|last| last.is_whole_number() || last.is("* )"));
            // The colon is punctuation after `1/2` and after `n = 3`.
            let is_whole_base = match before {
                [.., name, equals, _] if name.kind == TokenKind::Variable && equals.is("=") && sign.is_spaced => false,
                _ => before.iter().nth_back(1).is_none_or(|slash| !slash.is("/")),
            };
            let is_even =
                next.is_some_and(|next| next.is_spaced == sign.is_spaced && (!sign.is_spaced || next.is("( -")));
            let is_ordinal_sum = context.has_fractions && is_between && is_base && is_even && is_whole_base;
            as_kind(TokenKind::Punctuation, ":", sign).filter(|_| !is_ordinal_sum)
        }
        "-" if sign.is_spaced && next.is_none_or(|next| next.is_spaced) => {
            let is_word = |token: &Token| token.kind == TokenKind::Word && token.meaning.sign.is_none();
            let after_prose = previous.is_some_and(|last| {
                is_word(last) && !last.has_any(&[Tag::Equals, Tag::Countable, Tag::Result, Tag::Blue, Tag::Red])
            });
            match (precedes_operand, after_prose) {
                // In `value - 1/2` the dash may be a minus sign, so it must not be dropped unseen.
                (true, true) if context.has_fractions && !context.is_working => {
                    Some((1, Token::word("-", &[Tag::Negative])))
                }
                (true, false) => None,
                _ => as_kind(TokenKind::Punctuation, "-", sign),
            }
        }
        _ => None,
    }
}

/// `is` and `gives` link two numbers, as does the colon in `br: 1/2`.
fn linking_word(before: &[Token], rest: &[Token], _: Context) -> Option<(usize, Token)> {
    let previous = before.last().filter(|last| last.ends_operand())?;
    let is_drawing = matches!(previous.kind, TokenKind::Drawing | TokenKind::ColourStalk);
    let words = rest.iter().take_while(|word| word.has(Tag::Equals) || is_drawing && word.is(":")).count();
    let next = rest.get(words).filter(|_| words > 0)?;
    (next.starts_operand() || next.is("-")).then(|| (words, Token::new(TokenKind::Sign, "→", true)))
}
