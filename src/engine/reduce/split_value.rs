//! The value of a position, which is always a number plus an infinitesimal (see `mountain.rs`).

use crate::game::{Colour, Player};
use crate::support::BudgetResult;
use crate::value::{Arena, Dyadic, GameId};

/// A value held as `number + infinitesimal`.
///
/// Numbers and nimbers are stored outside the [`Arena`], so large green and blue-red positions add nothing to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SplitValue {
    pub number: Dyadic,
    pub infinitesimal: Infinitesimal,
}

/// The infinitesimal part of a position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Infinitesimal {
    /// The nimber `*n`.
    Nimber(u64),
    /// An all-small game that is not a nimber.
    Game(GameId),
}

impl Default for Infinitesimal {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Infinitesimal {
    pub const ZERO: Self = Self::Nimber(0);

    /// Wraps an all-small game of the arena, as a `Nimber` if it is one.
    pub fn of(id: GameId, arena: &Arena) -> Self {
        arena.as_nimber(id).map_or(Self::Game(id), Self::Nimber)
    }

    /// The same value as a game in the arena.
    pub fn id(self, arena: &mut Arena) -> BudgetResult<GameId> {
        match self {
            Self::ZERO => Ok(GameId::ZERO),
            Self::Nimber(height) => arena.nimber(height),
            Self::Game(id) => Ok(id),
        }
    }

    pub fn plus(self, other: Self, arena: &mut Arena) -> BudgetResult<Self> {
        if let (Self::Nimber(a), Self::Nimber(b)) = (self, other) {
            return Ok(Self::Nimber(a ^ b));
        }
        let (a, b) = (self.id(arena)?, other.id(arena)?);
        Ok(Self::of(arena.add(a, b)?, arena))
    }
}

impl From<Dyadic> for SplitValue {
    fn from(number: Dyadic) -> Self {
        Self { number, infinitesimal: Infinitesimal::ZERO }
    }
}

impl From<Infinitesimal> for SplitValue {
    fn from(infinitesimal: Infinitesimal) -> Self {
        Self { number: Dyadic::ZERO, infinitesimal }
    }
}

impl SplitValue {
    /// The `n` for which the whole value is `*n`, if there is one.
    pub fn as_nimber(&self) -> Option<u64> {
        match self.infinitesimal {
            Infinitesimal::Nimber(height) if self.number.is_zero() => Some(height),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        self.infinitesimal == Infinitesimal::ZERO
    }

    /// The sum of the two parts, as a game in the arena.
    pub fn value(&self, arena: &mut Arena) -> BudgetResult<GameId> {
        let (number, infinitesimal) = (arena.number(self.number.clone())?, self.infinitesimal.id(arena)?);
        arena.add(number, infinitesimal)
    }

    pub fn plus(self, other: Self, arena: &mut Arena) -> BudgetResult<Self> {
        let number = match (self.number.is_zero(), other.number.is_zero()) {
            (true, _) => other.number,
            (_, true) => self.number,
            _ => {
                arena.budget.charge(self.number.cost() + other.number.cost())?;
                &self.number + &other.number
            }
        };
        Ok(Self { number, infinitesimal: self.infinitesimal.plus(other.infinitesimal, arena)? })
    }

    /// The value of a run of `length` edges with this value standing on top.
    pub fn on_run(self, colour: Colour, length: u64, arena: &mut Arena) -> BudgetResult<Self> {
        if let Some(owner) = colour.owner() {
            // The run joins the mountain, and leaves the jungle as it is.
            arena.budget.charge(self.number.cost())?;
            return Ok(Self { number: self.number.on_run(owner, length)?, infinitesimal: self.infinitesimal });
        }
        // A green run under a nimber only makes a taller green stalk.
        if let Some(height) = self.as_nimber() {
            return Ok(Infinitesimal::Nimber(height + length).into());
        }
        let infinitesimal = self.infinitesimal.id(arena)?;
        Ok(Infinitesimal::Game(arena.on_green_stalk(length, self.number, infinitesimal)?).into())
    }

    /// The player's options in the canonical form.
    pub fn options(&self, player: Player, arena: &mut Arena) -> BudgetResult<Vec<Self>> {
        if self.is_number() {
            return Ok(self.number.option(player).map(Self::from).into_iter().collect());
        }
        // By the number translation theorem, the players move only in the infinitesimal.
        let infinitesimal = self.infinitesimal.id(arena)?;
        let options = arena.options(infinitesimal, player)?.into_iter();
        Ok(options
            .map(|option| Self { number: self.number.clone(), infinitesimal: Infinitesimal::of(option, arena) })
            .collect())
    }
}
