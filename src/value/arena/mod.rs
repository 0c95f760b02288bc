//! Interned canonical forms: two values are equal exactly when their ids are.

mod arithmetic;
mod canonical;
mod order;

use super::dyadic::Dyadic;
use super::order_bounds::OrderBounds;
use super::simple::Simple;
use crate::game::Player;
use crate::support::budget::Budgeted;
use crate::support::{Budget, BudgetResult, Exhausted, limits};
use canonical::Verdicts;
use hashbrown::HashTable;
use order::Order;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use std::hash::BuildHasher;
use std::ops::Range;

/// A value in one [`Arena`]. A form's id is greater than the ids of its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub(super) u32);

impl GameId {
    pub const ZERO: Self = Self(0);
}

/// One player's options.
pub type Options = SmallVec<[GameId; 12]>;

/// The operations whose results are remembered.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Operation {
    Sum(GameId, GameId),
    Negative(GameId),
    Ordinal(GameId, GameId),
    /// `base : (number + infinitesimal)`.
    OnNimber(GameId, GameId, GameId),
    Stop(GameId, Player),
    Weight(GameId),
}

struct Node {
    /// Where Left's options start, where Right's start and where they end, in the pool.
    options: [u32; 3],
    /// An index into `simples`, or `FORM`.
    simple: u32,
    is_number: bool,
    all_small: bool,
    /// No nimber above this is the value of a position within this one, numbers aside.
    star_bound: u64,
    /// The latest operation that made this form out of older values.
    origin: Option<Operation>,
}

const FORM: u32 = u32::MAX;
/// The options of a closed form are listed only when they are asked for.
const UNLISTED: [u32; 3] = [u32::MAX; 3];
/// Table entries are counted at the size they have while their table doubles.
const NODE_BYTES: usize = 192;
const RESULT_BYTES: usize = 64;

/// The values of one job, with its memo tables and its budget.
pub struct Arena {
    pub budget: Budget,
    nodes: Vec<Node>,
    /// By id, apart from the nodes so that comparisons stay in the cache.
    order_bounds: Vec<OrderBounds>,
    pool: Vec<GameId>,
    simples: Vec<Simple>,
    simple_ids: HashTable<GameId>,
    form_ids: HashTable<GameId>,
    results: FxHashMap<Operation, GameId>,
    pub(super) order: Order,
    pub(super) verdicts: Verdicts,
}

impl Budgeted for Arena {
    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }
}

impl Arena {
    pub fn new(budget: Budget) -> Self {
        let mut arena = Self {
            budget,
            nodes: Vec::new(),
            order_bounds: Vec::new(),
            pool: Vec::new(),
            simples: Vec::new(),
            simple_ids: HashTable::new(),
            form_ids: HashTable::new(),
            results: FxHashMap::default(),
            order: Order::default(),
            verdicts: Verdicts::default(),
        };
        arena.push_simple(Simple::default());
        arena
    }

    pub fn number(&mut self, number: Dyadic) -> BudgetResult<GameId> {
        if number.is_zero() { Ok(GameId::ZERO) } else { self.simple(Simple::number(number)) }
    }

    pub fn nimber(&mut self, star: u64) -> BudgetResult<GameId> {
        self.simple(Simple::infinitesimal(0, star))
    }

    pub fn simple(&mut self, simple: Simple) -> BudgetResult<GameId> {
        if simple.number.bits() > limits::NUMBER_BITS {
            return Err(Exhausted::NumberSize);
        }
        self.budget.charge(simple.number.cost())?;
        let hash = FxBuildHasher.hash_one(&simple);
        if let Some(&id) = self.simple_ids.find(hash, |&id| self.as_simple(id) == Some(&simple)) {
            return Ok(id);
        }
        self.budget.reserve(2 * NODE_BYTES + simple.number.bits() / 8)?;
        Ok(self.push_simple(simple))
    }

    fn push_simple(&mut self, simple: Simple) -> GameId {
        let id = GameId(self.nodes.len() as u32);
        let hash = FxBuildHasher.hash_one(&simple);
        self.nodes.push(Node {
            options: UNLISTED,
            simple: self.simples.len() as u32,
            is_number: simple.is_number(),
            all_small: simple.number.is_zero(),
            star_bound: simple.star | u64::from(simple.ups != 0),
            origin: None,
        });
        self.order_bounds.push(OrderBounds::of_simple(&simple));
        self.simples.push(simple);
        let (nodes, simples) = (&self.nodes, &self.simples);
        let rehash = |id: &GameId| FxBuildHasher.hash_one(&simples[nodes[id.0 as usize].simple as usize]);
        self.simple_ids.insert_unique(hash, id, rehash);
        id
    }

    /// The value of a form that is known to be canonical already.
    pub(super) fn intern(&mut self, [mut left, mut right]: [Options; 2]) -> BudgetResult<GameId> {
        self.budget.charge(2 + (left.len() + right.len()) as u64 / 4)?;
        if let Some(simple) = self.closed_form(&left, &right) {
            return self.simple(simple);
        }
        left.sort_unstable();
        right.sort_unstable();
        let sides = [&left[..], &right[..]];
        let hash = FxBuildHasher.hash_one(sides);
        if let Some(&id) = self.form_ids.find(hash, |&id| self.sides(id) == sides) {
            return Ok(id);
        }
        self.budget.reserve(NODE_BYTES + 8 * (left.len() + right.len()))?;
        let children = || left.iter().chain(&right).map(|&id| self.node(id));
        let all_small = !left.is_empty() && !right.is_empty() && children().all(|child| child.all_small);
        let star_bound = children().map(|child| child.star_bound).max().unwrap_or(0);
        let id = GameId(self.nodes.len() as u32);
        let options = self.store(sides);
        self.order_bounds.push(self.bearings_of(sides));
        self.nodes.push(Node { options, simple: FORM, is_number: false, all_small, star_bound, origin: None });
        let (nodes, pool) = (&self.nodes, &self.pool);
        let rehash = |id: &GameId| FxBuildHasher.hash_one(nodes[id.0 as usize].places().map(|side| &pool[side]));
        self.form_ids.insert_unique(hash, id, rehash);
        Ok(id)
    }

