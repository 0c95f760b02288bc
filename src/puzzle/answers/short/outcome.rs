//! Finds the claim in an answer to an `outcome` question, which asks who wins.

use super::reading::{Reading, doubt_about_claim, is_alternative};
use super::winners::{
    WIN_OR_LOSE, WinnerStatement, outcome_from_sign, sole_outcome, winner_statement, winning_outcome,
};
use crate::game::Outcome;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Clause, ClauseRole};
use crate::puzzle::answers::vocabulary::Tag;

/// Reads which outcome the answer claims, which outcomes it denies, and any reason for doubt.
pub fn read(clauses: &[Clause]) -> Reading {
    let mut statements: Vec<WinnerStatement> =
        (0..clauses.len()).filter_map(|clause_index| winner_statement(clauses, clause_index)).collect();
    // In `whoever starts, Left wins` the first clause names no winner.
    if statements.iter().any(|statement| statement.is_by_name) {
        let is_concession = |clause: &Clause| clause.has(Tag::Whoever) && !clause.has_any(WIN_OR_LOSE);
        statements.retain(|statement| statement.is_by_name || !is_concession(&clauses[statement.clause_index]));
    }
    let is_conditional = |statement: &WinnerStatement| {
        let sentence = clauses.iter().filter(|clause| clause.sentence == clauses[statement.clause_index].sentence);
        sentence.into_iter().any(|clause| clause.role == ClauseRole::Condition && !clause.has(Tag::Optimal))
    };
    let is_main = |statement: &WinnerStatement| clauses[statement.clause_index].role == ClauseRole::Main;
    // Only a statement that allows a single outcome can be a claim or a denial.
    let (denials, exact): (Vec<&WinnerStatement>, Vec<&WinnerStatement>) =
        statements.iter().filter(|statement| statement.allows.len() == 1).partition(|statement| statement.is_denied);
    let denied = denials.into_iter().filter(|denial| denial.is_direct && !is_conditional(denial));
    let mut reading = Reading { denied: denied.map(|denial| letter(denial.allows[0])).collect(), ..Reading::default() };
    let asserted = || exact.iter().copied().filter(|statement| clauses[statement.clause_index].is_asserted());
    // The claim is the first statement that is unconditional, then direct, then in a main clause, in that priority.
    let Some(claim) =
        asserted().min_by_key(|statement| (is_conditional(statement), !statement.is_direct, !is_main(statement)))
    else {
        return read_without_winner(clauses, &statements, reading);
    };

    let hedged = asserted().filter(|statement| statement.is_direct && is_alternative(clauses, statement.clause_index));
    reading.claims = hedged.map(|statement| letter(statement.allows[0])).collect();
    if reading.claims.len() < 2 {
        reading.claims = vec![letter(claim.allows[0])];
        let mut others = statements
            .iter()
            .filter(|other| !other.is_denied && !is_conditional(other) && (other.is_direct || is_main(other)));
        reading.doubt_if(others.any(|other| !other.allows.contains(&claim.allows[0])), Doubt::Conflict);
    }
    let claims_draw = clauses.iter().any(|clause| clause.is_asserted() && clause.has(Tag::Draw));
    let is_bare = is_bare_name(&clauses[claim.clause_index]);
    reading.doubt_if(
        claims_draw || is_bare && may_not_be_the_winner(clauses, &statements, claim.clause_index),
        Doubt::Conflict,
    );
    // In `whoever plays against Blue wins` the named player is not the one who wins.
    let mut before_verb = clauses[claim.clause_index].tokens().take_while(|word| !word.has_any(WIN_OR_LOSE));
    reading.add_doubt(before_verb.find(|word| word.has(Tag::Part) && !word.has(Tag::Countable)).map(Doubt::qualified));
    let understood: Vec<usize> = statements.iter().map(|statement| statement.clause_index).collect();
    reading.add_doubt(doubt_about_claim(clauses, claim.clause_index, &understood));
    reading.doubt_if_tagged(&clauses[claim.clause_index], &[Tag::Modifier]);
    // With no verb, the named player may be the loser, as in `it is negative, too bad for Left`.
    if is_bare {
        reading.alternatives.extend(clauses.iter().filter_map(outcome_from_sign).map(letter));
    }
    reading.may_have_other_reading = reading.doubt.is_some() || !claim.is_direct;
    reading
}

