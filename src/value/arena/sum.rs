//! Adds two values: by recursion on their options, or in an [`OrderTable`] when that is likely to be quicker.

use super::order_table::{OrderTable, Place};
use super::{Arena, GameId, GameOperation, Options};
use crate::game::Player;
use crate::support::budget::Budgeted;
use crate::support::{BudgetResult, Exhausted};

/// The work that the recursion is given before a table is considered. It is enough for most sums.
const QUICK_SUM_WORK: u64 = 4_000;
/// The least average number of options for which a table is used at once.
const LEAST_WIDTH: usize = 16;
/// A table is used at once if it needs at most this many forms for each of those options.
const FORMS_PER_OPTION: usize = 150;
/// The most forms in a table. Equal sums share a form, so a table can hold more sums than this.
const MOST_FORMS: usize = 20_000;

/// A value and all its subpositions, in an order in which options come before the forms that use them.
struct Subpositions {
    /// The first are the nimbers `0`, `*`, `*2` and so on. The last is the value itself.
    ids: Vec<GameId>,
    /// The number of nimbers.
    nimbers: usize,
    /// Left's and Right's options in each subposition that is not a nimber, as places in `ids`.
    others: Vec<[Vec<Place>; 2]>,
    /// The places of the nimbers.
    nimber_places: Vec<Place>,
}

impl Subpositions {
    fn options(&self, place: usize) -> [&[Place]; 2] {
        match place.checked_sub(self.nimbers) {
            Some(other) => self.others[other].each_ref().map(Vec::as_slice),
            None => [&self.nimber_places[..place]; 2],
        }
    }

    /// The average number of options.
    fn width(&self) -> usize {
        (0..self.ids.len()).flat_map(|place| self.options(place)).map(<[Place]>::len).sum::<usize>() / self.ids.len()
    }
}

impl Arena {
    /// The disjunctive sum `g + h`.
    pub fn add(&mut self, g: GameId, h: GameId) -> BudgetResult<GameId> {
        let is_hard = |sum: &BudgetResult<GameId>| matches!(sum, Err(Exhausted::Work | Exhausted::Depth));
        if g.min(h) == GameId::ZERO || self.is_number(g) || self.is_number(h) {
            return self.add_by_recursion(g, h);
        }
        let sum = self.with_work_limit(QUICK_SUM_WORK, |arena| arena.add_by_recursion(g, h));
        if !is_hard(&sum) {
            return sum;
        }
        // A table holds every option of a number too, so it needs the numbers to be simple.
        if let Some(sum) = self.add_with_simpler_numbers(g, h)? {
            self.remember(GameOperation::Sum(g.min(h), g.max(h)), sum)?;
            return Ok(sum);
        }
        let (Some(first), Some(second)) = (self.subpositions(g)?, self.subpositions(h)?) else {
            return self.add_by_recursion(g, h);
        };
        let (forms, pairs) = (most_forms(&first, &second), first.ids.len() * second.ids.len());
        // The time for one sum grows with the size of a table, but in the recursion with the number of options.
        let width = first.width().max(second.width());
        let table_is_quicker = width >= LEAST_WIDTH && forms <= FORMS_PER_OPTION * width;
        if !table_is_quicker && forms > MOST_FORMS {
            return self.add_by_recursion(g, h);
        }
        // Otherwise the recursion gets about as long as a table would take.
        if !table_is_quicker {
            let sum = self.with_work_limit((forms as u64).pow(2) / 2, |arena| arena.add_by_recursion(g, h));
            if !is_hard(&sum) {
                return sum;
            }
        }
        let bytes = OrderTable::bytes(forms.min(MOST_FORMS)) + pairs * size_of::<Place>();
        if self.budget.reserve(bytes).is_err() {
            return self.add_by_recursion(g, h);
        }
        let sum = self.add_in_table(&first, &second);
        self.budget.release(bytes);
        sum?.map_or_else(|| self.add_by_recursion(g, h), Ok)
    }

