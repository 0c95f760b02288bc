//! The arena, which interns canonical forms (hash consing), so that two values are equal exactly when their ids are.
//!
//! A value is stored either as a *closed form* (a number plus ups plus a nimber) or as a *form*, a list of options.
//! A long flower is a third kind.

mod arithmetic;
mod canonical;
mod flowers;
mod order;
mod order_table;
mod scaling;
mod sum;

use super::closed_form::ClosedForm;
use super::dyadic::Dyadic;
use super::flower::Flower;
use super::order_bounds::OrderBounds;
use crate::game::Player;
use crate::support::budget::{Budgeted, bytes_of};
use crate::support::{Budget, BudgetResult, Exhausted, limits};
use canonical::DraftComparisons;
use flowers::Flowers;
use hashbrown::HashTable;
use order::ComparisonCache;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use std::hash::BuildHasher;
use std::ops::Range;

/// A value in one [`Arena`]. A form's id is greater than the ids of its options, unless it is a long flower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(super) u32);

impl GameId {
    pub const ZERO: Self = Self(0);

    /// The value's place in its arena, for storing in a table.
    pub fn index(self) -> u32 {
        self.0
    }

    /// The inverse of [`GameId::index`].
    pub fn from_index(index: u32) -> Self {
        Self(index)
    }
}

/// One player's options.
pub type Options = SmallVec<[GameId; 12]>;

/// An operation with its operands. It is the key under which the result is memoised.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum GameOperation {
    Sum(GameId, GameId),
    Negative(GameId),
    /// The ordinal sum `base : top`.
    Ordinal(GameId, GameId),
    /// The ordinal sum `base : (number + rest)`, where `base` is a nimber. The fields are in that order.
    OrdinalOnNimber(GameId, GameId, GameId),
    /// A number standing on one edge of this player's colour.
    OnEdge(GameId, Player),
    /// The Left stop or the Right stop.
    Stop(GameId, Player),
    /// The atomic weight.
    Weight(GameId),
    Birthday(GameId),
}

/// What the arena stores about one value.
struct ArenaNode {
    /// Offsets into the option pool: the start of Left's options, the start of Right's, and the end of Right's.
    option_offsets: [u32; 3],
    /// An index into `closed_forms`, or `NO_CLOSED_FORM`.
    closed_form_index: u32,
    is_number: bool,
    /// Whether the value is a flower that has no closed form.
    is_flower: bool,
    all_small: bool,
    /// An upper bound on the `n` of any subposition that is a number plus `*n`.
    star_bound: u64,
    /// The latest sum, or ordinal sum on a nimber, that made this form from values with smaller ids.
    /// Comparisons use it to cancel an operand that two values share.
    origin: Option<GameOperation>,
}

/// The `closed_form_index` of a value that has no closed form.
const NO_CLOSED_FORM: u32 = u32::MAX;
/// The `option_offsets` of a value whose options are not stored yet. They are stored on first use.
const UNLISTED: [u32; 3] = [u32::MAX; 3];
/// The number of nimbers whose ids are kept in an array.
const SMALL_NIMBERS: usize = 32;
/// Memory charged to the budget for a node. It allows for the peak while a table doubles in size.
const NODE_BYTES: usize = 192;
/// Memory charged to the budget for a memoised result, also at its peak.
const MEMO_ENTRY_BYTES: usize = 64;

/// The values of one job, with its memo tables and its budget.
pub struct Arena {
    pub budget: Budget,
    /// The values, indexed by id.
    nodes: Vec<ArenaNode>,
    /// The bounds of each value, indexed by id. They are kept apart from the nodes to fit in the processor's cache.
    order_bounds: Vec<OrderBounds>,
    /// The option lists of all the values, end to end.
    option_pool: Vec<GameId>,
    /// The closed forms of the values that have one.
    closed_forms: Vec<ClosedForm>,
    /// Finds the id of a closed form.
    closed_form_ids: HashTable<GameId>,
    /// The ids of the first nimbers, which are wanted too often to be looked up by their hashes.
    small_nimbers: [Option<GameId>; SMALL_NIMBERS],
    /// Finds the id of any other value from its sorted options.
    form_ids: HashTable<GameId>,
    flowers: Flowers,
    /// The result of each operation computed so far.
    memo: FxHashMap<GameOperation, GameId>,
    pub(super) comparisons: ComparisonCache,
    pub(super) draft_comparisons: DraftComparisons,
}

