//! Evaluates the links of a chain, which are the expressions between the `=` signs or arrows of a working.
//!
//! A link has one reading for each convention of notation. This file chooses among the readings, and decides where one
//! calculation ends and the next begins.

use super::convention::Convention;
use super::evaluate::{Evaluator, drawing_term, parse_drawing};
use super::progress::WorkingProgress;
use super::term::ValuedTerm;
use crate::engine::Engine;
use crate::position::{DrawingKey, Graph};
use crate::puzzle::answers::text::{Calculation, CalculationOperator, ChainLink, Relation};
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId};
use rustc_hash::FxHashMap;

/// A link of a chain, with the values that it may have.
pub struct ValuedLink<'a> {
    pub link: &'a ChainLink,
    /// The readings of the link. There is at least one, and the first is the chosen reading.
    pub terms: Vec<ValuedTerm>,
    /// The index of the part of the position that the link merely copies out, if it does.
    pub restates: Option<usize>,
    /// Whether the link is a drawing with the same value as the whole position.
    pub is_equivalent_drawing: bool,
}

/// Evaluates the links of one working, and remembers the results that later links may refer to.
pub struct LinkReader {
    conventions: Vec<Convention>,
    /// The largest plausible height of a stalk. A larger number made of ones and zeros is read in base two.
    max_height: u64,
    /// The values that the working has given to names so far.
    variables: FxHashMap<String, ValuedTerm>,
    /// The result that a link such as `+1` carries on from.
    previous: Option<ValuedTerm>,
    /// How many links could not be evaluated, not counting links with variables.
    pub unvalued_links: usize,
}

impl ValuedLink<'_> {
    /// The chosen reading.
    pub fn term(&self) -> &ValuedTerm {
        &self.terms[0]
    }

    /// The value of the chosen reading.
    pub fn value(&self) -> GameId {
        self.term().value
    }

    /// Whether this link is a decimal that only rounds the link before it, as in `9/8 = 1.13`.
    fn rounds(&self, before: &Self) -> bool {
        let is_decimal = matches!(&self.link.expr, Calculation::Number(_) | Calculation::Negative(_))
            && self.link.text.split_once('.').is_some_and(|(_, places)| places.len() > 1);
        let error = self.term().number.as_ref().zip(before.term().number.as_ref()).map(|(a, b)| a - b);
        // The tolerance is 1/128, which is just above the error of 0.005 that rounding to two places can make.
        let tolerance = Dyadic::new(1, 7);
        is_decimal && error.is_some_and(|error| !error.is_zero() && error < tolerance && -error < tolerance)
    }

    /// Whether this link starts a new calculation, although a sign or a word joins it to the link before. If so, a
    /// difference between their values is not a slip.
    pub fn starts_new_calculation(&self, before: &Self, is_in_prose: bool) -> bool {
        let is_bare = before.link.expr.is_single_value();
        // In `1 ⊕ 2 = 3 + 1` the second link carries on from the first.
        let is_run_on = continues_from(before.term(), self.term()) && before.restates.is_none();
        // In `3 → 4` and `1 + 2 → 4 + 1` the arrow means "next". In `1 + 2 → 4` it gives a result.
        let is_next_stage =
            self.link.relation == Some(Relation::Arrow) && (is_bare || !self.link.expr.is_single_value());
        // In `the nim-sum of 3 and 2 = 1` the `=` is about more than one number.
        let is_total = is_bare && before.link.relation.is_none() && is_in_prose;
        // A result may be followed by the total on a new line, or by what the whole position has become.
        let resumes =
            is_bare && (self.is_equivalent_drawing && before.link.relation.is_some() || self.link.starts_line);
        before.value() != self.value() && (is_run_on || is_next_stage || is_total || resumes)
    }
}

impl LinkReader {
    pub fn new(position: &Graph) -> Self {
        let (conventions, max_height) = (Convention::all_for(position), position.edge_count().saturating_mul(2));
        Self { conventions, max_height, variables: FxHashMap::default(), previous: None, unvalued_links: 0 }
    }