    /// Adds two values in a table, however small they are.
    #[cfg(test)]
    pub(in crate::value) fn add_by_table(&mut self, g: GameId, h: GameId) -> GameId {
        let [first, second] = [g, h].map(|id| self.subpositions(id).unwrap().unwrap());
        self.add_in_table(&first, &second).unwrap().unwrap()
    }

    /// Adds two values by adding each to the options of the other.
    fn add_by_recursion(&mut self, g: GameId, h: GameId) -> BudgetResult<GameId> {
        // Sorting lets `g + h` and `h + g` share a memo entry. Zero has the least id.
        let (g, h) = (g.min(h), g.max(h));
        if g == GameId::ZERO {
            return Ok(h);
        }
        if let (Some(a), Some(b)) = (self.as_closed_form(g), self.as_closed_form(h)) {
            if a.is_nimber() && b.is_nimber() {
                return self.nimber(a.star ^ b.star);
            }
            return self.closed_form(a.plus(b)?);
        }
        self.memoised(GameOperation::Sum(g, h), |arena| {
            for (flower, other) in [(g, h), (h, g)] {
                if let Some(sum) = arena.add_to_long_flower(flower, other)? {
                    return Ok(sum);
                }
            }
            arena.refuse_huge_flower(g).and_then(|()| arena.refuse_huge_flower(h))?;
            for (number, form) in [(g, h), (h, g)] {
                // By the number translation theorem, the number is added to every option. The form stays canonical.
                if arena.is_number(number) {
                    let sides = arena.map_options(form, |arena, option| arena.add_by_recursion(option, number))?;
                    return arena.intern(sides);
                }
            }
            let [left, right] = arena.map_options(g, |arena, option| arena.add_by_recursion(option, h))?;
            let [more_left, more_right] = arena.map_options(h, |arena, option| arena.add_by_recursion(g, option))?;
            // No option of a canonical form dominates another, even after a value is added to each.
            // So only options from different summands need to be compared.
            let sides = [
                arena.merge_undominated(Player::Left, left, more_left)?,
                arena.merge_undominated(Player::Right, right, more_right)?,
            ];
            arena.bypass_and_intern(sides, Some(GameOperation::Sum(g, h)))
        })
    }

    /// The subpositions of a value, or `None` if there are too many for a table.
    fn subpositions(&mut self, root: GameId) -> BudgetResult<Option<Subpositions>> {
        if self.remote_star(root) > MOST_FORMS as u64 {
            return Ok(None);
        }
        let (mut is_seen, mut ids, mut nimbers, mut others) = (Vec::new(), Vec::new(), 1, 0);
        // A value is on this stack twice: first to push its options, and then to be listed after them.
        let mut pending = vec![(root, false)];
        while let Some((id, has_listed_options)) = pending.pop() {
            is_seen.resize(self.nodes.len(), false);
            if has_listed_options {
                ids.push(id);
            } else if std::mem::replace(&mut is_seen[id.0 as usize], true) {
                continue;
            } else if let Some(star) = self.as_nimber(id) {
                nimbers = nimbers.max(star as usize + 1);
            } else {
                let [left, right] = self.option_ranges(id)?;
                self.budget.charge(2 + (left.len() + right.len()) as u64 / 8)?;
                others += 1;
                pending.push((id, true));
                let options = self.option_pool[left.start..right.end].iter();
                pending.extend(options.filter(|id| is_seen.get(id.0 as usize) != Some(&true)).map(|&id| (id, false)));
            }
            // Values are counted when first met, since the walk visits every smaller integer before it lists any.
            if others + nimbers > MOST_FORMS {
                return Ok(None);
            }
        }
        ids.splice(0..0, (0..nimbers as u64).map(|star| self.nimber(star)).collect::<BudgetResult<Vec<_>>>()?);
        let mut places = vec![0; self.nodes.len()];
        ids.iter().zip(0..).for_each(|(id, place)| places[id.0 as usize] = place);
        let placed = |side: &[GameId]| side.iter().map(|id| places[id.0 as usize]).collect();
        let others = ids[nimbers..].iter().map(|&id| self.sides(id).map(placed)).collect();
        Ok(Some(Subpositions { others, ids, nimbers, nimber_places: (0..nimbers as Place).collect() }))
    }

