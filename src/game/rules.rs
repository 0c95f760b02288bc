//! The rule sets that a position can be played under.

use crate::i18n::{Language, message};
use serde::{Deserialize, Serialize};

/// Which cuts are legal, and who wins when a player has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    /// A player cuts any edge of their own colour or any green edge. A player with no cut loses.
    #[default]
    Normal,
    /// As in normal play, but a blue or red edge may be cut only if no other edge falls.
    Childish,
    /// As in normal play, but a player with no cut wins.
    Misere,
}

impl Rules {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Childish, Self::Misere];

    /// The word that chooses these rules in a puzzle file and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Childish => "childish",
            Self::Misere => "misere",
        }
    }

    /// Parses a name in either case, with or without its accent. The error says what to write.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let name = any_ascii::any_ascii(text).to_lowercase();
        Self::ALL.into_iter().find(|rules| rules.name() == name).ok_or("write `normal`, `childish` or `misere`")
    }

    /// Whether positions have values that can be added and compared.
    pub fn has_values(self) -> bool {
        self != Self::Misere
    }

    /// The sentences that tell a student how these rules differ from the others.
    pub fn statement(self, language: Language) -> String {
        match self {
            Self::Normal => message!(language, "rules-normal"),
            Self::Childish => message!(language, "rules-childish"),
            Self::Misere => message!(language, "rules-misere"),
        }
    }
}
