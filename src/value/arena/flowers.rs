//! Keeps track of the values in an arena that are flowers.
//!
//! A short flower is stored as a form. A long one lists its options only when they are needed, as a closed form does.
//! Each flower still has one id, because every new form is checked for being a flower.

use super::{Arena, ArenaNode, GameId, NO_CLOSED_FORM, NODE_BYTES, Options, UNLISTED};
use crate::game::Player;
use crate::support::budget::{Budgeted, bytes_of};
use crate::support::{BudgetResult, Exhausted, limits};
use crate::value::closed_form::ClosedForm;
use crate::value::dyadic::Dyadic;
use crate::value::flower::Flower;
use crate::value::order_bounds::{FAR_STAR, OrderBounds};
use rustc_hash::FxHashMap;

/// A low estimate of the memory for each level of a recursion through a flower.
const LEVEL_BYTES: usize = 1024;

/// The flowers that have no closed form, looked up both ways.
#[derive(Default)]
pub(super) struct Flowers {
    by_id: FxHashMap<GameId, Flower>,
    ids: FxHashMap<Flower, GameId>,
}

impl Arena {
    /// Interns a flower.
    pub fn flower(&mut self, flower: Flower) -> BudgetResult<GameId> {
        if let Some(closed_form) = flower.as_closed_form() {
            return self.closed_form(closed_form);
        }
        self.budget.charge(4 + flower.number.cost() + flower.blossom.cost())?;
        if let Some(&id) = self.flowers.ids.get(&flower) {
            return Ok(id);
        }
        if !flower.is_long() {
            let sides = self.recurse(|arena| arena.flower_options(&flower))?;
            return self.intern(sides);
        }
        if flower.blossom.stalk_length() == u64::MAX || flower.number.bits() > limits::NUMBER_BITS {
            return Err(Exhausted::NumberSize);
        }
        // Flowers that differ only above the first edge of the blossom have the same atomic weight, and compare in the
        // same way with every nimber. So they have the same order bounds.
        let blossom = Dyadic::whole(flower.blossom.sign() as i8);
        let order_bounds = match flower.stem < FAR_STAR.into() {
            true => self.flower(Flower { blossom, ..flower.clone() }).map(|short| self.order_bounds(short))?,
            false => OrderBounds::UNKNOWN,
        };
        self.budget.reserve(Self::flower_bytes(&flower))?;
        let id = GameId(self.nodes.len() as u32);
        self.nodes.push(ArenaNode {
            option_offsets: UNLISTED,
            closed_form_index: NO_CLOSED_FORM,
            is_number: false,
            is_flower: false,
            all_small: flower.number.is_zero(),
            star_bound: flower.stem,
            origin: None,
        });
        self.order_bounds.push(order_bounds);
        self.mark_flower(id, flower);
        Ok(id)
    }

    /// The memory to charge for a flower.
    pub(super) fn flower_bytes(flower: &Flower) -> usize {
        4 * NODE_BYTES + (flower.number.bits() + flower.blossom.bits()) / 4
    }

    pub(super) fn mark_flower(&mut self, id: GameId, flower: Flower) {
        self.nodes[id.0 as usize].is_flower = true;
        self.flowers.by_id.insert(id, flower.clone());
        self.flowers.ids.insert(flower, id);
    }

    /// The value as a flower, if it is a long one.
    #[inline]
    pub fn as_long_flower(&self, id: GameId) -> Option<&Flower> {
        self.node(id).is_flower.then(|| &self.flowers.by_id[&id]).filter(|flower| flower.is_long())
    }

    fn as_flower(&self, id: GameId) -> Option<Flower> {
        match self.node(id).is_flower {
            true => Some(self.flowers.by_id[&id].clone()),
            false => Flower::of_closed_form(self.as_closed_form(id)?),
        }
    }

