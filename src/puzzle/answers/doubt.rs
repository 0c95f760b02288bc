//! Why an answer needs a person.

use super::text::Token;
use crate::i18n::{Language, message};
use crate::support::text::quote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    UnknownWord(String),
    /// A word such as `almost` or `wait`, which may change the claim or take it back.
    Qualified(String),
    Denial,
    Condition,
    /// The answer says several things that do not agree.
    Conflict,
    TwoReadings,
    WinningPosition,
    NoClaim,
    /// An edge, a drawing or a value is described in words that we may not have followed.
    Description,
    TooLong,
    /// The working has steps that match no part of the position.
    UnplacedSteps,
    SeveralSlips,
    /// Heights are added in the ordinary way, which may be one slip or the wrong method.
    SlipOrMethod,
    /// A statement in the working looks false, but may have been misread.
    SuspectStep(String),
}

impl Doubt {
    pub fn unknown(word: &Token) -> Self {
        Self::UnknownWord(word.text.clone())
    }

    pub fn qualified(word: &Token) -> Self {
        Self::Qualified(word.text.clone())
    }

    pub fn text(&self, language: Language) -> String {
        match self {
            Self::UnknownWord(word) => {
                let word = quote(word);
                message!(language, "doubt-unknown-word", word)
            }
            Self::Qualified(word) => {
                let word = quote(word);
                message!(language, "doubt-qualified", word)
            }
            Self::Denial => message!(language, "doubt-denial"),
            Self::Condition => {
                message!(language, "doubt-condition")
            }
            Self::Conflict => message!(language, "doubt-conflict"),
            Self::TwoReadings => {
                message!(language, "doubt-two-readings")
            }
            Self::WinningPosition => message!(language, "doubt-winning-position"),
            Self::NoClaim => message!(language, "doubt-no-claim"),
            Self::Description => message!(language, "doubt-description"),
            Self::TooLong => message!(language, "doubt-too-long"),
            Self::UnplacedSteps => message!(language, "doubt-unplaced-steps"),
            Self::SeveralSlips => message!(language, "doubt-several-slips"),
            Self::SlipOrMethod => message!(language, "doubt-slip-or-method"),
            Self::SuspectStep(step) => {
                let step = quote(step);
                message!(language, "doubt-suspect-step", step)
            }
        }
    }
}