impl Budgeted for Arena {
    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

impl Arena {
    /// Creates an arena that contains only [`GameId::ZERO`].
    pub fn new(budget: Budget) -> Self {
        let mut arena = Self {
            budget,
            nodes: Vec::new(),
            order_bounds: Vec::new(),
            option_pool: Vec::new(),
            closed_forms: Vec::new(),
            closed_form_ids: HashTable::new(),
            small_nimbers: [None; SMALL_NIMBERS],
            form_ids: HashTable::new(),
            flowers: Flowers::default(),
            memo: FxHashMap::default(),
            comparisons: ComparisonCache::default(),
            draft_comparisons: DraftComparisons::default(),
        };
        arena.push_closed_form(ClosedForm::default());
        arena
    }

    /// Interns a number.
    pub fn number(&mut self, number: Dyadic) -> BudgetResult<GameId> {
        if number.is_zero() { Ok(GameId::ZERO) } else { self.closed_form(ClosedForm::number(number)) }
    }

    /// Interns the nimber `*star`.
    pub fn nimber(&mut self, star: u64) -> BudgetResult<GameId> {
        let small = usize::try_from(star).ok().filter(|&star| star < SMALL_NIMBERS);
        if let Some(id) = small.and_then(|star| self.small_nimbers[star]) {
            return Ok(id);
        }
        let id = self.closed_form(ClosedForm::infinitesimal(0, star))?;
        small.inspect(|&star| self.small_nimbers[star] = Some(id));
        Ok(id)
    }

    /// Interns a closed form.
    pub fn closed_form(&mut self, closed_form: ClosedForm) -> BudgetResult<GameId> {
        if closed_form.number.bits() > limits::NUMBER_BITS {
            return Err(Exhausted::NumberSize);
        }
        self.budget.charge(closed_form.number.cost())?;
        let hash = FxBuildHasher.hash_one(&closed_form);
        if let Some(&id) = self.closed_form_ids.find(hash, |&id| self.as_closed_form(id) == Some(&closed_form)) {
            return Ok(id);
        }
        self.budget.reserve(2 * NODE_BYTES + closed_form.number.bits() / 8)?;
        Ok(self.push_closed_form(closed_form))
    }

    /// Adds a closed form that is not in the arena yet, without charging the budget.
    fn push_closed_form(&mut self, closed_form: ClosedForm) -> GameId {
        let id = GameId(self.nodes.len() as u32);
        let hash = FxBuildHasher.hash_one(&closed_form);
        self.nodes.push(ArenaNode {
            option_offsets: UNLISTED,
            closed_form_index: self.closed_forms.len() as u32,
            is_number: closed_form.is_number(),
            is_flower: false,
            all_small: closed_form.number.is_zero(),
            // The options of a value with ups flip the lowest bit of its nimber, as in `^ = {0|*}`.
            star_bound: closed_form.star | u64::from(closed_form.ups != 0),
            origin: None,
        });
        self.order_bounds.push(OrderBounds::of_closed_form(&closed_form));
        self.closed_forms.push(closed_form);
        let (nodes, closed_forms) = (&self.nodes, &self.closed_forms);
        let rehash =
            |id: &GameId| FxBuildHasher.hash_one(&closed_forms[nodes[id.0 as usize].closed_form_index as usize]);
        self.closed_form_ids.insert_unique(hash, id, rehash);
        id
    }

