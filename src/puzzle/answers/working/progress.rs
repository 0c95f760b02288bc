//! Records what a student's working has established so far about each part of the position.
//!
//! A slip is a false step. Values that follow from slips are kept beside the true values, so that the student's own
//! numbers can be followed through.

use super::parts::{PartKind, PartTree, run_value};
use crate::engine::Engine;
use crate::game::Colour;
use crate::support::BudgetResult;
use crate::value::GameId;
use rustc_hash::FxHashSet;

/// How much of a part a value accounts for. The meaning depends on the kind of part:
///
/// - For a sum or a stalk it is a bit set of the children, so `0b101` is the first and the third. Children after the
///   128th have no bit.
/// - For a trunk (a path that carries a load) it is a number: how many edges, from the top down, have been combined
///   with the load. So 0 is the load alone.
pub type Extent = u128;
/// A set of the working's slips, with one bit for each in the order in which they were found. 0 is the empty set.
pub type SlipSet = u64;

/// The most children that a sum may have for the total of every subset to be worked out in advance.
const MAX_CHILDREN_FOR_SUBSETS: usize = 10;
/// The longest run of a trunk that is valued edge by edge. A longer run is added in one go.
const MAX_RUN_BY_EDGE: u64 = 32;

/// A value for some or all of a part, such as the subtotal of two of its three branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartialValue {
    /// The index of the part.
    pub part: usize,
    /// How much of the part the value accounts for.
    pub extent: Extent,
    pub value: GameId,
    /// The slips that the value depends on. If there are none, the value is true.
    pub slips: SlipSet,
}

/// The parts of the position, with the values and steps that the working has given for them so far.
pub struct WorkingProgress {
    pub parts: PartTree,
    /// For each part, the partial values that later steps may use as operands.
    pub partials: Vec<Vec<PartialValue>>,
    /// For each part, its true value and any false values, each with the slips that lead to it.
    pub values: Vec<Vec<(GameId, SlipSet)>>,
    /// For each part, whether a step has done the part's own operation, such as adding up its children.
    pub is_operation_shown: Vec<bool>,
    /// For each part, whether a step has dealt with the part and all its descendants, as a list of options does.
    pub is_fully_shown: Vec<bool>,
    /// How many true steps belong to the position.
    pub steps: usize,
    /// The results of the student's own steps. `partials` also holds values that were filled in for the student.
    pub written: Vec<PartialValue>,
    /// The sorted operands and then the result of each step so far, so that a repeated step counts once.
    pub counted_steps: FxHashSet<Vec<GameId>>,
}

impl WorkingProgress {
    /// Starts with no steps, and with the true value of every part available as an operand.
    pub fn new(parts: PartTree, engine: &mut Engine) -> BudgetResult<Self> {
        let count = parts.len();
        let (is_operation_shown, is_fully_shown) = (vec![false; count], vec![false; count]);
        let mut progress = Self {
            parts,
            partials: vec![Vec::new(); count],
            values: vec![Vec::new(); count],
            is_operation_shown,
            is_fully_shown,
            steps: 0,
            written: Vec::new(),
            counted_steps: FxHashSet::default(),
        };
        for part in 0..count {
            progress.add_part_value(part, progress.parts[part].value, 0, engine)?;
        }
        for part in 0..count {
            // The first run of a stalk can be totalled without a step, and so can all the loops on one vertex.
            let (parts, children) = (&progress.parts, &progress.parts[part].children);
            let is_in_group = |child: usize| match parts[part].kind {
                PartKind::Stalk => parts[child].value == parts[children[0]].value,
                PartKind::Sum => matches!(parts[child].kind, PartKind::GreenCycle(_)),
                _ => false,
            };
            let group = progress.children_where(part, is_in_group);
            progress.add_true_sum(part, group, engine)?;
        }
        Ok(progress)
    }

    /// The set of the part's children that pass `test`, which is given a child's part index.
    fn children_where(&self, part: usize, test: impl Fn(usize) -> bool) -> Extent {
        let children = self.parts[part].children.iter().take(Extent::BITS as usize);
        children.enumerate().filter(|&(_, &child)| test(child)).map(|(index, _)| 1 << index).sum()
    }

    /// The extent that accounts for the whole part.
    pub fn full_extent(&self, part: usize) -> Extent {
        match &self.parts[part].kind {
            PartKind::Trunk(runs) => runs.iter().map(|&(_, length)| Extent::from(length)).sum(),
            _ => self.children_where(part, |_| true),
        }
    }

