//! The claim of an answer to `build`: a drawing in our notation, or a stalk in words.

use super::reading::{Reading, doubt_around, is_alternative};
use super::stalk;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Clause, Connective, Expr, Link, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// A drawing in our notation, with the place of its clause in the answer.
struct Drawing<'a> {
    text: &'a str,
    index: usize,
}

pub fn read(clauses: &[Clause]) -> Reading {
    let asserted = clauses.iter().enumerate().filter(|(_, clause)| clause.is_asserted());
    let found = asserted
        .flat_map(|(index, clause)| clause.calculations().filter_map(drawn).map(move |text| Drawing { text, index }));
    let drawings: Vec<Drawing> = found.collect();
    // Single letters among words are the edges of one stalk.
    let is_notation = drawings.iter().any(|drawing| drawing.text.len() > 1);
    let (mut reading, used) = if is_notation { in_notation(clauses, &drawings) } else { stalk::read(clauses) };
    if let Some(&claim) = used.first() {
        reading.add_doubt(doubt_around(clauses, claim, &used));
    }
    for (index, clause) in clauses.iter().enumerate().filter(|(_, clause)| clause.role != Role::Reason) {
        reading
            .doubt_word(clause, if used.contains(&index) { &[Tag::Reversed, Tag::Modifier] } else { &[Tag::Reversed] });
    }
    reading.is_open |= reading.doubt.is_some();
    reading
}

/// The last link of a chain that is a drawing and nothing else.
fn drawn(links: &[Link]) -> Option<&str> {
    let is_value =
        |expr: &Expr| matches!(expr, Expr::Number(_) | Expr::Infinitesimal(_) | Expr::Form(_) | Expr::Variable(_));
    links.iter().rfind(|link| link.expr.has_drawing() && !link.expr.any(&is_value)).map(|link| link.text.as_str())
}

fn texts<'a>(drawings: impl IntoIterator<Item = &'a Drawing<'a>>) -> Vec<String> {
    drawings.into_iter().map(|drawing| drawing.text.to_owned()).collect()
}

/// The reading, and the clauses that hold a drawing. The claim's is first.
fn in_notation(clauses: &[Clause], drawings: &[Drawing]) -> (Reading, Vec<usize>) {
    let (denied, kept): (Vec<&Drawing>, Vec<&Drawing>) =
        drawings.iter().partition(|drawing| clauses[drawing.index].has(Tag::Negation));
    let mut reading = Reading { denied: texts(denied), rivals: texts(kept.iter().copied()), ..Reading::default() };
    let concludes = |clause: &Clause| clause.connective == Connective::So || clause.has(Tag::Answer);
    let conclusion = kept.iter().rfind(|drawing| concludes(&clauses[drawing.index]));
    let Some(claim) = conclusion.or(kept.first()) else {
        return (reading.without_claim(clauses, Doubt::Denial), Vec::new());
    };
    let offered = texts(kept.iter().copied().filter(|drawing| is_alternative(clauses, drawing.index)));
    reading.claims = if offered.len() > 1 { offered } else { vec![claim.text.to_owned()] };

    // A drawing with its value beside it explains the claim. One that stands alone competes with it.
    let is_valued = |index: usize| clauses[index].calculations().flatten().any(|link| !link.expr.has_drawing());
    let explains = |other: &Drawing| {
        other.index != claim.index && is_valued(other.index) && (conclusion.is_some() || !is_valued(claim.index))
    };
    reading.echoes = texts(kept.iter().copied().filter(|other| !explains(other)));
    reading.echoes.extend(spelled_out(clauses));
    // `br and brr` may be one drawing of two stalks, and `2 copies of br` is more than `br`.
    let has_companion = reading.claims.len() == 1
        && kept.iter().any(|other| !explains(other) && other.text != claim.text && !concludes(&clauses[claim.index]));
    let is_count = |links: &[Link]| matches!(links, [Link { expr: Expr::Number(_), relation: None, .. }]);
    let before_claim = clauses[claim.index].calculations().take_while(|links| drawn(links).is_none());
    let is_multiple = before_claim.into_iter().any(is_count)
        && !clauses[claim.index].has_any(&[Tag::Label, Tag::Result, Tag::Favour]);
    reading.is_open |= has_companion;
    reading.doubt_if(is_multiple || is_extended(clauses, claim.index), Doubt::Description);
    (reading, [claim.index].into_iter().chain(drawings.iter().map(|drawing| drawing.index)).collect())
}

/// A stalk that is given in words as well, as in `brr (blue, red, red)`.
fn spelled_out(clauses: &[Clause]) -> Option<String> {
    const ALLOWED: &[Tag] = &[Tag::Blue, Tag::Red, Tag::Green, Tag::Filler, Tag::Answer, Tag::Stalk];
    let spelled =
        clauses.iter().filter(|clause| clause.is_asserted() && !clause.has_calculation() && clause.has_only(ALLOWED));
    Some(spelled.flat_map(|clause| stalk::runs(&clause.items)).collect::<String>()).filter(|stalk| stalk.len() > 1)
}

/// Whether words add edges to the drawing, as in `brr with a blue on top` and `brr and a green`.
fn is_extended(clauses: &[Clause], claim: usize) -> bool {
    let has_colour = |clause: &Clause| clause.tokens().filter_map(Token::colour).next().is_some();
    let goes_on = |next: &Clause| {
        matches!(next.connective, Connective::And | Connective::Then)
            && (has_colour(next) || next.calculations().any(|links| links.len() == 1 && drawn(links).is_some()))
            && !next.has(Tag::Win)
    };
    has_colour(&clauses[claim])
        && (clauses[claim].has_any(&[Tag::Top, Tag::Branch]) || clauses[claim].tokens().any(Token::spells_a_sign))
        || clauses.get(claim + 1).is_some_and(goes_on)
}
