//! The atomic weight calculus of *Winning Ways*: roughly how many ups an all-small value is worth.

use super::arena::{Arena, GameId, GameOperation};
use super::dyadic::Dyadic;
use crate::game::{Outcome, Player};
use crate::support::BudgetResult;

impl Arena {
    /// The atomic weight of an all-small value.
    pub fn atomic_weight(&mut self, g: GameId) -> BudgetResult<GameId> {
        if let Some(closed_form) = self.as_closed_form(g) {
            return self.number(Dyadic::whole(closed_form.ups));
        }
        // A flower weighs 1 to the player whom its blossom favours.
        if let Some(flower) = self.as_long_flower(g) {
            return self.number(Dyadic::whole(flower.blossom.sign() as i8));
        }
        self.memoised(GameOperation::Weight(g), |arena| {
            // The weight is `{weights of Left's options - 2 | weights of Right's options + 2}`, unless that is an
            // integer.
            let mut sides = arena.map_options(g, Self::atomic_weight)?;
            for player in Player::BOTH {
                let shift = arena.number(Dyadic::whole(-2).seen_by(player))?;
                for option in &mut sides[player] {
                    *option = arena.add(*option, shift)?;
                }
            }
            let weight = arena.form(sides.clone())?;
            if !arena.as_number(weight).is_some_and(Dyadic::is_integer) {
                return Ok(weight);
            }
            // Several integers may fit between the options. The comparison with a remote star (a nimber larger than any
            // in `g`) chooses: the greatest if `g` is greater, the least if `g` is less, and otherwise 0.
            let star = arena.nimber(arena.remote_star(g))?;
            match arena.compare(g, star)? {
                Outcome::Left => arena.extreme_integer(Player::Right, &sides[Player::Right]),
                Outcome::Right => arena.extreme_integer(Player::Left, &sides[Player::Left]),
                Outcome::Next | Outcome::Previous => Ok(GameId::ZERO),
            }
        })
    }

    /// For Left, the least integer that is greater than or confused with every one of `options`.
    /// For Right, the greatest integer that is less than or confused with every one.
    fn extreme_integer(&mut self, player: Player, options: &[GameId]) -> BudgetResult<GameId> {
        let mut extreme = None;
        for &option in options {
            // For Left: a number below the option's Right stop is less than the option, and a number above that stop is
            // greater or confused. So the least integer for this option is the floor of the stop, or the next integer.
            let floor = self.stop(option, player.opponent())?.seen_by(player).floor();
            let id = self.number(floor.clone().seen_by(player))?;
            let reached = self.at_least_as_good(player, option, id)?;
            extreme = extreme.max(Some(if reached { &floor + &Dyadic::ONE } else { floor }));
        }
        self.number(extreme.unwrap_or_default().seen_by(player))
    }
}
