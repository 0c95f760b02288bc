//! Recognises steps that a student makes in words or by layout, with no operator between the numbers.

use super::matching::StepMatcher;
use super::parts::PartKind;
use super::progress::PartialValue;
use crate::game::Player;
use crate::puzzle::answers::text::Clause;
use crate::puzzle::answers::vocabulary::Tag;
use crate::support::BudgetResult;
use crate::value::GameId;

/// A value that the working arrives at or just states.
#[derive(Clone, Debug)]
pub struct StatedValue {
    /// The value under each convention of notation, the likeliest first.
    pub values: Vec<GameId>,
    /// Whether the value is written out in base two, or as a sum of powers of two.
    pub is_expanded: bool,
    /// Whether the value's clause names a part of the position and does not mention cycles or fusion.
    pub is_about_non_cycle: bool,
}

/// The methods that the prose names anywhere in the working.
#[derive(Clone, Copy)]
pub struct NamedMethods {
    /// Whether the prose mentions the fusion principle.
    pub fusion: bool,
    /// Whether the prose says `even` (index 0) and whether it says `odd` (index 1).
    pub parities: [bool; 2],
    /// Whether the prose argues by pairs or by symmetry.
    pub cancelling: bool,
    /// Whether the prose mentions the simplicity rule.
    pub simplicity: bool,
}

impl NamedMethods {
    pub fn named_in(clauses: &[Clause]) -> Self {
        let has = |tag: Tag| clauses.iter().any(|clause| clause.has(tag));
        Self {
            fusion: has(Tag::Fusion),
            parities: [has(Tag::Even), has(Tag::Odd)],
            cancelling: has(Tag::Cancel),
            simplicity: has(Tag::Simplest),
        }
    }
}

