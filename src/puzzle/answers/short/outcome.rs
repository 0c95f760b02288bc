//! The claim of an answer to `outcome`.

use super::reading::{Reading, doubt_around, is_alternative};
use super::winners::{Statement, VERBS, by_sign, only, player, statement};
use crate::game::Outcome;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Clause, Role};
use crate::puzzle::answers::vocabulary::Tag;

pub fn read(clauses: &[Clause]) -> Reading {
    let mut statements: Vec<Statement> = (0..clauses.len()).filter_map(|index| statement(clauses, index)).collect();
    // In `whoever starts, Left wins` the first clause names no winner.
    if statements.iter().any(|statement| statement.is_by_name) {
        let is_concession = |clause: &Clause| clause.has(Tag::Whoever) && !clause.has_any(VERBS);
        statements.retain(|statement| statement.is_by_name || !is_concession(&clauses[statement.index]));
    }
    let is_conditional = |statement: &Statement| {
        let sentence = clauses.iter().filter(|clause| clause.sentence == clauses[statement.index].sentence);
        sentence.into_iter().any(|clause| clause.role == Role::Condition && !clause.has(Tag::Optimal))
    };
    let is_main = |statement: &Statement| clauses[statement.index].role == Role::Main;
    let (denials, exact): (Vec<&Statement>, Vec<&Statement>) =
        statements.iter().filter(|one| one.allows.len() == 1).partition(|one| one.is_denied);
    let denied = denials.into_iter().filter(|denial| denial.is_direct && !is_conditional(denial));
    let mut reading = Reading { denied: denied.map(|denial| letter(denial.allows[0])).collect(), ..Reading::default() };
    let asserted = || exact.iter().copied().filter(|one| clauses[one.index].is_asserted());
    let Some(claim) = asserted().min_by_key(|one| (is_conditional(one), !one.is_direct, !is_main(one))) else {
        return without_a_winner(clauses, &statements, reading);
    };

    let offered = asserted().filter(|one| one.is_direct && is_alternative(clauses, one.index));
    reading.claims = offered.map(|one| letter(one.allows[0])).collect();
    if reading.claims.len() < 2 {
        reading.claims = vec![letter(claim.allows[0])];
        let mut others = statements
            .iter()
            .filter(|other| !other.is_denied && !is_conditional(other) && (other.is_direct || is_main(other)));
        reading.doubt_if(others.any(|other| !other.allows.contains(&claim.allows[0])), Doubt::Conflict);
    }
    let is_drawn = clauses.iter().any(|clause| clause.is_asserted() && clause.has(Tag::Draw));
    let is_bare = is_bare_name(&clauses[claim.index]);
    reading.doubt_if(is_drawn || is_bare && may_not_be_the_winner(clauses, &statements, claim.index), Doubt::Conflict);
    // In `whoever plays against Blue wins` the named player is not the one who wins.
    let mut before_verb = clauses[claim.index].tokens().take_while(|word| !word.has_any(VERBS));
    reading.add_doubt(before_verb.find(|word| word.has(Tag::Part) && !word.has(Tag::Countable)).map(Doubt::qualified));
    let understood: Vec<usize> = statements.iter().map(|statement| statement.index).collect();
    reading.add_doubt(doubt_around(clauses, claim.index, &understood));
    reading.doubt_word(&clauses[claim.index], &[Tag::Modifier]);
    // With no verb, a name in a sentence such as `it is negative, too bad for Left` may be the loser's.
    if is_bare {
        reading.rivals.extend(clauses.iter().filter_map(by_sign).map(letter));
    }
    reading.is_open = reading.doubt.is_some() || !claim.is_direct;
    reading
}

/// Whether the clause gives just a player, with no verb to say that this player wins.
fn is_bare_name(clause: &Clause) -> bool {
    !clause.has_any(VERBS) && clause.tokens().all(|word| word.letter().is_none())
}

/// Whether the rest of the answer may make a bare name something other than the winner.
fn may_not_be_the_winner(clauses: &[Clause], statements: &[Statement], claim: usize) -> bool {
    let names_player = |clause: &Clause| clause.tokens().any(|word| player(word, false).is_some());
    let has_no_subject = |clause: &Clause| clause.has_any(VERBS) && !names_player(clause);
    let is_loss = |clause: &Clause| clause.has(Tag::Lose) || clause.has_any(&[Tag::Part, Tag::Negation]);
    let later = || clauses[claim + 1..].iter().take_while(|clause| clause.sentence == clauses[claim].sentence);
    // These are `who loses? Red` and `Red, who loses`.
    let is_the_loser = clauses[..claim].iter().any(|clause| has_no_subject(clause) && clause.has(Tag::Lose))
        || later().any(|clause| has_no_subject(clause) && is_loss(clause));
    // In `the first moves, the second copies and wins`, the verb belongs to the later player.
    let is_other_winner = later().skip_while(|clause| !names_player(clause)).any(has_no_subject);
    // In `Blue loses going first, and so does Red`, the name takes the verb before it.
    let shares_a_verb =
        statements.iter().any(|one| one.index < claim && one.allows.len() > 1 && clauses[one.index].has(Tag::Lose));
    // `Whoever plays after the first player` names one player by way of the other.
    let is_relative = clauses[claim].has(Tag::Means);
    is_the_loser || is_other_winner || shares_a_verb || is_relative
}

fn without_a_winner(clauses: &[Clause], statements: &[Statement], mut reading: Reading) -> Reading {
    let signs: Vec<(usize, Outcome)> =
        (0..clauses.len()).filter_map(|index| Some((index, by_sign(&clauses[index])?))).collect();
    let only_denies = statements.iter().all(|statement| statement.is_denied);
    let says_only = |tags: &[Tag]| {
        let allowed = [tags, &[Tag::Filler]].concat();
        clauses.iter().any(|clause| clause.has_any(tags))
            && clauses.iter().all(|clause| clause.has_only(&allowed) && !clause.has_calculation())
    };
    if let Some(outcome) = only(signs.iter().map(|&(_, outcome)| outcome)).filter(|_| only_denies) {
        reading.claims = vec![letter(outcome)];
        let understood: Vec<usize> =
            statements.iter().map(|denial| denial.index).chain(signs.iter().map(|&(index, _)| index)).collect();
        reading.add_doubt(doubt_around(clauses, signs[0].0, &understood));
        let has_verb =
            |clause: &Clause| clause.has_any(&[Tag::Win, Tag::Lose, Tag::Draw]) && !clause.has(Tag::Negation);
        reading.doubt_if(clauses.iter().any(has_verb), Doubt::Conflict);
    } else if says_only(&[Tag::Draw]) {
        reading.is_draw = true;
    } else if says_only(VERBS) && statements.is_empty() {
        reading.rivals = [Outcome::Next, Outcome::Previous].map(letter).into();
        reading.add_doubt(Doubt::WinningPosition);
    } else {
        let fits = |outcome: &Outcome| {
            statements.iter().all(|statement| statement.allows.contains(outcome) != statement.is_denied)
        };
        reading.rivals.extend(only(Outcome::ALL.into_iter().filter(fits)).map(letter));
        reading.doubt_if(reading.denied.is_empty() || !only_denies || statements.len() < clauses.len(), Doubt::NoClaim);
    }
    reading.is_open = reading.doubt.is_some();
    reading
}

fn letter(outcome: Outcome) -> String {
    outcome.letter().to_string()
}