    pub(super) fn closed_form(&self, left: &[GameId], right: &[GameId]) -> Option<Simple> {
        let simples = |side: &[GameId]| side.iter().map(|&id| self.as_simple(id)).collect::<Option<SmallVec<[_; 8]>>>();
        Simple::recognise(&simples(left)?, &simples(right)?)
    }

    fn store(&mut self, [left, right]: [&[GameId]; 2]) -> [u32; 3] {
        let start = self.pool.len();
        self.pool.extend_from_slice(left);
        self.pool.extend_from_slice(right);
        [start, start + left.len(), self.pool.len()].map(|place| place as u32)
    }

    /// Where each player's options are, for [`Arena::option_at`].
    #[inline]
    pub(super) fn places(&mut self, id: GameId) -> BudgetResult<[Range<usize>; 2]> {
        if self.node(id).options[0] == UNLISTED[0] {
            self.list_options(id)?;
        }
        Ok(self.node(id).places())
    }

    #[cold]
    fn list_options(&mut self, id: GameId) -> BudgetResult<()> {
        let simple = self.simples[self.node(id).simple as usize].clone();
        if simple.ups == 0 {
            // Paid first, so that a huge nimber is refused before any listing.
            self.budget.reserve((simple.star as usize).saturating_mul(32))?;
            self.budget.charge(simple.star.saturating_mul(simple.star / 64 + 1))?;
        }
        let [left, right] = Player::BOTH
            .map(|player| simple.options(player).map(|option| self.simple(option)).collect::<BudgetResult<Options>>());
        self.nodes[id.0 as usize].options = self.store([&left?, &right?]);
        Ok(())
    }

    #[inline]
    pub(super) fn option_at(&self, place: usize) -> GameId {
        self.pool[place]
    }

    pub fn options(&mut self, id: GameId, player: Player) -> BudgetResult<Options> {
        let place = self.places(id)?[player].clone();
        Ok(Options::from_slice(&self.pool[place]))
    }

    /// The options of a value that has no closed form.
    pub(super) fn sides(&self, form: GameId) -> [&[GameId]; 2] {
        self.node(form).places().map(|side| &self.pool[side])
    }

    /// Both players' options, each passed through `change`.
    pub(super) fn map_options(
        &mut self,
        id: GameId,
        mut change: impl FnMut(&mut Self, GameId) -> BudgetResult<GameId>,
    ) -> BudgetResult<[Options; 2]> {
        let mut sides = [Options::new(), Options::new()];
        for (side, places) in sides.iter_mut().zip(self.places(id)?) {
            for place in places {
                side.push(change(self, self.pool[place])?);
            }
        }
        Ok(sides)
    }

    /// Looks an operation up, or computes it. An interrupted one is not remembered.
    pub(super) fn memoised(
        &mut self,
        operation: Operation,
        compute: impl FnOnce(&mut Self) -> BudgetResult<GameId>,
    ) -> BudgetResult<GameId> {
        self.budget.charge(1)?;
        if let Some(&known) = self.results.get(&operation) {
            return Ok(known);
        }
        let result = self.recurse(compute)?;
        self.budget.charge(8)?;
        self.budget.reserve(RESULT_BYTES)?;
        self.results.insert(operation, result);
        if let Operation::Sum(a, b) | Operation::OnNimber(a, _, b) = operation
            && a.max(b) < result
            && self.as_simple(result).is_none()
        {
            self.nodes[result.0 as usize].origin = Some(operation);
        }
        Ok(result)
    }

    #[inline]
    fn node(&self, id: GameId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    #[inline]
    pub(super) fn order_bounds(&self, id: GameId) -> OrderBounds {
        self.order_bounds[id.0 as usize]
    }

    pub(super) fn bearings_of(&self, sides: [&[GameId]; 2]) -> OrderBounds {
        let [left, right] = sides.map(|side| side.iter().map(|&option| self.order_bounds(option)));
        OrderBounds::of_form(left, right)
    }

    #[inline]
    pub(super) fn origin(&self, id: GameId) -> Option<Operation> {
        self.node(id).origin
    }

    #[inline]
    pub fn as_simple(&self, id: GameId) -> Option<&Simple> {
        self.simples.get(self.node(id).simple as usize)
    }

    pub fn as_number(&self, id: GameId) -> Option<&Dyadic> {
        self.as_simple(id).filter(|simple| simple.is_number()).map(|simple| &simple.number)
    }

    pub fn as_nimber(&self, id: GameId) -> Option<u64> {
        self.as_simple(id).filter(|simple| simple.is_nimber()).map(|simple| simple.star)
    }

    #[inline]
    pub fn is_number(&self, id: GameId) -> bool {
        self.node(id).is_number
    }

    /// Whether, all through the canonical form, either both players can move or neither can.
    pub fn is_all_small(&self, id: GameId) -> bool {
        self.node(id).all_small
    }

    /// Every nimber from this one up compares with the value in the same way.
    pub(super) fn remote_star(&self, id: GameId) -> u64 {
        self.node(id).star_bound + 1
    }
}

impl Node {
    #[inline]
    fn places(&self) -> [Range<usize>; 2] {
        let [left, right, end] = self.options.map(|place| place as usize);
        [left..right, right..end]
    }
}
