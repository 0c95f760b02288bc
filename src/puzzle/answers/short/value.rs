//! The claim of an answer to `value`, `nim` or `weight`.

use super::mentions::{Mention, Status, favoured, mentions};
use super::reading::{Reading, doubt_around, is_alternative};
use crate::game::Player;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Clause, Connective, Role};
use crate::puzzle::answers::vocabulary::Tag;
use crate::puzzle::kind::AnswerType;

pub fn read(clauses: &[Clause], answer_type: AnswerType) -> Reading {
    let mentions: Vec<Mention> = (0..clauses.len()).flat_map(|index| mentions(clauses, index, answer_type)).collect();
    let with = |status: Status| mentions.iter().filter(move |mention| mention.status == status);
    let mut reading = Reading { denied: texts(with(Status::Denied)), ..Reading::default() };
    let Some(claim) = choose(&mentions) else {
        reading.rivals = texts(mentions.iter().rev().filter(|mention| mention.status != Status::Denied));
        return reading.without_claim(clauses, Doubt::NoClaim);
    };
    let alternatives = texts(with(Status::Stated).filter(|mention| is_alternative(clauses, mention.index)));
    let is_hedge = alternatives.len() > 1;
    reading.claims = if is_hedge { alternatives } else { vec![claim.text.clone()] };
    reading.echoes = echoes(&mentions, claim);
    reading.rivals = rivals(clauses, &mentions, claim, answer_type);
    let is_modified = |clause: &Clause| {
        clause.role == Role::Main && clause.sentence == claim.clause.sentence && clause.has(Tag::Modifier)
    };
    reading.is_open =
        clauses.iter().any(is_modified) || !is_hedge && mentions.iter().any(|other| may_add_to(claim, other));

    let understood: Vec<usize> =
        with(Status::Stated).chain(with(Status::Denied)).map(|mention| mention.index).collect();
    reading.add_doubt(doubt_around(clauses, claim.index, &understood));
    reading.doubt_word(claim.clause, &[Tag::Negative]);
    let is_bits = !claim.is_worked && claim.text.len() > 1 && claim.text.chars().all(|c| c == '0' || c == '1');
    reading.doubt_if(is_bits && claim.clause.has(Tag::Binary), Doubt::TwoReadings);
    reading.doubt_if(answer_type == AnswerType::Value && contradicts_winner(clauses, &claim.text), Doubt::Conflict);
    reading
}

fn texts<'a>(mentions: impl Iterator<Item = &'a Mention<'a>>) -> Vec<String> {
    mentions.map(|mention| mention.text.clone()).collect()
}

/// The stated value that is called the answer, or else the last one outside brackets.
fn choose<'a>(mentions: &'a [Mention<'a>]) -> Option<&'a Mention<'a>> {
    let stated = || mentions.iter().filter(|mention| mention.status == Status::Stated);
    let main = || stated().filter(|mention| mention.clause.role == Role::Main);
    let called = main().rfind(|mention| mention.clause.has(Tag::Answer));
    let last = main().next_back();
    // In `3/8: 1 - 1/2 - 1/4 + 1/8` the arithmetic only explains the value before it.
    let ends_on_arithmetic = last.is_some_and(|last| last.is_worked && last.clause.connective != Connective::So);
    let explained = main().find(|first| !first.is_worked).filter(|_| ends_on_arithmetic);
    called.or(explained).or(last).or_else(|| stated().next_back())
}

/// The other values that the student gives for the whole position.
fn echoes(mentions: &[Mention], claim: &Mention) -> Vec<String> {
    let concludes = |mention: &Mention| {
        matches!(mention.clause.connective, Connective::So | Connective::Then | Connective::But)
            || mention.clause.has_any(&[Tag::Answer, Tag::Label, Tag::Result])
    };
    let leads_up = |mention: &Mention| {
        mention.index < claim.index
            && concludes(claim)
            && mention.clause.role == Role::Main
            && !mention.clause.has(Tag::Answer)
    };
    let restated =
        mentions.iter().filter(|mention| mention.status == Status::Stated && !mention.is_worked && !leads_up(mention));
    // A later conclusion may be the real claim, as in `1/2, then the red edge makes it 1/4`.
    let last = mentions
        .iter()
        .rfind(|mention| mention.index > claim.index && matches!(mention.status, Status::Stated | Status::OfPart));
    let is_announced = claim.clause.has_any(&[Tag::Answer, Tag::Label]) || claim.index == 0 && !claim.is_worked;
    let competes = |last: &&Mention| {
        concludes(last) || last.clause.role == Role::Main && (last.status == Status::Stated || !is_announced)
    };
    texts(restated.chain(last.filter(competes)))
}