    /// Interns `{left | right}`, which must already be canonical. [`Arena::form`] accepts any options.
    pub(super) fn intern(&mut self, [mut left, mut right]: [Options; 2]) -> BudgetResult<GameId> {
        self.budget.charge(2 + (left.len() + right.len()) as u64 / 4)?;
        if let Some(closed_form) = self.recognise_closed_form(&left, &right) {
            return self.closed_form(closed_form);
        }
        left.sort_unstable();
        right.sort_unstable();
        let sides = [&left[..], &right[..]];
        let hash = FxBuildHasher.hash_one(sides);
        if let Some(&id) = self.form_ids.find(hash, |&id| self.sides(id) == sides) {
            return Ok(id);
        }
        let flower = self.recognise_flower(sides);
        if let Some(long) = flower.clone().filter(Flower::is_long) {
            return self.flower(long);
        }
        self.budget
            .reserve(NODE_BYTES + 8 * (left.len() + right.len()) + flower.as_ref().map_or(0, Self::flower_bytes))?;
        let children = || left.iter().chain(&right).map(|&id| self.node(id));
        let all_small = !left.is_empty() && !right.is_empty() && children().all(|child| child.all_small);
        let star_bound = children().map(|child| child.star_bound).max().unwrap_or(0);
        let id = GameId(self.nodes.len() as u32);
        let option_offsets = self.store_options(sides);
        self.order_bounds.push(self.order_bounds_of_form(sides));
        self.nodes.push(ArenaNode {
            option_offsets,
            closed_form_index: NO_CLOSED_FORM,
            is_number: false,
            is_flower: false,
            all_small,
            star_bound,
            origin: None,
        });
        let (nodes, option_pool) = (&self.nodes, &self.option_pool);
        let rehash =
            |id: &GameId| FxBuildHasher.hash_one(nodes[id.0 as usize].option_ranges().map(|side| &option_pool[side]));
        self.form_ids.insert_unique(hash, id, rehash);
        flower.into_iter().for_each(|flower| self.mark_flower(id, flower));
        Ok(id)
    }

    /// The closed form of `{left | right}`, if [`ClosedForm::recognise`] finds one.
    pub(super) fn recognise_closed_form(&self, left: &[GameId], right: &[GameId]) -> Option<ClosedForm> {
        let closed_forms =
            |side: &[GameId]| side.iter().map(|&id| self.as_closed_form(id)).collect::<Option<SmallVec<[_; 8]>>>();
        ClosedForm::recognise(&closed_forms(left)?, &closed_forms(right)?)
    }

    /// Appends both players' options to the pool, and returns the offsets for their node.
    fn store_options(&mut self, [left, right]: [&[GameId]; 2]) -> [u32; 3] {
        let start = self.option_pool.len();
        self.option_pool.extend_from_slice(left);
        self.option_pool.extend_from_slice(right);
        [start, start + left.len(), self.option_pool.len()].map(|offset| offset as u32)
    }

    /// The ranges of the pool that hold Left's and Right's options. [`Arena::option_at`] reads them.
    #[inline]
    pub(super) fn option_ranges(&mut self, id: GameId) -> BudgetResult<[Range<usize>; 2]> {
        if self.node(id).option_offsets[0] == UNLISTED[0] {
            self.list_options(id)?;
        }
        Ok(self.node(id).option_ranges())
    }

    /// Interns and stores the options of a closed form or a long flower.
    #[cold]
    fn list_options(&mut self, id: GameId) -> BudgetResult<()> {
        if let Some(flower) = self.as_long_flower(id).cloned() {
            let [left, right] = self.flower_options(&flower)?;
            self.nodes[id.0 as usize].option_offsets = self.store_options([&left, &right]);
            return Ok(());
        }
        let closed_form = self.closed_forms[self.node(id).closed_form_index as usize].clone();
        if closed_form.ups == 0 {
            // The budget is charged first, so that a huge nimber is refused before its options are listed. The work
            // is quadratic, because each lower nimber has a list of options too.
            self.budget.charge(closed_form.star.saturating_mul(closed_form.star / 64 + 1))?;
            self.budget.reserve(bytes_of(closed_form.star, 32))?;
        }
        let [left, right] = Player::BOTH.map(|player| {
            closed_form.options(player).map(|option| self.closed_form(option)).collect::<BudgetResult<Options>>()
        });
        self.nodes[id.0 as usize].option_offsets = self.store_options([&left?, &right?]);
        Ok(())
    }

    /// The option at an index from [`Arena::option_ranges`].
    #[inline]
    pub(super) fn option_at(&self, index: usize) -> GameId {
        self.option_pool[index]
    }

    /// The player's options in the canonical form.
    pub fn options(&mut self, id: GameId, player: Player) -> BudgetResult<Options> {
        let range = self.option_ranges(id)?[player].clone();
        Ok(Options::from_slice(&self.option_pool[range]))
    }

    /// Left's and Right's options. Those of a closed form or a long flower must have been listed.
    pub(super) fn sides(&self, form: GameId) -> [&[GameId]; 2] {
        self.node(form).option_ranges().map(|side| &self.option_pool[side])
    }

