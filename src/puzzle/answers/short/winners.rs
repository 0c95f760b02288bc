//! Reads what one clause says about who wins.

use super::reading::names_player;
use crate::game::Outcome;
use crate::puzzle::answers::text::{ChainLink, Clause, ClauseItem, ClauseRole, Relation, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// The tags of the words for winning and losing.
pub const WIN_OR_LOSE: &[Tag] = &[Tag::Win, Tag::Lose];

/// What one clause says about the outcome of the position.
pub struct WinnerStatement {
    /// The outcomes that would make the statement true, ignoring any denial. `Left wins going first` allows two.
    pub allows: Vec<Outcome>,
    /// The index of the clause in the answer.
    pub clause_index: usize,
    /// Whether the clause negates the statement, as in `Left does not win`.
    pub is_denied: bool,
    /// Whether the clause names Left or Right, rather than only the first or second player.
    pub is_by_name: bool,
    /// Whether the clause says only who wins, and nothing about parts, cuts or the method.
    pub is_direct: bool,
}

/// A token, with its index among the items of its clause.
type IndexedToken<'a> = (usize, &'a Token);

/// Reads what one clause says about who wins, or returns `None` if it makes no such statement.
pub fn winner_statement(clauses: &[Clause], clause_index: usize) -> Option<WinnerStatement> {
    let clause = &clauses[clause_index];
    let words = relevant_words(clause);
    let has = |tags: &[Tag]| words.iter().any(|(_, word)| word.has_any(tags));
    let verb = words.iter().position(|(_, word)| word.has_any(WIN_OR_LOSE));
    let is_direct = !has(&[Tag::Part, Tag::Topic, Tag::Cut, Tag::Countable, Tag::Greater, Tag::Less]);
    if clause.role == ClauseRole::Condition || has(&[Tag::Win]) && has(&[Tag::Lose]) || verb.is_none() && !is_direct {
        return None;
    }
    // An initial such as `G` names a player only as the whole answer, or just before the verb.
    let is_alone = clauses.len() == 1 && words.len() == 1;
    let players = (0..words.len()).filter(|&at| names_player(clause, words[at].0));
    let players = players.filter_map(|at| Some((at, winning_outcome(words[at].1, is_alone || verb == Some(at + 1))?)));
    // A player is represented by the outcome in which they win. Left and Right go in `names`, and the first and second
    // players go in `orders`.
    let (mut names, orders): (Vec<(usize, Outcome)>, Vec<_>) =
        players.partition(|&(_, who)| matches!(who, Outcome::Left | Outcome::Right));
    // In `Left beats Right` the second name is the object.
    if let Some(verb) = verb
        && names.first().is_some_and(|&(at, _)| at < verb)
    {
        names.retain(|&(at, _)| at < verb);
    }
    let [name, order] = [&names, &orders].map(|players| sole_outcome(players.iter().map(|&(_, who)| who)));
    let class = sole_outcome(words.iter().filter_map(|(_, word)| outcome_class(word)));
    if verb.is_none() && says_something_else(&words, name.is_some(), class.is_some()) {
        return None;
    }
    // In `Left has more moves, Right only 5` the second name is no winner.
    if verb.is_none() && name.is_some() && clause.has_calculation() && clause_index > 0 {
        return None;
    }
    let winner = |who: Outcome| if has(&[Tag::Lose]) { opposite(who) } else { who };
    let mut allows = match (name, order) {
        // `Left wins going first` is true of both L and N.
        (Some(name), Some(order)) if !has(&[Tag::Whoever]) => vec![winner(name), winner(order)],
        (Some(name), _) => vec![winner(name)],
        (None, Some(order)) if names.is_empty() => vec![winner(order)],
        _ if names.is_empty() && orders.is_empty() => vec![class?],
        // The clause names both players, so it rules nothing out.
        _ => Outcome::ALL.into(),
    };
    allows.retain(|&outcome| class.is_none_or(|class| class == outcome));
    let differs = clause.calculations().flatten().any(|link| link.relation == Some(Relation::Differs));
    Some(WinnerStatement {
        allows,
        clause_index,
        is_denied: differs || has(&[Tag::Negation, Tag::None]),
        is_by_name: name.is_some(),
        is_direct,
    })
}

/// Whether a clause with no verb of winning mentions a player without naming a winner, as `Left starts` and
/// `the second player gets the worst of it` do. `has_name` refers to Left or Right, and `has_class` to `N` or `P`.
fn says_something_else(words: &[IndexedToken], has_name: bool, has_class: bool) -> bool {
    let has = |tags: &[Tag]| words.iter().any(|(_, word)| word.has_any(tags));
    let has_other_verb = words.iter().any(|(_, word)| word.has(Tag::Result) && !word.has(Tag::Filler));
    let ends_on_player =
        words.last().is_some_and(|(_, last)| winning_outcome(last, true).is_some() || last.has(Tag::Player));
    has_other_verb && !ends_on_player && !has_class
        || has_name && has(&[Tag::Start, Tag::Move]) && !has(&[Tag::Whoever])
}

