//! Finds the claim in an answer to a `build` question: a drawing in Hackenbush notation, or a stalk in words.

use super::reading::{Reading, doubt_about_claim, is_alternative};
use super::stalk;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Calculation, ChainLink, Clause, ClauseRole, Connective, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// A drawing that the answer gives in Hackenbush notation.
struct DrawingMention<'a> {
    text: &'a str,
    /// The index of the clause that contains the drawing.
    clause_index: usize,
}

/// Reads which drawing the answer claims, and any reason for doubt.
pub fn read(clauses: &[Clause]) -> Reading {
    let asserted = clauses.iter().enumerate().filter(|(_, clause)| clause.is_asserted());
    let mentions = asserted.flat_map(|(clause_index, clause)| {
        clause.calculations().filter_map(drawing_in).map(move |text| DrawingMention { text, clause_index })
    });
    let drawings: Vec<DrawingMention> = mentions.collect();
    // Single letters among words are the edges of one stalk.
    let is_notation = drawings.iter().any(|drawing| drawing.text.len() > 1);
    let (mut reading, used_clauses) =
        if is_notation { read_notation(clauses, &drawings) } else { stalk::read(clauses) };
    if let Some(&claim) = used_clauses.first() {
        reading.add_doubt(doubt_about_claim(clauses, claim, &used_clauses));
    }
    // `From the top` may reverse the drawing from any clause. A word such as `twice` matters only beside a drawing.
    for (clause_index, clause) in clauses.iter().enumerate().filter(|(_, clause)| clause.role != ClauseRole::Reason) {
        reading.doubt_if_tagged(
            clause,
            if used_clauses.contains(&clause_index) {
                &[Tag::Reversed, Tag::Modifier, Tag::Negative]
            } else {
                &[Tag::Reversed]
            },
        );
    }
    reading.may_have_other_reading |= reading.doubt.is_some();
    reading
}

/// The text of the last link in a calculation that is purely a drawing, with no value or variable in it.
fn drawing_in(links: &[ChainLink]) -> Option<&str> {
    let is_value = |expr: &Calculation| {
        matches!(
            expr,
            Calculation::Number(_) | Calculation::Infinitesimal(_) | Calculation::Form(_) | Calculation::Variable(_)
        )
    };
    links.iter().rfind(|link| link.expr.has_drawing() && !link.expr.any(&is_value)).map(|link| link.text.as_str())
}

fn drawing_texts<'a>(drawings: impl IntoIterator<Item = &'a DrawingMention<'a>>) -> Vec<String> {
    drawings.into_iter().map(|drawing| drawing.text.to_owned()).collect()
}

