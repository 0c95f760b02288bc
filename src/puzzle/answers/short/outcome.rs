//! The claim of an answer to `outcome`.

use super::reading::{Reading, doubt_around, is_alternative, names_player, qualified};
use crate::base::Outcome;
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::text::{Clause, Item, Link, Relation, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// What one clause says about who wins.
struct Statement {
    /// The outcomes that would make it true. `Left wins going first` allows two.
    allows: Vec<Outcome>,
    index: usize,
    is_denied: bool,
    /// Whether it names Left or Right.
    is_by_name: bool,
    /// Whether the clause says nothing else about the game.
    is_direct: bool,
}

pub fn read(clauses: &[Clause]) -> Reading {
    let mut statements: Vec<Statement> = (0..clauses.len()).filter_map(|index| statement(clauses, index)).collect();
    // In `whoever starts, Left wins` the first clause names no winner.
    if statements.iter().any(|statement| statement.is_by_name) {
        let is_concession = |clause: &Clause| clause.has(Tag::Whoever) && !clause.has_any(&[Tag::Win, Tag::Lose]);
        statements.retain(|statement| statement.is_by_name || !is_concession(&clauses[statement.index]));
    }
    let in_condition = |statement: &Statement| {
        let sentence = clauses[statement.index].sentence;
        clauses
            .iter()
            .any(|other| other.sentence == sentence && other.role == Role::Condition && !other.has(Tag::Optimal))
    };
    let firm = || statements.iter().filter(|s| !s.is_denied && s.allows.len() == 1 && clauses[s.index].is_asserted());
    let claim = firm().min_by_key(|s| (in_condition(s), !s.is_direct, clauses[s.index].role != Role::Main));
    let denied = statements.iter().filter(|s| s.is_denied && s.is_direct && s.allows.len() == 1 && !in_condition(s));
    let mut reading = Reading { denied: denied.map(|s| letter(s.allows[0])).collect(), ..Reading::default() };
    let Some(claim) = claim else { return without_a_winner(clauses, &statements, reading) };

    let offered = firm().filter(|s| s.is_direct && is_alternative(clauses, s.index));
    reading.claims = offered.map(|s| letter(s.allows[0])).collect();
    if reading.claims.len() < 2 {
        reading.claims = vec![letter(claim.allows[0])];
        let counts =
            |s: &&Statement| !s.is_denied && !in_condition(s) && (s.is_direct || clauses[s.index].role == Role::Main);
        if statements.iter().filter(counts).any(|other| !other.allows.contains(&claim.allows[0])) {
            reading.add_doubt(Doubt::Conflict);
        }
    }
    reading.is_open = reading.doubt.is_some() || !claim.is_direct;
    let understood: Vec<usize> = statements.iter().map(|statement| statement.index).collect();
    // After a bare name, a verb with no subject of its own may be about that player: `Red, who loses`.
    let is_bare_name = !clauses[claim.index].has_any(&[Tag::Win, Tag::Lose])
        && clauses[claim.index].tokens().all(|word| word.letter().is_none());
    let is_loose_verb = |clause: &Clause| {
        let turns_round = clause.has(Tag::Lose) || clause.has(Tag::Win) && clause.has_any(&[Tag::Part, Tag::Negation]);
        turns_round && !has_subject(clause) && clause.sentence == clauses[claim.index].sentence
    };
    let is_undone = is_bare_name && clauses[claim.index + 1..].iter().any(is_loose_verb);
    let is_drawn = clauses.iter().any(|clause| clause.is_asserted() && clause.has(Tag::Draw));
    reading.add_doubt((is_undone || is_drawn).then_some(Doubt::Conflict));
    // In `whoever plays against Blue wins` the named player is not the one who wins.
    let before_verb = clauses[claim.index].tokens().take_while(|word| !word.has_any(&[Tag::Win, Tag::Lose]));
    reading.add_doubt(
        before_verb.into_iter().find(|word| word.has(Tag::Part) && !word.has(Tag::Countable)).map(qualified),
    );
    reading.add_doubt(doubt_around(clauses, claim.index, &understood));
    reading.add_doubt(clauses[claim.index].tokens().find(|word| word.has(Tag::Modifier)).map(qualified));
    reading.is_open |= reading.doubt.is_some();
    reading
}

/// Falls back on the sign of the value, as in `it is positive`.
fn without_a_winner(clauses: &[Clause], statements: &[Statement], mut reading: Reading) -> Reading {
    let signs: Vec<(usize, Outcome)> =
        (0..clauses.len()).filter_map(|index| Some((index, sign(&clauses[index])?))).collect();
    let is_all =
        |tags: &[Tag]| clauses.iter().flat_map(|c| &c.items).all(|i| i.token().is_some_and(|t| t.has_any(tags)));
    match signs[..] {
        [(index, outcome), ..] if statements.iter().all(|s| s.is_denied) && signs.iter().all(|s| s.1 == outcome) => {
            reading.claims = vec![letter(outcome)];
            let understood: Vec<usize> = statements.iter().map(|s| s.index).chain(signs.iter().map(|s| s.0)).collect();
            reading.add_doubt(doubt_around(clauses, index, &understood));
            reading.add_doubt(
                clauses
                    .iter()
                    .any(|c| c.has_any(&[Tag::Win, Tag::Lose, Tag::Draw]) && !c.has(Tag::Negation))
                    .then_some(Doubt::Conflict),
            );
        }
        _ if is_all(&[Tag::Filler, Tag::Draw]) && clauses.iter().any(|clause| clause.has(Tag::Draw)) => {
            reading.denied = Outcome::ALL.map(letter).into();
        }
        _ if is_all(&[Tag::Filler, Tag::Win, Tag::Lose]) && !is_all(&[Tag::Filler]) && statements.is_empty() => {
            reading.rivals = [Outcome::Next, Outcome::Previous].map(letter).into();
            reading.add_doubt(Doubt::WinningPosition);
            return reading;
        }
        _ => {
            let fits = |outcome: &Outcome| statements.iter().all(|s| s.allows.contains(outcome) != s.is_denied);
            let possible: Vec<Outcome> = Outcome::ALL.into_iter().filter(fits).collect();
            reading.rivals = possible.iter().filter(|_| possible.len() == 1).copied().map(letter).collect();
            let is_only_denial = !reading.denied.is_empty()
                && clauses.len() == statements.len()
                && statements.iter().all(|s| s.is_denied);
            reading.add_doubt((!is_only_denial).then_some(Doubt::NoClaim));
        }
    }
    reading.is_open = reading.doubt.is_some();
    reading
}

fn letter(outcome: Outcome) -> String {
    outcome.letter().to_string()
}

fn statement(clauses: &[Clause], index: usize) -> Option<Statement> {
    let clause = &clauses[index];
    let words = words_that_count(clause);
    let has = |tags: &[Tag]| words.iter().any(|(_, word)| word.has_any(tags));
    let verb = words.iter().position(|(_, word)| word.has_any(&[Tag::Win, Tag::Lose]));
    let is_direct = !has(&[Tag::Part, Tag::Topic, Tag::Cut, Tag::Countable, Tag::Greater, Tag::Less]);
    if clause.role == Role::Condition || has(&[Tag::Win]) && has(&[Tag::Lose]) || verb.is_none() && !is_direct {
        return None;
    }
    let is_alone = clauses.len() == 1 && words.len() == 1;
    let subjects: Vec<(usize, Outcome)> = (0..words.len())
        .filter(|&at| names_player(clause, words[at].0))
        .filter_map(|at| Some((at, subject(words[at].1, is_alone || verb == Some(at + 1))?)))
        .collect();
    let is_name = |outcome: Outcome| outcome != outcome.mirrored();
    // In `Left beats Right` the second name is the object.
    let mut names: Vec<(usize, Outcome)> = subjects.iter().copied().filter(|&(_, who)| is_name(who)).collect();
    if names.first().is_some_and(|&(at, _)| Some(at) < verb) {
        names.retain(|&(at, _)| Some(at) < verb);
    }
    let orders = subjects.iter().map(|&(_, who)| who).filter(|&who| !is_name(who));
    let (name, order) = (only(names.iter().map(|&(_, who)| who)), only(orders.clone()));
    let class = only(words.iter().filter_map(|(_, word)| class(word)));
    let winner = |who: Outcome| if has(&[Tag::Lose]) { opposite(who) } else { who };
    let mut allows = match (name, order) {
        (Some(name), Some(order)) if !has(&[Tag::Whoever]) => vec![winner(name), winner(order)],
        (Some(name), _) => vec![winner(name)],
        (None, Some(order)) if names.is_empty() => vec![winner(order)],
        _ if subjects.is_empty() => vec![class?],
        _ => Outcome::ALL.into(),
    };
    // `Left starts` and `Left has a move` are no claims without a verb of winning.
    if verb.is_none()
        && class.is_none()
        && has(&[Tag::Result])
        && words.iter().any(|(_, word)| word.has(Tag::Result) && !word.has(Tag::Filler))
        && words.last().is_some_and(|(_, last)| subject(last, true).is_none() && !last.has(Tag::Player))
    {
        return None;
    }
    if verb.is_none() && name.is_some() && (has(&[Tag::Start, Tag::Move]) && !has(&[Tag::Whoever])) {
        return None;
    }
    allows.retain(|&outcome| class.is_none_or(|class| class == outcome));
    let is_denied = has(&[Tag::Negation, Tag::None])
        || clause.calculations().flatten().any(|link| link.relation == Some(Relation::Differs));
    Some(Statement { allows, index, is_denied, is_by_name: name.is_some(), is_direct })
}

/// The words of a clause with their places, less any phrase such as `no matter who starts`.
fn words_that_count(clause: &Clause) -> Vec<(usize, &Token)> {
    let mut words: Vec<(usize, &Token)> =
        clause.items.iter().enumerate().filter_map(|(place, item)| Some((place, item.token()?))).collect();
    // Straight after the verb, `whoever starts` is such a phrase too.
    let is_start = |&at: &usize| {
        words[at].1.has(Tag::Regardless)
            || at > 0 && words[at].1.has(Tag::Whoever) && words[at - 1].1.has_any(&[Tag::Win, Tag::Lose])
    };
    let Some(start) = (0..words.len()).find(is_start) else { return words };
    let is_subject = |(_, word): &(usize, &Token)| subject(word, false).is_some();
    let verb = words.iter().position(|(_, word)| word.has_any(&[Tag::Win, Tag::Lose]));
    let end = match verb.filter(|&verb| verb > start) {
        Some(verb) if words[..start].iter().any(is_subject) => verb,
        Some(verb) => words[..verb].iter().rposition(is_subject).unwrap_or(verb),
        None => words.len(),
    };
    words.drain(start..end.max(start));
    words
}

fn has_subject(clause: &Clause) -> bool {
    clause.tokens().any(|word| subject(word, false).is_some())
}

/// The outcome in which this player wins. The French initials G and D are names only where nothing else fits.
fn subject(word: &Token, allows_initials: bool) -> Option<Outcome> {
    match word.letter() {
        Some('L') => Some(Outcome::Left),
        Some('R') => Some(Outcome::Right),
        Some('G' | 'B') if allows_initials => Some(Outcome::Left),
        Some('D') if allows_initials => Some(Outcome::Right),
        _ if word.has_any(&[Tag::Left, Tag::Blue]) => Some(Outcome::Left),
        _ if word.has_any(&[Tag::Right, Tag::Red]) => Some(Outcome::Right),
        _ if word.has_any(&[Tag::First, Tag::Start]) => Some(Outcome::Next),
        _ if word.has(Tag::Second) => Some(Outcome::Previous),
        _ => None,
    }
}

/// `N` and `P` name a class of positions, so a verb beside them does not turn them round.
fn class(word: &Token) -> Option<Outcome> {
    Outcome::of_letter(&word.text).filter(|&outcome| outcome == outcome.mirrored())
}

fn opposite(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Next => Outcome::Previous,
        Outcome::Previous => Outcome::Next,
        name => name.mirrored(),
    }
}

