//! Reads a stalk that is described in words, as in `three blues, then a red`.

use super::reading::Reading;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{Calculation, Clause, ClauseItem, ClauseRole, Connective, Token};
use crate::puzzle::answers::vocabulary::Tag;

/// Reads the stalk that the answer describes. Also returns the indices of the clauses that give its edges.
pub fn read(clauses: &[Clause]) -> (Reading, Vec<usize>) {
    let (mut reading, mut stalk, mut used_clauses) = (Reading::default(), Vec::new(), Vec::new());
    for (clause_index, clause) in clauses.iter().enumerate().filter(|(_, clause)| clause.role == ClauseRole::Main) {
        if stalk.len() > 1 && starts_explanation(clause) || clause.has_any(&[Tag::Win, Tag::Lose]) {
            break;
        }
        let runs = runs(&clause.items);
        if runs.is_empty() {
            continue;
        }
        let is_not_plain_list = clause.has_any(&[Tag::Negation, Tag::Cut, Tag::Every, Tag::Ordinal])
            || clause.connective == Connective::Or
            || clause.tokens().any(|word| word.is_one_of("+"));
        reading.doubt_if(is_not_plain_list || is_upside_down(clause, stalk.is_empty()), Doubt::Description);
        reading.add_doubt(clause.tokens().find(|word| word.is_unknown()).map(Doubt::unknown));
        // A plain list of colours is unambiguous, but a count after `and` or extra words may describe another shape.
        let is_tally = clause.connective == Connective::And && clause.has_calculation();
        reading.may_have_other_reading |= is_tally || clause.has_any(&[Tag::Top, Tag::Topic]);
        stalk.extend(runs);
        used_clauses.push(clause_index);
    }
    reading.doubt_if(has_another_shape(clauses), Doubt::Description);
    reading.doubt_if(stalk.is_empty(), Doubt::NoClaim);
    reading.may_have_other_reading |= stalk.len() == 1 && clauses.len() > 1;
    if !stalk.is_empty() {
        let edges = stalk.concat();
        // `Three single edges` and `three edges on the ground` are no stalk.
        let stand_alone = |clause: &Clause| {
            clause.has(Tag::Separate) && !clause.has(Tag::Stalk) || stalk.len() == 1 && clause.has(Tag::Bottom)
        };
        reading.doubt_if(edges.len() > 1 && clauses.iter().any(stand_alone), Doubt::Description);
        // `A blue edge and a red stalk`, `3 green + 5 green` and `g x6` may be sums.
        let names_sum = |clause: &Clause| {
            clause.connective == Connective::And && clause.has(Tag::Stalk)
                || clause
                    .calculations()
                    .flatten()
                    .any(|link| link.leading_operator.is_some() || link.expr.has_variable())
        };
        reading.may_have_other_reading |= clauses.iter().any(names_sum);
        reading.claims.push(edges);
    }
    (reading, used_clauses)
}

/// Whether the clause goes on to say what the edges are worth.
fn starts_explanation(clause: &Clause) -> bool {
    let has_value =
        clause.calculations().flatten().any(|link| link.text.parse::<u64>().is_err()) || clause.has(Tag::Result);
    has_value
        && matches!(clause.connective, Connective::Sentence | Connective::Colon | Connective::So | Connective::Which)
}

/// Whether the clause names an upper edge before a lower one, as in `red on blue`. `is_first` says that no earlier
/// clause gave any edges.
fn is_upside_down(clause: &Clause, is_first: bool) -> bool {
    let place_of = |tag: Tag| (0..clause.items.len()).find(|&place| clause.has_at(Some(place), &[tag]));
    // In `a red at the top, then a blue` the list starts from the top.
    let starts_at_top = is_first && place_of(Tag::Top).is_some_and(|top| runs(&clause.items[..top]).len() < 2);
    // In `two reds, and a blue at the bottom` a later clause adds a lower edge.
    let returns_to_bottom = !is_first && clause.has(Tag::Bottom) && clause.has(Tag::Part) && !clause.has(Tag::Top);
    // In `red on blue` a colour follows the preposition, with no `top` or `bottom` before it.
    let stands_on_colour = place_of(Tag::Place).filter(|&on| on > 0).is_some_and(|on| {
        let mut after = clause.items[on..].iter().filter_map(ClauseItem::token);
        after
            .find(|word| word.has_any(&[Tag::Bottom, Tag::Top]) || word.colour().is_some())
            .and_then(Token::colour)
            .is_some()
    });
    starts_at_top || returns_to_bottom || stands_on_colour
}

/// Whether the words speak of several stalks, of branches, or of where the edges stand.
fn has_another_shape(clauses: &[Clause]) -> bool {
    let stalks: Vec<&Token> = clauses.iter().flat_map(Clause::tokens).filter(|word| word.has(Tag::Stalk)).collect();
    // This matches clauses such as `each on the ground` and `the last one at the bottom`.
    let says_where_edges_stand = |clause: &Clause| {
        clause.has(Tag::Bottom)
            && clause
                .tokens()
                .any(|word| word.has_any(&[Tag::Part, Tag::Both]) && !word.has_any(&[Tag::Bottom, Tag::Top]))
    };
    let describes_shape =
        |clause: &Clause| clause.is_asserted() && (clause.has(Tag::Branch) || says_where_edges_stand(clause));
    stalks.len() > 1 || stalks.iter().any(|word| word.is_plural()) || clauses.iter().any(describes_shape)
}

/// The runs of edges that the items name, each in Hackenbush notation: `three blue edges` gives `bbb`.
pub fn runs(items: &[ClauseItem]) -> Vec<String> {
    let (mut runs, mut count, mut is_infinite) = (Vec::new(), None, false);
    for item in items {
        is_infinite |= item.token().is_some_and(|word| word.has(Tag::InfinitelyMany));
        let letter = match item.links().map(|links| &links[0].expr) {
            Some(Calculation::Drawing(edge)) => edge.chars().next(),
            _ => item.token().and_then(Token::colour),
        };
        match (letter, item.links()) {
            (Some(letter), _) if std::mem::take(&mut is_infinite) => runs.push(format!("{letter}...")),
            (Some(letter), _) => runs.push(match count.take().unwrap_or(1) {
                // A short run is spelled out, and a long one keeps its count, as in `b12`.
                count @ 0..=9 => letter.to_string().repeat(count),
                count => format!("{letter}{count}"),
            }),
            (None, Some([link])) if link.relation.is_none() => {
                count = link.text.trim_start_matches(['+', ' ']).parse().ok()
            }
            (None, Some(_)) => count = None,
            // A count waits for its colour across other words, but not across a comma.
            (None, None) if item.token().is_some_and(|word| word.is_one_of(",")) => count = None,
            (None, None) => {}
        }
    }
    // In `a green stalk of 3` the count comes last.
    let has = |tags: &[Tag]| items.iter().filter_map(ClauseItem::token).any(|word| word.has_any(tags));
    let is_height = has(&[Tag::Of, Tag::Topic, Tag::Edge]) && !has(&[Tag::Label, Tag::Result]);
    if is_height && let ([only], Some(count)) = (&mut runs[..], count) {
        *only = format!("{only}{count}");
    }
    runs
}
