//! Values infinite blue-red stalks, and their sums and trees.
//!
//! By the colon principle, the branches on a vertex can be replaced by the one stalk that is worth their sum. That
//! stalk then continues the trunk. Finite branches are valued as in any other position.

use super::reduce::Reduction;
use super::{Engine, cost_of_pass};
use crate::game::{Outcome, Player};
use crate::lower::Expression;
use crate::position::{Blocks, Drawing, GROUND, Graph, Run, Vertex};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};
use crate::value::{EndlessBlock, GameId, Runs, SignExpansion, StalkPiece, Surreal};

/// One reason for the value of an infinite drawing.
#[derive(Debug)]
pub enum InfiniteStep {
    /// A stalk is valued piece by piece.
    Stalk { stalk: SignExpansion, pieces: Vec<StalkPiece>, value: Surreal },
    /// The parts on one vertex are added.
    Sum {
        parts: Vec<Surreal>,
        /// Whether the last of `parts` is the total of the finite parts.
        has_finite_part: bool,
        total: Surreal,
        /// The stalk that replaces the parts, unless they are on the ground.
        stalk: Option<SignExpansion>,
    },
}

impl Engine {
    /// The value of an expression for which [`Expression::is_infinite`] holds. Lowering has made sure that it is a
    /// number.
    pub fn infinite_value(&mut self, expression: &Expression) -> BudgetResult<Surreal> {
        let mut value = self.value_infinite_drawing(&expression.drawing(), None)?;
        let finite_terms = self.value_of_terms(expression)?;
        let finite_terms = Surreal::from(self.arena.as_number(finite_terms).ok_or(Exhausted::Undefined)?);
        value.add(&finite_terms, self.budget())?;
        for term in &expression.long_numbers {
            let term = Surreal::fraction(term.numerator.clone(), term.denominator.clone(), term.power, self.budget())?;
            value.add(&term, self.budget())?;
        }
        Ok(value)
    }

    /// The outcome of the sum of the expressions `added`, less those `subtracted`. Any of them may be infinite.
    pub(super) fn outcome_with_infinite(
        &mut self,
        added: &[&Expression],
        subtracted: &[&Expression],
    ) -> BudgetResult<Outcome> {
        let (mut long, mut short) = (Surreal::default(), GameId::ZERO);
        for (expressions, is_added) in [(added, true), (subtracted, false)] {
            for expression in expressions {
                if expression.is_infinite() {
                    let value = self.infinite_value(expression)?;
                    long.add(&if is_added { value } else { value.negated() }, self.budget())?;
                } else {
                    let value = self.value(expression)?;
                    short = if is_added { self.arena.add(short, value) } else { self.arena.subtract(short, value) }?;
                }
            }
        }
        if let Some(number) = long.to_dyadic() {
            let opposite = self.arena.number(-number)?;
            return self.arena.compare(short, opposite);
        }
        // Stops are dyadic, so neither stop of the sum is 0, and their signs say who wins.
        let mut wins_first = [false; 2];
        for player in Player::BOTH {
            let mut stop = Surreal::from(&self.arena.stop(short, player)?);
            stop.add(&long, self.budget())?;
            wins_first[player] = Outcome::of_sign(stop.sign()).wins_first(player);
        }
        Ok(Outcome::from_first_moves(wins_first[Player::Left], wins_first[Player::Right]))
    }

