//! The values that an answer mentions, and what each is given as.

use super::reading::named_player;
use crate::game::Player;
use crate::puzzle::answers::text::{Clause, Expr, Item, Link, Relation, Role, Token, TokenKind};
use crate::puzzle::answers::vocabulary::Tag;
use crate::puzzle::kind::AnswerType;

/// The result of one calculation in the answer, or one value that stands alone.
pub struct Mention<'a> {
    /// The value in our notation.
    pub text: String,
    pub clause: &'a Clause,
    /// The place of its clause in the answer.
    pub index: usize,
    pub status: Status,
    /// Whether there is arithmetic to it.
    pub is_worked: bool,
    pub is_infinitesimal: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// It is given as the value of the whole position.
    Stated,
    /// It is the value of something, perhaps only of a part.
    OfPart,
    /// It is a count, a bound, one of a list, or part of a reason.
    Incidental,
    Denied,
}

/// One clause, with what is needed to read the values in it.
struct Reader<'a> {
    clause: &'a Clause,
    answer_type: AnswerType,
    /// The places of its calculations.
    places: Vec<usize>,
    favoured: Option<Player>,
    is_asserted: bool,
    is_whole_answer: bool,
}

pub fn mentions(clauses: &[Clause], index: usize, answer_type: AnswerType) -> Vec<Mention<'_>> {
    let clause = &clauses[index];
    let places: Vec<usize> = (0..clause.items.len()).filter(|&place| clause.items[place].links().is_some()).collect();
    // French says that a value `est nulle`.
    if places.is_empty() && clause.has(Tag::Zero) && clause.has_only(&[Tag::Zero, Tag::Filler, Tag::Label, Tag::Result])
    {
        let status = if clause.is_asserted() { Status::Stated } else { Status::Incidental };
        return vec![Mention { text: "0".into(), clause, index, status, is_worked: false, is_infinitesimal: false }];
    }
    // `Il reste 1/8` alone, and a closing `leaving a value of 1/8`, explain nothing, so they are claims.
    let is_about_play = clauses.iter().any(|other| other.has_any(&[Tag::Cut, Tag::Move]));
    let closes = index + 1 == clauses.len() && clause.is_remainder && clause.has(Tag::Label) && !is_about_play;
    let is_whole_answer = clauses.len() == 1;
    let is_asserted = clause.is_asserted() || clause.role == Role::Reason && (is_whole_answer || closes);
    let reader = Reader { clause, answer_type, places, favoured: favoured(clause), is_asserted, is_whole_answer };
    reader.places.iter().filter_map(|&place| reader.mention(place, index)).collect()
}

impl<'a> Reader<'a> {
    fn mention(&self, place: usize, index: usize) -> Option<Mention<'a>> {
        let links = self.clause.items[place].links()?;
        let link = result(links)?;
        let is_worked = links.len() > 1 || link.relation.is_some() || !link.expr.is_plain();
        let is_denied = link.relation == Some(Relation::Differs) || is_denied(self.clause, place);
        let status = if is_denied { Status::Denied } else { self.status(place, links, link, is_worked) };
        let is_infinitesimal = matches!(link.expr, Expr::Infinitesimal(_));
        Some(Mention { text: self.notation(link)?, clause: self.clause, index, status, is_worked, is_infinitesimal })
    }

    fn notation(&self, link: &Link) -> Option<String> {
        let text = &link.text;
        let is_for_right = self.favoured == Some(Player::Right) && text.starts_with(char::is_numeric);
        Some(match &link.expr {
            Expr::Binary(bits) => u64::from_str_radix(bits, 2).ok()?.to_string(),
            _ if self.answer_type == AnswerType::Value && is_whole(link) && self.clause.has(Tag::Nim) => {
                format!("*{text}")
            }
            _ if self.answer_type != AnswerType::GrundyNumber && is_for_right => format!("-{text}"),
            _ => text.clone(),
        })
    }

    fn status(&self, place: usize, links: &[Link], link: &Link, is_worked: bool) -> Status {
        let clause = self.clause;
        let is_introduced = is_worked || clause.has_at(place.checked_sub(1), &[Tag::Equals]);
        let counts_things = |place: usize| clause.has_at(Some(place + 1), &[Tag::Countable]);
        // A Grundy number may be given in edges, and an atomic weight in flowers.
        let may_have_unit = self.answer_type == AnswerType::GrundyNumber && clause.has(Tag::Result)
            || self.answer_type == AnswerType::Measure && self.favoured.is_some();
        let is_count = counts_things(place)
            || is_whole(link) && clause.has_at(Some(place + 1), &[Tag::Blue, Tag::Red, Tag::Green]);
        let is_bound = !is_equality(links)
            || clause.has_any(&[Tag::Modifier, Tag::Confused]) && !(clause.has(Tag::Simplest) && is_introduced);
        let is_listed =
            self.places.iter().any(|&other| other > place || other < place && !counts_things(other) && !is_introduced);
        if !self.is_asserted || is_count && !may_have_unit || is_bound || is_listed {
            return Status::Incidental;
        }
        // A sum of several things is about them all, whatever they are called.
        let is_total = is_introduced && self.places.len() > 2 || self.places.len() > 1 && links[0].relation.is_some();
        let is_of_part = !is_total && self.is_about_a_part(place, is_introduced)
            || !counts_things(place) && !has_plain_tail(clause, place);
        if is_of_part { Status::OfPart } else { Status::Stated }
    }

    fn is_about_a_part(&self, place: usize, is_introduced: bool) -> bool {
        const NAMES: &[Tag] = &[Tag::Left, Tag::Right, Tag::Blue, Tag::Red];
        const PARTS: &[Tag] = &[Tag::Part, Tag::Cut, Tag::Ordinal, Tag::First, Tag::Second, Tag::Greater, Tag::Less];
        // In `the two branches give a total of 2`, only the words from the label on matter.
        let label = (0..place).rfind(|&before| self.clause.has_at(Some(before), &[Tag::Answer, Tag::Total]));
        // `The whole arch` is no part, and nor is an arch that is all the answer speaks of.
        let is_whole_cycle =
            |word: &Token| word.has(Tag::Fusion) && (label.is_some() || self.is_whole_answer && is_introduced);
        let mut words = self.clause.items[label.unwrap_or(0)..].iter().filter_map(Item::token);
        words.any(|word| word.has_any(PARTS) && !is_whole_cycle(word) || word.has_any(NAMES) && self.favoured.is_none())
    }
}