    /// Interns the options of a flower.
    pub(super) fn flower_options(&mut self, flower: &Flower) -> BudgetResult<[Options; 2]> {
        // The budget is charged first, so that a huge stem is refused before its options are listed.
        self.budget.charge(flower.stem.saturating_mul(flower.stem / 64 + 1))?;
        self.budget.reserve(bytes_of(flower.stem, 16))?;
        let mut sides = [Options::new(), Options::new()];
        for player in Player::BOTH {
            let (stars, shorter) = flower.options(player);
            for star in stars {
                sides[player].push(self.closed_form(ClosedForm { number: flower.number.clone(), ups: 0, star })?);
            }
            sides[player].extend(shorter.map(|shorter| self.flower(shorter)).transpose()?);
        }
        Ok(sides)
    }

    /// The flower whose canonical form has these options, if there is one.
    pub(super) fn recognise_flower(&self, sides: [&[GameId]; 2]) -> Option<Flower> {
        let is_plausible = |&id: &GameId| self.node(id).is_flower || self.as_closed_form(id).is_some();
        if sides[0].len().abs_diff(sides[1].len()) > 1 || !sides.iter().all(|side| side.iter().rev().all(is_plausible))
        {
            return None;
        }
        // One player can cut the top edge of the blossom, which leaves the largest flower among that player's options.
        Player::BOTH.into_iter().find_map(|player| {
            let flowers = sides[player].iter().filter_map(|&id| self.as_flower(id));
            let flower = flowers.max_by_key(|flower| (flower.blossom.stalk_length(), flower.stem))?.grown(player)?;
            Player::BOTH.into_iter().all(|player| self.are_options_of(&flower, player, sides[player])).then_some(flower)
        })
    }

    /// Whether these values, which are all different, are the player's options in the flower.
    fn are_options_of(&self, flower: &Flower, player: Player, side: &[GameId]) -> bool {
        let (stars, shorter) = flower.options(player);
        let is_cut_of_stem =
            |option: &ClosedForm| option.ups == 0 && stars.contains(&option.star) && option.number == flower.number;
        let is_option = |&id: &GameId| {
            self.as_closed_form(id).is_some_and(is_cut_of_stem) || shorter.is_some() && self.as_flower(id) == shorter
        };
        side.len() as u64 == stars.end - stars.start + u64::from(shorter.is_some()) && side.iter().all(is_option)
    }

    /// The sum of a long flower and another value, where it is a flower or a closed form.
    pub(super) fn add_to_long_flower(&mut self, flower: GameId, other: GameId) -> BudgetResult<Option<GameId>> {
        let Some(flower) = self.as_long_flower(flower) else { return Ok(None) };
        if let Some(other) = self.as_long_flower(other) {
            let cancels = flower.stem == other.stem && flower.blossom == -other.blossom.clone();
            let sum = ClosedForm {
                number: &flower.number + &other.number,
                ups: 0,
                star: u64::from(flower.plus_star != other.plus_star),
            };
            return cancels.then(|| self.closed_form(sum)).transpose();
        }
        let most_star = u64::from(flower.stem == 1 && flower.blossom.is_integer());
        let Some(other) = self.as_closed_form(other).filter(|other| other.ups == 0 && other.star <= most_star) else {
            return Ok(None);
        };
        let (number, plus_star) = (&flower.number + &other.number, flower.plus_star != (other.star == 1));
        self.flower(Flower { number, plus_star, ..flower.clone() }).map(Some)
    }

    /// Fails at once if the value is a flower that is too long for a recursion through all its options.
    pub(super) fn refuse_huge_flower(&mut self, id: GameId) -> BudgetResult<()> {
        let levels = self.as_long_flower(id).map_or(0, |flower| flower.blossom.stalk_length());
        let bytes = bytes_of(levels, LEVEL_BYTES);
        self.budget.reserve(bytes)?;
        self.budget.release(bytes);
        Ok(())
    }

    /// Whether `g <= h`, if both are long flowers, and their numbers or the colon principle tell.
    pub(super) fn leq_of_long_flowers(&self, g: GameId, h: GameId) -> Option<bool> {
        let (g, h) = (self.as_long_flower(g)?, self.as_long_flower(h)?);
        if g.number != h.number {
            return Some(g.number < h.number);
        }
        (g.stem == h.stem && g.plus_star == h.plus_star).then(|| g.blossom <= h.blossom)
    }
}
