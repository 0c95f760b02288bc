//! The claim of an answer to `value`, `nim` or `weight`.

use super::reading::{Reading, doubt_around, is_alternative, named_player, qualified};
use crate::base::Player;
use crate::puzzle::Kind;
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::text::{Clause, Connective, Expr, Item, Link, Relation, Role, Token, TokenKind};
use crate::puzzle::answers::vocabulary::Tag;

/// The result of one calculation in the answer, or one value that stands alone.
struct Mention<'a> {
    text: String,
    /// Its clause, and that clause's place in the answer.
    clause: &'a Clause,
    index: usize,
    status: Status,
    /// Whether there is arithmetic to it.
    is_worked: bool,
    is_infinitesimal: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    /// It is given as the value of the whole position.
    Stated,
    /// It is the value of something, perhaps only of a part.
    Partial,
    /// It is a count, a bound, one of a list, or part of a reason.
    Incidental,
    Denied,
}

pub fn read(clauses: &[Clause], kind: Kind) -> Reading {
    let mentions: Vec<Mention> = (0..clauses.len()).flat_map(|index| mentions(clauses, index, kind)).collect();
    let with = |status: Status| mentions.iter().filter(move |mention| mention.status == status);
    let mut reading = Reading { denied: with(Status::Denied).map(|m| m.text.clone()).collect(), ..Reading::default() };
    let Some(claim) = choose(&mentions) else {
        reading.rivals = rivals(clauses, &mentions, None, kind);
        return reading.without_claim(clauses, Doubt::NoClaim);
    };
    let alternatives: Vec<&Mention> = with(Status::Stated).filter(|m| is_alternative(clauses, m.index)).collect();
    let is_hedge = alternatives.len() > 1;
    reading.claims =
        if is_hedge { alternatives.iter().map(|m| m.text.clone()).collect() } else { vec![claim.text.clone()] };
    reading.echoes = echoes(&mentions, claim);
    reading.rivals = rivals(clauses, &mentions, Some(claim), kind);
    // Other values in the prose may add up to the answer in a way that we have not followed.
    let is_called = claim.clause.has_any(&[Tag::Answer, Tag::Total])
        || claim.clause.connective == Connective::So
        || claim.is_worked;
    let opens =
        claim.index == 0 && claim.clause.tokens().all(|word| word.has_any(&[Tag::Filler, Tag::Label, Tag::Result]));
    let is_loose = |other: &Mention| {
        let is_unexplained = if other.index < claim.index {
            !is_called
        } else {
            !opens
                || matches!(other.clause.connective, Connective::And | Connective::Then | Connective::But)
                || other.clause.has(Tag::Topic)
        };
        other.index != claim.index
            && other.clause.role == Role::Main
            && (other.status != Status::Denied || other.clause.has_any(&[Tag::Cut, Tag::Part]))
            && is_unexplained
    };
    let is_modified = |clause: &Clause| {
        clause.role == Role::Main && clause.sentence == claim.clause.sentence && clause.has(Tag::Modifier)
    };
    reading.is_open = !is_hedge && mentions.iter().any(is_loose) || clauses.iter().any(is_modified);
    let understood: Vec<usize> =
        with(Status::Stated).chain(with(Status::Denied)).map(|mention| mention.index).collect();
    reading.add_doubt(doubt_around(clauses, claim.index, &understood));
    let is_bits = claim.text.len() > 1 && claim.text.chars().all(|c| c == '0' || c == '1');
    reading.add_doubt((is_bits && !claim.is_worked && claim.clause.has(Tag::Binary)).then_some(Doubt::TwoReadings));
    reading.add_doubt(claim.clause.tokens().find(|token| token.has(Tag::Negative)).map(qualified));
    // In `1/2 but with a star on it` neither value is the whole claim.
    let is_added = |other: &Mention| {
        other.is_infinitesimal != claim.is_infinitesimal
            && other.clause.role == Role::Main
            && other.status == Status::Stated
            && !other.is_worked
    };
    reading.is_open |= !is_hedge && mentions.iter().any(is_added);
    if kind == Kind::Value && contradicts_winner(clauses, &claim.text) {
        reading.add_doubt(Doubt::Conflict);
    }
    reading
}