/// Whether the clause gives just a player, with no verb to say that this player wins.
fn is_bare_name(clause: &Clause) -> bool {
    !clause.has_any(WIN_OR_LOSE) && clause.tokens().all(|word| word.letter().is_none())
}

/// Whether the rest of the answer suggests that a player who is named with no verb is not the winner.
fn may_not_be_the_winner(clauses: &[Clause], statements: &[WinnerStatement], claim_index: usize) -> bool {
    let names_player = |clause: &Clause| clause.tokens().any(|word| winning_outcome(word, false).is_some());
    let has_no_subject = |clause: &Clause| clause.has_any(WIN_OR_LOSE) && !names_player(clause);
    let is_loss = |clause: &Clause| clause.has(Tag::Lose) || clause.has_any(&[Tag::Part, Tag::Negation]);
    let later =
        || clauses[claim_index + 1..].iter().take_while(|clause| clause.sentence == clauses[claim_index].sentence);
    // This matches `who loses? Red` and `Red, who loses`.
    let is_the_loser = clauses[..claim_index].iter().any(|clause| has_no_subject(clause) && clause.has(Tag::Lose))
        || later().any(|clause| has_no_subject(clause) && is_loss(clause));
    // In `the first moves, the second copies and wins`, the verb belongs to the later player.
    let is_other_winner = later().skip_while(|clause| !names_player(clause)).any(has_no_subject);
    // In `Blue loses going first, and so does Red`, the name `Red` shares the earlier verb.
    let shares_a_verb = statements.iter().any(|statement| {
        statement.clause_index < claim_index
            && statement.allows.len() > 1
            && clauses[statement.clause_index].has(Tag::Lose)
    });
    // `Whoever plays after the first player` names one player by way of the other.
    let is_relative = clauses[claim_index].has(Tag::Means);
    is_the_loser || is_other_winner || shares_a_verb || is_relative
}

/// Finishes reading an answer that names no single winner. It may still give the sign of the value, claim a draw, say
/// only "winning" or "losing", or rule some outcomes out.
fn read_without_winner(clauses: &[Clause], statements: &[WinnerStatement], mut reading: Reading) -> Reading {
    let signs: Vec<(usize, Outcome)> = (0..clauses.len())
        .filter_map(|clause_index| Some((clause_index, outcome_from_sign(&clauses[clause_index])?)))
        .collect();
    let only_denies = statements.iter().all(|statement| statement.is_denied);
    let says_only = |tags: &[Tag]| {
        let allowed = [tags, &[Tag::Filler]].concat();
        clauses.iter().any(|clause| clause.has_any(tags))
            && clauses.iter().all(|clause| clause.has_only(&allowed) && !clause.has_calculation())
    };
    if only_denies && let Some(outcome) = sole_outcome(signs.iter().map(|&(_, outcome)| outcome)) {
        // The sign of the value gives the outcome, as in `it is positive`.
        reading.claims = vec![letter(outcome)];
        let understood: Vec<usize> = statements
            .iter()
            .map(|denial| denial.clause_index)
            .chain(signs.iter().map(|&(clause_index, _)| clause_index))
            .collect();
        let (claim_index, _) = signs[0];
        reading.add_doubt(doubt_about_claim(clauses, claim_index, &understood));
        let has_verb =
            |clause: &Clause| clause.has_any(&[Tag::Win, Tag::Lose, Tag::Draw]) && !clause.has(Tag::Negation);
        reading.doubt_if(clauses.iter().any(has_verb), Doubt::Conflict);
    } else if says_only(&[Tag::Draw]) {
        reading.is_draw = true;
    } else if says_only(WIN_OR_LOSE) && statements.is_empty() {
        // Books differ on whether a "winning position" is won by the player who moves from it or to it.
        reading.alternatives = [Outcome::Next, Outcome::Previous].map(letter).into();
        reading.add_doubt(Doubt::WinningPosition);
    } else {
        // Several statements may leave one outcome, as in `Left wins going first, and Right wins going first`.
        let fits = |outcome: &Outcome| {
            statements.iter().all(|statement| statement.allows.contains(outcome) != statement.is_denied)
        };
        reading.alternatives.extend(sole_outcome(Outcome::ALL.into_iter().filter(fits)).map(letter));
        reading.doubt_if(reading.denied.is_empty() || !only_denies || statements.len() < clauses.len(), Doubt::NoClaim);
    }
    reading.may_have_other_reading = reading.doubt.is_some();
    reading
}

fn letter(outcome: Outcome) -> String {
    outcome.letter().to_string()
}
