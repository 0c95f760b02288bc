//! The items of feedback that a student can get, and their wording. No item reveals the right answer.

use super::misconceptions::Misconception;
use crate::diagnostics::Diagnostic;
use crate::game::{Colour, Outcome, Player};
use crate::i18n::{Language, message};
use crate::position::EdgeSet;
use crate::puzzle::answers::Doubt;
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::kind::AnswerType;
use crate::support::text::{clip, printable, quote};
use crate::value::{ExactValue, Value};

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
    ReadValue(ExactValue),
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
    /// The answer only repeats the puzzle's `game`.
    CopiedGame,
    /// The common mistake that gives the wrong answer.
    Misconception(Misconception),

    /// The student gave a single value where the options were asked for.
    ValueForOptions,
    /// The player cannot move to this value.
    NotAnOption {
        player: Player,
        value: Value,
    },
    /// The list leaves out one of this player's best options.
    BestOptionMissing(Player),
    /// The options are right, but some are not in their simplest form.
    UnsimplifiedOptions,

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
    /// The edge holds others up, so the Childish rules do not allow its cut.
    HoldsOthersUp(u64),
    /// Another cut of the same player is strictly better than this one, which `wins` or does not.
    CutIsBeaten {
        edge: u64,
        wins: bool,
    },
    /// The student wrongly says that no cut is best.
    SomeCutIsBest,
    /// The student wrongly says that no cut wins.
    SomeCutWins,
    /// The answer was read as the cuts `named`, of which `hits` are right. `best` says whether the best cuts were asked
    /// for, and not the winning ones.
    ReadCuts {
        named: EdgeSet,
        hits: u64,
        best: bool,
    },
    /// The list leaves out some right cuts.
    CutsMissing {
        best: bool,
    },

    /// The student gave a value where a drawing was asked for.
    ValueForDrawing,
    /// The drawing does not reach the target. The fields describe the student's drawing.
    MissesTarget {
        /// `None` if there are infinitely many.
        edges: Option<u64>,
        /// `None` in misère play, or if the budget ran out before the value was found.
        value: Option<ExactValue>,
        /// `None` unless the target is an outcome of the drawing alone.
        outcome: Option<Outcome>,
        /// Whether it is the sum with the puzzle's position that misses.
        is_added: bool,
    },
    /// The drawing reaches the target, but breaks one of the question's conditions.
    MeetsTarget,
    TooManyEdges {
        /// `None` if there are infinitely many.
        edges: Option<u64>,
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
    MissingColour(Colour),
    /// The drawing has this shape, which is not allowed.
    ForbiddenShape(BuildShape),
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
        let show = |value: &ExactValue| match value.has_huge_number() {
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
                let claim = match Outcome::ALL.into_iter().find(|outcome| *claim == outcome.letter().to_string()) {
                    Some(outcome) => outcome.in_words(language),
                    None if claim == "none" => message!(language, "answer-no-cut"),
                    None => quote(claim),
                };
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
            Self::ReadOutcome(outcome) => read_as(&outcome.in_words(language), language),
            Self::ReadSign(outcome) => read_as(&format!("`{}`", outcome.sign()), language),
            Self::NotDyadic => message!(language, "feedback-not-dyadic"),
            Self::DrawingForValue => message!(language, "feedback-drawing-for-value"),
            Self::Unsimplified => message!(language, "feedback-unsimplified"),

            Self::CopiedGame => message!(language, "feedback-copied-game"),
            Self::Misconception(misconception) => misconception.text(language),

            Self::ValueForOptions => message!(language, "feedback-value-for-options"),
            Self::NotAnOption { player, value } => {
                let (who, value) = (player.name(language), show(&value.clone().into()));
                message!(language, "feedback-not-an-option", who, value)
            }
            Self::BestOptionMissing(player) => {
                message!(language, "feedback-best-option-missing", who = player.name(language))
            }
            Self::UnsimplifiedOptions => message!(language, "feedback-unsimplified-options"),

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
            Self::HoldsOthersUp(edge) => message!(language, "feedback-holds-others-up", edge),
            Self::CutIsBeaten { edge, wins: true } => message!(language, "feedback-winning-cut-is-beaten", edge),
            Self::CutIsBeaten { edge, wins: false } => message!(language, "feedback-cut-is-beaten", edge),
            Self::SomeCutIsBest => message!(language, "feedback-some-cut-is-best"),
            Self::SomeCutWins => message!(language, "feedback-some-cut-wins"),
            Self::ReadCuts { named, hits, best } => {
                let (list, count) = (named.list(MAX_LISTED_RANGES), named.count());
                match best {
                    _ if count == 1 && *hits == 1 => message!(language, "feedback-one-cut-right", list),
                    _ if count == 1 => message!(language, "feedback-one-cut-wrong", list),
                    true => message!(language, "feedback-read-best-cuts", list, hits, count),
                    false => message!(language, "feedback-read-cuts", list, hits, count),
                }
            }
            Self::CutsMissing { best: true } => message!(language, "feedback-best-cuts-missing"),
            Self::CutsMissing { best: false } => message!(language, "feedback-cuts-missing"),

            Self::ValueForDrawing => message!(language, "feedback-value-for-drawing"),
            Self::MissesTarget { edges, value, outcome, is_added } => {
                let value = value.as_ref().map(show).map(|value| message!(language, "feedback-drawing-value", value));
                let outcome = outcome
                    .map(|outcome| message!(language, "feedback-drawing-outcome", meaning = outcome.meaning(language)));
                let size = match edges {
                    Some(edges) => message!(language, "feedback-drawing-edges", edges),
                    None => message!(language, "feedback-drawing-infinite"),
                };
                let facts = [Some(size), value, outcome];
                let drawing = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
                match is_added {
                    true => message!(language, "feedback-sum-misses-target", drawing),
                    false => message!(language, "feedback-misses-target", drawing),
                }
            }
            Self::MeetsTarget => message!(language, "feedback-meets-target"),
            Self::TooManyEdges { edges: Some(edges), most } => {
                message!(language, "feedback-too-many-edges", edges, most)
            }
            Self::TooManyEdges { edges: None, most } => {
                message!(language, "feedback-too-many-edges", edges = "∞", most)
            }
            Self::TooFewEdges { edges, least } => message!(language, "feedback-too-few-edges", edges, least),
            Self::TooFewCycles { cycles, least } => message!(language, "feedback-too-few-cycles", cycles, least),
            Self::ForbiddenColour(colour) => {
                let colour = colour.name(language);
                message!(language, "feedback-forbidden-colour", colour)
            }
            Self::MissingColour(colour) => {
                message!(language, "feedback-missing-colour", colour = colour.name(language))
            }
            Self::ForbiddenShape(shape) => shape.prohibition(language),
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
        AnswerType::Options => message!(language, "hint-options"),
        AnswerType::GrundyNumber => message!(language, "hint-nim"),
        AnswerType::Outcome => message!(language, "hint-outcome"),
        AnswerType::Cuts(_) => message!(language, "hint-cuts"),
        AnswerType::Comparison => message!(language, "hint-comparison"),
        AnswerType::Drawing => message!(language, "hint-drawing"),
        AnswerType::Working => message!(language, "hint-working"),
    }
}