    /// Evaluates a chain, and reads each link in the way that makes the most equalities true. Links with no value, a
    /// variable that opens the chain and decimals that only round are left out.
    pub fn evaluate_chain<'a>(
        &mut self,
        links: &'a [ChainLink],
        progress: &mut WorkingProgress,
        engine: &mut Engine,
    ) -> BudgetResult<Vec<ValuedLink<'a>>> {
        let mut valued = Vec::new();
        for (index, link) in links.iter().enumerate() {
            let opens_chain = index == 0 && links.len() > 1;
            if opens_chain && matches!(link.expr, Calculation::Variable(_)) {
                continue;
            }
            if link.expr.has_drawing()
                && let Some(graph) = parse_drawing(&link.text)
            {
                valued.push(evaluate_drawing(link, &graph, index == 0, progress, engine)?);
                continue;
            }
            let terms = self.readings(link, opens_chain, engine)?;
            self.unvalued_links += usize::from(terms.is_empty() && !link.expr.has_variable());
            if !terms.is_empty() {
                valued.push(ValuedLink { link, terms, restates: None, is_equivalent_drawing: false });
            }
        }
        choose_readings(&mut valued);
        valued.dedup_by(|link, before| link.rounds(before));
        Ok(valued)
    }

    /// The value of a link under each convention. If `may_carry_on` is set, a link that opens with an operator, as in
    /// `+1 = 4` or `-1/8 = 13/8`, is also read as continuing from the previous result.
    pub fn readings(&self, link: &ChainLink, may_carry_on: bool, engine: &mut Engine) -> BudgetResult<Vec<ValuedTerm>> {
        // The minus sign of `-1/8` belongs to the number, so carrying on means adding that number.
        let opening = link.leading_operator.or(link.text.starts_with('-').then_some(CalculationOperator::Plus));
        let (mut alone, mut carried_on) = (Vec::new(), Vec::new());
        for &convention in &self.conventions {
            let mut evaluator =
                Evaluator { engine, variables: &self.variables, convention, max_height: self.max_height };
            let Some(term) = evaluator.evaluate(&link.expr)? else { continue };
            if may_carry_on && let Some((operator, previous)) = opening.zip(self.previous.clone()) {
                carried_on.extend(
                    evaluator.evaluate_row(vec![(CalculationOperator::Plus, previous), (operator, term.clone())])?,
                );
            }
            alone.push(term);
        }
        Ok([alone, carried_on].concat())
    }

    /// Assigns a chain's result to the variables that are links of the chain. If `is_main` is set, the chain is in the
    /// main line of work, and a later link such as `+1` may continue from its result.
    pub fn remember(&mut self, links: &[ChainLink], result: &ValuedTerm, is_main: bool) {
        for link in links {
            if let Calculation::Variable(name) = &link.expr {
                self.variables.insert(name.clone(), result.value_only());
            }
        }
        if is_main {
            self.previous = Some(result.value_only());
        }
    }
}

/// Evaluates a link that is a drawing, and finds the part of the position that it copies out, if any.
fn evaluate_drawing<'a>(
    link: &'a ChainLink,
    graph: &Graph,
    is_first: bool,
    progress: &mut WorkingProgress,
    engine: &mut Engine,
) -> BudgetResult<ValuedLink<'a>> {
    let (term, parts) = (drawing_term(graph, engine)?, &progress.parts);
    let is_same =
        |other: &Graph| other.edge_count() == graph.edge_count() && DrawingKey::of(other) == DrawingKey::of(graph);
    // Only the opening link can copy out a branch. A later drawing is a simplification, even if a branch looks the
    // same.
    let lowest = if is_first && link.relation.is_none() { 0 } else { parts.root() };
    let restates = (lowest..parts.len())
        .rfind(|&part| parts[part].value == term.value && parts[part].graph.as_ref().is_some_and(is_same));
    let is_equivalent_drawing = term.value == parts[parts.root()].value;
    if restates == Some(parts.root()) || restates.is_none() && !term.operands.is_empty() {
        progress.allow_any_grouping(engine)?;
    }
    let terms = vec![if restates.is_some() { term.value_only() } else { term }];
    Ok(ValuedLink { link, terms, restates, is_equivalent_drawing })
}

/// A choice of readings for the links of a chain, up to one reading of one link. Paths are ordered by cost first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ReadingPath {
    cost: usize,
    /// The index of the reading that is chosen for the link before.
    previous: usize,
}

/// Moves each link's best reading to the front, so that the most equalities are true. This is the Viterbi algorithm.
fn choose_readings(links: &mut [ValuedLink]) {
    // A reading costs its rank, so that usual conventions win ties. A false `=` costs far more than any rank.
    const COST_OF_FALSE: usize = 1000;
    // The table holds the cheapest path to each reading of each link.
    let mut table: Vec<Vec<ReadingPath>> = Vec::new();
    for (index, link) in links.iter().enumerate() {
        let cheapest = |(rank, term): (usize, &ValuedTerm)| {
            let earlier = table.last().into_iter().flatten().enumerate().map(|(choice, path)| {
                let before = &links[index - 1].terms[choice];
                let is_true = before.value == term.value || continues_from(before, term);
                ReadingPath { cost: path.cost + rank + if is_true { 0 } else { COST_OF_FALSE }, previous: choice }
            });
            earlier.min().unwrap_or(ReadingPath { cost: rank, previous: 0 })
        };
        table.push(link.terms.iter().enumerate().map(cheapest).collect());
    }
    let mut choice = table.last().and_then(|last| (0..last.len()).min_by_key(|&choice| last[choice].cost)).unwrap_or(0);
    for (link, paths) in links.iter_mut().zip(&table).rev() {
        link.terms[..=choice].rotate_right(1);
        choice = paths[choice].previous;
    }
}

/// Whether `term` starts from the value of `before`, as `3 + 1` does in `1 ⊕ 2 = 3 + 1 = 4`. Teachers accept such a
/// run-on use of `=`.
fn continues_from(before: &ValuedTerm, term: &ValuedTerm) -> bool {
    term.operands.first().is_some_and(|first| first.value == before.value || continues_from(before, first))
}
