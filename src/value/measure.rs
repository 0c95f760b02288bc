//! The numbers that describe a canonical form: its birthday, its stops, its mean and its temperature.

use super::arena::{Arena, GameId, GameOperation};
use super::closed_form::ClosedForm;
use super::dyadic::Dyadic;
use crate::game::Player;
use crate::support::BudgetResult;

/// A number that is worked out from a canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The greatest number of moves that can be made one after another.
    Birthday,
    /// The number that is reached when this player starts and both play their best.
    Stop(Player),
    /// What one copy is worth in a sum of many.
    Mean,
    /// How much a player gains by moving first.
    Temperature,
}

impl Measure {
    pub const ALL: [Self; 5] =
        [Self::Birthday, Self::Stop(Player::Left), Self::Stop(Player::Right), Self::Mean, Self::Temperature];

    /// The word that asks for the measure in a puzzle file and on the command line.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Birthday => "birthday",
            Self::Stop(Player::Left) => "left-stop",
            Self::Stop(Player::Right) => "right-stop",
            Self::Mean => "mean",
            Self::Temperature => "temperature",
        }
    }

    pub fn of_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|measure| measure.key().eq_ignore_ascii_case(key))
    }
}

impl Arena {
    pub fn measure(&mut self, g: GameId, measure: Measure) -> BudgetResult<Dyadic> {
        match measure {
            Measure::Birthday => self.birthday(g),
            Measure::Stop(player) => self.stop(g, player),
            Measure::Mean => Ok(self.mean_and_temperature(g)?.mean),
            Measure::Temperature => Ok(self.mean_and_temperature(g)?.temperature),
        }
    }

    /// The height of the canonical form's game tree.
    fn birthday(&mut self, g: GameId) -> BudgetResult<Dyadic> {
        if let Some(closed_form) = self.as_closed_form(g) {
            return Ok(closed_form.birthday());
        }
        if let Some(flower) = self.as_long_flower(g) {
            let [number, blossom] = [&flower.number, &flower.blossom].map(|x| ClosedForm::number(x.clone()).birthday());
            return Ok(&(&number + &blossom) + &Dyadic::whole(flower.stem));
        }
        let birthday = self.memoised(GameOperation::Birthday(g), |arena| {
            let mut latest = Dyadic::ZERO;
            for option in arena.sides(g).concat() {
                latest = latest.max(arena.birthday(option)?);
            }
            arena.number(&latest + &Dyadic::ONE)
        })?;
        Ok(self.as_number(birthday).cloned().unwrap_or_default())
    }
}

impl ClosedForm {
    /// The infinitesimal is played out first, and then the number, so their heights add.
    fn birthday(&self) -> Dyadic {
        let size = self.number.clone().max(-self.number.clone());
        let fraction_edges = if size.is_integer() { 0 } else { size.exponent() as u64 + 1 };
        let infinitesimal = match self.ups.unsigned_abs() {
            0 => self.star,
            // Each move against the arrows removes one and adds `*`. After the last, the longest line is in the nimber
            // that is left, except that `^*` is `{0,*|0}`, so that it has a move to `*`.
            arrows => arrows + (self.star ^ (arrows & 1)).max(1),
        };
        &size.floor() + &Dyadic::whole(fraction_edges + infinitesimal)
    }
}
