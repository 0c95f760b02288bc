//! Finds the claim in an answer to a `move`, `left-move` or `right-move` question: the winning cuts, or that there are
//! none.

use super::edge_numbers::{EdgeNumber, EdgeNumberUsage, edge_numbers};
use super::reading::{Reading, doubt_about_claim, named_player};
use crate::game::Player;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Clause, ClauseItem, ClauseRole, Connective, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// Reads which edges the answer says that `mover` should cut. `mover` is `None` in a green position, where both players
/// have the same moves.
pub fn read(clauses: &[Clause], mover: Option<Player>) -> Reading {
    let numbers: Vec<EdgeNumber> =
        (0..clauses.len()).flat_map(|clause_index| edge_numbers(clauses, clause_index)).collect();
    let mut reading = Reading::default();
    let (chosen, denied) = split_chosen_and_denied(clauses, &numbers, mover, &mut reading);
    reading.denied = denied.iter().map(|number| number.text.clone()).collect();
    let none_clause = clauses.iter().rposition(|clause| says_no_cut_wins(clause, mover));
    let Some(claim_index) = chosen.first().map(|first| first.clause_index).or(none_clause) else {
        let is_description =
            |clause: &Clause| clause.has_any(&[Tag::Part, Tag::Stalk, Tag::Blue, Tag::Red, Tag::Green]);
        let doubt = if clauses.iter().any(is_description) { Doubt::Description } else { Doubt::NoClaim };
        return reading.without_claim(clauses, doubt);
    };
    let list = chosen.iter().map(|number| number.text.as_str()).collect::<Vec<_>>().join(", ");
    reading.claims = vec![if chosen.is_empty() { "none".into() } else { list.clone() }];
    if none_clause.is_some() {
        reading.also_asserted.push("none".to_owned());
    }
    // A number that was not taken as a cut may be the real answer, or one more cut in the list.
    let is_unused = |number: &&EdgeNumber| !chosen.iter().chain(&denied).any(|used| used.text == number.text);
    for other in numbers.iter().filter(|number| clauses[number.clause_index].role == ClauseRole::Main).filter(is_unused)
    {
        reading.alternatives.extend([other.text.clone(), format!("{list}, {}", other.text)]);
    }

    let understood: Vec<usize> = chosen.iter().chain(&denied).map(|number| number.clause_index).collect();
    reading.add_doubt(doubt_about_claim(clauses, claim_index, &understood));
    for clause in chosen.iter().map(|number| &clauses[number.clause_index]) {
        reading.doubt_if_tagged(clause, &[Tag::Modifier]);
        reading.add_doubt(clause.tokens().find(|word| word.is_unknown()).map(Doubt::unknown));
        reading.doubt_if(is_about_opponent(clause, mover), Doubt::Conflict);
        // `2/4` may be two edges, and not a fraction.
        reading.may_have_other_reading |= clause.calculations().any(|links| links[0].text.contains('/'));
    }
    reading.doubt_if(numbers.iter().any(|number| is_offered_in_reason(clauses, number)), Doubt::Conflict);
    let mut sentence =
        clauses[claim_index..].iter().take_while(|clause| clause.sentence == clauses[claim_index].sentence);
    reading.doubt_if(!chosen.is_empty() && sentence.any(|clause| lets_opponent_win(clause, mover)), Doubt::Conflict);
    reading.doubt_if(
        !chosen.is_empty() && is_changed_by_previous(clauses, claim_index, !denied.is_empty()),
        Doubt::Conflict,
    );
    let contradicts_claim = |clause: &Clause| {
        if chosen.is_empty() {
            describes_a_cut(clause)
        } else {
            says_it_loses(clause) && (clause.sentence == clauses[claim_index].sentence || clause.has(Tag::Result))
        }
    };
    let others = clauses.iter().enumerate().filter(|(clause_index, clause)| {
        clause.role == ClauseRole::Main && *clause_index != claim_index && !understood.contains(clause_index)
    });
    reading.doubt_if(others.clone().any(|(_, clause)| contradicts_claim(clause)), Doubt::Conflict);
    // Without the word `edge`, a number in an answer that mentions stalks may be a height or a count.
    let describes_position = |clause: &Clause| {
        clause.role == ClauseRole::Main && clause.has_any(&[Tag::Stalk, Tag::Branch, Tag::Part, Tag::Both, Tag::Topic])
    };
    let may_be_losing = !chosen.is_empty() && clauses.iter().any(|clause| clause.has_any(&[Tag::Lose, Tag::None]));
    reading.may_have_other_reading |= reading.doubt.is_some()
        || !is_plain_list(clauses, &numbers, &chosen)
        || may_be_losing
        || clauses.iter().any(describes_position) && !clauses[claim_index].has(Tag::Edge) && !chosen.is_empty();
    reading
}

