//! The claim of an answer to `build`: a drawing in our notation, or a stalk in words.

use super::reading::{Reading, doubt_around, is_alternative, qualified};
use crate::puzzle::answers::Doubt;
use crate::puzzle::answers::text::{Clause, Connective, Expr, Item, Link, Role, Token};
use crate::puzzle::answers::vocabulary::Tag;

pub fn read(clauses: &[Clause]) -> Reading {
    let drawings: Vec<(usize, String)> = (0..clauses.len())
        .filter(|&index| clauses[index].is_asserted())
        .flat_map(|index| clauses[index].calculations().filter_map(drawing).map(move |text| (index, text)))
        .collect();
    let in_letters = drawings.iter().any(|(_, text)| text.len() > 1);
    let (mut reading, claim, understood) = if in_letters { in_notation(clauses, &drawings) } else { in_words(clauses) };
    if let Some(claim) = claim {
        reading.add_doubt(doubt_around(clauses, claim, &understood));
        let is_vague =
            |word: &&Token| word.has(Tag::Reversed) || word.has(Tag::Modifier) && word.meaning.sign.is_none();
        let near = clauses.iter().enumerate().filter(|&(index, clause)| {
            index == claim || understood.contains(&index) || clause.role != Role::Reason && clause.has(Tag::Reversed)
        });
        reading.add_doubt(near.flat_map(|(_, clause)| clause.tokens()).find(is_vague).map(qualified));
    }
    reading.is_open |= reading.doubt.is_some();
    reading
}

/// The reading, the clause of its claim, and the other clauses that it accounts for.
type Found = (Reading, Option<usize>, Vec<usize>);

/// The last link of a chain that is a drawing and nothing else.
fn drawing(links: &[Link]) -> Option<String> {
    let is_value =
        |expr: &Expr| matches!(expr, Expr::Number(_) | Expr::Infinitesimal(_) | Expr::Form(_) | Expr::Variable(_));
    links.iter().rfind(|link| link.expr.has_drawing() && !link.expr.any(&is_value)).map(|link| link.text.clone())
}

fn in_notation(clauses: &[Clause], drawings: &[(usize, String)]) -> Found {
    let (denied, kept): (Vec<_>, Vec<_>) = drawings.iter().partition(|(index, _)| clauses[*index].has(Tag::Negation));
    let texts = |drawings: &[&(usize, String)]| drawings.iter().map(|(_, text)| text.clone()).collect::<Vec<_>>();
    let mut reading = Reading { denied: texts(&denied), rivals: texts(&kept), ..Reading::default() };
    let understood: Vec<usize> = drawings.iter().map(|&(index, _)| index).collect();
    let concludes = |clause: &Clause| clause.connective == Connective::So || clause.has(Tag::Answer);
    let conclusion = kept.iter().rfind(|(index, _)| concludes(&clauses[*index]));
    let Some(&(claim, text)) = conclusion.or(kept.first()) else { return (reading, None, understood) };
    let offered: Vec<_> = kept.iter().copied().filter(|(index, _)| is_alternative(clauses, *index)).collect();
    reading.claims = if offered.len() > 1 { texts(&offered) } else { vec![text.clone()] };
    // A drawing with its value beside it explains the claim. One that stands alone competes with it.
    let is_valued = |clause: &Clause| clause.calculations().flatten().any(|link| !link.expr.has_drawing());
    let is_explanation = |index: usize| {
        index != *claim && is_valued(&clauses[index]) && (conclusion.is_some() || !is_valued(&clauses[*claim]))
    };
    let others: Vec<_> = kept.iter().copied().filter(|(index, _)| !is_explanation(*index)).collect();
    reading.echoes = texts(&others);
    // A stalk that is spelled out beside the notation must be right too.
    let is_spelled = |clause: &&Clause| {
        let is_colour = |word: &Token| colour(word).is_some() || word.has_any(&[Tag::Filler, Tag::Answer, Tag::Stalk]);
        clause.is_asserted() && clause.calculations().next().is_none() && clause.tokens().all(is_colour)
    };
    let spelled: String = clauses.iter().filter(is_spelled).flat_map(runs).collect();
    reading.echoes.extend(Some(spelled).filter(|stalk| stalk.len() > 1));
    // Colours in the same clause add to the drawing, as in `brr with a blue on top`.
    let adds_edges = |clause: &Clause| {
        clause.has_any(&[Tag::Top, Tag::Branch]) && clause.tokens().any(|word| colour(word).is_some())
    };
    let is_extended = adds_edges(&clauses[*claim])
        || clauses.get(claim + 1).is_some_and(|next| {
            matches!(next.connective, Connective::And | Connective::Then)
                && next.tokens().any(|word| colour(word).is_some())
                && !next.has(Tag::Win)
        });
    reading.add_doubt(is_extended.then_some(Doubt::Description));
    (reading, Some(*claim), understood)
}

