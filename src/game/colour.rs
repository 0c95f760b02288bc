//! The three colours of edge and the two players.

use crate::i18n::{Language, message};
use serde::{Deserialize, Serialize};

/// The colour of an edge. Left may cut blue edges, Right may cut red edges, and either player may cut green edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    Blue,
    Red,
    Green,
}

impl Colour {
    pub const ALL: [Self; 3] = [Self::Blue, Self::Red, Self::Green];

    /// Exchanges blue and red, as negating a position does.
    pub fn swapped(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
            Self::Green => Self::Green,
        }
    }

    /// The only player who may cut this colour, or `None` for green.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Blue => Some(Player::Left),
            Self::Red => Some(Player::Right),
            Self::Green => None,
        }
    }

    /// The letter for this colour in the notation for drawings.
    pub fn letter(self) -> char {
        match self {
            Self::Blue => 'b',
            Self::Red => 'r',
            Self::Green => 'g',
        }
    }

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Blue => message!(language, "colour-blue"),
            Self::Red => message!(language, "colour-red"),
            Self::Green => message!(language, "colour-green"),
        }
    }
}

/// One of the two players. A `Player` can index a `[T; 2]`, in which Left's entry comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    Left,
    Right,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn opponent(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The colour that only this player may cut.
    pub fn colour(self) -> Colour {
        match self {
            Self::Left => Colour::Blue,
            Self::Right => Colour::Red,
        }
    }

    pub fn may_cut(self, colour: Colour) -> bool {
        colour != self.opponent().colour()
    }

    pub fn name(self, language: Language) -> String {
        match self {
            Self::Left => message!(language, "player-left"),
            Self::Right => message!(language, "player-right"),
        }
    }
}

impl<T> std::ops::Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> std::ops::IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}