    /// Makes the true total of two or more children available as an operand.
    fn add_true_sum(&mut self, part: usize, extent: Extent, engine: &mut Engine) -> BudgetResult<()> {
        if extent.count_ones() > 1 {
            let value = self
                .children_in(part, extent)
                .try_fold(GameId::ZERO, |sum, child| engine.arena().add(sum, self.parts[child].value))?;
            self.remember(PartialValue { part, extent, value, slips: 0 });
        }
        Ok(())
    }

    /// The part indices of the children that are in `extent`.
    pub fn children_in(&self, part: usize, extent: Extent) -> impl Iterator<Item = usize> {
        let children = self.parts[part].children.iter().take(Extent::BITS as usize).enumerate();
        children.filter(move |&(index, _)| extent >> index & 1 == 1).map(|(_, &child)| child)
    }

    /// Makes the total of every subset of a sum's children available as an operand, because a chain of drawings may
    /// merge any branches without showing how.
    pub fn allow_any_grouping(&mut self, engine: &mut Engine) -> BudgetResult<()> {
        for part in 0..self.parts.len() {
            if self.parts[part].kind == PartKind::Sum && self.parts[part].children.len() <= MAX_CHILDREN_FOR_SUBSETS {
                // The full extent is all ones, so the numbers below it are exactly its proper subsets.
                (1..self.full_extent(part)).try_for_each(|extent| self.add_true_sum(part, extent, engine))?;
            }
        }
        Ok(())
    }

    /// Makes a partial value available as an operand, unless it is already.
    fn remember(&mut self, partial: PartialValue) {
        if !self.partials[partial.part].contains(&partial) {
            self.partials[partial.part].push(partial);
        }
    }

    /// Records the result of a step. If the result completes its part, steps on the parent part may then use it.
    pub fn record(&mut self, partial: PartialValue, engine: &mut Engine) -> BudgetResult<()> {
        self.remember(partial);
        self.written.push(partial);
        if self.completes(partial, engine)? {
            self.is_operation_shown[partial.part] = true;
            self.add_part_value(partial.part, partial.value, partial.slips, engine)?;
        } else if let Some(last) = self.implied_last_summand(partial, engine)? {
            self.is_operation_shown[partial.part] = true;
            let total = engine.arena().add(partial.value, last)?;
            self.add_part_value(partial.part, total, partial.slips, engine)?;
        } else if let PartKind::Trunk(_) = self.parts[partial.part].kind {
            self.add_trunk_edges(partial, engine)?;
        }
        Ok(())
    }

    /// The value of the only child that a subtotal still lacks, if adding that child needs no step. No step is needed
    /// when the child is a single edge or the subtotal is zero.
    fn implied_last_summand(&self, partial: PartialValue, engine: &mut Engine) -> BudgetResult<Option<GameId>> {
        if self.parts[partial.part].kind != PartKind::Sum {
            return Ok(None);
        }
        let rest = self.full_extent(partial.part) ^ partial.extent;
        let [last] = self.uncancelled(partial.part, rest, engine)?[..] else { return Ok(None) };
        let is_one_edge = |child: usize| {
            self.parts[child].value == last
                && self.parts[child].graph.as_ref().is_some_and(|graph| graph.edge_count() == 1)
        };
        Ok((partial.value == GameId::ZERO || self.children_in(partial.part, rest).any(is_one_edge)).then_some(last))
    }

    /// Whether a partial value accounts for its whole part, apart from children that are zero or cancel in pairs.
    pub fn completes(&self, partial: PartialValue, engine: &mut Engine) -> BudgetResult<bool> {
        // For a sum, `rest` is the set of children left out. For any part, it is 0 only if nothing is left out.
        let rest = self.full_extent(partial.part) ^ partial.extent;
        if rest == 0 || self.parts[partial.part].kind != PartKind::Sum {
            return Ok(rest == 0);
        }
        // Children whose total is known to be zero need not be written again.
        let zeros = self.partials[partial.part].iter().filter(|zero| zero.value == GameId::ZERO && zero.slips == 0);
        let rest =
            zeros.fold(rest, |rest, zero| if zero.extent & rest == zero.extent { rest ^ zero.extent } else { rest });
        Ok(self.uncancelled(partial.part, rest, engine)?.is_empty())
    }

    /// The values of the children in `extent` that remain once zeros and pairs of opposites are removed.
    pub fn uncancelled(&self, part: usize, extent: Extent, engine: &mut Engine) -> BudgetResult<Vec<GameId>> {
        let mut remaining: Vec<GameId> = Vec::new();
        for value in
            self.children_in(part, extent).map(|child| self.parts[child].value).filter(|&value| value != GameId::ZERO)
        {
            let opposite = engine.arena().negate(value)?;
            match remaining.iter().position(|&other| other == opposite) {
                Some(index) => drop(remaining.remove(index)),
                None => remaining.push(value),
            }
        }
        Ok(remaining)
    }