fn in_words(clauses: &[Clause]) -> Found {
    let (mut reading, mut stalk, mut understood) = (Reading::default(), Vec::new(), Vec::new());
    for (index, clause) in clauses.iter().enumerate().filter(|(_, clause)| clause.role == Role::Main) {
        let runs = runs(clause);
        let is_valued =
            clause.calculations().flatten().any(|link| link.text.parse::<u64>().is_err()) || clause.has(Tag::Result);
        let is_new =
            matches!(clause.connective, Connective::Sentence | Connective::Colon | Connective::So | Connective::Which);
        if stalk.len() > 1 && is_new && is_valued || clause.has_any(&[Tag::Win, Tag::Lose]) {
            break;
        }
        if runs.is_empty() {
            continue;
        }
        let is_upside_down = stalk.is_empty() && starts_at_top(clause)
            || !stalk.is_empty() && clause.has(Tag::Bottom) && !clause.has(Tag::Top) && clause.has(Tag::Part);
        // `Red on blue` names the upper edge first.
        let on = clause.items.iter().position(|item| item.token().is_some_and(|word| word.has(Tag::Place)));
        let mut after_on = clause.items[on.unwrap_or(clause.items.len())..].iter().filter_map(Item::token);
        let is_upside_down = is_upside_down
            || after_on
                .find(|word| word.has_any(&[Tag::Bottom, Tag::Top]) || colour(word).is_some())
                .is_some_and(|word| colour(word).is_some())
                && on != Some(0);
        let is_uncertain = clause.has_any(&[Tag::Negation, Tag::Cut, Tag::Every, Tag::Ordinal])
            || clause.connective == Connective::Or
            || clause.tokens().any(|word| word.is("+"));
        reading.add_doubt((is_upside_down || is_uncertain).then_some(Doubt::Description));
        reading.add_doubt(
            clause.tokens().find(|word| word.is_unknown()).map(|word| Doubt::UnknownWord(word.text.clone())),
        );
        // A list of colours can be read one way only. Anything more may describe another shape.
        reading.is_open |= clause.has_any(&[Tag::Top, Tag::Topic])
            || clause.connective == Connective::And && clause.calculations().next().is_some();
        stalk.extend(runs);
        understood.push(index);
    }
    let stalks = clauses.iter().flat_map(Clause::tokens).filter(|word| word.has(Tag::Stalk));
    let is_several = stalks.clone().count() > 1 || stalks.clone().any(|word| word.text.ends_with('s'));
    // A remark such as `each on the ground` or `the last one at the bottom` changes the shape.
    let is_placing = |clause: &Clause| {
        clause.has(Tag::Bottom)
            && clause.tokens().any(|word| word.has(Tag::Part) && !word.has(Tag::Bottom) && !word.has(Tag::Top))
    };
    if is_several
        || clauses.iter().any(|clause| clause.is_asserted() && (clause.has(Tag::Branch) || is_placing(clause)))
    {
        reading.add_doubt(Doubt::Description);
    }
    reading.is_open |= stalk.len() == 1 && clauses.len() > 1;
    if stalk.is_empty() {
        reading.add_doubt(Doubt::NoClaim);
    } else {
        reading.claims = vec![stalk.concat()];
    }
    (reading, understood.first().copied(), understood)
}

/// Whether the first colour is said to be at the top.
fn starts_at_top(clause: &Clause) -> bool {
    let top = clause.items.iter().position(|item| item.token().is_some_and(|word| word.has(Tag::Top)));
    top.is_some_and(|top| runs(&Clause { items: clause.items[..top].to_vec(), ..clause.clone() }).len() < 2)
}

/// Each colour with its count, in our notation: `three blue edges` is `b3`.
fn runs(clause: &Clause) -> Vec<String> {
    let (mut runs, mut count) = (Vec::new(), None);
    for item in &clause.items {
        let letter = match item {
            Item::Token(word) => colour(word),
            Item::Calculation(links) => drawing(links).and_then(|text| text.to_lowercase().chars().next()),
        };
        match (letter, item) {
            (Some(letter), _) => runs.push(match count.take() {
                Some(count @ 0..=9) => letter.to_string().repeat(count),
                Some(count) => format!("{letter}{count}"),
                None => letter.to_string(),
            }),
            (None, Item::Calculation(links)) => {
                count = links[0]
                    .text
                    .trim_start_matches('+')
                    .trim()
                    .parse()
                    .ok()
                    .filter(|_| links.len() == 1 && links[0].relation.is_none())
            }
            (None, Item::Token(word)) if word.is(",") => count = None,
            _ => {}
        }
    }
    // In `a green stalk of 3` the count comes last.
    let is_height = clause.tokens().any(|word| word.has(Tag::Of) || word.has(Tag::Topic) || word.has(Tag::Edge))
        && !clause.has_any(&[Tag::Label, Tag::Result]);
    if let ([only], Some(count)) = (&mut runs[..], count.filter(|_| is_height)) {
        *only = format!("{only}{count}");
    }
    runs
}

fn colour(word: &Token) -> Option<char> {
    let colours = [(Tag::Blue, 'b'), (Tag::Red, 'r'), (Tag::Green, 'g')];
    colours.into_iter().find(|&(colour, _)| word.has(colour)).map(|(_, letter)| letter)
}