    /// Adds every subposition of one value to every subposition of another, and interns the last sum. Returns `None` if
    /// the sums do not fit in a table.
    fn add_in_table(&mut self, first: &Subpositions, second: &Subpositions) -> BudgetResult<Option<GameId>> {
        let mut table = OrderTable::new(most_forms(first, second).min(MOST_FORMS));
        // The nimbers come first, so that `*n` has place n.
        let nimbers = Vec::from_iter(0..nim_sums(first, second) as Place);
        for star in 0..nimbers.len() {
            let Some(_) = table.form([&nimbers[..star]; 2]) else { return Ok(None) };
            self.budget.charge(table.take_work())?;
        }
        let width = second.ids.len();
        let (mut sums, mut sides) = (Vec::<Place>::new(), [Vec::new(), Vec::new()]);
        for row in 0..first.ids.len() {
            for column in 0..width {
                let (g, h) = (first.options(row), second.options(column));
                if row < first.nimbers && column < second.nimbers {
                    sums.push((row ^ column) as Place);
                    continue;
                }
                for player in Player::BOTH {
                    sides[player].clear();
                    sides[player].extend(h[player].iter().map(|&option| sums[row * width + usize::from(option)]));
                    sides[player].extend(g[player].iter().map(|&option| sums[usize::from(option) * width + column]));
                }
                let Some(sum) = table.form([&sides[0], &sides[1]]) else { return Ok(None) };
                sums.push(sum);
                self.budget.charge(8 + (sides[0].len() + sides[1].len()) as u64 / 16 + table.take_work())?;
            }
        }
        let ids = self.intern_from_table(&table, sums[sums.len() - 1])?;
        for (index, &sum) in sums.iter().enumerate() {
            let (g, h) = (first.ids[index / width], second.ids[index % width]);
            if let Some(sum) = ids
                .get(usize::from(sum))
                .copied()
                .flatten()
                .filter(|&sum| self.as_nimber(sum).is_none() && g.min(h) != GameId::ZERO)
            {
                self.remember(GameOperation::Sum(g.min(h), g.max(h)), sum)?;
            }
        }
        Ok(ids[usize::from(sums[sums.len() - 1])])
    }

    /// Interns a form of a table with its subpositions. Returns the id for each place that was interned.
    fn intern_from_table(&mut self, table: &OrderTable, root: Place) -> BudgetResult<Vec<Option<GameId>>> {
        let mut ids = vec![None; usize::from(root) + 1];
        ids[usize::from(root)] = Some(GameId::ZERO);
        // The first pass only marks the subpositions.
        for (form, player) in (0..=root).rev().flat_map(|form| Player::BOTH.map(|player| (form, player))) {
            if ids[usize::from(form)].is_some() {
                table.options(form, player).for_each(|option| ids[option] = Some(GameId::ZERO));
            }
        }
        for form in 0..=root {
            if ids[usize::from(form)].is_some() {
                let mut sides = [Options::new(), Options::new()];
                for player in Player::BOTH {
                    table.options(form, player).for_each(|option| sides[player].extend(ids[option]));
                }
                ids[usize::from(form)] = Some(self.intern(sides)?);
            }
        }
        Ok(ids)
    }
}

/// A number of nimbers that includes every nim-sum of one nimber from each list.
fn nim_sums(first: &Subpositions, second: &Subpositions) -> usize {
    first.nimbers.max(second.nimbers).next_power_of_two().min(first.nimbers + second.nimbers)
}

/// The most different sums that one subposition from each list can have.
fn most_forms(first: &Subpositions, second: &Subpositions) -> usize {
    first.ids.len() * second.ids.len() - first.nimbers * second.nimbers + nim_sums(first, second)
}
