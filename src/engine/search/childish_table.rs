//! Values every standing set of edges of a small blue-red graph under the Childish rules.
//!
//! The sets are taken in ascending order as numbers. A cut is then legal exactly if what it leaves has a value already,
//! so no graph has to be walked. A million sets have only some thousand different lists of best options, so each list
//! is reduced once.

use super::bit_graph::BitGraph;
use crate::game::Player;
use crate::support::BudgetResult;
use crate::support::bits::members;
use crate::value::{Arena, GameId, Options};
use rustc_hash::FxHashMap;

/// The memory that is charged for an entry of any hash map. It allows for the peak while the map doubles in size.
const ENTRY_BYTES: usize = 64;

/// No number in the table has more binary places than its graph has edges.
const SCALE: usize = 24;

/// Identifies a list of one player's options, none of which is dominated. The empty list is 0.
type ListId = u32;

/// Remembers the steps from a player's options to the best of them, and from both players' to the canonical form.
#[derive(Default)]
struct OptionLists {
    /// Each list in ascending order, indexed by [`ListId`].
    lists: Vec<Options>,
    ids: FxHashMap<Options, ListId>,
    /// For each player, the list that results from adding an option to a list. The keys are made by [`pair`].
    added: [FxHashMap<u64, ListId>; 2],
    /// The value of a Left list with a Right list.
    forms: FxHashMap<u64, GameId>,
    /// For each value by its index, the value times `2^SCALE` if it is a number.
    scaled_numbers: Vec<Option<i32>>,
}

/// Stores the index of each standing set's value, plus 1, in that set's slot of `table`.
pub fn fill(table: &mut [u32], graph: &BitGraph, arena: &mut Arena) -> BudgetResult<()> {
    let mut lists = OptionLists { lists: vec![Options::new()], ..OptionLists::default() };
    let filled = fill_with(table, graph, &mut lists, arena);
    arena.budget.release(ENTRY_BYTES * (lists.added[0].len() + lists.added[1].len() + lists.forms.len()));
    filled
}

fn fill_with(table: &mut [u32], graph: &BitGraph, lists: &mut OptionLists, arena: &mut Arena) -> BudgetResult<()> {
    let mut neighbours = [0; 32];
    neighbours.iter_mut().zip(graph.neighbours()).for_each(|(slot, edges)| *slot = edges as u32);
    let (own, grounded) = (Player::BOTH.map(|player| graph.cuttable(player) as u32), graph.grounded() as u32);
    // This has a bit for each set that is known to stand. Adding an edge that touches such a set makes another.
    let mut waiting = vec![0u64; table.len().div_ceil(64)];
    waiting[0] = 1;
    for word in 0..waiting.len() {
        while waiting[word] != 0 {
            let edges = word as u32 * 64 + waiting[word].trailing_zeros();
            waiting[word] &= waiting[word] - 1;
            arena.budget.charge(4)?;
            let (mut sides, mut touched) = ([0; 2], grounded);
            for player in Player::BOTH {
                // Only the best of the options that are numbers can matter. Its index is in the low half.
                let (sign, mut best_number) = ([1, -1][player], i64::MIN);
                for edge in members((edges & own[player]).into()) {
                    touched |= neighbours[edge % 32];
                    let Some(option) = table[(edges ^ 1 << edge) as usize].checked_sub(1) else { continue };
                    match lists.scaled_numbers[option as usize] {
                        Some(number) => {
                            best_number = best_number.max(i64::from(sign * number) << 32 | i64::from(option))
                        }
                        None => sides[player] = lists.with(sides[player], option, player, arena)?,
                    }
                }
                if best_number != i64::MIN {
                    sides[player] = lists.with(sides[player], best_number as u32, player, arena)?;
                }
            }
            table[edges as usize] = lists.form(sides, arena)?.index() + 1;
            for larger in members((touched & !edges).into()).map(|edge| edges | 1 << edge) {
                waiting[larger as usize / 64] |= 1 << (larger % 64);
            }
        }
    }
    Ok(())
}

/// Two numbers as one key, which is quicker to hash.
fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

impl OptionLists {
    /// The list with the value of index `option` added for `player`, less any option that is then dominated.
    #[inline]
    fn with(&mut self, list: ListId, option: u32, player: Player, arena: &mut Arena) -> BudgetResult<ListId> {
        match self.added[player].get(&pair(list, option)) {
            Some(&known) => Ok(known),
            None => self.add(list, option, player, arena),
        }
    }

    #[cold]
    fn add(&mut self, list: ListId, option: u32, player: Player, arena: &mut Arena) -> BudgetResult<ListId> {
        let new = Options::from_slice(&[GameId::from_index(option)]);
        let mut options = arena.merge_undominated(player, self.lists[list as usize].clone(), new)?;
        options.sort_unstable();
        let id = *self.ids.entry(options).or_insert_with_key(|options| {
            self.lists.push(options.clone());
            self.lists.len() as ListId - 1
        });
        arena.budget.reserve(ENTRY_BYTES)?;
        self.added[player].insert(pair(list, option), id);
        Ok(id)
    }

    /// The value of the game that has these lists of Left and Right options.
    #[inline]
    fn form(&mut self, [left, right]: [ListId; 2], arena: &mut Arena) -> BudgetResult<GameId> {
        if let Some(&known) = self.forms.get(&pair(left, right)) {
            return Ok(known);
        }
        let value = arena.form([left, right].map(|list| self.lists[list as usize].clone()))?;
        arena.budget.reserve(ENTRY_BYTES)?;
        self.forms.insert(pair(left, right), value);
        let index = value.index() as usize;
        self.scaled_numbers.resize(self.scaled_numbers.len().max(index + 1), None);
        let number = arena.as_number(value).filter(|number| number.exponent() <= SCALE);
        self.scaled_numbers[index] = number.and_then(|number| i32::try_from(number.scaled(SCALE)).ok());
        Ok(value)
    }
}
