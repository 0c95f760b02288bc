//! Rewrite rules for letters and colour names, which may be edges, variables or ordinary words.
//!
//! Each rule may replace tokens at the start of `rest`; `before` holds the earlier tokens. `disambiguate` runs the
//! rules.

use super::token::{QuestionContext, Replacement, Token, TokenKind, replace_as};
use crate::puzzle::answers::vocabulary::Tag;

/// Turns the left side of `v(G) = 1/2` or `val(T1) = 3` into one variable, named after the argument.
pub fn function_name(_: &[Token], rest: &[Token], _: QuestionContext) -> Replacement {
    let [function, open, argument, close, next, ..] = rest else { return None };
    let is_function = function.letter().is_some() || function.has(Tag::Label);
    let is_name = argument.kind != TokenKind::Drawing && argument.kind != TokenKind::Number || argument.text == "G";
    let is_call = is_function && open.is_one_of("(") && !open.has_space_before && is_name && close.is_one_of(")");
    (is_call && (next.is_relation() || next.is_operator() || next.kind == TokenKind::Punctuation))
        .then(|| (4, Token::new(TokenKind::Variable, &argument.text, function.has_space_before)))
}

/// Joins `B-R-R-B` and `R, B, R` into one stalk. Commas in brackets separate branches instead.
pub fn separated_stalk(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let colour = |token: &Token| match token.letter()? {
        letter @ ('B' | 'R' | 'G') => Some(letter.to_ascii_lowercase()),
        'V' if context.asks_for_drawing => Some('g'),
        _ => None,
    };
    let mut stalk = String::from(colour(&rest[0])?);
    let depth: i32 =
        before.iter().map(|token| i32::from(token.is_one_of("( {")) - i32::from(token.is_one_of(") }"))).sum();
    // Where no drawing is asked for, `b - r` is a difference and `G, R` may start with the name of the position.
    let separates = |sign: &Token| match context.asks_for_drawing {
        true => sign.is_one_of("- / → >") || sign.is_one_of(",") && depth <= 0,
        false => {
            sign.is_one_of("-") && !sign.has_space_before || sign.is_one_of(",") && depth <= 0 && rest[0].text != "G"
        }
    };
    stalk.extend(rest[1..].chunks_exact(2).map_while(|pair| colour(&pair[1]).filter(|_| separates(&pair[0]))));
    // The stalk replaces its letters and the separators between them.
    (stalk.len() > 1)
        .then(|| (2 * stalk.len() - 1, Token::new(TokenKind::ColourStalk, stalk, rest[0].has_space_before)))
}

/// Joins consecutive colour names into one stalk in a working, as in `blue-red = 1/2`.
pub fn colour_stalk(_: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let stalk: String = rest.iter().map_while(Token::colour).collect();
    (context.is_working && stalk.len() > 1)
        .then(|| (stalk.len(), Token::new(TokenKind::ColourStalk, stalk, rest[0].has_space_before)))
}

/// Turns `ground` and `loop` into notation next to a drawing, and `mex` into a sign before a bracket. Where a drawing
/// is asked for, it also reads other letters for the colours, as in `bvr` and `LRR`.
pub fn drawing_word(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let is_drawing = |token: Option<&Token>| token.is_some_and(|token| token.kind == TokenKind::Drawing);
    let (word, opens) = (&rest[0], rest.get(1).is_some_and(|next| next.is_one_of("( {")));
    let follows_drawing = is_drawing(before.last()) || before.last().is_some_and(|last| last.is_one_of(") ;"));
    let lower = word.text.to_lowercase();
    match lower.as_str() {
        "ground" | "sol" if follows_drawing || is_drawing(rest.get(1)) => {
            replace_as(TokenKind::Drawing, "ground", word)
        }
        "loop" | "boucle" if opens && is_drawing(rest.get(2)) => replace_as(TokenKind::Drawing, "loop", word),
        "mex" if opens => replace_as(TokenKind::Sign, "mex", word),
        // French students write V for green, and some books write L and R for blue and red.
        _ if context.asks_for_drawing && word.is_unknown() && lower.chars().all(|c| "brvl".contains(c)) => {
            replace_as(TokenKind::Drawing, lower.replace('v', "g").replace('l', "b"), word)
        }
        _ => None,
    }
}

