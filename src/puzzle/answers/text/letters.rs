//! Rules for letters and colours, which may be edges, variables or words.

use super::token::{Context, Replacement, Token, TokenKind, as_kind};
use crate::puzzle::answers::vocabulary::Tag;

/// In `v(G) = 1/2` and `val(T1) = 3` the whole left side is one name.
pub fn function_name(_: &[Token], rest: &[Token], _: Context) -> Replacement {
    let [function, open, argument, close, next, ..] = rest else { return None };
    let is_function = function.letter().is_some() || function.has(Tag::Label);
    let is_name = argument.kind != TokenKind::Drawing && argument.kind != TokenKind::Number || argument.text == "G";
    let fits = is_function && open.is("(") && !open.is_spaced && is_name && close.is(")");
    (fits && (next.is_relation() || next.is_operator() || next.kind == TokenKind::Punctuation))
        .then(|| (4, Token::new(TokenKind::Variable, &argument.text, function.is_spaced)))
}

/// Joins `B-R-R-B` and `R, B, R` into one stalk. Commas in brackets separate branches instead.
pub fn separated_stalk(before: &[Token], rest: &[Token], context: Context) -> Replacement {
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
pub fn colour_stalk(_: &[Token], rest: &[Token], context: Context) -> Replacement {
    let stalk: String = rest.iter().map_while(Token::colour).collect();
    (context.is_working && stalk.len() > 1)
        .then(|| (stalk.len(), Token::new(TokenKind::ColourStalk, stalk, rest[0].is_spaced)))
}

/// `ground` and `loop` are notation next to a drawing, and `mex` before a bracket.
pub fn drawing_word(before: &[Token], rest: &[Token], context: Context) -> Replacement {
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

/// `v` is down, unless it is being defined as in `v = 1/2`.
pub fn down_letter(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    let is_down = rest[0].text.starts_with('v') && rest[0].text.chars().all(|c| c == 'v');
    as_kind(TokenKind::Sign, rest[0].text.replace('v', "↓"), &rest[0])
        .filter(|_| is_down && context.has_green && !is_defined(before, rest))
}

/// A letter beside an operator or a relation is a variable. Elsewhere it is an edge, or a word such as `N`.
pub fn variable(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    let (token, previous, next) = (&rest[0], before.last(), rest.get(1));
    let (as_variable, as_word) =
        (as_kind(TokenKind::Variable, &token.text, token), Some((1, Token::word(&token.text, &[Tag::Filler]))));
    let (is_capital, is_defined) = (token.text.starts_with(char::is_uppercase), is_defined(before, rest));
    let is_indexed =
        token.kind == TokenKind::Drawing && token.text.len() == 2 && token.text.ends_with(char::is_numeric);
    if is_indexed && is_capital && is_defined && !context.asks_for_drawing {
        return as_variable;
    }
    let (letter, is_calculated) = (token.letter()?, is_in_calculation(before, rest));
    let is_drawn = [previous, next].into_iter().flatten().any(|other| other.kind == TokenKind::Drawing)
        || !is_capital && next.is_some_and(|next| next.is("("));
    let is_label = is_defined && previous.is_none_or(|last| !last.is_relation() && !last.ends_operand());
    let is_times =
        letter == 'X' && previous.is_some_and(Token::ends_operand) && next.is_some_and(Token::starts_operand);
    match token.kind {
        _ if context.asks_for_outcome && "LRNP".contains(letter) && !is_drawn => as_word,
        TokenKind::Word if is_times => as_kind(TokenKind::Sign, "·", token),
        TokenKind::Word if is_calculated => as_variable,
        TokenKind::Word if token.is_unknown() => as_word,
        TokenKind::Drawing if context.asks_for_drawing && !(token.text == "G" && is_defined) => None,
        TokenKind::Drawing if is_calculated && (is_capital || is_label) => as_variable,
        TokenKind::Drawing if !is_drawn && (is_capital || !context.is_working && !is_calculated) => as_word,
        _ => None,
    }
}

/// Whether the next token stands alone before an `=`.
fn is_defined(before: &[Token], rest: &[Token]) -> bool {
    rest.get(1).is_some_and(|next| next.is("=")) && before.last().is_none_or(|last| !last.is_operator())
}

/// Whether the next token, which is a letter, has an operator or a relation beside it.
fn is_in_calculation(before: &[Token], rest: &[Token]) -> bool {
    let is_sign = |sign: Option<&Token>| sign.is_some_and(|sign| sign.is_relation() || sign.is("+ ⊕ · / ^"));
    // A hyphen counts only with an operand on its other side, so `P-position` has none.
    let subtracts = |sign: Option<&Token>, other: Option<&Token>| {
        sign.is_some_and(|sign| sign.is("-"))
            && other.is_some_and(|other| other.kind != TokenKind::Word || other.letter().is_some())
    };
    if rest[0].has(Tag::Filler) {
        // `a` and `y` are words too, so another word must not follow them.
        return is_sign(rest.get(1))
            || is_sign(before.last()) && rest.get(1).is_none_or(|next| next.kind != TokenKind::Word);
    }
    is_sign(before.last())
        || is_sign(rest.get(1))
        || subtracts(before.last(), before.iter().nth_back(1))
        || subtracts(rest.get(1), rest.get(2))
}

/// After `G1 = 3/2` or `(1) = 3/2`, the same name is a variable and not a stalk or a number.
pub fn defined_name(before: &[Token], rest: &[Token], context: Context) -> Replacement {
    let is_known =
        |name: &str| before.iter().any(|earlier| earlier.kind == TokenKind::Variable && earlier.text == name);
    match rest {
        [open, number, close, after @ ..]
            if context.is_working && open.is("(") && number.is_whole_number() && close.is(")") =>
        {
            let name = format!("({})", number.text);
            let is_defined =
                before.last().is_none_or(|last| last.is("\n , ;")) && after.first().is_some_and(|next| next.is("="));
            (is_defined || is_known(&name)).then(|| (3, Token::new(TokenKind::Variable, name, open.is_spaced)))
        }
        [name, ..]
            if name.kind == TokenKind::Drawing && name.text.starts_with(char::is_uppercase) && is_known(&name.text) =>
        {
            as_kind(TokenKind::Variable, &name.text, name)
        }
        _ => None,
    }
}
