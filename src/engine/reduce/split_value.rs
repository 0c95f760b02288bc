//! The value of a position, which is always a number plus an infinitesimal (see `mountain.rs`).

use crate::game::{Colour, Player};
use crate::support::BudgetResult;
use crate::value::{Arena, Dyadic, GameId};

/// Numbers and nimbers stay out of the arena, so that large green and blue-red positions need none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SplitValue {
    pub number: Dyadic,
    pub small: Infinitesimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Infinitesimal {
    Nimber(u64),
    /// All-small, and no nimber.
    Game(GameId),
}

impl Default for Infinitesimal {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Infinitesimal {
    pub const ZERO: Self = Self::Nimber(0);

    pub fn of(id: GameId, arena: &Arena) -> Self {
        arena.as_nimber(id).map_or(Self::Game(id), Self::Nimber)
    }

    pub fn id(self, arena: &mut Arena) -> BudgetResult<GameId> {
        match self {
            Self::ZERO => Ok(GameId::ZERO),
            Self::Nimber(star) => arena.nimber(star),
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
        Self { number, small: Infinitesimal::ZERO }
    }
}

impl From<Infinitesimal> for SplitValue {
    fn from(small: Infinitesimal) -> Self {
        Self { number: Dyadic::ZERO, small }
    }
}

impl SplitValue {
    pub fn as_nimber(&self) -> Option<u64> {
        match self.small {
            Infinitesimal::Nimber(star) if self.number.is_zero() => Some(star),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        self.small == Infinitesimal::ZERO
    }

    pub fn value(&self, arena: &mut Arena) -> BudgetResult<GameId> {
        let (number, small) = (arena.number(self.number.clone())?, self.small.id(arena)?);
        arena.add(number, small)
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
        Ok(Self { number, small: self.small.plus(other.small, arena)? })
    }

    /// The worth of a run of edges with this standing on top.
    pub fn on_run(self, colour: Colour, length: u64, arena: &mut Arena) -> BudgetResult<Self> {
        if let Some(owner) = colour.owner() {
            // The run joins the mountain, and leaves the jungle as it is.
            arena.budget.charge(self.number.cost())?;
            return Ok(Self { number: self.number.on_run(owner, length)?, small: self.small });
        }
        if let Some(star) = self.as_nimber() {
            return Ok(Infinitesimal::Nimber(star + length).into());
        }
        let small = self.small.id(arena)?;
        Ok(Infinitesimal::Game(arena.on_green_stalk(length, self.number, small)?).into())
    }

    /// The player's options in the canonical form.
    pub fn options(&self, player: Player, arena: &mut Arena) -> BudgetResult<Vec<Self>> {
        if self.is_number() {
            return Ok(self.number.option(player).map(Self::from).into_iter().collect());
        }
        let small = self.small.id(arena)?;
        let options = arena.options(small, player)?.into_iter();
        Ok(options
            .map(|option| Self { number: self.number.clone(), small: Infinitesimal::of(option, arena) })
            .collect())
    }
}
