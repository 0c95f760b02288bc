//! Matches the operations in a student's working to the parts of the position that they value.
//!
//! An operation that matches a part is a step. Arithmetic that matches no part earns no credit.
//!
//! A *trunk* is a path with something standing on it, which is its *load*. A *partial value* is a value for some or all
//! of a part, and its *extent* says for how much.

use super::parts::{PartKind, stalk_edge_values};
use super::progress::{Extent, PartialValue, SlipSet, WorkingProgress};
use super::term::{TermOperation, ValuedTerm};
use crate::engine::Engine;
use crate::game::{Colour, Player};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::GameId;

/// The most ways in which one sum is matched to one part. Further ways would only swap branches of equal value.
const MAX_MATCHES: usize = 24;
/// The most states that the backtracking search for those matches visits.
const MAX_TRIES: usize = 2000;

/// Matches terms to parts of the position, and records the matches in `progress`.
pub struct StepMatcher<'a> {
    pub progress: &'a mut WorkingProgress,
    pub engine: &'a mut Engine,
}

impl StepMatcher<'_> {
    /// Matches and records every operation in the term, innermost first. Returns the partial values that the outermost
    /// operation computes, which may be none, or `None` if no operation in the term matches at all.
    pub fn match_term(&mut self, term: &ValuedTerm) -> BudgetResult<Option<Vec<PartialValue>>> {
        let mut has_matched_operand = false;
        for operand in &term.operands {
            has_matched_operand |= self.match_term(operand)?.is_some();
        }
        let mut matches = Vec::new();
        if !term.operands.is_empty() {
            for part in 0..self.progress.parts.len() {
                self.engine.budget().charge(1 + term.operands.len() as u64)?;
                matches.extend(self.match_part(term, part)?);
            }
        }
        matches.iter().try_for_each(|&partial| self.progress.record(partial, self.engine))?;
        // A step counts once, however often it is written and in whatever order its operands come.
        let mut operands: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        operands.sort_unstable();
        operands.push(term.value);
        let is_new = !matches.is_empty() && self.progress.counted_steps.insert(operands);
        self.progress.steps += usize::from(is_new);
        Ok((has_matched_operand || !matches.is_empty()).then_some(matches))
    }

    /// The partial values of one part that the term's outermost operation computes.
    fn match_part(&mut self, term: &ValuedTerm, part: usize) -> BudgetResult<Vec<PartialValue>> {
        let whole = PartialValue { part, extent: self.progress.full_extent(part), value: term.value, slips: 0 };
        let values: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        let is_right = term.value == self.progress.parts[part].value;
        Ok(match (&term.operation, &self.progress.parts[part].kind) {
            (&TermOperation::Form(left), _) => {
                let is_valid_form = is_right && self.are_valid_options(part, [&values[..left], &values[left..]])?;
                self.progress.is_fully_shown[part] |= is_valid_form;
                Vec::from_iter(is_valid_form.then_some(whole))
            }
            (TermOperation::Sum, PartKind::Sum | PartKind::Stalk) => self.match_sum(part, &values, term.value)?,
            // A fused cycle of three edges may be valued as `* + * + *`, or below as `3 mod 2`.
            (TermOperation::Sum, &PartKind::GreenCycle(count)) => {
                Vec::from_iter((self.expansions(part)?.contains(&values) && count > 1).then_some(whole))
            }
            (TermOperation::Remainder, &PartKind::GreenCycle(count)) => {
                Vec::from_iter((is_right && term.operands[0].whole_number() == Some(count)).then_some(whole))
            }
            (_, PartKind::Trunk(_)) => self.match_trunk_step(term, part)?,
            _ => Vec::new(),
        })
    }

    /// Whether the values listed for Left and for Right are all real options of the part, and include the best options.
    fn are_valid_options(&mut self, part: usize, listed: [&[GameId]; 2]) -> BudgetResult<bool> {
        let Some(options) = self.options(part)? else { return Ok(false) };
        for player in Player::BOTH {
            let best = self.engine.arena().undominated(player, options[player].iter().copied().collect())?;
            let are_all_options = listed[player].iter().all(|value| options[player].contains(value));
            // A canonical form leaves out reversible options, so the best may be missing where green mixes with blue or
            // red.
            let is_mixed = self.progress.parts[part]
                .graph
                .as_ref()
                .is_some_and(|graph| graph.has_colour(Colour::Green) && !graph.is_green());
            if !are_all_options || !is_mixed && !best.iter().all(|value| listed[player].contains(value)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The values of Left's and of Right's options in a part. Returns `None` if the part has no drawing or is too
    /// large.
    pub fn options(&mut self, part: usize) -> BudgetResult<Option<[Vec<GameId>; 2]>> {
        let Some(graph) =
            self.progress.parts[part].graph.as_ref().filter(|graph| graph.edge_count() <= limits::TABULATED_EDGES)
        else {
            return Ok(None);
        };
        let cuts = self.engine.legal_cuts(graph)?;
        let of = |player: Player| cuts.iter().filter(|cut| player.may_cut(cut.colour)).map(|cut| cut.leaves).collect();
        Ok(Some(Player::BOTH.map(of)))
    }

    /// The ways in which a sum of `values`, which comes to `total`, adds up children of the part or subtotals of them.
    pub fn match_sum(&mut self, part: usize, values: &[GameId], total: GameId) -> BudgetResult<Vec<PartialValue>> {
        let mut matches = self.assign_to_children(part, values, total)?;
        if matches.is_empty() {
            matches = self.match_sum_with_expanded_children(part, values, total)?;
        }
        if matches.is_empty() {
            matches = self.match_red_subtotal(part, values, total)?;
        }
        Ok(matches)
    }

    /// Matches one long sum that writes out some children's own terms, as `1 - 1/2 + 2` does for `br + bb`.
    fn match_sum_with_expanded_children(
        &mut self,
        part: usize,
        values: &[GameId],
        total: GameId,
    ) -> BudgetResult<Vec<PartialValue>> {
        let (mut values, mut expanded) = (values.to_vec(), Vec::new());
        for child in self.progress.parts[part].children.clone() {
            let locate = |expansion: &Vec<GameId>| {
                Some((values.windows(expansion.len()).position(|window| window == expansion)?, expansion.len()))
            };
            if let Some((start, length)) =
                self.expansions(child)?.iter().filter(|expansion| expansion.len() > 1).find_map(locate)
            {
                values.splice(start..start + length, [self.progress.parts[child].value]);
                expanded.push(child);
            }
        }
        if expanded.is_empty() {
            return Ok(Vec::new());
        }
        let matches = self.assign_to_children(part, &values, total)?;
        expanded.into_iter().for_each(|child| self.progress.is_operation_shown[child] |= !matches.is_empty());
        Ok(matches)
    }

    /// Matches a sum of Red's edges or stalks as positive numbers, to be subtracted afterwards, as in `1/2 + 1/4 = 3/4`
    /// for `brr`. It cannot stand for the whole part, whose value would then have the wrong sign.
    fn match_red_subtotal(&mut self, part: usize, values: &[GameId], total: GameId) -> BudgetResult<Vec<PartialValue>> {
        let arena = self.engine.arena();
        let opposites = values.iter().map(|&value| arena.negate(value)).collect::<BudgetResult<Vec<GameId>>>()?;
        let total = arena.negate(total)?;
        let is_negative = |&value: &GameId| arena.as_number(value).is_some_and(|number| number.sign().is_lt());
        if !opposites.iter().all(is_negative) {
            return Ok(Vec::new());
        }
        let mut matches = self.assign_to_children(part, &opposites, total)?;
        matches.retain(|partial| partial.extent != self.progress.full_extent(part));
        Ok(matches)
    }

    /// The usual ways to write a part as a sum, each as a list of summands. A green cycle is one `*` for each edge. A
    /// number is the edges of its stalk, with the first run either listed edge by edge or totalled.
    fn expansions(&mut self, part: usize) -> BudgetResult<Vec<Vec<GameId>>> {
        let (value, arena) = (self.progress.parts[part].value, self.engine.arena());
        if let PartKind::GreenCycle(count @ ..=limits::TABULATED_EDGES) = self.progress.parts[part].kind {
            return Ok(vec![vec![arena.nimber(1)?; count as usize]]);
        }
        let Some(number) = arena.as_number(value).filter(|number| number.stalk_length() <= limits::TABULATED_EDGES)
        else {
            return Ok(Vec::new());
        };
        let runs: Vec<(Colour, u64)> =
            number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length)).collect();
        let edges = stalk_edge_values(&runs)
            .into_iter()
            .map(|share| arena.number(share))
            .collect::<BudgetResult<Vec<GameId>>>()?;
        let (first, rest) = edges.split_at(runs.first().map_or(0, |&(_, length)| length as usize));
        let first = first.iter().try_fold(GameId::ZERO, |sum, &edge| arena.add(sum, edge))?;
        let with_first_run_totalled = [&[first], rest].concat();
        Ok(vec![edges, with_first_run_totalled])
    }

    /// Assigns the values to disjoint sets of the part's children, by backtracking, and returns a partial value for
    /// each way of doing so. A zero may stay unassigned, but at least two values must be assigned.
    fn assign_to_children(&mut self, part: usize, values: &[GameId], total: GameId) -> BudgetResult<Vec<PartialValue>> {
        let partials = &self.progress.partials[part];
        let (mut matches, mut tries) = (Vec::<PartialValue>::new(), 0);
        // A state is the index of the next value, the children used, the slips relied on and the number of values
        // assigned.
        let mut pending: Vec<(usize, Extent, SlipSet, usize)> = vec![(0, 0, 0, 0)];
        while matches.len() < MAX_MATCHES
            && tries < MAX_TRIES
            && let Some((next, extent, slips, matched)) = pending.pop()
        {
            tries += 1;
            let Some(&value) = values.get(next) else {
                let partial = PartialValue { part, extent, value: total, slips };
                if matched > 1 && !matches.contains(&partial) {
                    matches.push(partial);
                }
                continue;
            };
            if value == GameId::ZERO {
                pending.push((next + 1, extent, slips, matched));
            }
            let fits = partials.iter().filter(|partial| partial.value == value && partial.extent & extent == 0);
            pending.extend(fits.map(|fit| (next + 1, extent | fit.extent, slips | fit.slips, matched + 1)));
        }
        // Each try scans the partial values, and 16 of those cheap comparisons are charged as one unit of work.
        self.engine.budget().charge((tries * (1 + partials.len() / 16)) as u64)?;
        Ok(matches)
    }

    /// Matches a step that combines a trunk's load with some of the edges below it. The step may be a sum of heights
    /// (`3 + 1`), an ordinal sum (`1:(-2)`), the formula for blue-red trees, or the edges of a stalk of equal value.
    fn match_trunk_step(&mut self, term: &ValuedTerm, part: usize) -> BudgetResult<Vec<PartialValue>> {
        let operands: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        let is_equal_stalk = term.operation == TermOperation::Sum && self.expansions(part)?.contains(&operands);
        let (partials, mut matches) = (&self.progress.partials[part], Vec::new());
        for result in partials.iter().filter(|result| result.value == term.value) {
            let mut loads = partials.iter().filter(|load| load.extent < result.extent && load.slips == result.slips);
            // A trunk adds to a height in the ordinary way, so a nim-sum is never a step on a trunk.
            let is_nim_sum = term.operation == TermOperation::Sum
                && self.engine.arena().as_nimber(term.value).is_some_and(|height| height > 0);
            // The step must start from the bare load (extent 0), or from a value that the student has written.
            let is_known = |load: &PartialValue| load.extent == 0 || self.progress.written.contains(load);
            let fits = |load: &PartialValue| combines_load(term, load.value) && !is_nim_sum && is_known(load);
            if is_equal_stalk || loads.any(fits) {
                matches.push(*result);
            }
        }
        Ok(matches)
    }

    /// The partial values that the term would compute if one mistake in it were mended. Each has the student's wrong
    /// value.
    pub fn near_matches(&mut self, term: &ValuedTerm) -> BudgetResult<Vec<PartialValue>> {
        let values: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        if values.is_empty() {
            return Ok(Vec::new());
        }
        let mut matches = Vec::new();
        for part in 0..self.progress.parts.len() {
            let whole = PartialValue { part, extent: self.progress.full_extent(part), value: term.value, slips: 0 };
            match (&term.operation, self.progress.parts[part].kind.clone()) {
                // The heights of branches were added in the ordinary way, and not nim-added.
                (TermOperation::HeightSum, PartKind::Sum) => {
                    matches.extend(self.assign_to_children(part, &values, term.value)?)
                }
                (TermOperation::Sum, PartKind::Sum | PartKind::Stalk) => {
                    matches.extend(self.has_one_wrong_term(part, &values)?.then_some(whole))
                }
                // The right load was combined with the trunk, but in the wrong way.
                (_, PartKind::Trunk(_)) if values.len() == 2 => {
                    let loads = self.progress.partials[part]
                        .iter()
                        .filter(|load| load.extent == 0 && combines_load(term, load.value));
                    matches.extend(loads.map(|load| PartialValue { slips: load.slips, ..whole }));
                }
                _ => {}
            }
        }
        Ok(matches)
    }

    /// Whether a sum has a term for every child of the part, and exactly one is wrong. The wrong term must be for an
    /// edge, a stalk or another child whose value is read off the picture.
    fn has_one_wrong_term(&mut self, part: usize, values: &[GameId]) -> BudgetResult<bool> {
        let parts = &self.progress.parts;
        let value_of = |&child: &usize| parts[child].value;
        let is_read_off = |child: &&usize| {
            matches!(parts[**child].kind, PartKind::Trivial | PartKind::Stalk | PartKind::GreenCycle(_))
        };
        let read_off: Vec<GameId> = parts[part].children.iter().filter(is_read_off).map(value_of).collect();
        let (children, is_stalk) =
            (parts[part].children.iter().map(value_of).collect(), parts[part].kind == PartKind::Stalk);
        let layouts = if is_stalk { self.expansions(part)? } else { vec![children] };
        Ok(layouts.into_iter().filter(|layout| layout.len() == values.len()).any(|mut missing| {
            for value in values {
                if let Some(index) = missing.iter().position(|wanted| wanted == value) {
                    missing.remove(index);
                }
            }
            matches!(missing[..], [only] if is_stalk || read_off.contains(&only))
        }))
    }
}

/// Whether the term is one of the usual ways to value an edge that carries a load of this value.
fn combines_load(term: &ValuedTerm, load: GameId) -> bool {
    let has_load = |term: &ValuedTerm| term.operands.iter().any(|operand| operand.value == load);
    match term.operation {
        TermOperation::HeightSum | TermOperation::Sum => has_load(term),
        TermOperation::Ordinal => term.operands[1].value == load,
        // In the tree formula the load may already be added into the numerator, as in `(7/4)/4`.
        TermOperation::Quotient => {
            term.operands.iter().any(|factor| {
                has_load(factor) || factor.operation == TermOperation::Quotient && combines_load(factor, load)
            }) || has_load(term)
        }
        _ => false,
    }
}
