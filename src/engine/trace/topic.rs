//! The things that a worked solution can be asked to explain.

use crate::game::Player;
use crate::value::Measure;

/// What one question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The value if it is short, the winner, and a winning cut.
    Overview,
    /// The canonical form, however long it is.
    Value,
    GrundyNumber,
    Winner,
    /// The winning cuts of this player, or of either if the position is green.
    WinningCuts {
        player: Option<Player>,
        /// Whether every winning cut is asked for, and not just one.
        all: bool,
    },
    BestCuts(Option<Player>),
    /// What each move leaves, and which moves are best.
    Options,
    Weight,
    Comparison,
    Birthday,
    Stops,
    /// The mean and the temperature.
    Temperature,
    /// What is left once the edge with this number is cut: its value, or else only its winner.
    AfterCut {
        edge: u64,
        needs_value: bool,
    },
    /// A drawing that meets a target, alone or added to the position.
    Drawing {
        is_added: bool,
    },
}

impl Topic {
    /// What is explained when no question is asked.
    pub const OVERVIEW: [Self; 1] = [Self::Overview];

    /// The topic that explains this measure.
    pub const fn of(measure: Measure) -> Self {
        match measure {
            Measure::Birthday => Self::Birthday,
            Measure::Stop(_) => Self::Stops,
            Measure::Mean | Measure::Temperature => Self::Temperature,
        }
    }

    /// Whether the answer is found from the position's value, which must then be written out.
    pub(super) fn needs_value(self) -> bool {
        matches!(
            self,
            Self::Value
                | Self::GrundyNumber
                | Self::Birthday
                | Self::Stops
                | Self::Temperature
                | Self::Drawing { is_added: true }
        )
    }

    /// Whether the answer depends on who wins the position.
    pub(super) fn needs_winner(self) -> bool {
        matches!(self, Self::Overview | Self::Winner | Self::WinningCuts { .. })
    }

    /// Whether this asks for the winning cuts of `player`.
    pub(super) fn asks_cuts_of(self, player: Player) -> bool {
        matches!(self, Self::WinningCuts { player: asked, .. } if asked.is_none_or(|asked| asked == player))
    }
}