    /// Records a value for a whole part, and makes it available as an operand for the parent part. Does nothing if the
    /// value is already known to follow from a subset of these slips.
    pub fn add_part_value(
        &mut self,
        part: usize,
        value: GameId,
        slips: SlipSet,
        engine: &mut Engine,
    ) -> BudgetResult<()> {
        if self.values[part].iter().any(|&(known, known_slips)| known == value && known_slips & slips == known_slips) {
            return Ok(());
        }
        self.values[part].push((value, slips));
        let Some(parent) = self.parts[part].parent else { return Ok(()) };
        if let PartKind::Trunk(_) = self.parts[parent].kind {
            return self.add_trunk_edges(PartialValue { part: parent, extent: 0, value, slips }, engine);
        }
        let extent = self.children_where(parent, |child| child == part);
        self.remember(PartialValue { part: parent, extent, value, slips });
        Ok(())
    }

    /// Combines a partial value of a trunk with the remaining edges below it, by ordinal sums, and records the value
    /// after each edge. Students need not write these steps.
    fn add_trunk_edges(&mut self, mut partial: PartialValue, engine: &mut Engine) -> BudgetResult<()> {
        let PartKind::Trunk(runs) = self.parts[partial.part].kind.clone() else { return Ok(()) };
        // `passed` counts edges from the top of the trunk. The first `start` of them are already in the value.
        let (start, mut passed) = (partial.extent, 0);
        self.remember(partial);
        for (colour, length) in runs {
            let stride = if length > MAX_RUN_BY_EDGE { length } else { 1 };
            for _ in 0..length / stride {
                passed += Extent::from(stride);
                if passed > start {
                    let base = run_value(colour, stride, engine)?;
                    partial = PartialValue {
                        extent: passed,
                        value: engine.arena().ordinal_sum(base, partial.value)?,
                        ..partial
                    };
                    self.remember(partial);
                }
            }
        }
        self.add_part_value(partial.part, partial.value, partial.slips, engine)
    }

    /// Whether the steps so far account for this part and all its descendants.
    pub fn covers(&self, index: usize) -> bool {
        let part = &self.parts[index];
        let children = || part.children.iter().all(|&child| self.covers(child));
        self.is_fully_shown[index]
            || match part.kind {
                PartKind::Trivial => true,
                // A trunk's own edges need no step, and a stalk needs one only if it is the whole position.
                PartKind::Trunk(_) => children(),
                PartKind::Stalk => self.is_operation_shown[index] || part.parent.is_some(),
                PartKind::GreenCycle(_) | PartKind::MixedCycle => self.is_operation_shown[index],
                PartKind::Sum => {
                    (self.is_operation_shown[index] || part.parent.is_some() && self.is_valued_by_counting(index))
                        && children()
                }
            }
    }

    /// Whether a sum can be valued by counting edges: its branches are single edges, or it is all blue or all red.
    fn is_valued_by_counting(&self, index: usize) -> bool {
        let Some(graph) = &self.parts[index].graph else { return false };
        let children = &self.parts[index].children;
        graph.edge_count() == children.len() as u64
            || !graph.has_colour(Colour::Green) && graph.has_colour(Colour::Blue) != graph.has_colour(Colour::Red)
    }

    /// Marks as fully shown each part in the subtree of `within` that has no sum or mixed cycle among its descendants.
    pub fn accept_topmost_parts(&mut self, within: usize) {
        let needs_step =
            |part: usize| !matches!(self.parts[part].kind, PartKind::Trivial | PartKind::Trunk(_) | PartKind::Stalk);
        let mut has_step_above = vec![false; self.parts.len()];
        for part in (0..self.parts.len())
            .filter(|&part| needs_step(part) && !matches!(self.parts[part].kind, PartKind::GreenCycle(_)))
        {
            self.parts.ancestors(part).skip(1).for_each(|ancestor| has_step_above[ancestor] = true);
        }
        let is_topmost =
            |&part: &usize| !has_step_above[part] && self.parts.ancestors(part).any(|ancestor| ancestor == within);
        let topmost: Vec<usize> = (0..self.parts.len()).filter(is_topmost).collect();
        topmost.into_iter().for_each(|part| self.is_fully_shown[part] = true);
    }
}