/// The words of a clause, without any phrase such as `no matter who starts`.
fn relevant_words(clause: &Clause) -> Vec<IndexedToken<'_>> {
    let mut words: Vec<IndexedToken> =
        clause.items.iter().enumerate().filter_map(|(place, item)| Some((place, item.token()?))).collect();
    // Straight after the verb, `whoever starts` is such a phrase too.
    let opens_phrase = |&at: &usize| {
        words[at].1.has(Tag::Regardless)
            || at > 0 && words[at].1.has(Tag::Whoever) && words[at - 1].1.has_any(WIN_OR_LOSE)
    };
    let Some(start) = (0..words.len()).find(opens_phrase) else { return words };
    let is_player = |(_, word): &IndexedToken| winning_outcome(word, false).is_some();
    // The phrase runs up to the verb or its subject, or to the end of the clause if the verb came earlier.
    let end = match words.iter().position(|(_, word)| word.has_any(WIN_OR_LOSE)).filter(|&verb| verb > start) {
        Some(verb) if words[..start].iter().any(is_player) => verb,
        // The last player before the verb is its subject.
        Some(verb) => words[..verb].iter().rposition(is_player).unwrap_or(verb),
        None => words.len(),
    };
    words.drain(start..end.max(start));
    words
}

/// The outcome in which the player named by `word` wins.
///
/// `allows_initials` also accepts G (Gauche), D (Droite) and B (Blue), which usually mean other things.
pub fn winning_outcome(word: &Token, allows_initials: bool) -> Option<Outcome> {
    match word.letter() {
        Some('L') => Some(Outcome::Left),
        Some('R') => Some(Outcome::Right),
        Some('G' | 'B') if allows_initials => Some(Outcome::Left),
        Some('D') if allows_initials => Some(Outcome::Right),
        _ if word.has_any(&[Tag::Left, Tag::Blue]) => Some(Outcome::Left),
        _ if word.has_any(&[Tag::Right, Tag::Red]) => Some(Outcome::Right),
        _ if word.has_any(&[Tag::First, Tag::Start]) => Some(Outcome::Next),
        _ => word.has(Tag::Second).then_some(Outcome::Previous),
    }
}

/// The outcome class that the letter `N` or `P` names. Unlike a player, a class is not reversed by `loses`.
fn outcome_class(word: &Token) -> Option<Outcome> {
    Outcome::of_letter(&word.text).filter(|outcome| matches!(outcome, Outcome::Next | Outcome::Previous))
}

/// The outcome in which the other player wins.
fn opposite(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Next => Outcome::Previous,
        Outcome::Previous => Outcome::Next,
        name => name.negated(),
    }
}

/// The common value of the outcomes, or `None` if there are none or they differ.
pub fn sole_outcome(mut outcomes: impl Iterator<Item = Outcome>) -> Option<Outcome> {
    let first = outcomes.next()?;
    outcomes.all(|other| other == first).then_some(first)
}

/// The outcome that follows from what the clause says of the value's sign, as in `it is positive` and `G > 0`.
pub fn outcome_from_sign(clause: &Clause) -> Option<Outcome> {
    const SIGNS: [(Tag, Outcome); 4] = [
        (Tag::Positive, Outcome::Left),
        (Tag::Negative, Outcome::Right),
        (Tag::Fuzzy, Outcome::Next),
        (Tag::Zero, Outcome::Previous),
    ];
    if !clause.is_asserted()
        || clause.has_any(&[Tag::Part, Tag::Negation, Tag::Modifier, Tag::Cut, Tag::Greater, Tag::Less])
    {
        return None;
    }
    let of_word = |word: &Token| SIGNS.into_iter().find(|&(tag, _)| word.has(tag)).map(|(_, outcome)| outcome);
    let of_links = |links: &[ChainLink]| match links.last().filter(|link| link.text == "0")?.relation {
        Some(Relation::Greater) => Some(Outcome::Left),
        Some(Relation::Less) => Some(Outcome::Right),
        Some(Relation::Confused) => Some(Outcome::Next),
        Some(Relation::Equals | Relation::Arrow) | None => Some(Outcome::Previous),
        _ => None,
    };
    let outcome_of_sign = clause.items.iter().find_map(|item| match item {
        ClauseItem::Token(word) => of_word(word),
        ClauseItem::Calculation(links) => of_links(links),
    });
    // A positive Grundy number does not favour Left.
    outcome_of_sign.filter(|&outcome| outcome != Outcome::Left || !clause.has(Tag::Nim))
}
