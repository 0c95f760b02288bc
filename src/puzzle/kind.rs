//! What describes a kind of question. The kinds themselves are in `kinds/`.

use crate::game::Player;

/// A kind of question, such as `value` or `build`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The key that asks it in a puzzle file. A sheet words it with the message `ask-` and this key.
    pub key: &'static str,
    pub answer: AnswerType,
    /// The givens that its puzzle must have.
    pub needs: &'static [&'static str],
    /// The options that it takes besides `points`, `prompt` and `id`.
    pub own_options: &'static [&'static str],
    /// If it suits only all-green positions, what to ask of the others instead.
    pub only_green: Option<&'static str>,
}

impl Kind {
    /// A question about any position, with no options of its own.
    pub const fn new(key: &'static str, answer: AnswerType) -> Self {
        Self { key, answer, needs: &["position"], own_options: &[], only_green: None }
    }

    pub fn options(self) -> Vec<&'static str> {
        [&["points", "prompt", "id"], self.own_options].concat()
    }
}

/// What a student writes to answer a question.
///
/// Reading answers, sheets, imports and the editor all go by this type and not by the kind of question.
/// So they need no change for a new kind that uses one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerType {
    /// The value of the position.
    Value,
    /// A whole number that stands for a nimber.
    GrundyNumber,
    /// A value that measures the position, such as its atomic weight.
    Measure,
    Outcome,
    Comparison,
    /// Edge numbers. There is no player in a green position, where the players are alike.
    Cuts(Option<Player>),
    Drawing,
    Working,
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
        matches!(self, Self::Value | Self::Working | Self::Drawing)
    }
}
