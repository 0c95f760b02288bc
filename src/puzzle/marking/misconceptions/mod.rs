//! The common mistakes that feedback names. Each is found by making the mistake and comparing the results.

mod infinite;
mod other_positions;
mod values;

pub use infinite::diagnose_infinite;
pub use other_positions::other_positions;
pub use values::{WrongValue, diagnose_value};

use crate::game::Rules;
use crate::i18n::{Language, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misconception {
    /// The answer is right for the position with blue and red exchanged.
    ColoursSwapped,
    /// The answer lacks a star, as in `5` for `*5`.
    StarMissing,
    /// The answer has a star that should have cancelled.
    StarTooMany,
    /// The student added Grundy numbers as ordinary numbers, and did not take their nim-sum.
    StalksAdded,
    /// The student subtracted the number of red edges from the number of blue edges.
    EdgesCounted,
    /// The student took the mean of the best options, and not the simplest number between them.
    MeanTaken,
    /// The student gave N for P, or P for N.
    NextAndPreviousSwapped,
    /// The student gave `<` for `>`, or `>` for `<`.
    SidesSwapped,
    /// The student gave `=` for `||`, or `||` for `=`.
    EqualIsNotConfused,
    /// The student gave the position's value where its atomic weight was asked for.
    ValueForWeight,
    /// The answer is right under the normal rules, but not under the Childish rules.
    NormalNotChildish,
    /// The answer is right in normal play, but not in misère play.
    NormalNotMisere,
    /// The student took the misère winner to be the loser of normal play.
    WinnersSwapped,
    /// The answer is right for the position before the edge is cut.
    BeforeTheCut,
    /// The student kept the edges that the cut brings down.
    FallenEdgesKept,
    /// The student gave one of a game's options as its value.
    OptionForValue,
    /// The student gave a number for a game in which no number lies between the options.
    NumberForNonNumber,
    /// The student gave a number between the options that is not the simplest.
    NotSimplest,
    /// The student gave the other player's stop.
    OtherStop,
    /// The student let one player move twice in a row.
    MovedTwice,
    /// The student took the mean to lie midway between the stops.
    MidpointForMean,
    /// The student gave the gap between the stops as the temperature.
    GapNotHalved,
    /// The student halved the gap between the stops, although an option is hot.
    HalfGapForTemperature,
    /// The student gave the mean for the temperature, or the temperature for the mean.
    MeanAndTemperatureSwapped,
    /// The student gave 0 or -1 as the temperature of a number.
    TemperatureOfNumber,
    /// The birthday is one too many or too few.
    BirthdayOffByOne,
    /// The student gave the birthday of the drawing or of the form as it is written.
    BirthdayUnsimplified,
    /// The student put Left's options on the right, and Right's on the left.
    OptionsSwapped,
    /// The drawing meets the target by itself, without the position beside it.
    PositionForgotten,
    /// The student valued only the first few edges of an infinite stalk.
    Truncated,
    /// The student gave the limit of the truncations, which misses an infinitesimal.
    InfinitesimalMissed,
    /// The student let ω absorb a finite number.
    FinitePartMissed,
}

impl Misconception {
    /// The mistake of playing by the normal rules in place of these, if they are not the normal ones.
    pub fn of_ignoring(rules: Rules) -> Option<Self> {
        match rules {
            Rules::Normal => None,
            Rules::Childish => Some(Self::NormalNotChildish),
            Rules::Misere => Some(Self::NormalNotMisere),
        }
    }

    /// The first mistake whose condition holds.
    pub fn first_of(candidates: impl IntoIterator<Item = (bool, Self)>) -> Option<Self> {
        candidates.into_iter().find_map(|(fits, misconception)| fits.then_some(misconception))
    }

    pub fn text(self, language: Language) -> String {
        match self {
            Self::ColoursSwapped => message!(language, "feedback-colours-swapped"),
            Self::StarMissing => message!(language, "feedback-star-missing"),
            Self::StarTooMany => message!(language, "feedback-star-too-many"),
            Self::StalksAdded => message!(language, "feedback-stalks-added"),
            Self::EdgesCounted => message!(language, "feedback-edges-counted"),
            Self::MeanTaken => message!(language, "feedback-mean-taken"),
            Self::NextAndPreviousSwapped => message!(language, "feedback-next-and-previous-swapped"),
            Self::SidesSwapped => message!(language, "feedback-sides-swapped"),
            Self::EqualIsNotConfused => message!(language, "feedback-equal-is-not-confused"),
            Self::ValueForWeight => message!(language, "feedback-value-for-weight"),
            Self::NormalNotChildish => message!(language, "feedback-normal-not-childish"),
            Self::NormalNotMisere => message!(language, "feedback-normal-not-misere"),
            Self::WinnersSwapped => message!(language, "feedback-winners-swapped"),
            Self::BeforeTheCut => message!(language, "feedback-before-the-cut"),
            Self::FallenEdgesKept => message!(language, "feedback-fallen-edges-kept"),
            Self::OptionForValue => message!(language, "feedback-option-for-value"),
            Self::NumberForNonNumber => message!(language, "feedback-number-for-non-number"),
            Self::NotSimplest => message!(language, "feedback-not-simplest"),
            Self::OtherStop => message!(language, "feedback-other-stop"),
            Self::MovedTwice => message!(language, "feedback-moved-twice"),
            Self::MidpointForMean => message!(language, "feedback-midpoint-for-mean"),
            Self::GapNotHalved => message!(language, "feedback-gap-not-halved"),
            Self::HalfGapForTemperature => message!(language, "feedback-half-gap-for-temperature"),
            Self::MeanAndTemperatureSwapped => message!(language, "feedback-mean-and-temperature-swapped"),
            Self::TemperatureOfNumber => message!(language, "feedback-temperature-of-number"),
            Self::BirthdayOffByOne => message!(language, "feedback-birthday-off-by-one"),
            Self::BirthdayUnsimplified => message!(language, "feedback-birthday-unsimplified"),
            Self::OptionsSwapped => message!(language, "feedback-options-swapped"),
            Self::PositionForgotten => message!(language, "feedback-position-forgotten"),
            Self::Truncated => message!(language, "feedback-truncated"),
            Self::InfinitesimalMissed => message!(language, "feedback-infinitesimal-missed"),
            Self::FinitePartMissed => message!(language, "feedback-finite-part-missed"),
        }
    }
}