/// The stated value that is called the answer, or else the last one outside brackets.
fn choose<'a>(mentions: &'a [Mention<'a>]) -> Option<&'a Mention<'a>> {
    let stated = mentions.iter().filter(|mention| mention.status == Status::Stated);
    let main = || stated.clone().filter(|mention| mention.clause.role == Role::Main);
    let called = main().rfind(|mention| mention.clause.has(Tag::Answer));
    let last = main().next_back();
    // In `3/8: 1 - 1/2 - 1/4 + 1/8` the arithmetic only explains the value before it.
    let explained = main()
        .find(|first| !first.is_worked)
        .filter(|_| last.is_some_and(|last| last.is_worked && last.clause.connective != Connective::So));
    called.or(explained).or(last).or_else(|| stated.clone().next_back())
}

/// The other values that the student gives for the whole position.
fn echoes(mentions: &[Mention], claim: &Mention) -> Vec<String> {
    let concludes = |mention: &Mention| {
        matches!(mention.clause.connective, Connective::So | Connective::Then | Connective::But)
            || mention.clause.has_any(&[Tag::Answer, Tag::Label, Tag::Result])
    };
    let is_later = |mention: &&Mention| mention.index > claim.index;
    let restated = mentions.iter().filter(|mention| mention.status == Status::Stated).filter(|mention| {
        let leads_up = mention.index < claim.index && concludes(claim) && mention.clause.role == Role::Main;
        !mention.is_worked && (!leads_up || mention.clause.has(Tag::Answer))
            || !leads_up && mention.index == claim.index
    });
    // A later conclusion may be the real claim, as in `1/2, then the red edge makes it 1/4`.
    let last =
        mentions.iter().filter(is_later).rfind(|mention| matches!(mention.status, Status::Stated | Status::Partial));
    let is_called = claim.clause.has_any(&[Tag::Answer, Tag::Label]) || claim.index == 0 && !claim.is_worked;
    let last = last.filter(|last| {
        concludes(last)
            || last.status == Status::Stated && last.clause.role == Role::Main
            || !is_called && last.clause.role == Role::Main
    });
    restated.chain(last).map(|mention| mention.text.clone()).collect()
}

/// Every value in the text, and what a player's name or a loose star could make of it.
fn rivals(clauses: &[Clause], mentions: &[Mention], claim: Option<&Mention>, kind: Kind) -> Vec<String> {
    let is_kept = |mention: &&Mention| mention.status != Status::Denied;
    // A value that only appears along the way in a reason is no rival to a claim.
    let is_rival = |&(place, mention): &(usize, &Mention)| {
        claim.is_none() || mention.clause.is_asserted() || mention.is_worked && place + 1 == mentions.len()
    };
    let candidates = mentions.iter().enumerate().rev().filter(is_rival).map(|(_, mention)| mention);
    let mut rivals: Vec<String> = candidates.filter(is_kept).map(|mention| mention.text.clone()).collect();
    let Some(claim) = claim else { return rivals };
    let earlier = claim.clause.calculations().flatten().filter(|link| link.expr.is_plain());
    // In `3/8 = 0.38` the last link may only be a poor respelling of the one before.
    let is_respelled = claim.clause.calculations().any(|links| links.len() > 1);
    rivals.extend(earlier.map(|link| link.text.clone()).filter(|_| is_respelled));
    if kind != Kind::Nim && (contradicts_winner(clauses, &claim.text) || clauses.iter().any(|c| c.has(Tag::Negative))) {
        rivals.push(format!("-({})", claim.text));
    }
    let loose = mentions.iter().filter(|mention| mention.is_infinitesimal && mention.text != claim.text);
    rivals.extend(loose.filter(is_kept).map(|mention| format!("{} + {}", claim.text, mention.text)));
    rivals
}

