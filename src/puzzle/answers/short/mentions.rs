//! Finds the values that an answer mentions, and classifies how each is used: as the answer, for a part, or in passing.
//!
//! A calculation is a chain of links, which are the expressions between its relations: `1 - 1/2 = 1/2` has two links.

use super::reading::named_player;
use crate::game::Player;
use crate::puzzle::answers::text::{
    Calculation, ChainLink, Clause, ClauseItem, ClauseRole, Relation, Token, TokenKind,
};
use crate::puzzle::answers::vocabulary::Tag;
use crate::puzzle::kind::AnswerType;

/// The result of one calculation in the answer, or one value that stands alone.
pub struct Mention<'a> {
    /// The value in Hackenbush notation.
    pub text: String,
    pub clause: &'a Clause,
    /// The index of `clause` in the answer.
    pub clause_index: usize,
    pub usage: MentionUsage,
    /// Whether the value comes with arithmetic or a relation, rather than standing alone.
    pub has_arithmetic: bool,
    /// Whether the value is just a star, some arrows or a switch.
    pub is_infinitesimal: bool,
}

/// How an answer uses a value that it mentions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MentionUsage {
    /// The value is given for the whole position.
    Stated,
    /// The value may be for only a part of the position.
    OfPart,
    /// The value is a count, a bound, an item of a list, or part of a reason.
    Incidental,
    /// The student rules the value out, as in `not 3/8`.
    Denied,
}

/// Extracts and classifies the values in one clause.
struct MentionFinder<'a> {
    clause: &'a Clause,
    answer_type: AnswerType,
    /// The indices of the calculations among the clause's items. Each `place` argument below is one of these.
    calculation_places: Vec<usize>,
    /// The player whom the clause says the value favours, as in `3/4 for Blue`.
    favoured: Option<Player>,
    /// Whether the clause states its values as facts, and not as a reason or a condition.
    is_asserted: bool,
    /// Whether the clause is the only one in the answer.
    is_whole_answer: bool,
}

/// The values that one clause of the answer mentions, in order.
pub fn mentions(clauses: &[Clause], clause_index: usize, answer_type: AnswerType) -> Vec<Mention<'_>> {
    let clause = &clauses[clause_index];
    let calculation_places: Vec<usize> =
        (0..clause.items.len()).filter(|&place| clause.items[place].links().is_some()).collect();
    // A clause such as the French `la valeur est nulle` gives the value 0 without a number.
    if calculation_places.is_empty()
        && clause.has(Tag::Zero)
        && clause.has_only(&[Tag::Zero, Tag::Filler, Tag::Label, Tag::Result])
    {
        let usage = if clause.is_asserted() { MentionUsage::Stated } else { MentionUsage::Incidental };
        return vec![Mention {
            text: "0".into(),
            clause,
            clause_index,
            usage,
            has_arithmetic: false,
            is_infinitesimal: false,
        }];
    }
    // A reason that explains nothing is a claim: `Il reste 1/8` alone, or a final `leaving a value of 1/8`.
    let is_about_play = clauses.iter().any(|other| other.has_any(&[Tag::Cut, Tag::Move]));
    let is_final_remainder =
        clause_index + 1 == clauses.len() && clause.describes_remainder && clause.has(Tag::Label) && !is_about_play;
    let is_whole_answer = clauses.len() == 1;
    let is_asserted =
        clause.is_asserted() || clause.role == ClauseRole::Reason && (is_whole_answer || is_final_remainder);
    let finder = MentionFinder {
        clause,
        answer_type,
        calculation_places,
        favoured: favoured_player(clause),
        is_asserted,
        is_whole_answer,
    };
    finder.calculation_places.iter().filter_map(|&place| finder.mention(place, clause_index)).collect()
}

