//! The items of feedback that a student can get, and their wording. No item reveals the right answer.

use crate::diagnostics::Diagnostic;
use crate::game::{Colour, Outcome, Player};
use crate::i18n::{Language, message};
use crate::position::EdgeSet;
use crate::puzzle::answers::Doubt;
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::kind::AnswerType;
use crate::support::text::{clip, printable, quote};
use crate::value::Value;

/// The length at which a value is cut short in feedback.
const MAX_VALUE_LENGTH: usize = 120;
/// The most alternatives of one answer that feedback quotes.
const MAX_QUOTED_CLAIMS: usize = 8;
/// The most ranges of cuts that feedback lists.
const MAX_LISTED_RANGES: usize = 12;

/// One item of feedback on an answer. [`Feedback::text`] words it in a given language.
#[derive(Debug)]
pub enum Feedback {
    Correct,
    Blank,
    /// The answer is an essay, which a person marks.
    Essay,
    /// The answer exceeds a size limit.
    TooLarge,
    /// Evaluating the answer exhausted the budget.
    TooHard,
    /// The answer does not parse.
    Unreadable {
        /// Where the error starts, in characters counted from 1.
        character: usize,
        /// The text that the error points at.
        excerpt: String,
        answer_type: AnswerType,
        error: Diagnostic,
    },
    /// The student declines to answer.
    NoAnswer(AnswerType),
    /// The reason why the answer goes to review.
    Doubt(Doubt),
    /// The claim that was extracted from the student's words, in Hackenbush notation.
    TakenAs(String),
    /// The most likely reading of a doubtful answer, in Hackenbush notation.
    Reading(String),
    /// The answer offers these alternatives, and at least one is wrong.
    Hedge(Vec<String>),
    /// The student says only what the answer is not.
    OnlyDenial,
    /// The student claims a draw, which Hackenbush does not have.
    NoDraws,
    /// The answer is ambiguous, and wrong in every reading.
    NoReadingIsRight,

    /// The answer was read as this value, which is wrong.
    ReadValue(Value),
    /// The answer was read as this Grundy number, which is wrong.
    ReadGrundyNumber(u64),
    /// The answer was read as this outcome, which is wrong.
    ReadOutcome(Outcome),
    /// The answer was read as a wrong comparison, held here as the outcome of the difference.
    ReadSign(Outcome),
    /// The answer has a fraction whose denominator is not a power of two.
    NotDyadic,
    /// The student gave a drawing where a value was asked for.
    DrawingForValue,
    Unsimplified,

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

    /// The student named an edge that does not exist. The drawing has `edges` edges.
    NoSuchEdge {
        edge: u64,
        edges: u64,
    },
    /// The student named an edge that only the other player, `owner`, may cut.
    NotTheirEdge {
        edge: u64,
        owner: Player,
    },
    /// Cutting `edge` loses. `reply` is the opponent's winning cut, if the feedback may name it.
    CutLoses {
        edge: u64,
        reply: Option<u64>,
    },
    /// The student wrongly says that no cut wins.
    SomeCutWins,
    /// The answer was read as the cuts `named`, of which `hits` are winning.
    ReadCuts {
        named: EdgeSet,
        hits: u64,
    },
    /// The list leaves out some winning cuts.
    CutsMissing,

    /// The student gave a value where a drawing was asked for.
    ValueForDrawing,
    /// The drawing does not reach the target. The fields describe the student's drawing.
    MissesTarget {
        edges: u64,
        /// `None` if the budget ran out before the value was found.
        value: Option<Value>,
        /// `None` unless the target is an outcome.
        outcome: Option<Outcome>,
    },
    /// The drawing reaches the target, but breaks one of the question's conditions.
    MeetsTarget,
    TooManyEdges {
        edges: u64,
        most: u64,
    },
    TooFewEdges {
        edges: u64,
        least: u64,
    },
    TooFewCycles {
        cycles: u64,
        least: u64,
    },
    ForbiddenColour(Colour),
    /// The drawing does not have this required shape.
    WrongShape(BuildShape),

    /// The first false step of a working equates these two unequal expressions.
    FalseEquals {
        before: String,
        after: String,
    },
    /// The first false step of a working is this expression, which has a fraction that is not dyadic.
    NotDyadicLink(String),
    /// The working ends on this expression, which is not the position's value.
    WrongResult(String),
    /// The working ends on the right value.
    RightResult,
    /// The working ends on the position that it started from.
    OnlyTheQuestion,
    /// The working ends on this expression, which is right but not simplified.
    UnsimplifiedResult(String),
    /// A chain of equalities has `found` distinct steps between the question and the result, and needs `least`.
    TooFewLinks {
        found: usize,
        least: usize,
    },
    /// This is the first step that does not fit the position.
    WrongStep(String),
    /// The first false step is the last one, which combines the parts into the total.
    WrongTotal,
    /// After one mistake, the rest of the method was marked using the student's own numbers.
    FollowedThrough,
    /// No step shows how the result follows from the position.
    NoMethod,
    /// The steps leave out part of the position.
    PartsMissing,
    /// The working has `found` steps that count, and needs `least`.
    TooFewSteps {
        found: usize,
        least: usize,
    },
    /// The most likely reading of a doubtful working: its result, and how many steps match the position.
    Summary {
        result: String,
        steps: usize,
    },
}

