//! Distinguishes edge numbers from the heights, counts and values in the same sentence.
//!
//! Throughout this file, `place` is an index into the items of a clause.

use crate::puzzle::answers::text::{Clause, ClauseItem, ClauseRole, Connective, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// A whole number, or a range, that may name edges.
pub struct EdgeNumber {
    /// The number or range in figures, such as `4` or `4-6`.
    pub text: String,
    /// The index of the clause that contains the number.
    pub clause_index: usize,
    pub usage: EdgeNumberUsage,
}

/// How a number is used in its clause, which shows how likely it is to name an edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EdgeNumberUsage {
    /// The number follows a word such as `edge` or `cut`.
    Named,
    /// The number stands in a clause that gives it no other meaning.
    Bare,
    /// The number may be counted within one stalk, or may only locate another edge.
    Relative,
    /// The number is a height, a count or a value.
    Other,
}

const COLOURS: &[Tag] = &[Tag::Blue, Tag::Red, Tag::Green];

/// Finds and classifies the whole numbers and ranges in one clause of the answer.
pub fn edge_numbers(clauses: &[Clause], clause_index: usize) -> Vec<EdgeNumber> {
    let clause = &clauses[clause_index];
    let mut numbers: Vec<EdgeNumber> = Vec::new();
    for place in 0..clause.items.len() {
        let Some(text) = edges_at(clause, place) else { continue };
        let governing_word = governing_word(clause, place);
        let previous = numbers.last_mut().filter(|previous| previous.usage != EdgeNumberUsage::Other);
        let usage = match (governing_word, previous) {
            // In `edges 2, 4 and 6` each number is used like the one before it.
            (Some(word), Some(previous))
                if (word.is_one_of(", ;") || word.has(Tag::And)) && !is_count(clause, place) =>
            {
                previous.usage
            }
            // `4 to 6` is a range, but `cut 6 to 4` and `turn the 7 into a 5` give heights.
            (Some(word), Some(previous)) if word.has(Tag::Towards) => {
                let is_adjacent = place > 1 && clause.items[place - 2].links().is_some();
                if is_adjacent && previous.text.parse::<u64>().ok() < text.parse().ok() && !clause.has(Tag::Stalk) {
                    previous.text += &format!("-{text}");
                } else if !clause.has(Tag::Edge) {
                    previous.usage = EdgeNumberUsage::Relative;
                }
                continue;
            }
            _ => classify(clauses, clause_index, place),
        };
        numbers.push(EdgeNumber { text, clause_index, usage });
    }
    numbers
}

/// The item at `place` as an edge number or a range, or `None` if it cannot be one.
fn edges_at(clause: &Clause, place: usize) -> Option<String> {
    let text = match &clause.items[place] {
        // Some students name edge 4 `e4`.
        ClauseItem::Calculation(links) => {
            links[0].text.trim_matches(['{', '}', '(', ')']).trim_start_matches(['e', 'E', '_'])
        }
        // In `the 4th edge` the ordinal is the edge's number.
        ClauseItem::Token(word) if word.has(Tag::Ordinal) && clause.token_at(Some(place + 1))?.has(Tag::Edge) => {
            word.text.trim_end_matches(char::is_alphabetic)
        }
        ClauseItem::Token(_) => return None,
    };
    (text.split('-').count() <= 2 && text.split('-').all(|end| end.trim().parse::<u64>().is_ok()))
        .then(|| text.to_owned())
}

/// The word before the number at `place`, skipping fillers and colours. It is `None` if there is no such word,
/// or if a calculation is nearer.
fn governing_word(clause: &Clause, place: usize) -> Option<&Token> {
    let is_skipped = |word: &Token| {
        (word.has(Tag::Filler) || word.has_any(COLOURS))
            && !word.has_any(&[Tag::Edge, Tag::Towards, Tag::Of, Tag::Move, Tag::Place])
    };
    clause.items[..place]
        .iter()
        .rev()
        .map(ClauseItem::token)
        .find(|word| word.is_none_or(|word| !is_skipped(word)))
        .flatten()
}

/// Whether the number counts something, as in `3 blue edges` and `2 moves`.
fn is_count(clause: &Clause, place: usize) -> bool {
    let next_has = |tags: &[Tag]| clause.has_at(Some(place + 1), tags);
    let second_has = |tags: &[Tag]| clause.has_at(Some(place + 2), tags);
    // This matches `1 winning move`.
    let counts_wins = next_has(&[Tag::Win]) && second_has(&[Tag::Move, Tag::Cut, Tag::Edge]);
    // This matches `3 blues` and `3 more blues`, but not `3 is blue` or `edge 3, blue`.
    let mut next_two = clause.items[place + 1..].iter().map_while(ClauseItem::token).take(2);
    let counts_colours = next_two.any(|word| word.has_any(COLOURS))
        && !next_has(&[Tag::Equals, Tag::Place, Tag::Of])
        && !clause.has(Tag::Edge);
    let counts_coloured_things = next_has(COLOURS) && second_has(&[Tag::Countable]);
    next_has(&[Tag::Countable, Tag::Move]) || counts_wins || counts_colours || counts_coloured_things
}