fn mentions(clauses: &[Clause], index: usize, kind: Kind) -> Vec<Mention<'_>> {
    let clause = &clauses[index];
    // `Il reste 1/8` and a closing `leaving a value of 1/8` explain nothing, so they are claims.
    let is_last_word = index + 1 == clauses.len()
        && clause.has(Tag::Label)
        && !clauses.iter().any(|other| other.has_any(&[Tag::Cut, Tag::Move]));
    let is_alone = clause.role == Role::Reason && (clauses.len() == 1 || is_last_word && clause.is_remainder);
    let places: Vec<usize> = (0..clause.items.len()).filter(|&place| clause.items[place].links().is_some()).collect();
    let counts = |&&place: &&usize| clause.token_at(Some(place + 1)).is_some_and(|word| word.has(Tag::Countable));
    let is_listed = places.split_last().is_some_and(|(_, others)| !others.iter().all(|other| counts(&other)));
    let favoured = favoured(clause);
    let mention = |&place: &usize| {
        let links = clause.items[place].links()?;
        let link = result(links)?;
        let is_worked = links.len() > 1 || link.relation.is_some() || !link.expr.is_plain();
        let (before, after) = (clause.token_at(place.checked_sub(1)), clause.token_at(Some(place + 1)));
        let is_introduced = is_worked || before.is_some_and(|word| word.has(Tag::Equals));
        let is_whole = link.text.parse::<u64>().is_ok();
        let is_count = after.is_some_and(|word| {
            word.has(Tag::Countable) || is_whole && word.has_any(&[Tag::Blue, Tag::Red, Tag::Green])
        }) && !(kind == Kind::Nim && clause.has(Tag::Result)
            || favoured.is_some() && kind == Kind::Weight);
        let is_count_of_nim = after.is_some_and(|word| word.has(Tag::Countable));
        // A sum of several things is about them all, whatever they are called.
        let is_total = is_introduced && places.len() > 2 || places.len() > 1 && links[0].relation.is_some();
        let status = if link.relation == Some(Relation::Differs) || is_denied(clause, place) {
            Status::Denied
        } else if !clause.is_asserted() && !is_alone
            || is_count
            || !is_equality(links)
            || clause.has_any(&[Tag::Modifier, Tag::Confused]) && !(clause.has(Tag::Simplest) && is_introduced)
        {
            Status::Incidental
        } else if Some(&place) != places.last() || is_listed && !is_introduced {
            Status::Incidental
        } else if !is_total && is_about_a_part(clause, place, favoured.is_some(), clauses.len() == 1)
            || !is_count_of_nim && !has_plain_tail(clause, place)
        {
            Status::Partial
        } else {
            Status::Stated
        };
        let text = match favoured {
            _ if kind == Kind::Value && is_whole && clause.has(Tag::Nim) => format!("*{}", link.text),
            Some(Player::Right) if kind != Kind::Nim && link.text.starts_with(char::is_numeric) => {
                format!("-{}", link.text)
            }
            _ => link.text.clone(),
        };
        let text =
            if let Expr::Binary(bits) = &link.expr { u64::from_str_radix(bits, 2).ok()?.to_string() } else { text };
        let is_infinitesimal = matches!(link.expr, Expr::Infinitesimal(_));
        Some(Mention { text, clause, index, status, is_worked, is_infinitesimal })
    };
    let is_zero = places.is_empty()
        && clause.has(Tag::Zero)
        && clause.tokens().all(|word| word.has_any(&[Tag::Zero, Tag::Filler, Tag::Label, Tag::Result]));
    let status = if clause.is_asserted() { Status::Stated } else { Status::Incidental };
    let zero =
        is_zero.then(|| Mention { text: "0".into(), clause, index, status, is_worked: false, is_infinitesimal: false });
    places.iter().filter_map(mention).chain(zero).collect()
}

/// The last link that is a value. In `3/8 = 1/4 + 1/8` and in `3/8 > 0` that is the first.
fn result(links: &[Link]) -> Option<&Link> {
    let is_value = |link: &&Link| !link.expr.has_drawing() && !link.expr.has_variable();
    let equal = &links[..1 + links[1..]
        .iter()
        .take_while(|link| link.continues_chain() || link.relation == Some(Relation::About))
        .count()];
    let exact = || equal.iter().filter(is_value).filter(|link| link.relation != Some(Relation::About));
    let last = exact().next_back().or_else(|| links.iter().rfind(is_value))?;
    let is_only_plain =
        equal.len() > 1 && equal[0].expr.is_plain() && !last.expr.is_plain() && last.relation == Some(Relation::Equals);
    Some(if is_only_plain { &equal[0] } else { last })
}

/// Whether a calculation gives a value, and not only a bound. A comparison of that value with 0 may follow.
fn is_equality(links: &[Link]) -> bool {
    match links.iter().position(|link| !link.continues_chain()) {
        None => true,
        Some(place) => {
            let gives_value = links[..place].iter().any(|link| !link.expr.has_variable() && !link.expr.has_drawing());
            gives_value && (links[place].text == "0" || links[place].relation == Some(Relation::About))
        }
    }
}

