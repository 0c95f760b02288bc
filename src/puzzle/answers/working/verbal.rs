//! Steps that are made in words, or by the layout, with no operator between the numbers.

use super::parts::PartKind;
use super::placing::Placer;
use super::progress::Partial;
use crate::game::Player;
use crate::puzzle::answers::text::Clause;
use crate::puzzle::answers::vocabulary::Tag;
use crate::support::BudgetResult;
use crate::value::GameId;

/// A value that the working arrives at or just states.
#[derive(Clone, Debug)]
pub struct Mention {
    /// Its value under each convention, the likeliest first.
    pub values: Vec<GameId>,
    /// Whether it is written out in base two, or as a sum of powers of two.
    pub is_expanded: bool,
    /// Whether its clause names a part that is no cycle.
    pub is_of_another_part: bool,
}

/// The methods that the prose names anywhere in the working.
#[derive(Clone, Copy)]
pub struct Methods {
    pub fusion: bool,
    /// Whether it says `even`, and whether it says `odd`.
    pub parities: [bool; 2],
    pub cancelling: bool,
    pub simplicity: bool,
}

impl Methods {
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

impl Placer<'_> {
    /// Places a result that follows the values of all of a part's children, as the foot of a column does.
    /// Returns whether that makes a step.
    pub fn place_total(&mut self, total: &Mention, earlier: &[Mention], methods: Methods) -> BudgetResult<bool> {
        let mut steps = 0;
        for part in 0..self.progress.parts.len() {
            if self.progress.is_shown[part] || self.progress.is_settled[part] && self.progress.steps > 0 {
                continue;
            }
            let is_right = total.values.contains(&self.progress.parts[part].value);
            if is_right
                && (methods.simplicity && self.names_best_options(part, earlier)? || self.is_built_up(part, earlier)?)
            {
                self.progress.is_settled[part] = true;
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

    /// The sum of a part's children, if the working has given a value for each.
    pub fn listed_sum(&mut self, part: usize, earlier: &[Mention], methods: Methods) -> BudgetResult<Option<Partial>> {
        let parts = &self.progress.parts;
        if !matches!(parts[part].kind, PartKind::Sum | PartKind::Stalk) {
            return Ok(None);
        }
        // Copying the heights of green stalks from the picture is no work, but writing them in base two is.
        let is_copied = parts[part].graph.as_ref().is_some_and(|graph| graph.is_green())
            && parts[part].children.iter().all(|&child| parts[child].kind == PartKind::Plain);
        let needs_expanding = is_copied && !methods.cancelling;
        let is_small = |mention: &Mention, arena: &crate::value::Arena| {
            arena.as_nimber(mention.values[0]).is_some_and(|height| height < 2 || height.is_power_of_two())
        };
        let has_expanded = earlier.iter().any(|mention| mention.is_expanded);
        let arena = self.engine.arena();
        let usable: Vec<&Mention> = earlier
            .iter()
            .filter(|m| !needs_expanding || m.is_expanded || has_expanded && is_small(m, arena))
            .collect();
        let mut candidates = self.progress.partials[part].clone();
        candidates.sort_by_key(|partial| (partial.extent.count_ones(), partial.slips));
        // A stated value may be one child's or a subtotal, so both preferences are tried.
        for order in [candidates.iter().rev().collect::<Vec<&Partial>>(), candidates.iter().collect()] {
            let (mut unused, mut sum) = (usable.clone(), Partial { part, extent: 0, value: GameId::ZERO, slips: 0 });
            for partial in order {
                let place = unused.iter().position(|mention| mention.values.contains(&partial.value));
                if let Some(place) = place.filter(|_| partial.extent & sum.extent == 0) {
                    unused.remove(place);
                    let value = self.engine.arena().add(sum.value, partial.value)?;
                    sum =
                        Partial { part, extent: sum.extent | partial.extent, value, slips: sum.slips | partial.slips };
                }
            }
            if usable.len() - unused.len() > 1 && self.progress.completes(sum, self.engine)? {
                return Ok(Some(sum));
            }
        }
        Ok(None)
    }

    /// Whether both players' best options have been given, as in `the simplest number between 0 and 1/2`.
    fn names_best_options(&mut self, part: usize, earlier: &[Mention]) -> BudgetResult<bool> {
        let Some(options) = self.options(part)?.filter(|options| options.iter().all(|side| !side.is_empty())) else {
            return Ok(false);
        };
        for player in Player::BOTH {
            let best = self.engine.arena().undominated(player, options[player].iter().copied().collect())?;
            if !best.iter().all(|option| earlier.iter().any(|mention| mention.values.contains(option))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a stalk has been valued edge by edge, with a running total after each change of colour.
    fn is_built_up(&mut self, part: usize, earlier: &[Mention]) -> BudgetResult<bool> {
        let parts = &self.progress.parts;
        let [first, middle @ .., _] = &parts[part].children[..] else { return Ok(false) };
        let (mut total, mut totals) = (parts[*first].value, 0);
        for &edge in middle.iter().filter(|_| parts[part].kind == PartKind::Stalk) {
            total = self.engine.arena().add(total, parts[edge].value)?;
            if parts[edge].value != parts[*first].value {
                totals += 1;
                if !earlier.iter().any(|mention| mention.values.contains(&total)) {
                    return Ok(false);
                }
            }
        }
        Ok(totals > 1)
    }

    /// Places what the prose alone shows: a cycle that is fused, and branches that cancel.
    /// `counts` are all the whole numbers in the working.
    pub fn place_arguments(&mut self, counts: &[u64], mentions: &[Mention], methods: Methods) -> BudgetResult<()> {
        for part in 0..self.progress.parts.len() {
            let parts = &self.progress.parts;
            let has_two_nonzero =
                parts[part].children.iter().filter(|&&child| parts[child].value != GameId::ZERO).count() > 1;
            let (is_shown, is_step) = match parts[part].kind {
                _ if self.progress.is_shown[part] => continue,
                PartKind::Loops(_) => (methods.fusion && self.is_fused(part, counts, mentions, methods), true),
                PartKind::Sum if has_two_nonzero => {
                    let left = self.progress.uncancelled(part, self.progress.whole(part), self.engine)?;
                    (methods.cancelling && left.len() < 2, true)
                }
                // Adding zero needs no step.
                PartKind::Sum => (true, false),
                _ => continue,
            };
            self.progress.is_shown[part] = is_shown;
            self.progress.steps += usize::from(is_shown && is_step);
        }
        Ok(())
    }

    /// A cycle's edges must be counted, or called odd or even, and then the cycle must be valued.
    fn is_fused(&self, part: usize, counts: &[u64], mentions: &[Mention], methods: Methods) -> bool {
        let parts = &self.progress.parts;
        let loops = |&part: &usize| if let PartKind::Loops(count) = parts[part].kind { count } else { 0 };
        let on_vertex: u64 = parts[part].parent.iter().flat_map(|&parent| &parts[parent].children).map(loops).sum();
        let is_counted = counts.iter().any(|&count| count == loops(&part) || count == on_vertex && count > 0);
        let has_parity = methods.parities[(loops(&part) % 2) as usize];
        let is_valued =
            mentions.iter().any(|mention| !mention.is_of_another_part && mention.values.contains(&parts[part].value))
                || parts[part]
                    .parent
                    .is_some_and(|parent| self.progress.is_shown[parent] && parts[parent].kind == PartKind::Sum);
        is_counted && (has_parity || is_valued || methods.cancelling) || has_parity && is_valued
    }
}
