//! What a working has established so far about each part of the position.

use super::parts::{PartKind, Parts, run_value};
use crate::engine::Engine;
use crate::game::Colour;
use crate::support::BudgetResult;
use crate::value::GameId;
use rustc_hash::FxHashSet;

/// A set of a sum's children, with one bit for each.
pub type Mask = u128;
/// A set of the working's slips, with one bit for each.
pub type SlipSet = u64;

/// The most children of a sum whose subsets are all worked out in advance.
const MOST_FOR_SUBSETS: usize = 10;
/// The most edges of a trunk that are followed one by one.
const MOST_CLIMBED: u64 = 32;

/// A value that the student holds for some of a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Partial {
    pub part: usize,
    /// In a sum, the children that it takes in. On a trunk, how many edges have been added to the load.
    pub extent: Mask,
    pub value: GameId,
    /// The slips that it rests on. With none, the value is true.
    pub slips: SlipSet,
}

pub struct Progress {
    pub parts: Parts,
    /// For each part, what later steps may build on.
    pub partials: Vec<Vec<Partial>>,
    /// For each part, its true value and any that a slip has given it.
    pub values: Vec<Vec<(GameId, SlipSet)>>,
    /// Whether a step has done the part's own operation.
    pub is_shown: Vec<bool>,
    /// Whether a step has dealt with the part and everything in it, as a list of options does.
    pub is_settled: Vec<bool>,
    /// How many true steps belong to the position.
    pub steps: usize,
    /// The results that steps have written out, as against those that we have filled in.
    pub written: Vec<Partial>,
    /// The sorted operands of each step so far, so that a repeated step counts once.
    pub seen: FxHashSet<Vec<GameId>>,
}

impl Progress {
    pub fn new(parts: Parts, engine: &mut Engine) -> BudgetResult<Self> {
        let count = parts.len();
        let (is_shown, is_settled) = (vec![false; count], vec![false; count]);
        let mut progress = Self {
            parts,
            partials: vec![Vec::new(); count],
            values: vec![Vec::new(); count],
            is_shown,
            is_settled,
            steps: 0,
            written: Vec::new(),
            seen: FxHashSet::default(),
        };
        for part in 0..count {
            progress.give_value(part, progress.parts[part].value, 0, engine)?;
        }
        for part in 0..count {
            // The first run of a stalk is counted at a glance, and so are all the loops on one vertex.
            let (parts, children) = (&progress.parts, &progress.parts[part].children);
            let is_together = |child: usize| match parts[part].kind {
                PartKind::Stalk => parts[child].value == parts[children[0]].value,
                PartKind::Sum => matches!(parts[child].kind, PartKind::Loops(_)),
                _ => false,
            };
            let together = progress.mask_of(part, is_together);
            progress.add_true_sum(part, together, engine)?;
        }
        Ok(progress)
    }

    fn mask_of(&self, part: usize, test: impl Fn(usize) -> bool) -> Mask {
        let children = self.parts[part].children.iter().take(Mask::BITS as usize);
        children.enumerate().filter(|&(_, &child)| test(child)).map(|(place, _)| 1 << place).sum()
    }

    /// The extent of a partial value that takes in the whole part.
    pub fn whole(&self, part: usize) -> Mask {
        match &self.parts[part].kind {
            PartKind::Trunk(runs) => runs.iter().map(|&(_, length)| Mask::from(length)).sum(),
            _ => self.mask_of(part, |_| true),
        }
    }

    fn add_true_sum(&mut self, part: usize, extent: Mask, engine: &mut Engine) -> BudgetResult<()> {
        if extent.count_ones() > 1 {
            let value = self
                .children_in(part, extent)
                .try_fold(GameId::ZERO, |sum, child| engine.arena().add(sum, self.parts[child].value))?;
            self.remember(Partial { part, extent, value, slips: 0 });
        }
        Ok(())
    }

    pub fn children_in(&self, part: usize, extent: Mask) -> impl Iterator<Item = usize> {
        let children = self.parts[part].children.iter().take(Mask::BITS as usize).enumerate();
        children.filter(move |&(place, _)| extent >> place & 1 == 1).map(|(_, &child)| child)
    }

    /// Lets a step merge any branches without showing how, as a link in a chain of drawings may.
    pub fn allow_any_grouping(&mut self, engine: &mut Engine) -> BudgetResult<()> {
        for part in 0..self.parts.len() {
            if self.parts[part].kind == PartKind::Sum && self.parts[part].children.len() <= MOST_FOR_SUBSETS {
                (1..self.whole(part)).try_for_each(|extent| self.add_true_sum(part, extent, engine))?;
            }
        }
        Ok(())
    }

    fn remember(&mut self, partial: Partial) {
        if !self.partials[partial.part].contains(&partial) {
            self.partials[partial.part].push(partial);
        }
    }

    /// Records the result of a step. If it completes its part, the parts below may build on it.
    pub fn record(&mut self, partial: Partial, engine: &mut Engine) -> BudgetResult<()> {
        self.remember(partial);
        self.written.push(partial);
        if self.completes(partial, engine)? {
            self.is_shown[partial.part] = true;
            self.give_value(partial.part, partial.value, partial.slips, engine)?;
        } else if let Some(last) = self.unsaid_child(partial, engine)? {
            self.is_shown[partial.part] = true;
            let total = engine.arena().add(partial.value, last)?;
            self.give_value(partial.part, total, partial.slips, engine)?;
        } else if let PartKind::Trunk(_) = self.parts[partial.part].kind {
            self.climb(partial, engine)?;
        }
        Ok(())
    }

