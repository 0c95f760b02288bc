//! Finds the claim in an answer to a `compare` question. The position is called G, and the game compared with it is H.
//!
//! A relation is held as the outcome of `G - H`: `Left` is `>`, `Right` is `<`, `Previous` is `=` and `Next` is `||`.

use super::reading::{Reading, doubt_about_claim, is_alternative};
use super::winners::sole_outcome;
use crate::game::Outcome;
use crate::puzzle::answers::doubt::Doubt;
use crate::puzzle::answers::text::{
    Calculation, CalculationOperator, ChainLink, Clause, ClauseItem, ClauseRole, Relation, Token,
};
use crate::puzzle::answers::vocabulary::Tag;

/// One of the two games in a comparison.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ComparisonSide {
    /// G, the puzzle's `position`.
    Position,
    /// H, the puzzle's `versus`.
    Versus,
}

/// A callback that says whether a value or a drawing, in Hackenbush notation, is equal to the given side.
pub type IsSide<'a> = &'a mut dyn FnMut(&str, ComparisonSide) -> bool;

/// What one clause says about how G compares with H.
struct ComparisonStatement {
    /// The outcomes of `G - H` that would make the statement true, ignoring any denial. `≥` allows two.
    allows: Vec<Outcome>,
    /// The index of the clause in the answer.
    clause_index: usize,
    /// Whether the clause negates the statement, with `not` or `≠`.
    is_denied: bool,
    /// Whether it is certain which side is which.
    is_oriented: bool,
}

/// Reads which relation the answer claims between G and H, which it denies, and any reason for doubt.
pub fn read(clauses: &[Clause], is_side: IsSide) -> Reading {
    let statements: Vec<ComparisonStatement> =
        (0..clauses.len()).filter_map(|clause_index| comparison_statement(clauses, clause_index, is_side)).collect();
    let signs = |statement: &ComparisonStatement| {
        statement.allows.iter().map(|sign| sign.sign().to_owned()).collect::<Vec<_>>()
    };
    let asserted = || statements.iter().filter(|statement| clauses[statement.clause_index].is_asserted());
    let denied = asserted().filter(|statement| statement.is_denied && statement.is_oriented).flat_map(signs);
    let mut reading = Reading { denied: denied.collect(), ..Reading::default() };
    let affirmed = || asserted().filter(|statement| !statement.is_denied);
    let rank = |statement: &&ComparisonStatement| {
        (statement.is_oriented, clauses[statement.clause_index].role == ClauseRole::Main)
    };
    let Some(claim) = affirmed().max_by_key(rank) else {
        // Denying three of the four relations leaves the fourth.
        let is_not_denied = |sign: &Outcome| !reading.denied.iter().any(|denied| denied == sign.sign());
        let sole_remaining = sole_outcome(Outcome::ALL.into_iter().filter(is_not_denied));
        reading.alternatives.extend(sole_remaining.map(|sign| sign.sign().to_owned()));
        return reading.without_claim(clauses, Doubt::NoClaim);
    };
    reading.claims =
        affirmed().filter(|statement| is_alternative(clauses, statement.clause_index)).flat_map(signs).collect();
    if reading.claims.len() < 2 {
        reading.claims = signs(claim);
        let disagrees = |other: &ComparisonStatement| {
            other.is_oriented && !claim.allows.iter().any(|sign| other.allows.contains(sign))
        };
        reading.doubt_if(affirmed().any(disagrees), Doubt::Conflict);
    }
    reading.doubt_if(clauses.iter().any(|clause| clause.is_asserted() && clause.has(Tag::None)), Doubt::Denial);
    let changes_sense =
        |word: &&Token| word.has_any(&[Tag::Modifier, Tag::Negative]) && !word.has_any(&[Tag::Greater, Tag::Less]);
    reading.add_doubt(clauses[claim.clause_index].tokens().find(changes_sense).map(Doubt::qualified));
    // In `the smaller one, that is H` the side is named in the next clause.
    let names_a_side = |next: &Clause| {
        next.tokens().all(|word| word.has_any(&[Tag::Filler, Tag::First, Tag::Second]))
            && !next.has_calculation()
            && side_in(&next.items, &mut |_, _| false).is_some()
    };
    reading.doubt_if(clauses.get(claim.clause_index + 1).is_some_and(names_a_side), Doubt::Conflict);
    reading.doubt_if(!claim.is_oriented, Doubt::NoClaim);
    let understood: Vec<usize> = statements.iter().map(|statement| statement.clause_index).collect();
    reading.add_doubt(doubt_about_claim(clauses, claim.clause_index, &understood));
    reading.may_have_other_reading = reading.doubt.is_some();
    reading
}