/// Turns `v` into the value down, unless it is being defined as in `v = 1/2`.
pub fn down_letter(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let is_down = rest[0].text.starts_with('v') && rest[0].text.chars().all(|c| c == 'v');
    if !is_down || !context.has_green || is_defined(before, rest) {
        return None;
    }
    replace_as(TokenKind::Sign, rest[0].text.replace('v', "↓"), &rest[0])
}

/// Classifies a letter. Beside an operator or a relation it is a variable; elsewhere it is an edge or a word.
pub fn variable(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let (token, previous, next) = (&rest[0], before.last(), rest.get(1));
    let (as_variable, as_word) =
        (replace_as(TokenKind::Variable, &token.text, token), Some((1, Token::word(&token.text, &[Tag::Filler]))));
    let (is_capital, is_defined) = (token.text.starts_with(char::is_uppercase), is_defined(before, rest));
    // `G1 = 1/2` defines a name, although `G1` is also a green edge.
    let is_indexed =
        token.kind == TokenKind::Drawing && token.text.len() == 2 && token.text.ends_with(char::is_numeric);
    if is_indexed && is_capital && is_defined && !context.asks_for_drawing {
        return as_variable;
    }
    let (letter, is_operand) = (token.letter()?, is_in_calculation(before, rest));
    let is_part_of_drawing = [previous, next].into_iter().flatten().any(|other| other.kind == TokenKind::Drawing)
        || !is_capital && next.is_some_and(|next| next.is_one_of("("));
    // In `b = 1/2` the letter names what follows.
    let is_label = is_defined && previous.is_none_or(|last| !last.is_relation() && !last.ends_operand());
    // In `2 x 3` the letter multiplies.
    let is_times =
        letter == 'X' && previous.is_some_and(Token::ends_operand) && next.is_some_and(Token::starts_operand);
    match token.kind {
        _ if context.asks_for_outcome && "LRNP".contains(letter) && !is_part_of_drawing => as_word,
        TokenKind::Word if is_times => replace_as(TokenKind::Sign, "·", token),
        TokenKind::Word if is_operand => as_variable,
        TokenKind::Word if token.is_unknown() => as_word,
        // The lexer takes `b`, `r` and `g` for edges. They stay so in a drawing, except for the name in `G = brr`.
        TokenKind::Drawing if context.asks_for_drawing && !(token.text == "G" && is_defined) => None,
        TokenKind::Drawing if is_operand && (is_capital || is_label) => as_variable,
        TokenKind::Drawing if !is_part_of_drawing && (is_capital || !context.is_working && !is_operand) => as_word,
        _ => None,
    }
}

/// Whether the first token of `rest` stands alone before `=`, as `x` does in `x = 1/2`.
fn is_defined(before: &[Token], rest: &[Token]) -> bool {
    rest.get(1).is_some_and(|next| next.is_one_of("=")) && before.last().is_none_or(|last| !last.is_operator())
}

/// Whether the letter at the start of `rest` has an operator or a relation beside it.
fn is_in_calculation(before: &[Token], rest: &[Token]) -> bool {
    let is_sign = |sign: Option<&Token>| sign.is_some_and(|sign| sign.is_relation() || sign.is_one_of("+ ⊕ · / ^"));
    // A hyphen is a minus sign only if an operand is on its other side, which is not so in `P-position`.
    let subtracts = |sign: Option<&Token>, other: Option<&Token>| {
        sign.is_some_and(|sign| sign.is_one_of("-"))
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

/// Reads `G1` or `(1)` as a variable, and not a stalk or a number, once `G1 = 3/2` or `(1) = 3/2` has defined it.
pub fn defined_name(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let is_known =
        |name: &str| before.iter().any(|earlier| earlier.kind == TokenKind::Variable && earlier.text == name);
    match rest {
        [open, number, close, after @ ..]
            if context.is_working && open.is_one_of("(") && number.is_whole_number() && close.is_one_of(")") =>
        {
            let name = format!("({})", number.text);
            let is_defined = before.last().is_none_or(|last| last.is_one_of("\n , ;"))
                && after.first().is_some_and(|next| next.is_one_of("="));
            (is_defined || is_known(&name)).then(|| (3, Token::new(TokenKind::Variable, name, open.has_space_before)))
        }
        [name, ..]
            if name.kind == TokenKind::Drawing && name.text.starts_with(char::is_uppercase) && is_known(&name.text) =>
        {
            replace_as(TokenKind::Variable, &name.text, name)
        }
        _ => None,
    }
}
