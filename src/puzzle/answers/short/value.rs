//! Finds the claim in an answer to a question that asks for one value, such as `value`, `nim` or `mean`.

use super::mentions::{Mention, MentionUsage, favoured_player, mentions};
use super::reading::{Reading, doubt_about_claim, is_alternative};
use crate::game::Player;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Clause, ClauseRole, Connective};
use crate::puzzle::answers::vocabulary::Tag;
use crate::puzzle::kind::AnswerType;

/// Reads which value the answer claims, which other values it gives or may mean, and any reason for doubt.
pub fn read(clauses: &[Clause], answer_type: AnswerType) -> Reading {
    let mentions: Vec<Mention> =
        (0..clauses.len()).flat_map(|clause_index| mentions(clauses, clause_index, answer_type)).collect();
    let with_usage = |usage: MentionUsage| mentions.iter().filter(move |mention| mention.usage == usage);
    let mut reading = Reading { denied: value_texts(with_usage(MentionUsage::Denied)), ..Reading::default() };
    let Some(claim) = choose_claim(&mentions) else {
        reading.alternatives =
            value_texts(mentions.iter().rev().filter(|mention| mention.usage != MentionUsage::Denied));
        return reading.without_claim(clauses, Doubt::NoClaim);
    };
    let hedged =
        value_texts(with_usage(MentionUsage::Stated).filter(|mention| is_alternative(clauses, mention.clause_index)));
    let is_hedge = hedged.len() > 1;
    reading.claims = if is_hedge { hedged } else { vec![claim.text.clone()] };
    reading.also_asserted = asserted_values(&mentions, claim);
    reading.alternatives = alternative_values(clauses, &mentions, claim, answer_type);
    let is_modified = |clause: &Clause| {
        clause.role == ClauseRole::Main && clause.sentence == claim.clause.sentence && clause.has(Tag::Modifier)
    };
    reading.may_have_other_reading =
        clauses.iter().any(is_modified) || !is_hedge && mentions.iter().any(|other| may_combine_with(claim, other));

    let understood: Vec<usize> = with_usage(MentionUsage::Stated)
        .chain(with_usage(MentionUsage::Denied))
        .map(|mention| mention.clause_index)
        .collect();
    reading.add_doubt(doubt_about_claim(clauses, claim.clause_index, &understood));
    reading.doubt_if_tagged(claim.clause, &[Tag::Negative]);
    // In `101 in binary` the student may mean five.
    let is_bits = !claim.has_arithmetic && claim.text.len() > 1 && claim.text.chars().all(|c| c == '0' || c == '1');
    reading.doubt_if(is_bits && claim.clause.has(Tag::Binary), Doubt::TwoReadings);
    reading.doubt_if(answer_type == AnswerType::Value && contradicts_winner(clauses, &claim.text), Doubt::Conflict);
    reading
}

fn value_texts<'a>(mentions: impl Iterator<Item = &'a Mention<'a>>) -> Vec<String> {
    mentions.map(|mention| mention.text.clone()).collect()
}

/// Picks the claim among the stated values: the one labelled as the answer, or else normally the last outside brackets.
fn choose_claim<'a>(mentions: &'a [Mention<'a>]) -> Option<&'a Mention<'a>> {
    let stated = || mentions.iter().filter(|mention| mention.usage == MentionUsage::Stated);
    let main = || stated().filter(|mention| mention.clause.role == ClauseRole::Main);
    let labelled = main().rfind(|mention| mention.clause.has(Tag::Answer));
    let last = main().next_back();
    // In `3/8: 1 - 1/2 - 1/4 + 1/8` the arithmetic only explains the value before it.
    let ends_on_arithmetic = last.is_some_and(|last| last.has_arithmetic && last.clause.connective != Connective::So);
    let explained = if ends_on_arithmetic { main().find(|first| !first.has_arithmetic) } else { None };
    labelled.or(explained).or(last).or_else(|| stated().next_back())
}

/// The values that the student asserts for the whole position, all of which must agree with the claim.
fn asserted_values(mentions: &[Mention], claim: &Mention) -> Vec<String> {
    let concludes = |mention: &Mention| {
        matches!(mention.clause.connective, Connective::So | Connective::Then | Connective::But)
            || mention.clause.has_any(&[Tag::Answer, Tag::Label, Tag::Result])
    };
    // In `1/2, 1/4, so 3/4` the earlier values are only steps towards the claim.
    let leads_to_claim = |mention: &Mention| {
        mention.clause_index < claim.clause_index
            && concludes(claim)
            && mention.clause.role == ClauseRole::Main
            && !mention.clause.has(Tag::Answer)
    };
    let restated = mentions
        .iter()
        .filter(|mention| mention.usage == MentionUsage::Stated && !mention.has_arithmetic && !leads_to_claim(mention));
    // A later conclusion may be the real claim, as in `1/2, then the red edge makes it 1/4`.
    let last = mentions.iter().rfind(|mention| {
        mention.clause_index > claim.clause_index
            && matches!(mention.usage, MentionUsage::Stated | MentionUsage::OfPart)
    });
    let is_announced =
        claim.clause.has_any(&[Tag::Answer, Tag::Label]) || claim.clause_index == 0 && !claim.has_arithmetic;
    let competes = |last: &&Mention| {
        concludes(last) || last.clause.role == ClauseRole::Main && (last.usage == MentionUsage::Stated || !is_announced)
    };
    value_texts(restated.chain(last.filter(competes)))
}

