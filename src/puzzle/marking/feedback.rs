//! What feedback can message, with its wording. No remark states the answer.

use crate::diagnostics::Diagnostic;
use crate::game::{Colour, Outcome, Player};
use crate::i18n::{Language, message};
use crate::position::EdgeSet;
use crate::puzzle::answers::Doubt;
use crate::puzzle::build_rules::BuildShape;
use crate::puzzle::kind::AnswerType;
use crate::support::text::{clip, printable, quote};
use crate::value::Value;

#[derive(Debug)]
pub enum Feedback {
    Correct,
    Blank,
    Essay,
    TooLarge,
    TooHard,
    Unreadable {
        character: usize,
        excerpt: String,
        answer_type: AnswerType,
        error: Diagnostic,
    },
    NoAnswer(AnswerType),
    Doubt(Doubt),
    /// The claim that was found in a sentence, in our notation.
    TakenAs(String),
    /// Our best reading of a doubtful answer, in our notation.
    Reading(String),
    Hedge(Vec<String>),
    OnlyDenial,
    NoDraws,
    NoReadingIsRight,

    ReadValue(Value),
    ReadHeight(u64),
    ReadOutcome(Outcome),
    ReadSign(Outcome),
    NotDyadic,
    DrawingForValue,
    Unsimplified,

    ColoursSwapped,
    StarMissing,
    StarTooMany,
    StalksAdded,
    EdgesCounted,
    MeanTaken,
    NextAndPreviousSwapped,
    SidesSwapped,
    EqualIsNotConfused,
    ValueForWeight,

    NoSuchEdge {
        edge: u64,
        edges: u64,
    },
    NotTheirEdge {
        edge: u64,
        owner: Player,
    },
    CutLoses {
        edge: u64,
        reply: Option<u64>,
    },
    SomeCutWins,
    ReadCuts {
        named: EdgeSet,
        hits: u64,
    },
    CutsMissing,

    ValueForDrawing,
    MissesTarget {
        edges: u64,
        value: Option<Value>,
        outcome: Option<Outcome>,
    },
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
    WrongShape(BuildShape),

    FalseEquals {
        before: String,
        after: String,
    },
    NotDyadicLink(String),
    WrongEnd(String),
    RightEnd,
    OnlyTheQuestion,
    UnfinishedEnd(String),
    NoMiddle {
        found: usize,
        least: usize,
    },
    WrongStep(String),
    WrongTotal,
    FollowedThrough,
    NoMethod,
    PartsMissing,
    TooFewSteps {
        found: usize,
        least: usize,
    },
    /// Our best reading of a doubtful working.
    Summary {
        result: String,
        steps: usize,
    },
}

impl Feedback {
    pub fn unreadable(answer: &str, answer_type: AnswerType, error: Diagnostic) -> Self {
        let span = error.span().unwrap_or_default();
        let character = answer[..span.start as usize].chars().count() + 1;
        Self::Unreadable { character, excerpt: span.of(answer).to_owned(), answer_type, error }
    }

    pub fn text(&self, language: Language) -> String {
        let show = |value: &Value| match value.is_long() {
            true => message!(language, "feedback-long-number"),
            false => clip(&value.to_string(), 120).into_owned(),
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
                // An author's help line has examples, and one of them could be the answer.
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
                let claims = language.list(&claims.iter().take(8).map(|claim| quote(claim)).collect::<Vec<_>>());
                message!(language, "feedback-hedge", claims)
            }
            Self::OnlyDenial => message!(language, "feedback-only-denial"),
            Self::NoDraws => message!(language, "feedback-no-draws"),
            Self::NoReadingIsRight => message!(language, "feedback-no-reading-is-right"),

            Self::ReadValue(value) => read_as(&show(value), language),
            Self::ReadHeight(height) => read_as(&height.to_string(), language),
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
                let (list, count) = (named.list(12), named.count());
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
            Self::WrongEnd(last) => {
                let last = quote(last);
                message!(language, "feedback-wrong-end", last)
            }
            Self::RightEnd => {
                message!(language, "feedback-right-end")
            }
            Self::OnlyTheQuestion => message!(language, "feedback-only-the-question"),
            Self::UnfinishedEnd(last) => {
                let last = quote(last);
                message!(language, "feedback-unfinished-end", last)
            }
            Self::NoMiddle { found, least } => message!(language, "feedback-no-middle", found, least),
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

fn read_as(reading: &str, language: Language) -> String {
    message!(language, "feedback-read-as", reading)
}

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