/// Reads the comparison that one clause makes in signs or in words, if it makes one.
fn comparison_statement(clauses: &[Clause], clause_index: usize, is_side: IsSide) -> Option<ComparisonStatement> {
    let clause = &clauses[clause_index];
    let in_signs = clause.calculations().filter_map(|links| comparison_in_signs(links, is_side)).last();
    let comparison = in_signs.or_else(|| {
        let mut comparison = comparison_in_words(clause, is_side)?;
        comparison.is_oriented = comparison.is_oriented
            && (is_symmetric(&comparison.allows) || !may_refer_to_versus(clauses, clause_index, is_side));
        Some(comparison)
    })?;
    Some(ComparisonStatement {
        allows: comparison.allows,
        clause_index,
        is_denied: comparison.differs || clause.has(Tag::Negation),
        // A clause about cuts, branches or edges may compare something other than G and H.
        is_oriented: comparison.is_oriented && !clause.has_any(&[Tag::Cut, Tag::Branch, Tag::Edge]),
    })
}

/// Whether the relations mean the same when G and H change places, as `=` and `||` do.
fn is_symmetric(allows: &[Outcome]) -> bool {
    allows.iter().all(|&sign| sign == sign.negated())
}

/// Whether a clause that names no side may be about H, as in `H is 1/4, so it is smaller`.
fn may_refer_to_versus(clauses: &[Clause], clause_index: usize, is_side: IsSide) -> bool {
    let earlier: Vec<ComparisonSide> =
        clauses[..clause_index].iter().filter_map(|clause| side_in(&clause.items, is_side)).collect();
    side_in(&clauses[clause_index].items, is_side).is_none()
        && earlier.last() == Some(&ComparisonSide::Versus)
        && (clauses[clause_index].has(Tag::Equals) || !earlier.contains(&ComparisonSide::Position))
}

/// A comparison as it is written, before the rest of its clause is taken into account.
struct WrittenComparison {
    /// The outcomes of `G - H` that the comparison allows.
    allows: Vec<Outcome>,
    /// Whether it is certain which side is which.
    is_oriented: bool,
    /// Whether the sign is `≠`, so that `allows` holds what is ruled out.
    differs: bool,
}

impl WrittenComparison {
    /// The comparison `G = H`.
    fn equality() -> Self {
        Self { allows: vec![Outcome::Previous], is_oriented: true, differs: false }
    }
}

/// The outcomes of `G - H` for which `G relation H` holds. `≠` is treated as `=`, and the caller records the denial.
fn allowed_by(relation: Relation) -> Option<Vec<Outcome>> {
    Some(match relation {
        Relation::Equals | Relation::Differs => vec![Outcome::Previous],
        Relation::Greater => vec![Outcome::Left],
        Relation::Less => vec![Outcome::Right],
        Relation::Confused => vec![Outcome::Next],
        Relation::AtLeast => vec![Outcome::Left, Outcome::Previous],
        Relation::AtMost => vec![Outcome::Right, Outcome::Previous],
        Relation::Arrow | Relation::About => return None,
    })
}

/// Mirrors the outcomes if H was named first, so that they always describe `G - H`.
fn oriented(allows: Vec<Outcome>, first: Option<ComparisonSide>) -> Vec<Outcome> {
    if first == Some(ComparisonSide::Versus) { allows.into_iter().map(Outcome::negated).collect() } else { allows }
}

/// Reads a comparison in signs, such as `H > G`, `G = 1/4 < 3/8 = H` or `G - H > 0`.
fn comparison_in_signs(links: &[ChainLink], is_side: IsSide) -> Option<WrittenComparison> {
    let unequal: Vec<usize> = (0..links.len()).filter(|&at| !links[at].continues_chain()).collect();
    let at = match unequal[..] {
        [at] => at,
        [] => return equates_sides(links, is_side).then(WrittenComparison::equality),
        _ => return None,
    };
    let (left, right) = links.split_at(at);
    let relation = links[at].relation?;
    let mut has = |links: &[ChainLink], side: ComparisonSide| match named_side(links) {
        Some(name) => name == side,
        None => links.iter().any(|link| is_side(&link.text, side)),
    };
    // `first` is the side before the sign, if both sides can be identified. In `> H` the missing side is G.
    let first = if let Some(first) = first_side_of_difference(&links[0].expr) {
        (right[0].text == "0").then_some(first)
    } else if (left.is_empty() || has(left, ComparisonSide::Position)) && has(right, ComparisonSide::Versus) {
        Some(ComparisonSide::Position)
    } else if has(left, ComparisonSide::Versus) && has(right, ComparisonSide::Position) {
        Some(ComparisonSide::Versus)
    } else {
        None
    };
    Some(WrittenComparison {
        allows: oriented(allowed_by(relation)?, first),
        is_oriented: first.is_some(),
        differs: relation == Relation::Differs,
    })
}