impl<'a> MentionFinder<'a> {
    /// The value that the calculation at `place` gives, or `None` if it gives no value.
    fn mention(&self, place: usize, clause_index: usize) -> Option<Mention<'a>> {
        let links = self.clause.items[place].links()?;
        let link = result_link(links)?;
        let has_arithmetic = links.len() > 1 || link.relation.is_some() || !link.expr.is_single_value();
        let is_denied = link.relation == Some(Relation::Differs) || is_denied(self.clause, place);
        let usage = if is_denied { MentionUsage::Denied } else { self.usage(place, links, link, has_arithmetic) };
        let is_infinitesimal = matches!(link.expr, Calculation::Infinitesimal(_));
        Some(Mention {
            text: self.notation(link)?,
            clause: self.clause,
            clause_index,
            usage,
            has_arithmetic,
            is_infinitesimal,
        })
    }

    /// The link's value as the clause means it: `nimber 2` may become `*2`, and `1/4 for Red` becomes `-1/4`.
    fn notation(&self, link: &ChainLink) -> Option<String> {
        let text = &link.text;
        let is_for_right =
            self.favoured == Some(Player::Right) && text.starts_with(|c: char| c.is_numeric() || c == 'w');
        Some(match &link.expr {
            Calculation::Binary(bits) => u64::from_str_radix(bits, 2).ok()?.to_string(),
            _ if self.answer_type == AnswerType::Value && is_whole_number(link) && self.clause.has(Tag::Nim) => {
                format!("*{text}")
            }
            _ if is_for_right && text.contains('w') && text.contains(['+', '-']) => format!("-({text})"),
            _ if self.answer_type != AnswerType::GrundyNumber && is_for_right => format!("-{text}"),
            _ => text.clone(),
        })
    }

    /// Classifies a value that is not denied. `link` is the result of the calculation `links`.
    fn usage(&self, place: usize, links: &[ChainLink], link: &ChainLink, has_arithmetic: bool) -> MentionUsage {
        let clause = self.clause;
        // A value is introduced if arithmetic or a word such as `is` leads up to it.
        let is_introduced = has_arithmetic || clause.has_at(place.checked_sub(1), &[Tag::Equals]);
        let counts_things = |place: usize| clause.has_at(Some(place + 1), &[Tag::Countable]);
        // A Grundy number may be given in edges, and an atomic weight in flowers.
        let may_have_unit = self.answer_type == AnswerType::GrundyNumber && clause.has(Tag::Result)
            || self.answer_type == AnswerType::Measure && self.favoured.is_some();
        // The numbers in `3 edges` and `2 blue` are counts.
        let is_count = counts_things(place)
            || is_whole_number(link) && clause.has_at(Some(place + 1), &[Tag::Blue, Tag::Red, Tag::Green]);
        // `< 1` and `about 1/2` are bounds, but `the simplest number between them is 1/2` gives a value.
        let is_bound = !is_equality(links)
            || clause.has_any(&[Tag::Modifier, Tag::Confused]) && !(clause.has(Tag::Simplest) && is_introduced);
        // Only the last value of a clause can be its result. Unless it is introduced, the others must be counts.
        let is_listed = self
            .calculation_places
            .iter()
            .any(|&other| other > place || other < place && !counts_things(other) && !is_introduced);
        if !self.is_asserted || is_count && !may_have_unit || is_bound || is_listed {
            return MentionUsage::Incidental;
        }
        // A result that follows several other values is their total, even if the clause names parts.
        let is_total = is_introduced && self.calculation_places.len() > 2
            || self.calculation_places.len() > 1 && links[0].relation.is_some();
        let is_of_part = !is_total && self.is_about_a_part(place, is_introduced)
            || !counts_things(place) && !has_neutral_words_after(clause, place);
        if is_of_part { MentionUsage::OfPart } else { MentionUsage::Stated }
    }

    /// Whether the clause's words tie the value to a part of the position, a cut or a player. `is_introduced` says that
    /// arithmetic or a word such as `is` leads up to the value.
    fn is_about_a_part(&self, place: usize, is_introduced: bool) -> bool {
        const PLAYER_TAGS: &[Tag] = &[Tag::Left, Tag::Right, Tag::Blue, Tag::Red];
        const PART_TAGS: &[Tag] =
            &[Tag::Part, Tag::Cut, Tag::Ordinal, Tag::First, Tag::Second, Tag::Greater, Tag::Less];
        // In `the two branches give a total of 2`, only the words from `total` onwards matter.
        let label = (0..place).rfind(|&before| self.clause.has_at(Some(before), &[Tag::Answer, Tag::Total]));
        // A word for a cycle means the whole position in `the whole arch`, or if the answer has no other clause.
        let is_whole_cycle =
            |word: &Token| word.has(Tag::Fusion) && (label.is_some() || self.is_whole_answer && is_introduced);
        let mut words = self.clause.items[label.unwrap_or(0)..].iter().filter_map(ClauseItem::token);
        words.any(|word| {
            word.has_any(PART_TAGS) && !is_whole_cycle(word) || word.has_any(PLAYER_TAGS) && self.favoured.is_none()
        })
    }
}