fn is_whole(link: &Link) -> bool {
    link.text.parse::<u64>().is_ok()
}

fn is_value(link: &Link) -> bool {
    !link.expr.has_drawing() && !link.expr.has_variable()
}

/// The last link that is a value. In `3/8 = 1/4 + 1/8`, `3/8 ≈ 0.4` and `3/8 > 0` that is the first.
fn result(links: &[Link]) -> Option<&Link> {
    let equal = &links[..1 + links[1..].iter().take_while(|link| link.continues_chain()).count()];
    let exact = equal.iter().rfind(|link| is_value(link) && link.relation != Some(Relation::About));
    let last = exact.or_else(|| links.iter().rfind(|link| is_value(link)))?;
    let only_explains = equal[0].expr.is_plain() && !last.expr.is_plain() && last.relation == Some(Relation::Equals);
    Some(if only_explains { &equal[0] } else { last })
}

/// Whether a calculation gives a value, and not only a bound. A comparison of that value with 0 may follow.
fn is_equality(links: &[Link]) -> bool {
    links.iter().position(|link| !link.continues_chain()).is_none_or(|place| {
        links[..place].iter().any(is_value)
            && (links[place].text == "0" || links[place].relation == Some(Relation::About))
    })
}

/// A negation denies what follows it. One that follows the last value denies that, as in `3/8 is not it`.
fn is_denied(clause: &Clause, place: usize) -> bool {
    let negation = (0..clause.items.len()).find(|&at| clause.has_at(Some(at), &[Tag::Negation, Tag::None]));
    negation
        .is_some_and(|negation| negation < place || clause.items[negation..].iter().all(|item| item.links().is_none()))
}

/// Whether the words after a value leave it as it is. In `1 winning move` they do not.
fn has_plain_tail(clause: &Clause, place: usize) -> bool {
    const PLAIN: &[Tag] =
        &[Tag::Filler, Tag::Label, Tag::Left, Tag::Right, Tag::Blue, Tag::Red, Tag::Result, Tag::Negation, Tag::Equals];
    // `With the stalk rule` and `for this tree` say how or of what, and change nothing.
    let has_preposition =
        clause.has_at(Some(place + 1), &[Tag::Filler]) && !clause.has_at(Some(place + 1), &[Tag::Equals, Tag::Move]);
    let says_how = |word: &Token| {
        word.has_any(&[Tag::Topic, Tag::Win, Tag::Means]) && !word.has(Tag::Binary) && !word.spells_a_sign()
    };
    let is_one_stalk = |word: &Token| word.has(Tag::Stalk) && !word.is_plural();
    let mut words =
        clause.items[place + 1..].iter().filter_map(Item::token).filter(|token| token.kind == TokenKind::Word);
    words
        .all(|word| word.has_any(PLAIN) || word.is_unknown() || is_one_stalk(word) || has_preposition && says_how(word))
}

/// The player in `3/4 for Blue`, `Red is ahead by 1/2` and `Left wins by 2`.
pub fn favoured(clause: &Clause) -> Option<Player> {
    let mut players = (0..clause.items.len()).filter_map(|place| named_player(clause, place));
    let player = players.next()?;
    // `1/2 to Red` favours Red, but `Red moves to 1/2` does not.
    let opens_with_value = clause.items[0].links().is_some() && !clause.has(Tag::Equals);
    let favours =
        |word: &Token| word.has(Tag::Win) || word.has(Tag::Favour) && (opens_with_value || !word.has(Tag::Towards));
    let is_advantage = clause.tokens().any(favours) && !clause.has_any(&[Tag::Lose, Tag::Cut]);
    (is_advantage && players.all(|other| other == player)).then_some(player)
}
