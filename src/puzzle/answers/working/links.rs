//! Chooses how to read each link of a chain, and where one calculation ends and the next begins.

use super::convention::Convention;
use super::evaluate::{Evaluator, drawing_term, read_drawing};
use super::progress::Progress;
use super::term::Term;
use crate::engine::Engine;
use crate::position::{DrawingKey, Graph};
use crate::puzzle::answers::text::{Expr, Link, Operator, Relation};
use crate::support::BudgetResult;
use crate::value::{Dyadic, GameId};
use rustc_hash::FxHashMap;

/// A link that has a value.
pub struct ValuedLink<'a> {
    pub link: &'a Link,
    /// Its readings, of which the first is the chosen one. There is at least one.
    pub terms: Vec<Term>,
    /// The part of the position that it only copies out.
    pub restates: Option<usize>,
    /// Whether it is a drawing that is worth as much as the whole position.
    pub is_whole_drawing: bool,
}

/// Values the links of one working, and remembers what later ones may refer to.
pub struct LinkReader {
    conventions: Vec<Convention>,
    tallest: u64,
    variables: FxHashMap<String, Term>,
    /// The result that a link such as `+1` carries on from.
    previous: Option<Term>,
    /// How many links had no value that we could work out.
    pub unvalued: usize,
}

impl ValuedLink<'_> {
    pub fn term(&self) -> &Term {
        &self.terms[0]
    }

    pub fn value(&self) -> GameId {
        self.term().value
    }

    /// Whether it is a decimal that only rounds the link before it, as in `9/8 = 1.13`.
    fn rounds(&self, before: &Self) -> bool {
        let is_decimal = matches!(&self.link.expr, Expr::Number(_) | Expr::Negative(_))
            && self.link.text.split_once('.').is_some_and(|(_, places)| places.len() > 1);
        let error = self.term().number.as_ref().zip(before.term().number.as_ref()).map(|(a, b)| a - b);
        let most = Dyadic::new(1, 7);
        is_decimal && error.is_some_and(|error| !error.is_zero() && error < most && -error < most)
    }

    /// Whether this link starts a new calculation, though a sign or a word ties it to the one before.
    pub fn starts_afresh(&self, before: &Self, is_in_prose: bool) -> bool {
        let is_bare = before.link.expr.is_plain();
        let is_run_on = carries_on(before.term(), self.term()) && before.restates.is_none();
        let is_next_stage = self.link.relation == Some(Relation::Arrow) && (is_bare || !self.link.expr.is_plain());
        // In `the nim-sum of 3 and 2 = 1` the `=` is about more than one number.
        let is_total = is_bare && before.link.relation.is_none() && is_in_prose;
        // A result may be followed by the total on a new line, or by what the whole position has become.
        let resumes = is_bare && (self.is_whole_drawing && before.link.relation.is_some() || self.link.starts_line);
        before.value() != self.value() && (is_run_on || is_next_stage || is_total || resumes)
    }
}

impl LinkReader {
    pub fn new(position: &Graph) -> Self {
        let (conventions, tallest) = (Convention::all_for(position), position.edges().saturating_mul(2));
        Self { conventions, tallest, variables: FxHashMap::default(), previous: None, unvalued: 0 }
    }