/// Whether the clause before the chosen cuts may change what they mean. `has_denials` says that the answer also rules
/// out some cuts.
fn is_changed_by_previous(clauses: &[Clause], claim_index: usize, has_denials: bool) -> bool {
    let Some(previous) = clauses[..claim_index].last() else { return false };
    // `Any edge but 8` excludes 8.
    let is_exclusion =
        clauses[claim_index].connective == Connective::But && previous.has_any(&[Tag::Every, Tag::Exists]);
    // In `4.6.15` the numbers before the last were not understood.
    let is_lone_value = matches!(&previous.items[..], [ClauseItem::Calculation(links)] if links.len() == 1);
    is_exclusion || is_lone_value && !has_denials
}

/// Splits the edge numbers into those given as winning cuts and those said not to win. Adds any doubts to `reading`.
fn split_chosen_and_denied<'a>(
    clauses: &[Clause],
    numbers: &'a [EdgeNumber],
    mover: Option<Player>,
    reading: &mut Reading,
) -> (Vec<&'a EdgeNumber>, Vec<&'a EdgeNumber>) {
    let (mut chosen, mut denied) = (Vec::<&EdgeNumber>::new(), Vec::<&EdgeNumber>::new());
    let mut has_reply = false;
    let has_named = numbers
        .iter()
        .any(|number| number.usage == EdgeNumberUsage::Named && clauses[number.clause_index].role == ClauseRole::Main);
    for number in numbers
        .iter()
        .filter(|number| number.usage != EdgeNumberUsage::Other && clauses[number.clause_index].is_asserted())
    {
        let clause = &clauses[number.clause_index];
        let is_in_list = matches!(clause.connective, Connective::Or | Connective::And | Connective::Comma);
        let follows = |list: &[&EdgeNumber]| {
            list.last().is_some_and(|last| {
                last.clause_index == number.clause_index || last.clause_index + 1 == number.clause_index && is_in_list
            })
        };
        let is_only_numbers =
            clause.tokens().all(|word| word.has_any(&[Tag::Filler, Tag::Edge, Tag::And]) || word.is_one_of(", ;"));
        let is_later = chosen.last().is_some_and(|last| last.clause_index != number.clause_index);
        if has_reply {
            // After the opponent's reply, the remaining numbers only continue a sample game.
            break;
        } else if clause.has_any(&[Tag::Negation, Tag::Lose, Tag::None]) {
            denied.push(number);
        } else if follows(&denied) && is_only_numbers {
            // `Not 2 and 4` denies both, but `not 2, 4` may not.
            reading.doubt_if(clause.connective == Connective::Comma, Doubt::Denial);
            denied.push(number);
        } else if is_later && (clause.connective == Connective::Then || is_about_opponent(clause, mover)) {
            // In `cut 2, then Red cuts 5` the later number is the opponent's reply. In `2, then 5` it may not be.
            reading.doubt_if(is_only_numbers, Doubt::Conflict);
            has_reply = true;
            reading.may_have_other_reading = true;
        } else if is_later
            && clause.connective != Connective::Or
            && clause.has_any(&[Tag::Part, Tag::Topic])
            && !clause.has_any(&[Tag::Win, Tag::Cut])
        {
            // A side comment such as `edges 3 and 4 fall with it` names no cut.
            reading.may_have_other_reading = true;
        } else if number.usage == EdgeNumberUsage::Bare && has_named && !follows(&chosen) && !clause.has(Tag::Win) {
            // A stray number, as in `Cut edge 2. 5`, is no part of the claim, but must not contradict it.
            reading.also_asserted.push(number.text.clone());
        } else {
            reading.doubt_if(number.usage == EdgeNumberUsage::Relative, Doubt::Description);
            chosen.push(number);
        }
    }
    (chosen, denied)
}

/// Whether a reason goes on to offer another cut, as in `3 because it leaves 0, or 8` and `1 leaves 0 and 3 leaves 2`.
fn is_offered_in_reason(clauses: &[Clause], number: &EdgeNumber) -> bool {
    let clause = &clauses[number.clause_index];
    let has_own_reason =
        clauses.get(number.clause_index + 1).is_some_and(|next| next.connective == Connective::Because);
    let is_joined = matches!(clause.connective, Connective::Comma | Connective::And | Connective::Or);
    let is_only_numbers = clause.tokens().all(|word| word.has_any(&[Tag::Filler, Tag::Edge, Tag::Cut, Tag::Win]));
    let ends_a_list = has_own_reason && clause.calculations().count() > 1;
    clause.role == ClauseRole::Reason
        && (ends_a_list || is_joined && is_only_numbers && number.usage != EdgeNumberUsage::Other)
}