/// The one outcome that is named, however often.
fn only(mut outcomes: impl Iterator<Item = Outcome>) -> Option<Outcome> {
    let first = outcomes.next()?;
    outcomes.all(|other| other == first).then_some(first)
}

fn sign(clause: &Clause) -> Option<Outcome> {
    if !clause.is_asserted()
        || clause.has_any(&[Tag::Part, Tag::Negation, Tag::Modifier, Tag::Cut, Tag::Greater, Tag::Less])
    {
        return None;
    }
    let of_word = |word: &Token| {
        let signs = [
            (Tag::Positive, Outcome::Left),
            (Tag::Negative, Outcome::Right),
            (Tag::Fuzzy, Outcome::Next),
            (Tag::Zero, Outcome::Previous),
        ];
        signs.into_iter().find(|&(tag, _)| word.has(tag)).map(|(_, outcome)| outcome)
    };
    let of_links = |links: &[Link]| match links.last().filter(|link| link.text == "0")?.relation {
        Some(Relation::Greater) => Some(Outcome::Left),
        Some(Relation::Less) => Some(Outcome::Right),
        Some(Relation::Confused) => Some(Outcome::Next),
        Some(Relation::Equals | Relation::Arrow) | None => Some(Outcome::Previous),
        _ => None,
    };
    let found = clause.items.iter().find_map(|item| match item {
        Item::Token(word) => of_word(word),
        Item::Calculation(links) => of_links(links),
    });
    // A positive Grundy number does not favour Left.
    found.filter(|&outcome| outcome != Outcome::Left || !clause.has(Tag::Nim))
}