    /// Both players' options, each passed through `transform`.
    pub(super) fn map_options(
        &mut self,
        id: GameId,
        mut transform: impl FnMut(&mut Self, GameId) -> BudgetResult<GameId>,
    ) -> BudgetResult<[Options; 2]> {
        let mut sides = [Options::new(), Options::new()];
        for (side, range) in sides.iter_mut().zip(self.option_ranges(id)?) {
            for index in range {
                side.push(transform(self, self.option_pool[index])?);
            }
        }
        Ok(sides)
    }

    /// Returns the memoised result of `operation`, or else computes and stores it. An error is not stored.
    pub(super) fn memoised(
        &mut self,
        operation: GameOperation,
        compute: impl FnOnce(&mut Self) -> BudgetResult<GameId>,
    ) -> BudgetResult<GameId> {
        self.budget.charge(1)?;
        if let Some(&known) = self.memo.get(&operation) {
            return Ok(known);
        }
        let result = self.recurse(compute)?;
        self.remember(operation, result)?;
        Ok(result)
    }

    /// Stores the result of an operation.
    fn remember(&mut self, operation: GameOperation, result: GameId) -> BudgetResult<()> {
        self.budget.charge(8)?;
        self.budget.reserve(MEMO_ENTRY_BYTES)?;
        self.memo.insert(operation, result);
        // An origin must have smaller ids than its result, so that comparing by cancellation cannot loop for ever.
        // A flower gets none, because it may be an option of a long flower with a smaller id.
        if let GameOperation::Sum(a, b) | GameOperation::OrdinalOnNimber(a, _, b) = operation
            && a.max(b) < result
            && self.as_closed_form(result).is_none()
            && !self.node(result).is_flower
        {
            self.nodes[result.0 as usize].origin = Some(operation);
        }
        Ok(())
    }

    #[inline]
    fn node(&self, id: GameId) -> &ArenaNode {
        &self.nodes[id.0 as usize]
    }

    #[inline]
    pub(super) fn order_bounds(&self, id: GameId) -> OrderBounds {
        self.order_bounds[id.0 as usize]
    }

    /// The order bounds of the form with these Left and Right options, which need not be canonical.
    pub(super) fn order_bounds_of_form(&self, sides: [&[GameId]; 2]) -> OrderBounds {
        let [left, right] = sides.map(|side| side.iter().map(|&option| self.order_bounds(option)));
        OrderBounds::of_form(left, right)
    }

    /// The operation that made this value, if one was recorded for [`GameOperation::cancel`].
    #[inline]
    pub(super) fn origin(&self, id: GameId) -> Option<GameOperation> {
        self.node(id).origin
    }

    #[inline]
    pub fn as_closed_form(&self, id: GameId) -> Option<&ClosedForm> {
        // `NO_CLOSED_FORM` is past the end of the list, so it gives `None`.
        self.closed_forms.get(self.node(id).closed_form_index as usize)
    }

    pub fn as_number(&self, id: GameId) -> Option<&Dyadic> {
        self.as_closed_form(id).filter(|closed_form| closed_form.is_number()).map(|closed_form| &closed_form.number)
    }

    /// The `n` for which the value is `*n`, if it is a nimber.
    pub fn as_nimber(&self, id: GameId) -> Option<u64> {
        self.as_closed_form(id).filter(|closed_form| closed_form.is_nimber()).map(|closed_form| closed_form.star)
    }

    #[inline]
    pub fn is_number(&self, id: GameId) -> bool {
        self.node(id).is_number
    }

    /// Whether, all through the canonical form, either both players can move or neither can.
    pub fn is_all_small(&self, id: GameId) -> bool {
        self.node(id).all_small
    }

    /// An `n` for which `*n` is remote from the value: all larger nimbers compare with the value as `*n` does.
    pub fn remote_star(&self, id: GameId) -> u64 {
        self.node(id).star_bound + 1
    }
}

impl ArenaNode {
    /// The ranges of the pool that hold Left's and Right's options.
    #[inline]
    fn option_ranges(&self) -> [Range<usize>; 2] {
        let [left, right, end] = self.option_offsets.map(|offset| offset as usize);
        [left..right, right..end]
    }
}
