//! Tells a student how an answer reads, without knowing the puzzle or its answer.
//!
//! The marker's own reader runs against a checker that only parses, so the preview cannot depend on what is right.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, JudgeResult, makes_unreadable};
use super::feedback::Feedback;
use super::notation::{read_drawing, read_options, read_value};
use super::short_answer::assess_short_answer;
use super::words;
use crate::diagnostics::{Code, Diagnostic, Span};
use crate::engine::Engine;
use crate::game::{Colour, Rules};
use crate::i18n::{Language, message};
use crate::lower::Scope;
use crate::position::{EdgeSet, Graph};
use crate::puzzle::answers::working::Working;
use crate::puzzle::kind::{AnswerType, Kind};
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::puzzle::verdict::Verdict;
use crate::support::BudgetLimits;
use crate::support::text::quote;
use crate::syntax::{self, Snippet};
use crate::value::GameId;
use serde::{Deserialize, Serialize};

/// The work allowed for the arithmetic in one preview.
const WORK: u64 = 1_000_000;
/// The length of a run in the stalk that stands in for the position. No student is likely to write that stalk.
const STAND_IN_RUN: u64 = 97;

/// All that reading an answer needs to know about its question. A student can see every part of it on the sheet.
#[derive(Clone, Serialize, Deserialize)]
pub struct AnswerForm {
    /// The key of the question's kind, such as `value`.
    pub key: String,
    pub rules: Rules,
    pub infinite: bool,
    /// The colours in the position.
    pub colours: Vec<Colour>,
    /// The question's options `best`, `after` and `add`.
    pub best: bool,
    pub after: Option<u64>,
    pub added: bool,
}

/// How an answer reads.
#[derive(Serialize)]
pub struct Preview {
    /// A sentence for the student, with notation between backticks.
    pub note: String,
    /// Whether the marker takes one meaning from the text.
    pub is_clear: bool,
    /// That meaning in the notation, for a short answer.
    pub claim: Option<String>,
}

impl AnswerForm {
    pub fn preview(&self, kind: Kind, answer: Snippet, language: Language) -> Preview {
        let mut engine = Engine::playing(self.rules, &BudgetLimits::of(WORK));
        let unclear = |note: String| Preview { note, is_clear: false, claim: None };
        match kind.answer {
            AnswerType::Essay => return Preview { is_clear: true, ..unclear(Feedback::Essay.text(language)) },
            AnswerType::Working => return self.preview_working(answer.text(), language, &mut engine),
            _ => {}
        }
        let puzzle = Puzzle { rules: self.rules, ..Puzzle::default() };
        let mut question = Question::new(String::new(), kind, Span::default(), Span::default());
        (question.best_cuts, question.build.is_added) = (self.best, self.added);
        question.after = self.after.map(|edge| (edge, Span::default()));
        let mut assess = |verdict: Verdict| {
            let checker = ParsingChecker { verdict, is_infinite: self.infinite };
            assess_short_answer(&checker, answer, &puzzle, &question, &mut engine)
        };
        // A hedge shows only if its claims are wrong, and some doubts only if the claim is right.
        if let [Feedback::Hedge(claims)] = &assess(Verdict::Wrong).feedback[..] {
            let claims = language.list(&Vec::from_iter(claims.iter().map(|claim| quote(claim))));
            return unclear(message!(language, "preview-several", claims));
        }
        let assessment = assess(Verdict::Correct);
        match (assessment.verdict, assessment.feedback.last()) {
            (Verdict::Correct, Some(Feedback::Reading(claim))) => {
                let shown = match (kind.answer, words::read(kind.answer, Snippet::of_answer(claim))) {
                    (AnswerType::Outcome, Ok(outcome)) => outcome.in_words(language),
                    (AnswerType::Comparison, Ok(outcome)) => format!("`G {} H`", outcome.sign()),
                    (AnswerType::Cuts(_), _) if claim == "none" => message!(language, "answer-no-cut"),
                    (AnswerType::Cuts(_), _) => {
                        let count: u64 = if claim.contains([',', '-']) { 2 } else { 1 };
                        message!(language, "step-edges", count, list = claim)
                    }
                    _ => quote(claim),
                };
                let note = message!(language, "preview-reads-as", claim = shown);
                Preview { note, is_clear: true, claim: Some(claim.clone()) }
            }
            _ => {
                let items = assessment.feedback.iter().filter(|item| !matches!(item, Feedback::TakenAs(_)));
                unclear(items.map(|item| item.text(language)).collect::<Vec<_>>().join(" "))
            }
        }
    }