impl Feedback {
    /// The feedback for an answer that failed to parse with `error`, whose span must point into `answer`.
    pub fn unreadable(answer: &str, answer_type: AnswerType, error: Diagnostic) -> Self {
        let span = error.span().unwrap_or_default();
        let character = answer[..span.start as usize].chars().count() + 1;
        Self::Unreadable { character, excerpt: span.of(answer).to_owned(), answer_type, error }
    }

    /// The wording that the student sees.
    pub fn text(&self, language: Language) -> String {
        let show = |value: &Value| match value.has_huge_number() {
            true => message!(language, "feedback-long-number"),
            false => clip(&value.to_string(), MAX_VALUE_LENGTH).into_owned(),
        };
        match self {
            Self::Correct => message!(language, "feedback-correct"),
            Self::Blank => message!(language, "feedback-blank"),
            Self::Essay => {
                message!(language, "feedback-essay")
            }
            Self::TooLarge => message!(language, "feedback-too-large"),
            Self::TooHard => message!(language, "feedback-too-hard"),
            Self::Unreadable { character, excerpt, answer_type, error } => {
                let place = if excerpt.is_empty() { String::new() } else { format!(" ({})", quote(excerpt)) };
                // The diagnostic's help is written for authors, and one of its examples could be the answer. Only a
                // spelling suggestion is passed on.
                let hint = match error.help.strip_prefix("did you mean ").and_then(|rest| rest.strip_suffix('?')) {
                    Some(word) => message!(
                        language,
                        "feedback-did-you-mean",
                        word = printable(word),
                        hint = how_to_write(*answer_type, language)
                    ),
                    None => how_to_write(*answer_type, language),
                };
                let problem = message!(
                    language,
                    "feedback-problem",
                    code = error.code.name(),
                    english = printable(&error.message)
                );
                message!(language, "feedback-unreadable", character, place, problem, hint)
            }
            Self::NoAnswer(answer_type) => {
                let hint = how_to_write(*answer_type, language);
                message!(language, "feedback-no-answer", hint)
            }
            Self::Doubt(doubt) => {
                let why = doubt.text(language);
                message!(language, "feedback-doubt", why)
            }
            Self::TakenAs(claim) => {
                let claim = quote(claim);
                message!(language, "feedback-taken-as", claim)
            }
            Self::Reading(claim) => claim.clone(),
            Self::Hedge(claims) => {
                let claims =
                    language.list(&claims.iter().take(MAX_QUOTED_CLAIMS).map(|claim| quote(claim)).collect::<Vec<_>>());
                message!(language, "feedback-hedge", claims)
            }
            Self::OnlyDenial => message!(language, "feedback-only-denial"),
            Self::NoDraws => message!(language, "feedback-no-draws"),
            Self::NoReadingIsRight => message!(language, "feedback-no-reading-is-right"),

            Self::ReadValue(value) => read_as(&show(value), language),
            Self::ReadGrundyNumber(number) => read_as(&number.to_string(), language),
            Self::ReadOutcome(outcome) => {
                read_as(&format!("{} ({})", outcome.letter(), outcome.meaning(language)), language)
            }
            Self::ReadSign(outcome) => read_as(&format!("`{}`", outcome.sign()), language),
            Self::NotDyadic => message!(language, "feedback-not-dyadic"),
            Self::DrawingForValue => message!(language, "feedback-drawing-for-value"),
            Self::Unsimplified => message!(language, "feedback-unsimplified"),

            Self::ColoursSwapped => message!(language, "feedback-colours-swapped"),
            Self::StarMissing => message!(language, "feedback-star-missing"),
            Self::StarTooMany => {
                message!(language, "feedback-star-too-many")
            }
            Self::StalksAdded => message!(language, "feedback-stalks-added"),
            Self::EdgesCounted => message!(language, "feedback-edges-counted"),
            Self::MeanTaken => message!(language, "feedback-mean-taken"),
            Self::NextAndPreviousSwapped => message!(language, "feedback-next-and-previous-swapped"),
            Self::SidesSwapped => message!(language, "feedback-sides-swapped"),
            Self::EqualIsNotConfused => message!(language, "feedback-equal-is-not-confused"),
            Self::ValueForWeight => message!(language, "feedback-value-for-weight"),

            Self::NoSuchEdge { edge, edges } => message!(language, "feedback-no-such-edge", edge, edges),
            Self::NotTheirEdge { edge, owner } => {
                let owner = owner.name(language);
                message!(language, "feedback-not-their-edge", edge, owner)
            }
            Self::CutLoses { edge, reply: Some(reply) } => {
                message!(language, "feedback-cut-loses-to-reply", edge, reply)
            }
            Self::CutLoses { edge, reply: None } => {
                message!(language, "feedback-cut-loses", edge)
            }
            Self::SomeCutWins => message!(language, "feedback-some-cut-wins"),
            Self::ReadCuts { named, hits } => {
                let (list, count) = (named.list(MAX_LISTED_RANGES), named.count());
                message!(language, "feedback-read-cuts", list, hits, count)
            }
            Self::CutsMissing => message!(language, "feedback-cuts-missing"),

            Self::ValueForDrawing => message!(language, "feedback-value-for-drawing"),
            Self::MissesTarget { edges, value, outcome } => {
                let value = value.as_ref().map(show).map(|value| message!(language, "feedback-drawing-value", value));
                let outcome =
                    outcome.map(|outcome| message!(language, "feedback-drawing-outcome", letter = outcome.letter()));
                let facts = [Some(message!(language, "feedback-drawing-edges", edges)), value, outcome];
                let drawing = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
                message!(language, "feedback-misses-target", drawing)
            }
            Self::MeetsTarget => message!(language, "feedback-meets-target"),
            Self::TooManyEdges { edges, most } => message!(language, "feedback-too-many-edges", edges, most),
            Self::TooFewEdges { edges, least } => message!(language, "feedback-too-few-edges", edges, least),
            Self::TooFewCycles { cycles, least } => message!(language, "feedback-too-few-cycles", cycles, least),
            Self::ForbiddenColour(colour) => {
                let colour = colour.name(language);
                message!(language, "feedback-forbidden-colour", colour)
            }
            Self::WrongShape(BuildShape::Stalk) => message!(language, "feedback-wrong-shape-stalk"),
            Self::WrongShape(BuildShape::Tree) => message!(language, "feedback-wrong-shape-tree"),
            Self::WrongShape(_) => message!(language, "feedback-wrong-shape-connected"),

            Self::FalseEquals { before, after } => {
                let (before, after) = (quote(before), quote(after));
                message!(language, "feedback-false-equals", before, after)
            }
            Self::NotDyadicLink(link) => {
                let link = quote(link);
                message!(language, "feedback-not-dyadic-link", link)
            }
            Self::WrongResult(last) => {
                let last = quote(last);
                message!(language, "feedback-wrong-end", last)
            }
            Self::RightResult => {
                message!(language, "feedback-right-end")
            }
            Self::OnlyTheQuestion => message!(language, "feedback-only-the-question"),
            Self::UnsimplifiedResult(last) => {
                let last = quote(last);
                message!(language, "feedback-unfinished-end", last)
            }
            Self::TooFewLinks { found, least } => message!(language, "feedback-no-middle", found, least),
            Self::WrongStep(step) => {
                let step = quote(step);
                message!(language, "feedback-wrong-step", step)
            }
            Self::WrongTotal => message!(language, "feedback-wrong-total"),
            Self::FollowedThrough => message!(language, "feedback-followed-through"),
            Self::NoMethod => message!(language, "feedback-no-method"),
            Self::PartsMissing => message!(language, "feedback-parts-missing"),
            Self::TooFewSteps { found, least } => message!(language, "feedback-too-few-steps", least, found),
            Self::Summary { result, steps } => message!(language, "feedback-summary", result = quote(result), steps),
        }
    }
}

/// Says how a wrong answer was read.
fn read_as(reading: &str, language: Language) -> String {
    message!(language, "feedback-read-as", reading)
}

/// A hint on the notation for this type of answer.
fn how_to_write(answer_type: AnswerType, language: Language) -> String {
    match answer_type {
        AnswerType::Value | AnswerType::Measure | AnswerType::Essay => message!(language, "hint-value"),
        AnswerType::GrundyNumber => message!(language, "hint-nim"),
        AnswerType::Outcome => message!(language, "hint-outcome"),
        AnswerType::Cuts(_) => message!(language, "hint-cuts"),
        AnswerType::Comparison => message!(language, "hint-comparison"),
        AnswerType::Drawing => message!(language, "hint-drawing"),
        AnswerType::Working => message!(language, "hint-working"),
    }
}