/// The other values in the text, and what a player's name or a loose star could make of the claim.
fn rivals(clauses: &[Clause], mentions: &[Mention], claim: &Mention, answer_type: AnswerType) -> Vec<String> {
    let kept = || mentions.iter().filter(|mention| mention.status != Status::Denied);
    // A value that only appears along the way in a reason is no rival, but the end of its arithmetic is.
    let end_of_reason = mentions.last().filter(|last| last.is_worked && last.status != Status::Denied);
    let mut rivals = texts(kept().filter(|mention| mention.clause.is_asserted()).chain(end_of_reason));
    // In `3/8 = 0.38` the last link may only be a poor respelling of the one before.
    let links = claim.clause.calculations().filter(|links| links.len() > 1).flatten();
    rivals.extend(links.filter(|link| link.expr.is_plain()).map(|link| link.text.clone()));
    let may_be_negative =
        contradicts_winner(clauses, &claim.text) || clauses.iter().any(|clause| clause.has(Tag::Negative));
    rivals.extend((answer_type != AnswerType::GrundyNumber && may_be_negative).then(|| format!("-({})", claim.text)));
    // `A heap of 2` and `2 (nimber)` may mean `*2`.
    let names_a_heap = clauses.iter().any(|clause| clause.has_any(&[Tag::Nim, Tag::Stalk]));
    rivals.extend(
        (answer_type == AnswerType::Value && names_a_heap && claim.text.parse::<u64>().is_ok())
            .then(|| format!("*{}", claim.text)),
    );
    let loose = kept().filter(|mention| mention.is_infinitesimal && mention.text != claim.text);
    rivals.extend(loose.map(|mention| format!("{} + {}", claim.text, mention.text)));
    rivals
}

/// Whether another value in the prose may combine with the claim in a way that we have not followed.
fn may_add_to(claim: &Mention, other: &Mention) -> bool {
    let is_plainly_denied = other.status == Status::Denied && !other.clause.has_any(&[Tag::Cut, Tag::Part]);
    if other.index == claim.index || other.clause.role != Role::Main || is_plainly_denied {
        return false;
    }
    // In `1/2 but with a star on it` neither value is the whole claim.
    if other.status == Status::Stated && !other.is_worked && other.is_infinitesimal != claim.is_infinitesimal {
        return true;
    }
    if other.index < claim.index {
        return !claim.is_worked
            && claim.clause.connective != Connective::So
            && !claim.clause.has_any(&[Tag::Answer, Tag::Total]);
    }
    let opens_answer = claim.index == 0 && claim.clause.has_only(&[Tag::Filler, Tag::Label, Tag::Result]);
    let carries_on = matches!(other.clause.connective, Connective::And | Connective::Then | Connective::But);
    !opens_answer || carries_on || other.clause.has(Tag::Topic)
}

/// Whether the student says that the other player wins, as in `3/4, so Red wins`.
fn contradicts_winner(clauses: &[Clause], claim: &str) -> bool {
    let loser = match claim.as_bytes() {
        [b'-', ..] => Player::Left,
        [b'1'..=b'9', ..] | [b'0', b'.', ..] => Player::Right,
        _ => return false,
    };
    let is_remark = |clause: &&Clause| clause.is_asserted() && !clause.has(Tag::Negation) && !clause.has_calculation();
    // A name or a sign alone, as in `1/2 (red)` and `1/2 (negative)`, says the same.
    let names = [[Tag::Left, Tag::Blue, Tag::Positive], [Tag::Right, Tag::Red, Tag::Negative]][loser];
    let is_only_name =
        |clause: &Clause| clause.has_any(&names) && clause.has_only(&[&names[..], &[Tag::Filler]].concat());
    clauses.iter().filter(is_remark).any(|clause| favoured(clause) == Some(loser) || is_only_name(clause))
}
