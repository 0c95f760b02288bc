//! Steps that are made in words, or by the layout, with no operator between the numbers.

use super::parts::PartKind;
use super::placing::Placer;
use super::progress::Partial;
use crate::base::{Player, Work};
use crate::puzzle::answers::text::Clause;
use crate::puzzle::answers::vocabulary::Tag;
use crate::value::Id;

/// A value that the working arrives at or just states.
#[derive(Clone, Debug)]
pub struct Mention {
    /// Its value under each convention, the likeliest first.
    pub values: Vec<Id>,
    /// Whether it is written out in base two, or as a sum of powers of two.
    pub is_expanded: bool,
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
    /// Returns how many steps that makes.
    pub fn place_total(&mut self, total: &Mention, earlier: &[Mention], methods: Methods) -> Work<usize> {
        let mut steps = 0;
        for part in 0..self.progress.parts.0.len() {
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
        Ok(steps)
    }

    /// The sum of a part's children, if the working has given a value for each.
    pub fn listed_sum(&mut self, part: usize, earlier: &[Mention], methods: Methods) -> Work<Option<Partial>> {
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
            let (mut unused, mut sum) = (usable.clone(), Partial { part, extent: 0, value: Id::ZERO, slips: 0 });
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
    fn names_best_options(&mut self, part: usize, earlier: &[Mention]) -> Work<bool> {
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
    fn is_built_up(&mut self, part: usize, earlier: &[Mention]) -> Work<bool> {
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

    /// Places what the prose alone shows: a cycle whose edges are counted, and branches that cancel.
    pub fn place_arguments(&mut self, counts: &[u64], mentions: &[Mention], methods: Methods) -> Work<usize> {
        let parts = &self.progress.parts;
        let loops = |part: usize| if let PartKind::Loops(count) = parts[part].kind { count } else { 0 };
        let mut shown = Vec::new();
        for part in (0..parts.0.len()).filter(|&part| !self.progress.is_shown[part]) {
            let siblings = parts[part].parent.map_or(&[][..], |parent| &parts[parent].children);
            let together: u64 = siblings.iter().map(|&sibling| loops(sibling)).sum();
            let is_counted = loops(part) > 0 && counts.iter().any(|&count| count == loops(part) || count == together);
            // A cycle's edges must be counted, or called odd or even, and then the cycle must be valued.
            let has_parity = loops(part) > 0 && methods.parities[(loops(part) % 2) as usize];
            let is_valued = mentions.iter().any(|mention| mention.values.contains(&parts[part].value));
            let is_used = parts[part]
                .parent
                .is_some_and(|parent| self.progress.is_shown[parent] && parts[parent].kind == PartKind::Sum);
            let is_fused = is_counted && (has_parity || is_valued || is_used || methods.cancelling)
                || has_parity && (is_valued || is_used);
            let cancels = methods.cancelling && parts[part].kind == PartKind::Sum;
            let children = parts[part].children.iter().filter(|&&child| parts[child].value != Id::ZERO).count();
            let left = if cancels || parts[part].kind == PartKind::Sum && children < 2 {
                self.progress.uncancelled(part, self.progress.whole(part), self.engine)?.len()
            } else {
                usize::MAX
            };
            if methods.fusion && is_fused || left < 2 {
                shown.push((part, left > 1 || children > 1));
            }
        }
        shown.iter().for_each(|&(part, _)| self.progress.is_shown[part] = true);
        Ok(shown.iter().filter(|&&(_, is_step)| is_step).count())
    }
}
