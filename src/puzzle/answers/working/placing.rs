//! Decides which parts of the position a calculation belongs to.

use super::parts::{PartKind, edge_shares};
use super::progress::{Mask, Partial, Progress, SlipSet};
use super::term::{Operation, Term};
use crate::engine::Engine;
use crate::game::{Colour, Player};
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, limits};
use crate::value::GameId;

/// Ways of matching one sum to one part. More would only repeat the same with like branches exchanged.
const MOST_MATCHES: usize = 24;
/// Tries in the search for those matches.
const MOST_TRIES: usize = 2000;

pub struct Placer<'a> {
    pub progress: &'a mut Progress,
    pub engine: &'a mut Engine,
}

impl Placer<'_> {
    /// Records every operation in the term that belongs to the position, from the inside out.
    /// Returns what the outermost one computes, or `None` if no operation at all belongs.
    pub fn place(&mut self, term: &Term) -> BudgetResult<Option<Vec<Partial>>> {
        let mut has_placed_operand = false;
        for operand in &term.operands {
            has_placed_operand |= self.place(operand)?.is_some();
        }
        let mut found = Vec::new();
        for part in (0..self.progress.parts.len()).filter(|_| !term.operands.is_empty()) {
            self.engine.budget().charge(1 + term.operands.len() as u64)?;
            found.extend(self.matches(term, part)?);
        }
        found.iter().try_for_each(|&partial| self.progress.record(partial, self.engine))?;
        let mut operands: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        operands.sort_unstable();
        operands.push(term.value);
        let is_new = !found.is_empty() && self.progress.seen.insert(operands);
        self.progress.steps += usize::from(is_new);
        Ok((has_placed_operand || !found.is_empty()).then_some(found))
    }

    fn matches(&mut self, term: &Term, part: usize) -> BudgetResult<Vec<Partial>> {
        let whole = Partial { part, extent: self.progress.whole(part), value: term.value, slips: 0 };
        let values: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        let is_right = term.value == self.progress.parts[part].value;
        Ok(match (&term.operation, &self.progress.parts[part].kind) {
            (&Operation::Form(left), _) => {
                let is_real = is_right && self.are_options(part, [&values[..left], &values[left..]])?;
                self.progress.is_settled[part] |= is_real;
                Vec::from_iter(is_real.then_some(whole))
            }
            (Operation::Sum, PartKind::Sum | PartKind::Stalk) => self.sums(part, &values, term.value)?,
            (Operation::Sum, &PartKind::Loops(count)) => {
                Vec::from_iter((self.series(part)?.contains(&values) && count > 1).then_some(whole))
            }
            (Operation::Remainder, &PartKind::Loops(count)) => {
                Vec::from_iter((is_right && term.operands[0].whole_number() == Some(count)).then_some(whole))
            }
            (_, PartKind::Trunk(_)) => self.trunk_steps(term, part)?,
            _ => Vec::new(),
        })
    }

    /// Whether every value listed is one that the player can move to, and the best are among them.
    fn are_options(&mut self, part: usize, listed: [&[GameId]; 2]) -> BudgetResult<bool> {
        let Some(options) = self.options(part)? else { return Ok(false) };
        for player in Player::BOTH {
            let best = self.engine.arena().undominated(player, options[player].iter().copied().collect())?;
            let are_real = listed[player].iter().all(|value| options[player].contains(value));
            // A canonical form leaves out reversible options, so in a mixed position some best ones may be missing.
            let is_mixed = self.progress.parts[part]
                .graph
                .as_ref()
                .is_some_and(|graph| graph.has(Colour::Green) && !graph.is_green());
            if !are_real || !is_mixed && !best.iter().all(|value| listed[player].contains(value)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn options(&mut self, part: usize) -> BudgetResult<Option<[Vec<GameId>; 2]>> {
        let Some(graph) =
            self.progress.parts[part].graph.as_ref().filter(|graph| graph.edges() <= limits::TABULATED_EDGES)
        else {
            return Ok(None);
        };
        let cuts = self.engine.options(graph)?;
        let of = |player: Player| cuts.iter().filter(|cut| player.may_cut(cut.colour)).map(|cut| cut.leaves).collect();
        Ok(Some(Player::BOTH.map(of)))
    }

    /// The ways in which these values are some of the part's children, or results that the student has for them.
    pub fn sums(&mut self, part: usize, values: &[GameId], total: GameId) -> BudgetResult<Vec<Partial>> {
        let mut found = self.assign(part, values, total)?;
        if found.is_empty() {
            // One long sum may write out a child's own terms, such as the edges of a stalk.
            let (mut values, mut inlined) = (values.to_vec(), Vec::new());
            for child in self.progress.parts[part].children.clone() {
                let place = |series: &Vec<GameId>| {
                    Some((values.windows(series.len()).position(|window| window == series)?, series.len()))
                };
                if let Some((start, length)) =
                    self.series(child)?.iter().filter(|series| series.len() > 1).find_map(place)
                {
                    values.splice(start..start + length, [self.progress.parts[child].value]);
                    inlined.push(child);
                }
            }
            found = if inlined.is_empty() { found } else { self.assign(part, &values, total)? };
            inlined.into_iter().for_each(|child| self.progress.is_shown[child] |= !found.is_empty());
        }
        if found.is_empty() {
            // Red's edges or stalks may be added up as positive numbers, to be subtracted afterwards.
            let arena = self.engine.arena();
            let (opposites, total) = (
                values.iter().map(|&value| arena.negate(value)).collect::<BudgetResult<Vec<GameId>>>()?,
                arena.negate(total)?,
            );
            let is_positive =
                opposites.iter().all(|&value| arena.as_number(value).is_some_and(|number| number.sign().is_lt()));
            found = if is_positive { self.assign(part, &opposites, total)? } else { found };
            found.retain(|partial| partial.extent != self.progress.whole(part));
        }
        Ok(found)
    }

    /// The terms that a part is the sum of, in each usual way of writing them.
    fn series(&mut self, part: usize) -> BudgetResult<Vec<Vec<GameId>>> {
        let (value, arena) = (self.progress.parts[part].value, self.engine.arena());
        if let PartKind::Loops(count @ ..=limits::TABULATED_EDGES) = self.progress.parts[part].kind {
            return Ok(vec![vec![arena.nimber(1)?; count as usize]]);
        }
        let Some(number) = arena.as_number(value).filter(|number| number.stalk_length() <= limits::TABULATED_EDGES)
        else {
            return Ok(Vec::new());
        };
        let runs: Vec<(Colour, u64)> =
            number.stalk().into_iter().map(|(owner, length)| (owner.colour(), length)).collect();
        let edges =
            edge_shares(&runs).into_iter().map(|share| arena.number(share)).collect::<BudgetResult<Vec<GameId>>>()?;
        let (first, rest) = edges.split_at(runs.first().map_or(0, |&(_, length)| length as usize));
        let first = first.iter().try_fold(GameId::ZERO, |sum, &edge| arena.add(sum, edge))?;
        Ok(vec![[&[first], rest].concat(), edges].into_iter().rev().collect())
    }

    /// Matches each value to a different piece of the part, by backtracking. A zero needs no match.
    fn assign(&mut self, part: usize, values: &[GameId], total: GameId) -> BudgetResult<Vec<Partial>> {
        let partials = &self.progress.partials[part];
        let (mut found, mut tries) = (Vec::<Partial>::new(), 0);
        let mut pending: Vec<(usize, Mask, SlipSet, usize)> = vec![(0, 0, 0, 0)];
        while let Some((next, extent, slips, matched)) =
            pending.pop().filter(|_| found.len() < MOST_MATCHES && tries < MOST_TRIES)
        {
            tries += 1;
            let Some(&value) = values.get(next) else {
                let partial = Partial { part, extent, value: total, slips };
                found.extend((matched > 1 && !found.contains(&partial)).then_some(partial));
                continue;
            };
            if value == GameId::ZERO {
                pending.push((next + 1, extent, slips, matched));
            }
            let fits = partials.iter().filter(|partial| partial.value == value && partial.extent & extent == 0);
            pending.extend(fits.map(|fit| (next + 1, extent | fit.extent, slips | fit.slips, matched + 1)));
        }
        self.engine.budget().charge((tries * (1 + partials.len() / 16)) as u64)?;
        Ok(found)
    }

    /// A step that stands a load on some of the trunk: `3 + 1`, `1:(-2)`, the tree formula or the equal stalk's sum.
    fn trunk_steps(&mut self, term: &Term, part: usize) -> BudgetResult<Vec<Partial>> {
        let operands: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        let is_equal_stalk = term.operation == Operation::Sum && self.series(part)?.contains(&operands);
        let (partials, mut found) = (&self.progress.partials[part], Vec::new());
        for result in partials.iter().filter(|result| result.value == term.value) {
            let mut loads = partials.iter().filter(|load| load.extent < result.extent && load.slips == result.slips);
            // Nimbers are nim-added, so their sum is no step on a trunk.
            let is_nim_sum = term.operation == Operation::Sum
                && self.engine.arena().as_nimber(term.value).is_some_and(|height| height > 0);
            let is_known = |load: &Partial| load.extent == 0 || self.progress.written.contains(load);
            let fits = |load: &Partial| uses(term, load.value) && !is_nim_sum && is_known(load);
            found.extend((is_equal_stalk || loads.any(fits)).then_some(*result));
        }
        Ok(found)
    }

    /// What the term would compute if it had one mistake in it. Its value is then the student's own.
    pub fn near_matches(&mut self, term: &Term) -> BudgetResult<Vec<Partial>> {
        let values: Vec<GameId> = term.operands.iter().map(|operand| operand.value).collect();
        let mut found = Vec::new();
        for part in (0..self.progress.parts.len()).filter(|_| !values.is_empty()) {
            let whole = Partial { part, extent: self.progress.whole(part), value: term.value, slips: 0 };
            match (&term.operation, self.progress.parts[part].kind.clone()) {
                (Operation::Stack, PartKind::Sum) => found.extend(self.assign(part, &values, term.value)?),
                (Operation::Sum, PartKind::Sum | PartKind::Stalk) => {
                    found.extend(self.has_one_wrong_term(part, &values)?.then_some(whole))
                }
                (_, PartKind::Trunk(_)) if values.len() == 2 => {
                    let loads =
                        self.progress.partials[part].iter().filter(|load| load.extent == 0 && uses(term, load.value));
                    found.extend(loads.map(|load| Partial { slips: load.slips, ..whole }));
                }
                _ => {}
            }
        }
        Ok(found)
    }

    /// Whether the sum has a term for every child, and only the term of one stalk or edge is wrong.
    fn has_one_wrong_term(&mut self, part: usize, values: &[GameId]) -> BudgetResult<bool> {
        let parts = &self.progress.parts;
        let value_of = |&child: &usize| parts[child].value;
        let is_read_off =
            |child: &&usize| matches!(parts[**child].kind, PartKind::Plain | PartKind::Stalk | PartKind::Loops(_));
        let read_off: Vec<GameId> = parts[part].children.iter().filter(is_read_off).map(value_of).collect();
        let (children, is_stalk) =
            (parts[part].children.iter().map(value_of).collect(), parts[part].kind == PartKind::Stalk);
        let layouts = if is_stalk { self.series(part)? } else { vec![children] };
        Ok(layouts.into_iter().filter(|layout| layout.len() == values.len()).any(|mut missing| {
            for value in values {
                missing.iter().position(|wanted| wanted == value).map(|place| missing.remove(place));
            }
            matches!(missing[..], [only] if is_stalk || read_off.contains(&only))
        }))
    }
}

/// Whether the term is one of the usual ways to stand this load on an edge.
fn uses(term: &Term, load: GameId) -> bool {
    let has_load = |term: &Term| term.operands.iter().any(|operand| operand.value == load);
    match term.operation {
        Operation::Stack | Operation::Sum => has_load(term),
        Operation::Ordinal => term.operands[1].value == load,
        // In the tree formula the load may already be added into the numerator, as in `(7/4)/4`.
        Operation::Quotient => {
            term.operands
                .iter()
                .any(|factor| has_load(factor) || factor.operation == Operation::Quotient && uses(factor, load))
                || has_load(term)
        }
        _ => false,
    }
}