/// A negation denies what follows it. One that follows a value denies it too, as in `3/8 is not it`.
fn is_denied(clause: &Clause, place: usize) -> bool {
    let is_negation = |item: &Item| item.token().is_some_and(|token| token.has_any(&[Tag::Negation, Tag::None]));
    let negation = clause.items.iter().position(is_negation);
    let denies_another = |negation: usize| clause.items[negation..].iter().any(|item| item.links().is_some());
    negation.is_some_and(|negation| negation < place || !denies_another(negation))
}

fn is_about_a_part(clause: &Clause, place: usize, is_favour: bool, is_only_clause: bool) -> bool {
    const NAMES: &[Tag] = &[Tag::Left, Tag::Right, Tag::Blue, Tag::Red];
    const PARTS: &[Tag] = &[Tag::Part, Tag::Cut, Tag::Ordinal, Tag::First, Tag::Second, Tag::Greater, Tag::Less];
    // In `the two branches give a total of 2`, the label near the value decides.
    let is_label = |item: &Item| item.token().is_some_and(|token| token.has_any(&[Tag::Answer, Tag::Total]));
    let start = clause.items[..place].iter().rposition(is_label).unwrap_or(0);
    let is_whole_thing = is_only_clause || start > 0 || clause.items.first().is_some_and(is_label);
    // `The whole arch` is no part, and nor is an arch that is all the answer speaks of.
    let mut words =
        clause.items[start..].iter().filter_map(Item::token).filter(|word| !(is_whole_thing && word.has(Tag::Fusion)));
    words.any(|word| word.has_any(PARTS) || word.has_any(NAMES) && !is_favour)
}

/// Whether the words after a value leave it as it is. In `1 winning move` and `5/4 is too high` they do not.
fn has_plain_tail(clause: &Clause, place: usize) -> bool {
    const PLAIN: &[Tag] =
        &[Tag::Filler, Tag::Label, Tag::Left, Tag::Right, Tag::Blue, Tag::Red, Tag::Result, Tag::Negation, Tag::Equals];
    let tail: Vec<&Token> = clause.items[place + 1..].iter().filter_map(Item::token).collect();
    // `With the stalk rule` and `for this tree` say how or of what, and change nothing.
    let is_aside =
        tail.first().is_some_and(|first| first.has(Tag::Filler) && !first.has_any(&[Tag::Equals, Tag::Move]));
    let is_one_thing = |word: &Token| word.has(Tag::Stalk) && !word.text.ends_with('s');
    let is_plain = |word: &&Token| {
        let is_how =
            word.has_any(&[Tag::Topic, Tag::Win, Tag::Means]) && !word.has(Tag::Binary) && word.meaning.sign.is_none();
        word.has_any(PLAIN)
            || word.is_unknown()
            || word.kind != TokenKind::Word
            || is_aside && is_how
            || is_one_thing(word)
    };
    tail.iter().all(is_plain)
}

/// The player in `3/4 for Blue`, `Red is ahead by 1/2` and `Left wins by 2`.
fn favoured(clause: &Clause) -> Option<Player> {
    let mut players = (0..clause.items.len()).filter_map(|place| named_player(clause, place));
    let player = players.next()?;
    let is_advantage =
        clause.tokens().any(|word| word.has(Tag::Favour) && !word.has(Tag::Towards) || word.has(Tag::Win))
            || clause.tokens().next_back().is_some_and(|last| !last.has(Tag::Filler))
                && clause.items[0].links().is_some()
                && clause.has(Tag::Favour);
    (is_advantage && players.all(|other| other == player) && !clause.has_any(&[Tag::Lose, Tag::Cut])).then_some(player)
}

/// Whether the student says that the other player wins, as in `3/4, so Red wins`.
fn contradicts_winner(clauses: &[Clause], claim: &str) -> bool {
    let sign = match claim.chars().next() {
        Some('-') => Player::Right,
        Some('1'..='9') => Player::Left,
        _ if claim.starts_with("0.") => Player::Left,
        _ => return false,
    };
    let asserted = clauses.iter().filter(|clause| clause.is_asserted() && !clause.has(Tag::Negation));
    asserted
        .filter(|clause| clause.calculations().next().is_none())
        .any(|clause| favoured(clause) == Some(sign.opponent()))
}