/// Reads an answer that gives drawings in notation. Also returns the indices of the clauses that hold a drawing, with
/// the claim's clause first.
fn read_notation(clauses: &[Clause], drawings: &[DrawingMention]) -> (Reading, Vec<usize>) {
    let (denied, not_denied): (Vec<&DrawingMention>, Vec<&DrawingMention>) =
        drawings.iter().partition(|drawing| clauses[drawing.clause_index].has(Tag::Negation));
    let mut reading = Reading {
        denied: drawing_texts(denied),
        alternatives: drawing_texts(not_denied.iter().copied()),
        ..Reading::default()
    };
    // In `b + rb = br` the drawing that is meant may be any link.
    let links = clauses.iter().filter(|clause| clause.is_asserted()).flat_map(Clause::calculations).flatten();
    reading.alternatives.extend(links.filter(|link| link.expr.has_drawing()).map(|link| link.text.clone()));
    let concludes = |clause: &Clause| clause.connective == Connective::So || clause.has(Tag::Answer);
    let conclusion = not_denied.iter().rfind(|drawing| concludes(&clauses[drawing.clause_index]));
    let Some(claim) = conclusion.or(not_denied.first()) else {
        return (reading.without_claim(clauses, Doubt::Denial), Vec::new());
    };
    let hedged =
        drawing_texts(not_denied.iter().copied().filter(|drawing| is_alternative(clauses, drawing.clause_index)));
    reading.claims = if hedged.len() > 1 { hedged } else { vec![claim.text.to_owned()] };

    // Another drawing with its value beside it only explains the claim. A drawing with no value competes with the
    // claim.
    let is_valued =
        |clause_index: usize| clauses[clause_index].calculations().flatten().any(|link| !link.expr.has_drawing());
    let explains = |other: &DrawingMention| {
        other.clause_index != claim.clause_index
            && is_valued(other.clause_index)
            && (conclusion.is_some() || !is_valued(claim.clause_index))
    };
    reading.also_asserted = drawing_texts(not_denied.iter().copied().filter(|other| !explains(other)));
    reading.also_asserted.extend(stalk_in_words(clauses));
    // `br and brr` may be one drawing of two stalks, and `2 copies of br` is more than `br`.
    let has_second_drawing = reading.claims.len() == 1
        && not_denied
            .iter()
            .any(|other| !explains(other) && other.text != claim.text && !concludes(&clauses[claim.clause_index]));
    let is_count =
        |links: &[ChainLink]| matches!(links, [ChainLink { expr: Calculation::Number(_), relation: None, .. }]);
    let before_claim = clauses[claim.clause_index].calculations().take_while(|links| drawing_in(links).is_none());
    let is_multiple = before_claim.into_iter().any(is_count)
        && !clauses[claim.clause_index].has_any(&[Tag::Label, Tag::Result, Tag::Favour]);
    reading.may_have_other_reading |= has_second_drawing;
    reading.doubt_if(is_multiple || is_extended_in_words(clauses, claim.clause_index), Doubt::Description);
    (reading, [claim.clause_index].into_iter().chain(drawings.iter().map(|drawing| drawing.clause_index)).collect())
}

/// The stalk, in notation, that the answer also gives in words, as in `brr (blue, red, red)`.
fn stalk_in_words(clauses: &[Clause]) -> Option<String> {
    const ALLOWED: &[Tag] = &[Tag::Blue, Tag::Red, Tag::Green, Tag::Filler, Tag::Answer, Tag::Stalk];
    let spelled =
        clauses.iter().filter(|clause| clause.is_asserted() && !clause.has_calculation() && clause.has_only(ALLOWED));
    let stalk: String = spelled.flat_map(|clause| stalk::runs(&clause.items)).collect();
    (stalk.len() > 1).then_some(stalk)
}

/// Whether words add edges to the drawing, as in `brr with a blue on top` and `brr and a green`.
fn is_extended_in_words(clauses: &[Clause], claim_index: usize) -> bool {
    let has_colour = |clause: &Clause| clause.tokens().filter_map(Token::colour).next().is_some();
    let adds_edges = |next: &Clause| {
        matches!(next.connective, Connective::And | Connective::Then)
            && (has_colour(next) || next.calculations().any(|links| links.len() == 1 && drawing_in(links).is_some()))
            && !next.has(Tag::Win)
    };
    // `A loop of g3` may be a cycle of three edges.
    let makes_cycle = |clause: &Clause| {
        clause.tokens().any(|token| token.has(Tag::Fusion) && token.has(Tag::Branch))
            && clause
                .calculations()
                .filter_map(drawing_in)
                .all(|text| !text.contains(['(', '@', ';']) || text.starts_with('('))
    };
    // In `a cycle (g3)`, the drawing is a clause of its own.
    let introduces_cycle = |before: &Clause| !before.has_calculation() && makes_cycle(before);
    makes_cycle(&clauses[claim_index])
        || clauses[..claim_index].last().is_some_and(introduces_cycle)
        || has_colour(&clauses[claim_index])
            && (clauses[claim_index].has_any(&[Tag::Top, Tag::Branch])
                || clauses[claim_index].tokens().any(Token::spells_a_sign))
        || clauses.get(claim_index + 1).is_some_and(adds_edges)
}