    /// The value of the one child that a sum still lacks, if adding it needs no step: it is a single edge,
    /// or the others come to zero.
    fn unsaid_child(&self, partial: Partial, engine: &mut Engine) -> BudgetResult<Option<GameId>> {
        if self.parts[partial.part].kind != PartKind::Sum {
            return Ok(None);
        }
        let rest = self.whole(partial.part) ^ partial.extent;
        let [last] = self.uncancelled(partial.part, rest, engine)?[..] else { return Ok(None) };
        let is_one_edge = |child: usize| {
            self.parts[child].value == last && self.parts[child].graph.as_ref().is_some_and(|graph| graph.edges() == 1)
        };
        Ok((partial.value == GameId::ZERO || self.children_in(partial.part, rest).any(is_one_edge)).then_some(last))
    }

    /// Whether a partial value takes in all of its part, but for children that are zero or cancel in pairs.
    pub fn completes(&self, partial: Partial, engine: &mut Engine) -> BudgetResult<bool> {
        let rest = self.whole(partial.part) ^ partial.extent;
        if rest == 0 || self.parts[partial.part].kind != PartKind::Sum {
            return Ok(rest == 0);
        }
        // Children that a step has shown to come to zero need not be written again.
        let zeros = self.partials[partial.part].iter().filter(|zero| zero.value == GameId::ZERO && zero.slips == 0);
        let rest =
            zeros.fold(rest, |rest, zero| if zero.extent & rest == zero.extent { rest ^ zero.extent } else { rest });
        Ok(self.uncancelled(partial.part, rest, engine)?.is_empty())
    }

    /// The values of these children that are left once zeros and pairs of opposites are struck out.
    pub fn uncancelled(&self, part: usize, extent: Mask, engine: &mut Engine) -> BudgetResult<Vec<GameId>> {
        let mut left: Vec<GameId> = Vec::new();
        for value in
            self.children_in(part, extent).map(|child| self.parts[child].value).filter(|&value| value != GameId::ZERO)
        {
            let opposite = engine.arena().negate(value)?;
            match left.iter().position(|&other| other == opposite) {
                Some(place) => drop(left.remove(place)),
                None => left.push(value),
            }
        }
        Ok(left)
    }

    pub fn give_value(&mut self, part: usize, value: GameId, slips: SlipSet, engine: &mut Engine) -> BudgetResult<()> {
        if self.values[part].iter().any(|&(known, fewer)| known == value && fewer & slips == fewer) {
            return Ok(());
        }
        self.values[part].push((value, slips));
        let Some(parent) = self.parts[part].parent else { return Ok(()) };
        if let PartKind::Trunk(_) = self.parts[parent].kind {
            return self.climb(Partial { part: parent, extent: 0, value, slips }, engine);
        }
        let extent = self.mask_of(parent, |child| child == part);
        self.remember(Partial { part: parent, extent, value, slips });
        Ok(())
    }

    /// Adds the rest of a trunk to a load, since students need not write that step.
    fn climb(&mut self, mut partial: Partial, engine: &mut Engine) -> BudgetResult<()> {
        let PartKind::Trunk(runs) = self.parts[partial.part].kind.clone() else { return Ok(()) };
        let (start, mut passed) = (partial.extent, 0);
        self.remember(partial);
        for (colour, length) in runs {
            let stride = if length > MOST_CLIMBED { length } else { 1 };
            for _ in 0..length / stride {
                passed += Mask::from(stride);
                if passed > start {
                    let base = run_value(colour, stride, engine)?;
                    partial =
                        Partial { extent: passed, value: engine.arena().ordinal(base, partial.value)?, ..partial };
                    self.remember(partial);
                }
            }
        }
        self.give_value(partial.part, partial.value, partial.slips, engine)
    }

    /// Whether the steps so far account for this part and all that it is made of.
    pub fn covers(&self, index: usize) -> bool {
        let part = &self.parts[index];
        let children = || part.children.iter().all(|&child| self.covers(child));
        self.is_settled[index]
            || match part.kind {
                PartKind::Plain => true,
                PartKind::Trunk(_) => children(),
                PartKind::Stalk => self.is_shown[index] || part.parent.is_some(),
                PartKind::Loops(_) | PartKind::Searched => self.is_shown[index],
                PartKind::Sum => {
                    (self.is_shown[index] || part.parent.is_some() && self.is_only_counting(index)) && children()
                }
            }
    }

    /// Whether a fork has only single edges, or only stalks of one player.
    fn is_only_counting(&self, index: usize) -> bool {
        let Some(graph) = &self.parts[index].graph else { return false };
        let children = &self.parts[index].children;
        graph.edges() == children.len() as u64
            || !graph.has(Colour::Green) && graph.has(Colour::Blue) != graph.has(Colour::Red)
    }

    /// Takes as read the forks and cycles of a part that have no other above them.
    pub fn settle_topmost(&mut self, within: usize) {
        let is_work =
            |part: usize| !matches!(self.parts[part].kind, PartKind::Plain | PartKind::Trunk(_) | PartKind::Stalk);
        let mut has_work_above = vec![false; self.parts.len()];
        for part in
            (0..self.parts.len()).filter(|&part| is_work(part) && !matches!(self.parts[part].kind, PartKind::Loops(_)))
        {
            self.parts.ancestors(part).skip(1).for_each(|below| has_work_above[below] = true);
        }
        let is_topmost =
            |&part: &usize| !has_work_above[part] && self.parts.ancestors(part).any(|below| below == within);
        let topmost: Vec<usize> = (0..self.parts.len()).filter(is_topmost).collect();
        topmost.into_iter().for_each(|part| self.is_settled[part] = true);
    }
}