/// Whether the chosen cuts form one simple list. In `cut 2, which removes 3` and `1 gives 1/2, 3 gives 0` they do not.
fn is_plain_list(clauses: &[Clause], numbers: &[EdgeNumber], chosen: &[&EdgeNumber]) -> bool {
    let [first, .., last] = chosen else { return true };
    let is_repeated = numbers.iter().any(|number| number.clause_index < last.clause_index && number.text == last.text);
    let listed = clauses[first.clause_index..=last.clause_index].iter().enumerate();
    let listed = listed.filter(|(place, clause)| *place == 0 || clause.connective != Connective::Or);
    let items: Vec<&ClauseItem> = listed.flat_map(|(_, clause)| &clause.items).collect();
    let is_number = |item: &&ClauseItem| item.links().is_some();
    let (start, end) = (items.iter().position(is_number), items.iter().rposition(is_number));
    let mut between = items[start.unwrap_or(0)..end.unwrap_or(0)].iter().filter_map(|item| item.token());
    !is_repeated
        && between.all(|word| word.is_one_of(", ;") || word.has_any(&[Tag::Filler, Tag::Edge, Tag::And, Tag::Towards]))
}

/// Whether a clause such as `leaving Red a winning move` says that the other player wins.
fn lets_opponent_win(clause: &Clause, mover: Option<Player>) -> bool {
    let is_opponent = |place: usize| mover.is_some() && named_player(clause, place) == mover.map(Player::opponent);
    clause.has(Tag::Win)
        && !clause.has_any(&[Tag::Negation, Tag::None, Tag::Lose])
        && (clause.has(Tag::Opponent) || (0..clause.items.len()).any(is_opponent))
}

/// Whether the clause names the opponent of `mover`.
fn is_about_opponent(clause: &Clause, mover: Option<Player>) -> bool {
    let is_opponent = |place: usize| {
        // In `the red one` and `la 3 rouge` the colour describes the edge, and does not name a player.
        let is_adjective =
            clause.token_at(Some(place + 1)).is_none_or(|next| next.has(Tag::Filler) && !next.has(Tag::Move))
                && clause.has_at(Some(place), &[Tag::Blue, Tag::Red]);
        mover.is_some() && named_player(clause, place) == mover.map(Player::opponent) && !is_adjective
    };
    (0..clause.items.len()).any(is_opponent)
}

/// Whether a clause such as `and it loses` takes back the cut before it.
fn says_it_loses(clause: &Clause) -> bool {
    let has_subject =
        clause.has_any(&[Tag::Left, Tag::Right, Tag::Blue, Tag::Red, Tag::Part, Tag::Second, Tag::Player, Tag::Topic]);
    clause.has(Tag::Lose) && !has_subject
}

/// Whether a clause such as `she cuts the blue one` offers a cut in words.
fn describes_a_cut(clause: &Clause) -> bool {
    let offers_no_cut =
        clause.has_any(&[Tag::Negation, Tag::Lose, Tag::Every, Tag::None, Tag::Regardless, Tag::Second, Tag::Cancel]);
    clause.has_any(&[Tag::Cut, Tag::Top, Tag::Bottom]) && !offers_no_cut && !clause.has_calculation()
}

/// Whether the clause says that no cut wins.
fn says_no_cut_wins(clause: &Clause, mover: Option<Player>) -> bool {
    const ALLOWED: &[Tag] = &[
        Tag::Filler,
        Tag::None,
        Tag::Negation,
        Tag::Win,
        Tag::Lose,
        Tag::Cut,
        Tag::Edge,
        Tag::Every,
        Tag::Answer,
        Tag::Equals,
    ];
    let names = [[Tag::Left, Tag::Blue], [Tag::Right, Tag::Red]];
    let is_mover = |word: &Token| {
        word.has_any(&[Tag::First, Tag::Start]) || mover.is_some_and(|mover| word.has_any(&names[mover]))
    };
    let words: Vec<&Token> = clause.tokens().take_while(|word| !word.has(Tag::Regardless)).collect();
    let has = |tags: &[Tag]| words.iter().any(|word| word.has_any(tags));
    let is_plain = !clause.has_calculation() && words.iter().all(|word| word.has_any(ALLOWED) || is_mover(word));
    let says_so = match (has(&[Tag::None]), has(&[Tag::Negation]), has(&[Tag::Lose])) {
        // The French `aucun coup ne gagne` needs its `ne`, but the two negatives in `not none` cancel.
        (true, _, false) => words.iter().all(|word| !word.has(Tag::Negation) || word.has(Tag::Particle)),
        // This matches `there is no winning move`.
        (false, true, false) => has(&[Tag::Win, Tag::Move, Tag::Cut, Tag::Edge, Tag::Exists]),
        // This matches `every cut loses`, and `Left loses` if Left is to move.
        (false, false, true) => has(&[Tag::Every]) || words.iter().any(|word| is_mover(word)),
        _ => false,
    };
    clause.is_asserted() && is_plain && says_so
}
