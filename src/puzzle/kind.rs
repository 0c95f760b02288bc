//! The types that describe a kind of question. The kinds themselves are defined in `kinds/`.

use crate::engine::trace::Topic;
use crate::game::Player;

/// A kind of question, such as `value` or `build`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The key that asks the question in a puzzle file. The wording on a sheet is the catalogue message `ask-<key>`.
    pub key: &'static str,
    pub answer: AnswerType,
    /// The keys of the givens that the puzzle must have. A `game` may stand in place of `position`.
    pub needs: &'static [&'static str],
    /// The options that the question takes besides those that every question takes.
    pub own_options: &'static [&'static str],
    /// `Some` if the question needs an all-green position. The text says what to ask about other positions instead.
    pub instead_if_not_green: Option<&'static str>,
    /// Whether the question can be asked of an infinite position or game.
    pub takes_infinite: bool,
    /// What a worked solution must explain for this question, if its type of answer does not say.
    pub topic: Option<Topic>,
}

impl Kind {
    /// A question about any finite position or game, with no options of its own.
    pub const fn new(key: &'static str, answer: AnswerType) -> Self {
        Self {
            key,
            answer,
            needs: &["position"],
            own_options: &[],
            instead_if_not_green: None,
            takes_infinite: false,
            topic: None,
        }
    }

    /// The names of all the options that the question takes.
    pub fn options(self) -> Vec<&'static str> {
        [&["points", "prompt", "id"], self.own_options, &["fill", "any-drawing"]].concat()
    }
}

/// What a student writes to answer a question.
///
/// Answer parsing, sheets, imports and the editor depend on this type and not on the [`Kind`], so they need no change
/// for a new kind that reuses an answer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerType {
    /// The value of the position.
    Value,
    /// A whole number that stands for a nimber.
    GrundyNumber,
    /// A value that measures the position, such as its atomic weight.
    Measure,
    /// The values that each player can move to, as in `{0|1/2}`.
    Options,
    /// An outcome class: L, R, N or P.
    Outcome,
    /// One of `<`, `=`, `>` and `||`.
    Comparison,
    /// The numbers of the edges that this player should cut. The player is `None` if the position is all green.
    Cuts(Option<Player>),
    Drawing,
    /// A step-by-step derivation of the position's value.
    Working,
    /// Free text, which a person marks.
    Essay,
}

impl AnswerType {
    /// Whether the answer is one value in the notation for values.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Value | Self::GrundyNumber | Self::Measure)
    }

    pub fn is_cuts(self) -> bool {
        matches!(self, Self::Cuts(_))
    }

    /// Whether many different answers are right, so that the author's is only a model.
    pub fn is_open_ended(self) -> bool {
        matches!(self, Self::Drawing | Self::Working | Self::Essay)
    }

    /// Whether the whole value of the position is written out, in the answer or in the question.
    pub fn writes_value(self) -> bool {
        matches!(self, Self::Value | Self::Options | Self::Working | Self::Drawing)
    }
}
