//! Tells the numbers of edges from the heights, counts and values in the same sentence.

use crate::puzzle::answers::text::{Clause, Connective, Item, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// A whole number, or a range, that may name edges.
pub struct EdgeNumber {
    pub text: String,
    /// The place of its clause in the answer.
    pub clause: usize,
    pub status: Status,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// It follows a word such as `edge` or `cut`.
    Named,
    /// It stands in a clause that says nothing else.
    Bare,
    /// It may be counted within one stalk, or only show where another edge is.
    Relative,
    /// It is a height, a count or a value.
    Other,
}

const COLOURS: &[Tag] = &[Tag::Blue, Tag::Red, Tag::Green];

pub fn edge_numbers(clauses: &[Clause], index: usize) -> Vec<EdgeNumber> {
    let clause = &clauses[index];
    let mut found: Vec<EdgeNumber> = Vec::new();
    for place in 0..clause.items.len() {
        let Some(text) = edges_at(clause, place) else { continue };
        let lead = lead(clause, place);
        let previous = found.last_mut().filter(|previous| previous.status != Status::Other);
        let status = match (lead, previous) {
            (Some(word), Some(previous)) if (word.is(", ;") || word.has(Tag::And)) && !is_count(clause, place) => {
                previous.status
            }
            // `4 to 6` is a range, but `cut 6 to 4` and `turn the 7 into a 5` give heights.
            (Some(word), Some(previous)) if word.has(Tag::Towards) => {
                let is_adjacent = place > 1 && clause.items[place - 2].links().is_some();
                if is_adjacent && previous.text.parse::<u64>().ok() < text.parse().ok() && !clause.has(Tag::Stalk) {
                    previous.text += &format!("-{text}");
                } else if !clause.has(Tag::Edge) {
                    previous.status = Status::Relative;
                }
                continue;
            }
            _ => status(clauses, index, place),
        };
        found.push(EdgeNumber { text, clause: index, status });
    }
    found
}

/// The edges that the item at this place could name.
fn edges_at(clause: &Clause, place: usize) -> Option<String> {
    let text = match &clause.items[place] {
        // Some students name edge 4 `e4`.
        Item::Calculation(links) => {
            links[0].text.trim_matches(['{', '}', '(', ')']).trim_start_matches(['e', 'E', '_'])
        }
        // In `the 4th edge` the ordinal is the edge's number.
        Item::Token(word) if word.has(Tag::Ordinal) && clause.token_at(Some(place + 1))?.has(Tag::Edge) => {
            word.text.trim_end_matches(char::is_alphabetic)
        }
        Item::Token(_) => return None,
    };
    (text.split('-').count() <= 2 && text.split('-').all(|end| end.trim().parse::<u64>().is_ok()))
        .then(|| text.to_owned())
}

/// The word that governs a number, with articles and colours passed over.
fn lead(clause: &Clause, place: usize) -> Option<&Token> {
    let is_passed = |word: &Token| {
        (word.has(Tag::Filler) || word.has_any(COLOURS))
            && !word.has_any(&[Tag::Edge, Tag::Towards, Tag::Of, Tag::Move, Tag::Place])
    };
    clause.items[..place].iter().rev().map(Item::token).find(|word| word.is_none_or(|word| !is_passed(word))).flatten()
}

/// Whether the number counts something, as in `3 blue edges` and `2 moves`.
fn is_count(clause: &Clause, place: usize) -> bool {
    let mut after = clause.items[place + 1..].iter().map_while(Item::token).take(2);
    let next = clause.token_at(Some(place + 1));
    next.is_some_and(|next| next.has_any(&[Tag::Countable, Tag::Move]))
        || clause.has_at(Some(place + 1), &[Tag::Win])
            && clause.has_at(Some(place + 2), &[Tag::Move, Tag::Cut, Tag::Edge])
        || next.is_some_and(|next| !next.has_any(&[Tag::Equals, Tag::Place, Tag::Of]))
            && after.any(|word| word.has_any(COLOURS))
            && !clause.has(Tag::Edge)
        || next.is_some_and(|next| next.has_any(COLOURS)) && clause.has_at(Some(place + 2), &[Tag::Countable])
}

fn status(clauses: &[Clause], index: usize, place: usize) -> Status {
    let clause = &clauses[index];
    let Some(links) = clause.items[place].links() else {
        let is_described = clause
            .tokens()
            .filter(|word| word.has_any(&[Tag::Part, Tag::Stalk, Tag::Of, Tag::Modifier]) || word.has_any(COLOURS))
            .count()
            > 1;
        return if is_described { Status::Other } else { Status::Named };
    };
    let is_taken_from = clause.has_at(Some(place + 1), &[Tag::Of, Tag::Reversed]);
    match lead(clause, place) {
        Some(word) if word.has_any(&[Tag::Edge, Tag::Branch]) && !clause.has_at(Some(place + 1), &[Tag::Countable]) => {
            if is_relative(clauses, index, place) {
                Status::Relative
            } else {
                Status::Named
            }
        }
        _ if is_count(clause, place) || is_taken_from => Status::Other,
        Some(word) if word.has(Tag::Cut) => {
            if clause.has(Tag::Stalk) {
                Status::Relative
            } else {
                Status::Named
            }
        }
        Some(word) if word.has_any(&[Tag::Towards, Tag::Of]) => Status::Other,
        _ if links.len() == 1 && links[0].continues_chain() && is_bare(clauses, index) => Status::Bare,
        _ => Status::Other,
    }
}

/// Whether the number is counted within a stalk or marks a place: `edge 2 from the top`, `the one on edge 5`.
fn is_relative(clauses: &[Clause], index: usize, place: usize) -> bool {
    let clause = &clauses[index];
    let is_named_stalk = |word: &Token| word.has(Tag::Stalk) && word.meaning.number.is_some();
    let before: Vec<&Token> = clause.items[..place].iter().filter_map(Item::token).collect();
    let follows_stalk = clause.connective == Connective::Comma
        && clauses[..index].last().is_some_and(|last| last.tokens().any(is_named_stalk));
    let is_branch =
        before.last().is_some_and(|word| word.has(Tag::Branch)) && clause.has_any(&[Tag::Top, Tag::Bottom, Tag::Edge]);
    let is_thing = |word: &&Token| word.has_any(COLOURS) || word.has_any(&[Tag::Edge, Tag::Article]);
    let marks_place =
        before.iter().any(|word| {
            word.has_any(&[Tag::Reversed, Tag::Means, Tag::Top]) && !word.has(Tag::Cut) && !word.has(Tag::Part)
        }) && !before.iter().any(|word| word.has(Tag::Means) && before.iter().any(|word| word.has(Tag::Win)))
            || before
                .iter()
                .rposition(|word| word.has(Tag::Place))
                .is_some_and(|at| before[..at].iter().any(is_thing) && !before.iter().any(|word| word.has(Tag::Move)));
    let is_followed = clause.has_at(Some(place + 1), &[Tag::Of, Tag::Reversed]);
    is_followed || follows_stalk || is_branch || marks_place || before.into_iter().any(is_named_stalk)
}

/// Whether a number in this clause can be nothing but an edge.
fn is_bare(clauses: &[Clause], index: usize) -> bool {
    const ALLOWED: &[Tag] = &[
        Tag::Filler,
        Tag::Edge,
        Tag::Cut,
        Tag::Win,
        Tag::Lose,
        Tag::Negation,
        Tag::Answer,
        Tag::And,
        Tag::Left,
        Tag::Right,
        Tag::Blue,
        Tag::Red,
        Tag::Green,
        Tag::First,
        Tag::Start,
        Tag::Every,
    ];
    let clause = &clauses[index];
    let leads = clause.items[0].links().is_some();
    let is_allowed = |word: &Token| {
        let is_found =
            word.has(Tag::Found) && !clause.has_any(&[Tag::Cut, Tag::Move]) || leads && word.has(Tag::Result);
        word.has_any(ALLOWED)
            || word.is(", ; { }")
            || is_found
            || leads && word.has_any(&[Tag::Part, Tag::Topic])
            || word.is_unknown()
    };
    // In `the top blue edge (4)` the bracket gives the edge's number, and in `the tall stalk (5)` it does not.
    let host = clauses[..index]
        .iter()
        .rfind(|host| host.role == Role::Main)
        .filter(|_| clause.connective == Connective::Bracket);
    let is_gloss = host.is_none_or(|host| {
        let is_edge = host.has_any(&[Tag::Edge, Tag::Part]) || host.has_any(COLOURS);
        is_edge && host.tokens().next_back().is_some_and(|last| !last.has(Tag::Stalk)) || host.has_calculation()
    });
    // `The position is 0` gives a value.
    let is_value = !leads && clause.has(Tag::Game) && !clause.has_any(&[Tag::Cut, Tag::Move, Tag::Win]);
    is_gloss && !is_value && clause.tokens().all(is_allowed)
}