impl StepMatcher<'_> {
    /// Matches a value that follows from `earlier` values with no written operation: the total at the foot of a column,
    /// the simplest number between two options, or the last of a stalk's running totals. Returns whether that is a
    /// step.
    pub fn match_total(
        &mut self,
        total: &StatedValue,
        earlier: &[StatedValue],
        methods: NamedMethods,
    ) -> BudgetResult<bool> {
        let mut steps = 0;
        for part in 0..self.progress.parts.len() {
            if self.progress.is_operation_shown[part] || self.progress.is_fully_shown[part] && self.progress.steps > 0 {
                continue;
            }
            let is_right = total.values.contains(&self.progress.parts[part].value);
            if is_right
                && (methods.simplicity && self.names_best_options(part, earlier)?
                    || self.has_running_totals(part, earlier)?)
            {
                self.progress.is_fully_shown[part] = true;
                steps += 1;
            } else if let Some(sum) =
                self.listed_sum(part, earlier, methods)?.filter(|sum| total.values.contains(&sum.value))
            {
                self.progress.record(sum, self.engine)?;
                steps += 1;
            }
        }
        self.progress.steps += steps;
        Ok(steps > 0)
    }

    /// The sum of a part's children, if two or more of the `earlier` values account for them all.
    pub fn listed_sum(
        &mut self,
        part: usize,
        earlier: &[StatedValue],
        methods: NamedMethods,
    ) -> BudgetResult<Option<PartialValue>> {
        let parts = &self.progress.parts;
        if !matches!(parts[part].kind, PartKind::Sum | PartKind::Stalk) {
            return Ok(None);
        }
        // Copying the heights of green stalks from the picture is no work, but writing them in base two is.
        let is_copied = parts[part].graph.as_ref().is_some_and(|graph| graph.is_green())
            && parts[part].children.iter().all(|&child| parts[child].kind == PartKind::Trivial);
        let needs_expanding = is_copied && !methods.cancelling;
        let has_at_most_one_bit = |stated: &StatedValue, arena: &crate::value::Arena| {
            arena.as_nimber(stated.values[0]).is_some_and(|height| height < 2 || height.is_power_of_two())
        };
        // Once some height is written in base two, a height such as 4 counts too, since it has nothing to split.
        let has_expanded = earlier.iter().any(|stated| stated.is_expanded);
        let arena = self.engine.arena();
        let usable: Vec<&StatedValue> = earlier
            .iter()
            .filter(|stated| {
                !needs_expanding || stated.is_expanded || has_expanded && has_at_most_one_bit(stated, arena)
            })
            .collect();
        let mut candidates = self.progress.partials[part].clone();
        candidates.sort_by_key(|partial| (partial.extent.count_ones(), partial.slips));
        // A stated value may be one child's or a subtotal, so both preferences are tried.
        for order in [candidates.iter().rev().collect::<Vec<&PartialValue>>(), candidates.iter().collect()] {
            let (mut unused, mut sum) =
                (usable.clone(), PartialValue { part, extent: 0, value: GameId::ZERO, slips: 0 });
            for partial in order {
                let index = unused.iter().position(|stated| stated.values.contains(&partial.value));
                let is_disjoint = partial.extent & sum.extent == 0;
                if is_disjoint && let Some(index) = index {
                    unused.remove(index);
                    let value = self.engine.arena().add(sum.value, partial.value)?;
                    sum = PartialValue {
                        part,
                        extent: sum.extent | partial.extent,
                        value,
                        slips: sum.slips | partial.slips,
                    };
                }
            }
            if usable.len() - unused.len() > 1 && self.progress.completes(sum, self.engine)? {
                return Ok(Some(sum));
            }
        }
        Ok(None)
    }

    /// Whether both players' best options have been given, as in `the simplest number between 0 and 1/2`.
    fn names_best_options(&mut self, part: usize, earlier: &[StatedValue]) -> BudgetResult<bool> {
        let Some(options) = self.options(part)?.filter(|options| options.iter().all(|side| !side.is_empty())) else {
            return Ok(false);
        };
        for player in Player::BOTH {
            let best = self.engine.arena().undominated(player, options[player].iter().copied().collect())?;
            if !best.iter().all(|option| earlier.iter().any(|stated| stated.values.contains(option))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a stalk has been valued edge by edge, with a running total after each edge between its first run and its
    /// last edge. At least two totals are needed: `brrb` has `1/2` and `1/4`.
    fn has_running_totals(&mut self, part: usize, earlier: &[StatedValue]) -> BudgetResult<bool> {
        let parts = &self.progress.parts;
        if parts[part].kind != PartKind::Stalk {
            return Ok(false);
        }
        let [first, middle @ .., _] = &parts[part].children[..] else { return Ok(false) };
        let (mut total, mut totals) = (parts[*first].value, 0);
        for &edge in middle {
            total = self.engine.arena().add(total, parts[edge].value)?;
            if parts[edge].value != parts[*first].value {
                totals += 1;
                if !earlier.iter().any(|stated| stated.values.contains(&total)) {
                    return Ok(false);
                }
            }
        }
        Ok(totals > 1)
    }

    /// Matches the steps that only the prose shows: fusing a cycle, and cancelling branches. `counts` holds the whole
    /// numbers that stand alone in the working, any of which may count the edges of a cycle.
    pub fn match_verbal_arguments(
        &mut self,
        counts: &[u64],
        stated_values: &[StatedValue],
        methods: NamedMethods,
    ) -> BudgetResult<()> {
        for part in 0..self.progress.parts.len() {
            let parts = &self.progress.parts;
            let has_two_nonzero =
                parts[part].children.iter().filter(|&&child| parts[child].value != GameId::ZERO).count() > 1;
            let (is_operation_shown, is_step) = match parts[part].kind {
                _ if self.progress.is_operation_shown[part] => continue,
                PartKind::GreenCycle(_) => {
                    (methods.fusion && self.shows_fusion(part, counts, stated_values, methods), true)
                }
                PartKind::Sum if has_two_nonzero => {
                    let remaining = self.progress.uncancelled(part, self.progress.full_extent(part), self.engine)?;
                    (methods.cancelling && remaining.len() < 2, true)
                }
                // Adding zero needs no step.
                PartKind::Sum => (true, false),
                _ => continue,
            };
            self.progress.is_operation_shown[part] = is_operation_shown;
            self.progress.steps += usize::from(is_operation_shown && is_step);
        }
        Ok(())
    }

    /// Whether the working applies the fusion principle to a green cycle. It must do two of three things: count the
    /// edges, call their number odd or even, and value the cycle. A count with an argument by cancelling is also
    /// enough.
    fn shows_fusion(&self, part: usize, counts: &[u64], stated_values: &[StatedValue], methods: NamedMethods) -> bool {
        let parts = &self.progress.parts;
        let loops = |&part: &usize| if let PartKind::GreenCycle(count) = parts[part].kind { count } else { 0 };
        let on_vertex: u64 = parts[part].parent.iter().flat_map(|&parent| &parts[parent].children).map(loops).sum();
        let is_counted = counts.iter().any(|&count| count == loops(&part) || count == on_vertex && count > 0);
        let has_parity = methods.parities[(loops(&part) % 2) as usize];
        let is_valued =
            stated_values.iter().any(|stated| !stated.is_about_non_cycle && stated.values.contains(&parts[part].value))
                || parts[part].parent.is_some_and(|parent| {
                    self.progress.is_operation_shown[parent] && parts[parent].kind == PartKind::Sum
                });
        is_counted && (has_parity || is_valued || methods.cancelling) || has_parity && is_valued
    }
}
