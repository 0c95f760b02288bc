//! Rewrite rules for words whose meaning depends on what the question asks, such as `temperature` and `w`.
//!
//! Each rule may replace tokens at the start of `rest`; `before` holds the earlier tokens. `disambiguate` runs the
//! rules.

use super::token::{QuestionContext, Replacement, Token, TokenKind};
use crate::game::Player;
use crate::puzzle::answers::vocabulary::{self, Tag};
use crate::value::Measure;

/// How many words after `if` or `when` are searched for the cut that the question gives.
const MAX_WORDS_TO_CUT: usize = 5;

/// Turns `w`, `ω` and `omega` into a number, if the answer may be infinite.
pub fn omega(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let is_omega =
        |word: &Token| word.kind == TokenKind::Word && matches!(&*vocabulary::key(&word.text), "w" | "ω" | "omega");
    // `w/` before a word is short for `with`.
    let means_with =
        matches!(rest, [_, slash, word, ..] if slash.is_one_of("/") && word.kind == TokenKind::Word && !is_omega(word));
    // A coefficient is joined to it, so that `3 omega` becomes `3w`.
    let has_space_before = rest[0].has_space_before && before.last().is_none_or(|last| last.kind != TokenKind::Number);
    (context.is_infinite && is_omega(&rest[0]) && !means_with)
        .then(|| (1, Token::new(TokenKind::Number, "w", has_space_before)))
}

/// Reads the usual short names of the measures, as in `t = 3/2`, `m(G) = 1` and `Left: 3`.
pub fn measure_name(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let (is_stop, word) = (matches!(context.measure?, Measure::Stop(_)), &rest[0]);
    let has_argument = matches!(rest, [_, open, _, close, ..] if open.is_one_of("(") && close.is_one_of(")"));
    let has_verb = rest.get(1).is_some_and(|next| next.text.eq_ignore_ascii_case("stops"));
    let length = if has_argument { 4 } else { 1 + usize::from(has_verb) };
    let tag = match &*vocabulary::key(&word.text) {
        _ if !has_verb && !rest.get(length)?.is_one_of("= :") => return None,
        // In `2t = 5` the number is not the measure.
        "m" | "t" if before.last().is_some_and(Token::ends_operand) && !word.has_space_before => Tag::Modifier,
        "m" | "μ" | "mu" => Tag::Mean,
        "t" | "τ" | "tau" => Tag::Temperature,
        name if is_stop && (name == "l" || word.has(Tag::Left)) => Tag::LeftStop,
        name if is_stop && (name == "r" || word.has(Tag::Right)) => Tag::RightStop,
        _ => return None,
    };
    // The brackets keep later rules from taking the name for a variable.
    Some((length, Token::word(format!("{}(G)", word.text), &[tag])))
}

/// Turns the ordinal in `the third day` into a number, if a birthday is asked for.
pub fn ordinal_day(_: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let word = &rest[0];
    let is_day = word.has(Tag::Ordinal) && rest.get(1).is_none_or(|next| next.has(Tag::Birthday));
    let figures =
        Some(word.text.trim_end_matches(char::is_alphabetic).to_owned()).filter(|figures| !figures.is_empty());
    let day = figures.or(word.meaning.denominator.map(|day| day.to_string()))?;
    (is_day && context.measure == Some(Measure::Birthday)).then(|| (1, Token::new(TokenKind::Number, day, true)))
}

/// Makes the name of the measure that is asked for into the label of the answer. Other measures, and the value itself,
/// are then only steps on the way.
pub fn measure(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let (asked, word) = (tag_of(context.measure?), &rest[0]);
    let is_named = before.iter().any(|earlier| earlier.has(asked)) || rest.iter().any(|later| later.has(asked));
    let is_value = word.has(Tag::Label) && !word.has(Tag::Answer) && before.last().is_none_or(|last| !last.has(asked));
    // In `its options are born on day 2` and `before day 2`, the number is not the game's own.
    let continues_clause = |earlier: &&Token| earlier.kind == TokenKind::Word && !earlier.has_any(&[Tag::So, Tag::And]);
    let mut clause = before.iter().rev().take_while(continues_clause);
    let is_of_other = clause.any(|earlier| earlier.has_any(&[Tag::Part, Tag::Remainder]) && !earlier.has(Tag::Topic));
    let tags: &[Tag] = match word {
        _ if word.has(asked) && is_of_other => &[Tag::Modifier],
        _ if word.has(asked) => &[Tag::Answer, Tag::Label, asked],
        _ if word.has_any(&Measure::ALL.map(tag_of)) || is_named && is_value => &[Tag::Part, Tag::Topic],
        _ => return None,
    };
    Some((1, Token::word(&word.text, tags)))
}

fn tag_of(measure: Measure) -> Tag {
    match measure {
        Measure::Birthday => Tag::Birthday,
        Measure::Stop(Player::Left) => Tag::LeftStop,
        Measure::Stop(Player::Right) => Tag::RightStop,
        Measure::Mean => Tag::Mean,
        Measure::Temperature => Tag::Temperature,
    }
}

/// Keeps `stuck` and `out of moves` from meaning `loses` in misère play.
pub fn out_of_moves(_: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    (context.is_misere && rest[0].has(Tag::Stuck)).then(|| (1, Token::word(&rest[0].text, &[Tag::Topic])))
}

/// Turns the words that only repeat the question's own cut into fillers, as in `after cutting edge 2`.
pub fn given_cut(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let (word, edge) = (&rest[0], context.cut_edge?);
    let mut all = before.iter().chain(rest);
    let names_cut = word.has(Tag::Edge)
        && word.meaning.number.map(u64::from) == Some(edge)
        && all.any(|other| other.has_any(&[Tag::Cut, Tag::GivenCut, Tag::Leaves, Tag::Remainder]));
    let mut words_after = rest[1..].iter().take(MAX_WORDS_TO_CUT).take_while(|next| next.kind == TokenKind::Word);
    let introduces_cut = word.has(Tag::If) && words_after.any(|next| next.has(Tag::Cut));
    // In `cutting 2 leaves 1/2` the first number is the edge.
    let is_edge = word.text == edge.to_string() && before.last().is_some_and(|last| last.has(Tag::GivenCut));
    let tags: &[Tag] = match word {
        _ if word.has(Tag::Leaves) => &[Tag::Equals, Tag::Result, Tag::Filler],
        _ if word.has(Tag::Cut) => &[Tag::Filler, Tag::GivenCut],
        _ if word.has(Tag::Remainder) => &[Tag::Filler, Tag::Remainder],
        _ if names_cut => &[Tag::Filler],
        _ if introduces_cut || is_edge && rest.get(1).is_some_and(|next| !next.is_operator()) => &[Tag::Filler],
        _ => return None,
    };
    Some((1, Token::word(&word.text, tags)))
}
