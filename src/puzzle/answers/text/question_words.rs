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

/// Makes the name of the measure that is asked for into the label of the answer. Other measures, and the value itself,
/// are then only steps on the way.
pub fn measure(before: &[Token], rest: &[Token], context: QuestionContext) -> Replacement {
    let (asked, word) = (tag_of(context.measure?), &rest[0]);
    let is_named = before.iter().any(|earlier| earlier.has(asked)) || rest.iter().any(|later| later.has(asked));
    let is_value = word.has(Tag::Label) && !word.has(Tag::Answer) && before.last().is_none_or(|last| !last.has(asked));
    let tags: &[Tag] = match word {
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
    let word = &rest[0];
    if !context.is_after_cut {
        return None;
    }
    let mut words_after = rest[1..].iter().take(MAX_WORDS_TO_CUT).take_while(|next| next.kind == TokenKind::Word);
    let introduces_cut = word.has(Tag::If) && words_after.any(|next| next.has(Tag::Cut));
    // In `cutting 2 leaves 1/2` the first number is the edge.
    let is_edge = word.is_whole_number() && before.last().is_some_and(|last| last.has(Tag::GivenCut));
    let tags: &[Tag] = match word {
        _ if word.has(Tag::Leaves) => &[Tag::Equals, Tag::Result, Tag::Filler],
        _ if word.has(Tag::Cut) => &[Tag::Filler, Tag::GivenCut],
        _ if word.has(Tag::Remainder) || word.has(Tag::Edge) && word.meaning.number.is_some() => &[Tag::Filler],
        _ if introduces_cut || is_edge && rest.get(1).is_some_and(|next| !next.is_operator()) => &[Tag::Filler],
        _ => return None,
    };
    Some((1, Token::word(&word.text, tags)))
}
