//! What one clause says about who wins.

use super::reading::names_player;
use crate::game::Outcome;
use crate::puzzle::answers::text::{Clause, Item, Link, Relation, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;

pub const VERBS: &[Tag] = &[Tag::Win, Tag::Lose];

pub struct Statement {
    /// The outcomes that would make it true. `Left wins going first` allows two.
    pub allows: Vec<Outcome>,
    /// The place of its clause in the answer.
    pub index: usize,
    pub is_denied: bool,
    /// Whether it names Left or Right.
    pub is_by_name: bool,
    /// Whether the clause says nothing else about the game.
    pub is_direct: bool,
}

/// A word, with its place in its clause.
type Word<'a> = (usize, &'a Token);

pub fn statement(clauses: &[Clause], index: usize) -> Option<Statement> {
    let clause = &clauses[index];
    let words = words_that_count(clause);
    let has = |tags: &[Tag]| words.iter().any(|(_, word)| word.has_any(tags));
    let verb = words.iter().position(|(_, word)| word.has_any(VERBS));
    let is_direct = !has(&[Tag::Part, Tag::Topic, Tag::Cut, Tag::Countable, Tag::Greater, Tag::Less]);
    if clause.role == Role::Condition || has(&[Tag::Win]) && has(&[Tag::Lose]) || verb.is_none() && !is_direct {
        return None;
    }
    let is_alone = clauses.len() == 1 && words.len() == 1;
    let players = (0..words.len()).filter(|&at| names_player(clause, words[at].0));
    let players = players.filter_map(|at| Some((at, player(words[at].1, is_alone || verb == Some(at + 1))?)));
    let (mut names, orders): (Vec<(usize, Outcome)>, Vec<_>) = players.partition(|&(_, who)| who != who.mirrored());
    // In `Left beats Right` the second name is the object.
    if names.first().is_some_and(|&(at, _)| Some(at) < verb) {
        names.retain(|&(at, _)| Some(at) < verb);
    }
    let [name, order] = [&names, &orders].map(|players| only(players.iter().map(|&(_, who)| who)));
    let class = only(words.iter().filter_map(|(_, word)| class(word)));
    if verb.is_none() && says_something_else(&words, name.is_some(), class.is_some()) {
        return None;
    }
    let winner = |who: Outcome| if has(&[Tag::Lose]) { opposite(who) } else { who };
    let mut allows = match (name, order) {
        (Some(name), Some(order)) if !has(&[Tag::Whoever]) => vec![winner(name), winner(order)],
        (Some(name), _) => vec![winner(name)],
        (None, Some(order)) if names.is_empty() => vec![winner(order)],
        _ if names.is_empty() && orders.is_empty() => vec![class?],
        _ => Outcome::ALL.into(),
    };
    allows.retain(|&outcome| class.is_none_or(|class| class == outcome));
    let differs = clause.calculations().flatten().any(|link| link.relation == Some(Relation::Differs));
    Some(Statement {
        allows,
        index,
        is_denied: differs || has(&[Tag::Negation, Tag::None]),
        is_by_name: name.is_some(),
        is_direct,
    })
}

/// With no verb of winning, `Left starts` and `the second player gets the worst of it` name no winner.
fn says_something_else(words: &[Word], has_name: bool, has_class: bool) -> bool {
    let has = |tags: &[Tag]| words.iter().any(|(_, word)| word.has_any(tags));
    let has_other_verb = words.iter().any(|(_, word)| word.has(Tag::Result) && !word.has(Tag::Filler));
    let ends_on_player = words.last().is_some_and(|(_, last)| player(last, true).is_some() || last.has(Tag::Player));
    has_other_verb && !ends_on_player && !has_class
        || has_name && has(&[Tag::Start, Tag::Move]) && !has(&[Tag::Whoever])
}

/// The words of a clause, less any phrase such as `no matter who starts`.
fn words_that_count(clause: &Clause) -> Vec<Word<'_>> {
    let mut words: Vec<Word> =
        clause.items.iter().enumerate().filter_map(|(place, item)| Some((place, item.token()?))).collect();
    // Straight after the verb, `whoever starts` is such a phrase too.
    let opens_phrase = |&at: &usize| {
        words[at].1.has(Tag::Regardless) || at > 0 && words[at].1.has(Tag::Whoever) && words[at - 1].1.has_any(VERBS)
    };
    let Some(start) = (0..words.len()).find(opens_phrase) else { return words };
    let is_player = |(_, word): &Word| player(word, false).is_some();
    let end = match words.iter().position(|(_, word)| word.has_any(VERBS)).filter(|&verb| verb > start) {
        Some(verb) if words[..start].iter().any(is_player) => verb,
        // The last player before the verb is its subject.
        Some(verb) => words[..verb].iter().rposition(is_player).unwrap_or(verb),
        None => words.len(),
    };
    words.drain(start..end.max(start));
    words
}

/// The outcome in which this player wins. The initials G, D and B are names only where nothing else fits.
pub fn player(word: &Token, allows_initials: bool) -> Option<Outcome> {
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
pub fn only(mut outcomes: impl Iterator<Item = Outcome>) -> Option<Outcome> {
    let first = outcomes.next()?;
    outcomes.all(|other| other == first).then_some(first)
}

/// The outcome that follows from what the clause says of the value's sign, as in `it is positive` and `G > 0`.
pub fn by_sign(clause: &Clause) -> Option<Outcome> {
    const SIGNS: [Tag; 4] = [Tag::Positive, Tag::Negative, Tag::Fuzzy, Tag::Zero];
    if !clause.is_asserted()
        || clause.has_any(&[Tag::Part, Tag::Negation, Tag::Modifier, Tag::Cut, Tag::Greater, Tag::Less])
    {
        return None;
    }
    let of_word =
        |word: &Token| SIGNS.into_iter().zip(Outcome::ALL).find(|&(tag, _)| word.has(tag)).map(|(_, outcome)| outcome);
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