/// Whether a chain of equalities says that G equals H: by name (`G = 1/2 = H`), by difference (`G - H = 0`), or by
/// giving both sides (`1/2 = 1/2`).
fn equates_sides(links: &[ChainLink], is_side: IsSide) -> bool {
    let names = |side: ComparisonSide| links.iter().any(|link| side_of_name(&link.expr) == Some(side));
    let is_zero =
        first_side_of_difference(&links[0].expr).is_some() && links.len() > 1 && links[links.len() - 1].text == "0";
    let is_unnamed = links.len() == 2 && named_side(links).is_none() && links[1].relation == Some(Relation::Equals);
    // The links must be of the same sort, because `br = 1/2` only values one side.
    let are_alike = is_unnamed
        && links[0].expr.has_drawing() == links[1].expr.has_drawing()
        && links[0].expr.is_single_value() == links[1].expr.is_single_value();
    let has_both = are_alike
        && [(0, 1), (1, 0)].iter().any(|&(a, b)| {
            is_side(&links[a].text, ComparisonSide::Position) && is_side(&links[b].text, ComparisonSide::Versus)
        });
    names(ComparisonSide::Position) && names(ComparisonSide::Versus) || is_zero || has_both
}

/// The side named by the first link that is just `G` or `H`.
fn named_side(links: &[ChainLink]) -> Option<ComparisonSide> {
    links.iter().find_map(|link| side_of_name(&link.expr))
}

/// The side that the expression names, if it is the variable `G` or `H`.
fn side_of_name(expr: &Calculation) -> Option<ComparisonSide> {
    match expr {
        Calculation::Variable(name) if name.eq_ignore_ascii_case("g") => Some(ComparisonSide::Position),
        Calculation::Variable(name) if name.eq_ignore_ascii_case("h") => Some(ComparisonSide::Versus),
        _ => None,
    }
}

/// The side that comes first in `G - H` or `H - G`.
fn first_side_of_difference(expr: &Calculation) -> Option<ComparisonSide> {
    let Calculation::Operation(operands) = expr else { return None };
    let [(_, first), (CalculationOperator::Minus, second)] = &operands[..] else { return None };
    side_of_name(first).filter(|&first| side_of_name(second).is_some_and(|second| second != first))
}

