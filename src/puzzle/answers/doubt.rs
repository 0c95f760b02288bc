//! The reasons for sending an answer to a teacher for review.

use super::text::Token;
use crate::i18n::{Language, message};
use crate::support::text::quote;

/// Why an answer cannot be marked automatically with confidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The answer has this word, which is not in the vocabulary and could change the meaning.
    UnknownWord(String),
    /// The answer has a word such as `almost` or `wait`, which may change or retract the claim.
    Qualified(String),
    /// The answer denies something, and its claim is unclear.
    Denial,
    /// The claim depends on a condition, as in `Right wins if he starts`.
    Condition,
    /// The answer says several things that do not agree.
    Conflict,
    /// The notation is ambiguous: `10` may be ten, or two in binary.
    TwoReadings,
    /// The answer says only "winning" or "losing", which means N in some books and P in others.
    WinningPosition,
    /// No answer to the question was found in the text.
    NoClaim,
    /// An edge, a drawing or a value is described in words that may have been misread.
    Description,
    /// The answer is a decimal that is close to the right fraction.
    Rounded,
    /// The answer may be a list of options, or something infinite, in a form that the notation lacks.
    UnknownForm,
    /// The drawing may be the whole sum, and not just the part to add.
    WholeSum,
    /// The answer is too long or too deeply nested to read as prose.
    TooLong,
    /// The working has steps that match no part of the position.
    UnmatchedSteps,
    /// The working shows a method, but has more than one mistake.
    SeveralSlips,
    /// Branch heights are added as ordinary numbers, which may be one mistake or the wrong method.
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

    /// The explanation that is shown in the feedback.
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
            Self::Rounded => message!(language, "doubt-rounded"),
            Self::UnknownForm => message!(language, "doubt-unknown-form"),
            Self::WholeSum => message!(language, "doubt-whole-sum"),
            Self::TooLong => message!(language, "doubt-too-long"),
            Self::UnmatchedSteps => message!(language, "doubt-unplaced-steps"),
            Self::SeveralSlips => message!(language, "doubt-several-slips"),
            Self::SlipOrMethod => message!(language, "doubt-slip-or-method"),
            Self::SuspectStep(step) => {
                let step = quote(step);
                message!(language, "doubt-suspect-step", step)
            }
        }
    }
}
