//! The four outcome classes, which say who wins a game and also how the game compares with zero.

use super::colour::Player;
use crate::i18n::{Language, message};
use std::cmp::Ordering;

/// Who wins a position with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Left wins, whoever starts: the value is positive.
    Left,
    /// Right wins, whoever starts: the value is negative.
    Right,
    /// Whoever starts wins: the value is confused with zero.
    Next,
    /// Whoever starts loses: the value is zero.
    Previous,
}

impl Outcome {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Next, Self::Previous];

    /// The usual letter: `L`, `R`, `N` or `P`.
    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Next => 'N',
            Self::Previous => 'P',
        }
    }

    /// Parses `L`, `R`, `N` or `P`, in either case.
    pub(crate) fn of_letter(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|outcome| text.eq_ignore_ascii_case(&outcome.letter().to_string()))
    }

    /// The outcome, given whether Left wins by moving first and whether Right wins by moving first.
    pub(crate) fn from_first_moves(left_wins: bool, right_wins: bool) -> Self {
        match (left_wins, right_wins) {
            (true, false) => Self::Left,
            (false, true) => Self::Right,
            (true, true) => Self::Next,
            (false, false) => Self::Previous,
        }
    }

    /// The outcome of a number that compares with zero as `sign`.
    pub(crate) fn of_sign(sign: Ordering) -> Self {
        Self::from_first_moves(sign.is_gt(), sign.is_lt())
    }

    /// Whether `player` wins by moving first.
    pub(crate) fn wins_first(self, player: Player) -> bool {
        self == Self::Next || self == [Self::Left, Self::Right][player]
    }

    /// Whether `player` wins when the opponent moves first.
    pub(crate) fn wins_second(self, player: Player) -> bool {
        !self.wins_first(player.opponent())
    }

    /// The outcome of the negated game, in which Left and Right change places.
    pub(crate) fn negated(self) -> Self {
        Self::from_first_moves(self.wins_first(Player::Right), self.wins_first(Player::Left))
    }

    /// The relation between `G` and `H` when this is the outcome of `G - H`.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Left => ">",
            Self::Right => "<",
            Self::Next => "||",
            Self::Previous => "=",
        }
    }

    /// Who wins, with the outcome's letter.
    pub(crate) fn in_words(self, language: Language) -> String {
        message!(language, "answer-outcome", letter = self.letter(), meaning = self.meaning(language))
    }

    /// This outcome as a choice in a quiz. For a comparison, it is the outcome of G - H.
    pub(crate) fn as_choice(self, is_comparison: bool, language: Language) -> String {
        match self {
            _ if !is_comparison => {
                let meaning = self.meaning(language);
                let mut chars = meaning.chars();
                chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
            }
            Self::Left => message!(language, "quiz-greater"),
            Self::Right => message!(language, "quiz-less"),
            Self::Next => message!(language, "quiz-confused"),
            Self::Previous => message!(language, "quiz-equal"),
        }
    }

    /// Says in words who wins.
    pub(crate) fn meaning(self, language: Language) -> String {
        match self {
            Self::Left => message!(language, "outcome-left"),
            Self::Right => message!(language, "outcome-right"),
            Self::Next => message!(language, "outcome-next"),
            Self::Previous => message!(language, "outcome-previous"),
        }
    }
}