/// Reads a comparison in words, such as `the second is bigger` or `they are equal`, or a lone sign such as `<`.
fn comparison_in_words(clause: &Clause, is_side: IsSide) -> Option<WrittenComparison> {
    let relation = |token: &Token| match Relation::of_sign(&token.text) {
        Some(relation) => Some(relation),
        None if token.has(Tag::Greater) => Some(Relation::Greater),
        None if token.has(Tag::Less) => Some(Relation::Less),
        None if token.has(Tag::Confused) => Some(Relation::Confused),
        None => token.has(Tag::Equal).then_some(Relation::Equals),
    };
    let relations: Vec<(usize, Relation)> =
        clause.items.iter().enumerate().filter_map(|(place, item)| Some((place, relation(item.token()?)?))).collect();
    let Some(&(place, first_relation)) = relations.first() else {
        // `Both are worth 1/4` says that they are equal.
        let is_same = clause.has(Tag::Both)
            && clause.calculations().count() == 1
            && !clause.has_any(&[Tag::Part, Tag::Topic, Tag::Countable, Tag::Modifier]);
        return is_same.then(WrittenComparison::equality);
    };
    let is_value = |items: &[ClauseItem]| items.iter().any(|item| item.links().is_some());
    let (before, after) = (&clause.items[..place], &clause.items[place + 1..]);
    let (subject, object) = (side_in(before, is_side), side_in(after, is_side));
    // `G is equal to 1/2` only gives a value.
    if first_relation == Relation::Equals
        && subject.is_some()
        && is_value(after)
        && (object.is_none() || object == subject)
    {
        return None;
    }
    let has_verb = after.iter().filter_map(ClauseItem::token).any(|word| word.has(Tag::Equals));
    let first = match (subject, object) {
        (Some(side), _) => side,
        // `The greater one is H` names its subject last.
        (None, Some(side)) if has_verb => side,
        (None, Some(ComparisonSide::Position)) => ComparisonSide::Versus,
        (None, _) => ComparisonSide::Position,
    };
    let allows: Vec<Outcome> = relations.iter().filter_map(|&(_, relation)| allowed_by(relation)).flatten().collect();
    let is_symmetric = is_symmetric(&allows);
    // In `G is greater than 0` the value is neither side.
    let has_stray_value = subject.is_none() && is_value(before) || object.is_none() && is_value(after) && !is_symmetric;
    // `Better for Right` reverses the relation, and `more blue` may only count edges.
    let is_for_right = clause.has(Tag::Red)
        || clause.has(Tag::Right) && clause.has(Tag::Favour)
        || clause.has(Tag::Blue) && !clause.has(Tag::Favour);
    // In `greater equal less` the relations disagree.
    let is_list = relations.len() > 1 && !clause.has(Tag::Negation) && allows.iter().any(|&sign| sign != allows[0]);
    let is_vague = clause.tokens().any(|word| {
        word.has_any(&[Tag::Part, Tag::Win, Tag::Lose, Tag::Green]) || word.has(Tag::Topic) && !is_symmetric
    });
    // Another name, such as `Q` or `versus`, could mean either side. I, A, C and Y are words in English or French.
    let is_other_name = |word: &Token| {
        word.text.eq_ignore_ascii_case("versus") || word.letter().is_some_and(|letter| !"IACY".contains(letter))
    };
    let has_other_name =
        subject.is_none() && !is_symmetric && before.iter().filter_map(ClauseItem::token).any(is_other_name);
    let is_certain = !has_other_name
        && !has_stray_value
        && !is_for_right
        && !is_list
        && !is_vague
        && (subject.is_none() || subject != object || is_symmetric);
    // A list or a denial keeps all its relations. Otherwise the first decides, and `≥` or `≤` keeps both outcomes.
    let allows = if is_list || clause.has(Tag::Negation) { allows } else { vec![*allows.first()?] };
    let allows = if matches!(first_relation, Relation::AtLeast | Relation::AtMost) {
        allowed_by(first_relation)?
    } else {
        allows
    };
    Some(WrittenComparison {
        allows: oriented(allows, Some(first)),
        is_oriented: is_certain,
        differs: first_relation == Relation::Differs,
    })
}

/// The first side that the items refer to, by letter, by a word such as `first`, or by its value.
fn side_in(items: &[ClauseItem], is_side: IsSide) -> Option<ComparisonSide> {
    let mut follows_favour_word = false;
    items.iter().enumerate().find_map(|(place, item)| match item {
        ClauseItem::Token(word) => {
            let is_favoured = std::mem::replace(&mut follows_favour_word, word.has(Tag::Favour));
            let names_player =
                items.get(place + 1).and_then(ClauseItem::token).is_some_and(|next| next.has(Tag::Player));
            match word.letter() {
                Some('G') => Some(ComparisonSide::Position),
                Some('H') => Some(ComparisonSide::Versus),
                // Some students call the sides A and B. `A` is an article unless it is last or a verb follows it.
                _ if word.text == "A"
                    && items.get(place + 1).and_then(ClauseItem::token).is_none_or(|next| next.has(Tag::Equals)) =>
                {
                    Some(ComparisonSide::Position)
                }
                _ if word.text == "B" => Some(ComparisonSide::Versus),
                // `For Left` and `the first player` name players, and not sides.
                _ if is_favoured || names_player => None,
                _ if word.has_any(&[Tag::First, Tag::Left]) => Some(ComparisonSide::Position),
                _ => word.has_any(&[Tag::Second, Tag::Right]).then_some(ComparisonSide::Versus),
            }
        }
        ClauseItem::Calculation(links) => named_side(links).or_else(|| {
            [ComparisonSide::Position, ComparisonSide::Versus]
                .into_iter()
                .find(|&side| is_side(&links[links.len() - 1].text, side))
        }),
    })
}