/// Classifies the number at `place` from the words around it.
fn classify(clauses: &[Clause], clause_index: usize, place: usize) -> EdgeNumberUsage {
    let clause = &clauses[clause_index];
    let Some(links) = clause.items[place].links() else {
        // The item is an ordinal. `The 4th edge` is edge 4, but `the 4th edge of the red stalk` need not be.
        let is_described = clause
            .tokens()
            .filter(|word| word.has_any(&[Tag::Part, Tag::Stalk, Tag::Of, Tag::Modifier]) || word.has_any(COLOURS))
            .count()
            > 1;
        return if is_described { EdgeNumberUsage::Other } else { EdgeNumberUsage::Named };
    };
    // In `take 2 from the tall stalk` the number is an amount.
    let is_taken_from = clause.has_at(Some(place + 1), &[Tag::Of, Tag::Reversed]);
    match governing_word(clause, place) {
        Some(word) if word.has_any(&[Tag::Edge, Tag::Branch]) && !clause.has_at(Some(place + 1), &[Tag::Countable]) => {
            if is_relative(clauses, clause_index, place) {
                EdgeNumberUsage::Relative
            } else {
                EdgeNumberUsage::Named
            }
        }
        _ if is_count(clause, place) || is_taken_from => EdgeNumberUsage::Other,
        Some(word) if word.has(Tag::Cut) => {
            if clause.has(Tag::Stalk) {
                EdgeNumberUsage::Relative
            } else {
                EdgeNumberUsage::Named
            }
        }
        Some(word) if word.has_any(&[Tag::Towards, Tag::Of]) => EdgeNumberUsage::Other,
        _ if links.len() == 1 && links[0].continues_chain() && is_bare(clauses, clause_index) => EdgeNumberUsage::Bare,
        _ => EdgeNumberUsage::Other,
    }
}

/// Whether the number is counted within a stalk or marks a place: `edge 2 from the top`, `the one on edge 5`.
fn is_relative(clauses: &[Clause], clause_index: usize, place: usize) -> bool {
    let clause = &clauses[clause_index];
    let is_named_stalk = |word: &Token| word.has(Tag::Stalk) && word.meaning.number.is_some();
    let before: Vec<&Token> = clause.items[..place].iter().filter_map(ClauseItem::token).collect();
    // This matches `stalk 2, edge 3`.
    let follows_stalk = clause.connective == Connective::Comma
        && clauses[..clause_index].last().is_some_and(|last| last.tokens().any(is_named_stalk));
    // This matches `the top edge of branch 2`.
    let is_branch =
        before.last().is_some_and(|word| word.has(Tag::Branch)) && clause.has_any(&[Tag::Top, Tag::Bottom, Tag::Edge]);
    let is_thing = |word: &&Token| word.has_any(COLOURS) || word.has_any(&[Tag::Edge, Tag::Article]);
    let before_has = |tag: Tag| before.iter().any(|word| word.has(tag));
    // `The one above edge 5` and `the one after edge 5` locate another edge, but `Left wins by edge 5` does not.
    let is_direction = |word: &&Token| {
        word.has_any(&[Tag::Reversed, Tag::Means, Tag::Top]) && !word.has(Tag::Cut) && !word.has(Tag::Part)
    };
    let gives_direction = before.iter().any(is_direction) && !(before_has(Tag::Means) && before_has(Tag::Win));
    // `The red on edge 5` locates another edge, but `a move on edge 5` does not.
    let preposition = before.iter().rposition(|word| word.has(Tag::Place));
    let carries_thing = preposition.is_some_and(|at| before[..at].iter().any(is_thing)) && !before_has(Tag::Move);
    // This matches `edge 2 of the tall stalk` and `edge 2 from the top`.
    let is_counted_within = clause.has_at(Some(place + 1), &[Tag::Of, Tag::Reversed]);
    is_counted_within
        || follows_stalk
        || is_branch
        || gives_direction
        || carries_thing
        || before.into_iter().any(is_named_stalk)
}

/// Whether the clause is so plain that a number in it can only be an edge.
fn is_bare(clauses: &[Clause], clause_index: usize) -> bool {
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
    let clause = &clauses[clause_index];
    let starts_with_number = clause.items[0].links().is_some();
    let is_allowed = |word: &Token| {
        let introduces_result = word.has(Tag::Found) && !clause.has_any(&[Tag::Cut, Tag::Move])
            || starts_with_number && word.has(Tag::Result);
        word.has_any(ALLOWED)
            || word.is_one_of(", ; { }")
            || introduces_result
            || starts_with_number && word.has_any(&[Tag::Part, Tag::Topic])
            || word.is_unknown()
    };
    // In `the top blue edge (4)` the bracket gives the edge's number, and in `the tall stalk (5)` it does not.
    let outer_clause = match clause.connective {
        Connective::Bracket => clauses[..clause_index].iter().rfind(|earlier| earlier.role == ClauseRole::Main),
        _ => None,
    };
    let may_label_edge = outer_clause.is_none_or(|outer_clause| {
        let is_edge = outer_clause.has_any(&[Tag::Edge, Tag::Part]) || outer_clause.has_any(COLOURS);
        is_edge && outer_clause.tokens().next_back().is_some_and(|last| !last.has(Tag::Stalk))
            || outer_clause.has_calculation()
    });
    // `The position is 0` gives a value.
    let is_value = !starts_with_number && clause.has(Tag::Game) && !clause.has_any(&[Tag::Cut, Tag::Move, Tag::Win]);
    may_label_edge && !is_value && clause.tokens().all(is_allowed)
}