    /// The value of a blue-red drawing. If `steps` is given, the reasons for the value are added to it.
    pub(super) fn value_infinite_drawing(
        &mut self,
        drawing: &Drawing,
        mut steps: Option<&mut Vec<InfiniteStep>>,
    ) -> BudgetResult<Surreal> {
        let graph = &drawing.graph;
        self.budget().charge(4 * cost_of_pass(graph))?;
        let blocks = Blocks::of(graph);
        let is_infinite = drawing.infinite_blocks(&blocks);
        let mut finite = Reduction::new(graph, &blocks, &[], |_| {});
        // This holds the value of each infinite stalk or tree, at the index of its lowest block.
        let mut values = vec![Surreal::default(); blocks.len()];
        // The vertex is given by the index of the lowest block of a trunk, or by `None` for the ground.
        for lowest in (0..blocks.len()).map(Some).chain([None]) {
            let (mut stalk, top) = match lowest {
                Some(index) if !is_infinite[index] => {
                    finite.value_block(self, index)?;
                    continue;
                }
                Some(index) if !is_fork_or_ground(&blocks, blocks.get(index).root) => continue,
                Some(index) => trunk(drawing, &blocks, &is_infinite, index),
                None => (SignExpansion::default(), GROUND),
            };
            let branches = blocks.standing_on(top);
            let mut parts: Vec<Surreal> =
                branches.clone().filter(|&index| is_infinite[index]).map(|index| values[index].clone()).collect();
            let finite_part = Surreal::from(&finite.take_load(self, top)?.number);
            let has_finite_part = parts.len() < branches.len();
            parts.extend(has_finite_part.then_some(finite_part));
            let mut total = Surreal::default();
            parts.iter().try_for_each(|part| total.add(part, self.budget()))?;
            let Some(index) = lowest else {
                if let Some(steps) = steps.filter(|_| parts.len() > 1) {
                    steps.push(InfiniteStep::Sum { parts, has_finite_part, total: total.clone(), stalk: None });
                }
                return Ok(total);
            };
            let crown = SignExpansion::of(&total, self.budget())?.ok_or(Exhausted::Undefined)?;
            if let Some(steps) = steps.as_mut().filter(|_| !is_stalk_above(graph, &blocks, top)) {
                steps.push(InfiniteStep::Sum { parts, has_finite_part, total, stalk: Some(crown.clone()) });
            }
            stalk.extend(crown);
            values[index] = stalk.value(self.budget())?;
            if let Some(steps) = steps.as_mut() {
                steps.push(InfiniteStep::Stalk {
                    pieces: stalk.pieces(self.budget())?,
                    stalk,
                    value: values[index].clone(),
                });
            }
        }
        unreachable!("the last round is for the ground, and returns")
    }
}

/// Whether all that stands on the vertex is one stalk, or nothing.
fn is_stalk_above(graph: &Graph, blocks: &Blocks, mut vertex: Vertex) -> bool {
    while let Some(index) = blocks.standing_on(vertex).next() {
        match blocks.get(index).bridge_top(graph) {
            Some(top) if blocks.standing_on(vertex).len() == 1 => vertex = top,
            _ => return false,
        }
    }
    true
}

fn is_fork_or_ground(blocks: &Blocks, vertex: Vertex) -> bool {
    vertex == GROUND || blocks.standing_on(vertex).len() > 1
}

/// The unbranched stalk that starts with this block, up to a fork or the end of its last infinite piece. Also returns
/// the vertex at its top.
fn trunk(drawing: &Drawing, blocks: &Blocks, is_infinite: &[bool], mut index: usize) -> (SignExpansion, Vertex) {
    let (graph, mut stalk) = (&drawing.graph, SignExpansion::default());
    let signs =
        |runs: &[Run]| -> Runs { runs.iter().filter_map(|run| Some((run.colour.owner()?, run.length))).collect() };
    loop {
        let (block, run) = (blocks.get(index), blocks.get(index).runs[0] as usize);
        let top = match drawing.period_from(run) {
            Some(period) => {
                let prefix = std::mem::take(&mut stalk.top);
                stalk.blocks.push(EndlessBlock { prefix, period: signs(&graph.runs[period.clone()]) });
                graph.runs[period.end - 1].to
            }
            None => {
                stalk.top.extend(signs(&graph.runs[run..=run]));
                graph.runs[run].other_end(block.root)
            }
        };
        match blocks.standing_on(top).next() {
            Some(next) if is_infinite[next] && !is_fork_or_ground(blocks, top) => index = next,
            _ => return (stalk, top),
        }
    }
}

/// The drawing of a stalk.
pub fn draw_stalk(stalk: &SignExpansion) -> Drawing {
    let (mut runs, mut periods) = (Runs::new(), Vec::new());
    for block in &stalk.blocks {
        runs.extend(&block.prefix);
        periods.push(runs.len()..runs.len() + block.period.len());
        runs.extend(&block.period);
    }
    let runs = runs.iter().chain(&stalk.top).map(|&(owner, length)| (owner.colour(), length));
    Drawing { graph: Graph::stalk(runs), periods }
}