    /// Quotes the result that a working ends on, as the student wrote it.
    fn preview_working(&self, text: &str, language: Language, engine: &mut Engine) -> Preview {
        // The colours decide whether `3` is a number or a height, and nothing else about the position is used.
        let stand_in =
            Graph::stalk(self.colours.iter().chain(&[Colour::Blue][..usize::from(self.colours.is_empty())]).map(
                |&colour| (colour, if colour == Colour::Green && self.colours.len() > 1 { 1 } else { STAND_IN_RUN }),
            ));
        let summary = Working::parse(text, &stand_in)
            .map(|working| engine.under_normal_rules(|engine| working.summarise(GameId::ZERO, engine)));
        let (note, is_clear) = match summary {
            Some(Ok(Some(summary))) => (message!(language, "preview-working", result = quote(&summary.result)), true),
            Some(Ok(None)) => (message!(language, "preview-no-result"), false),
            None | Some(Err(_)) => (message!(language, "preview-long-working"), true),
        };
        Preview { note, is_clear, claim: None }
    }
}

/// Gives the same verdict to every answer that parses, and says what it parsed.
struct ParsingChecker {
    verdict: Verdict,
    is_infinite: bool,
}

impl AnswerChecker for ParsingChecker {
    fn judge(&self, answer: Snippet, _: &Puzzle, question: &Question, _: &mut Engine) -> JudgeResult {
        let answer_type = question.kind.answer;
        let scope = Scope::of_student().with_heights(answer_type == AnswerType::GrundyNumber);
        let as_typed = |_| answer.plain_text();
        let claim = match answer_type {
            AnswerType::Outcome => Ok(words::read(answer_type, answer)?.letter().to_string()),
            AnswerType::Comparison => Ok(words::read(answer_type, answer)?.sign().to_owned()),
            AnswerType::Cuts(_) => {
                let cuts =
                    EdgeSet::new(syntax::parse_cuts(answer)?.into_iter().map(|(edges, _)| edges).collect(), false);
                Ok(if cuts.is_empty() { "none".into() } else { cuts.list(usize::MAX) })
            }
            AnswerType::Drawing => read_drawing(answer, self.is_infinite).map(as_typed),
            AnswerType::Options => read_options(answer, scope).map(as_typed),
            _ => read_value(answer, scope.with_infinite(self.is_infinite)).map(as_typed),
        };
        let has = |errors: &[Diagnostic], code: Code| errors.iter().any(|error| error.code == code);
        let claim = match claim {
            Err(errors) if answer_type.is_value() && has(&errors, Code::MisplacedDrawing) => {
                return Ok(Assessment::wrong([Feedback::DrawingForValue]));
            }
            Err(errors)
                if answer_type == AnswerType::Drawing
                    && has(&errors, Code::MisplacedValue)
                    && syntax::parse(answer).is_ok() =>
            {
                return Ok(Assessment::wrong([Feedback::ValueForDrawing]));
            }
            // A fraction such as `1/3` reads clearly, and the preview must not say that it is wrong.
            Err(errors) if !errors.iter().any(makes_unreadable) && !has(&errors, Code::Limit) => answer.plain_text(),
            claim => claim?,
        };
        Ok(Assessment::new(self.verdict, [Feedback::Reading(claim)]))
    }

    fn takes_infinite(&self, _: &Puzzle) -> bool {
        self.is_infinite
    }
}