    /// The links of a chain that have a value, each read in the way that makes the most of the chain true.
    pub fn chain<'a>(
        &mut self,
        links: &'a [Link],
        progress: &mut Progress,
        engine: &mut Engine,
    ) -> BudgetResult<Vec<ValuedLink<'a>>> {
        let mut valued = Vec::new();
        for (place, link) in links.iter().enumerate() {
            let opens_chain = place == 0 && links.len() > 1;
            if opens_chain && matches!(link.expr, Expr::Variable(_)) {
                continue;
            }
            if let Some(graph) = link.expr.has_drawing().then(|| read_drawing(&link.text)).flatten() {
                valued.push(drawn(link, &graph, place == 0, progress, engine)?);
                continue;
            }
            let terms = self.readings(link, opens_chain, engine)?;
            self.unvalued += usize::from(terms.is_empty() && !link.expr.has_variable());
            valued.extend((!terms.is_empty()).then_some(ValuedLink {
                link,
                terms,
                restates: None,
                is_whole_drawing: false,
            }));
        }
        choose_readings(&mut valued);
        valued.dedup_by(|link, before| link.rounds(before));
        Ok(valued)
    }

    /// What a link comes to under each convention. `+1 = 4` and `-1/8 = 13/8` may also carry on from a result.
    pub fn readings(&self, link: &Link, may_carry_on: bool, engine: &mut Engine) -> BudgetResult<Vec<Term>> {
        let opening = link.opening.or(link.text.starts_with('-').then_some(Operator::Plus)).filter(|_| may_carry_on);
        let (mut alone, mut carried_on) = (Vec::new(), Vec::new());
        for &convention in &self.conventions {
            let mut evaluator = Evaluator { engine, variables: &self.variables, convention, tallest: self.tallest };
            let Some(term) = evaluator.term(&link.expr)? else { continue };
            if let Some((operator, previous)) = opening.zip(self.previous.clone()) {
                carried_on.extend(evaluator.row(vec![(Operator::Plus, previous), (operator, term.clone())])?);
            }
            alone.push(term);
        }
        Ok([alone, carried_on].concat())
    }

    /// Gives a chain's result to the variables in it. A result in the main line of work can be carried on from.
    pub fn remember(&mut self, links: &[Link], result: &Term, is_main: bool) {
        for link in links {
            if let Expr::Variable(name) = &link.expr {
                self.variables.insert(name.clone(), result.result());
            }
        }
        if is_main {
            self.previous = Some(result.result());
        }
    }
}

fn drawn<'a>(
    link: &'a Link,
    graph: &Graph,
    is_first: bool,
    progress: &mut Progress,
    engine: &mut Engine,
) -> BudgetResult<ValuedLink<'a>> {
    let (term, parts) = (drawing_term(graph, engine)?, &progress.parts);
    let is_same = |other: &Graph| other.edges() == graph.edges() && DrawingKey::of(other) == DrawingKey::of(graph);
    // Later in a chain, a stalk is what a part has become, even if some branch looks the same.
    let lowest = if is_first && link.relation.is_none() { 0 } else { parts.root() };
    let restates = (lowest..parts.len())
        .rfind(|&part| parts[part].value == term.value && parts[part].graph.as_ref().is_some_and(is_same));
    let is_whole_drawing = term.value == parts[parts.root()].value;
    if restates == Some(parts.root()) || restates.is_none() && !term.operands.is_empty() {
        progress.allow_any_grouping(engine)?;
    }
    let terms = vec![if restates.is_some() { term.result() } else { term }];
    Ok(ValuedLink { link, terms, restates, is_whole_drawing })
}

/// Puts first, for each link, the reading that makes the most equalities true. This is the Viterbi algorithm.
fn choose_readings(links: &mut [ValuedLink]) {
    const COST_OF_FALSE: usize = 1000;
    // For each reading of each link, this holds the least cost up to it and the reading before it.
    let mut table: Vec<Vec<(usize, usize)>> = Vec::new();
    for (place, link) in links.iter().enumerate() {
        let cheapest = |(rank, term): (usize, &Term)| {
            let earlier = table.last().into_iter().flatten().enumerate().map(|(choice, &(cost, _))| {
                let before = &links[place - 1].terms[choice];
                let is_true = before.value == term.value || carries_on(before, term);
                (cost + rank + if is_true { 0 } else { COST_OF_FALSE }, choice)
            });
            earlier.min().unwrap_or((rank, 0))
        };
        table.push(link.terms.iter().enumerate().map(cheapest).collect());
    }
    let mut choice = table.last().and_then(|last| (0..last.len()).min_by_key(|&choice| last[choice].0)).unwrap_or(0);
    for (link, costs) in links.iter_mut().zip(&table).rev() {
        link.terms[..=choice].rotate_right(1);
        choice = costs[choice].1;
    }
}

/// In `1 ⊕ 2 = 3 + 1 = 4` the middle link starts from the result before it. Teachers let that pass.
fn carries_on(before: &Term, term: &Term) -> bool {
    term.operands.first().is_some_and(|first| first.value == before.value || carries_on(before, first))
}