fn is_whole_number(link: &ChainLink) -> bool {
    link.text.parse::<u64>().is_ok()
}

/// Whether the link has no drawing and no variable in it.
fn is_value(link: &ChainLink) -> bool {
    !link.expr.has_drawing() && !link.expr.has_variable()
}

/// The link that gives a calculation's result. This is normally the last value in the chain, but it is the first in
/// `3/8 = 1/4 + 1/8`, `3/8 ≈ 0.4` and `3/8 > 0`.
fn result_link(links: &[ChainLink]) -> Option<&ChainLink> {
    let equal = &links[..1 + links[1..].iter().take_while(|link| link.continues_chain()).count()];
    let exact = equal.iter().rfind(|link| is_value(link) && link.relation != Some(Relation::About));
    let last = exact.or_else(|| links.iter().rfind(|link| is_value(link)))?;
    let only_explains =
        equal[0].expr.is_single_value() && !last.expr.is_single_value() && last.relation == Some(Relation::Equals);
    Some(if only_explains { &equal[0] } else { last })
}

/// Whether a calculation gives a value, and not only a bound. A comparison of that value with 0 may follow.
fn is_equality(links: &[ChainLink]) -> bool {
    links.iter().position(|link| !link.continues_chain()).is_none_or(|place| {
        links[..place].iter().any(is_value)
            && (links[place].text == "0" || links[place].relation == Some(Relation::About))
    })
}

/// Whether a negation applies to the value at `place`. A negation denies the values after it. If no value follows, it
/// denies those before it, as in `3/8 is not it`.
fn is_denied(clause: &Clause, place: usize) -> bool {
    let negation = (0..clause.items.len()).find(|&at| clause.has_at(Some(at), &[Tag::Negation, Tag::None]));
    negation
        .is_some_and(|negation| negation < place || clause.items[negation..].iter().all(|item| item.links().is_none()))
}

/// Whether the words after the value at `place` leave its meaning unchanged. In `1 winning move` they do not.
fn has_neutral_words_after(clause: &Clause, place: usize) -> bool {
    const NEUTRAL_TAGS: &[Tag] =
        &[Tag::Filler, Tag::Label, Tag::Left, Tag::Right, Tag::Blue, Tag::Red, Tag::Result, Tag::Negation, Tag::Equals];
    // Phrases such as `with the stalk rule` and `for this tree` only name the method or the position.
    let has_preposition =
        clause.has_at(Some(place + 1), &[Tag::Filler]) && !clause.has_at(Some(place + 1), &[Tag::Equals, Tag::Move]);
    let names_method = |word: &Token| {
        word.has_any(&[Tag::Topic, Tag::Win, Tag::Means]) && !word.has(Tag::Binary) && !word.spells_a_sign()
    };
    let is_one_stalk = |word: &Token| word.has(Tag::Stalk) && !word.is_plural();
    let mut words =
        clause.items[place + 1..].iter().filter_map(ClauseItem::token).filter(|token| token.kind == TokenKind::Word);
    words.all(|word| {
        word.has_any(NEUTRAL_TAGS) || word.is_unknown() || is_one_stalk(word) || has_preposition && names_method(word)
    })
}

/// The player whom the clause says is ahead, as in `3/4 for Blue`, `Red is ahead by 1/2` and `Left wins by 2`.
pub fn favoured_player(clause: &Clause) -> Option<Player> {
    let mut players = (0..clause.items.len()).filter_map(|place| named_player(clause, place));
    let player = players.next()?;
    // `1/2 to Red` favours Red, but `Red moves to 1/2` does not.
    let opens_with_value = clause.items[0].links().is_some() && !clause.has(Tag::Equals);
    let favours =
        |word: &Token| word.has(Tag::Win) || word.has(Tag::Favour) && (opens_with_value || !word.has(Tag::Towards));
    let is_advantage = clause.tokens().any(favours) && !clause.has_any(&[Tag::Lose, Tag::Cut]);
    (is_advantage && players.all(|other| other == player)).then_some(player)
}