/// The values that the student may have meant instead of the claim: other values in the text, and the claim with its
/// sign changed, as a nimber, or with a separately mentioned infinitesimal added.
fn alternative_values(
    clauses: &[Clause],
    mentions: &[Mention],
    claim: &Mention,
    answer_type: AnswerType,
) -> Vec<String> {
    let not_denied = || mentions.iter().filter(|mention| mention.usage != MentionUsage::Denied);
    // Values inside a reason are ignored, except for the result of a calculation that ends the answer.
    let end_of_reason = mentions.last().filter(|last| last.has_arithmetic && last.usage != MentionUsage::Denied);
    let mut alternatives =
        value_texts(not_denied().filter(|mention| mention.clause.is_asserted()).chain(end_of_reason));
    // In `3/8 = 0.38` the last link may only be an inexact form of the previous one.
    let links = claim.clause.calculations().filter(|links| links.len() > 1).flatten();
    alternatives.extend(links.filter(|link| link.expr.is_single_value()).map(|link| link.text.clone()));
    // `3/4, so Red wins` may mean `-3/4`.
    let may_be_negative =
        contradicts_winner(clauses, &claim.text) || clauses.iter().any(|clause| clause.has(Tag::Negative));
    if answer_type != AnswerType::GrundyNumber && may_be_negative {
        alternatives.push(format!("-({})", claim.text));
    }
    // `A heap of 2` and `2 (nimber)` may mean `*2`.
    let names_a_heap = clauses.iter().any(|clause| clause.has_any(&[Tag::Nim, Tag::Stalk]));
    if answer_type == AnswerType::Value && names_a_heap && claim.text.parse::<u64>().is_ok() {
        alternatives.push(format!("*{}", claim.text));
    }
    // In `5, puis avec la tige 6` the last number may be a total, and not the name of a stalk.
    let later = clauses[claim.clause_index..].iter().filter(|clause| !clause.has(Tag::Cut));
    let last_words = later.filter_map(|clause| clause.items.last()?.token());
    let labels = last_words.filter(|word| word.has(Tag::Numbered)).filter_map(|word| word.meaning.number);
    alternatives.extend(labels.flat_map(|number| [number.to_string(), format!("*{number}")]));
    // `1/2, and a star` may mean `1/2 + *`.
    let infinitesimals = not_denied().filter(|mention| mention.is_infinitesimal && mention.text != claim.text);
    alternatives.extend(infinitesimals.map(|mention| format!("{} + {}", claim.text, mention.text)));
    alternatives
}

/// Whether the student may mean `other` to be combined with the claim in a way that was not understood.
fn may_combine_with(claim: &Mention, other: &Mention) -> bool {
    let is_plainly_denied = other.usage == MentionUsage::Denied && !other.clause.has_any(&[Tag::Cut, Tag::Part]);
    if other.clause_index == claim.clause_index || other.clause.role != ClauseRole::Main || is_plainly_denied {
        return false;
    }
    // In `1/2 but with a star on it` neither value is the whole claim.
    if other.usage == MentionUsage::Stated && !other.has_arithmetic && other.is_infinitesimal != claim.is_infinitesimal
    {
        return true;
    }
    // An earlier value may still have to be added, unless the claim is presented as a total or a conclusion.
    if other.clause_index < claim.clause_index {
        return !claim.has_arithmetic
            && claim.clause.connective != Connective::So
            && !claim.clause.has_any(&[Tag::Answer, Tag::Total]);
    }
    // A later value is harmless only if it explains a claim that opens the answer, as in `3/4. The stalk is 1/2`.
    let opens_answer = claim.clause_index == 0 && claim.clause.has_only(&[Tag::Filler, Tag::Label, Tag::Result]);
    let continues_claim = matches!(other.clause.connective, Connective::And | Connective::Then | Connective::But);
    !opens_answer || continues_claim || other.clause.has(Tag::Topic)
}

/// Whether the student names a winner who disagrees with the sign of the claim, as in `3/4, so Red wins`.
fn contradicts_winner(clauses: &[Clause], claim: &str) -> bool {
    let loser = match claim.as_bytes() {
        [b'-', ..] => Player::Left,
        // These match positive numbers, such as `3/4` and `0.75`, but not `0`.
        [b'1'..=b'9' | b'w', ..] | [b'0', b'.', ..] => Player::Right,
        _ => return false,
    };
    let is_assertion_in_words =
        |clause: &&Clause| clause.is_asserted() && !clause.has(Tag::Negation) && !clause.has_calculation();
    // A colour, a side or a sign by itself also names the winner, as in `1/2 (red)` and `1/2 (negative)`.
    let names = [[Tag::Left, Tag::Blue, Tag::Positive], [Tag::Right, Tag::Red, Tag::Negative]][loser];
    let is_only_name =
        |clause: &Clause| clause.has_any(&names) && clause.has_only(&[&names[..], &[Tag::Filler]].concat());
    clauses
        .iter()
        .filter(is_assertion_in_words)
        .any(|clause| favoured_player(clause) == Some(loser) || is_only_name(clause))
}
