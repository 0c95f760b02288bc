//! A set whose answers are all proved, and which can therefore judge a student's.

use super::kind::{AnswerType, Kind};
use super::kinds::kind_of_key;
use super::marking::{AnswerChecker, Assessment, Feedback, assess_failure, assess_short_answer, read_drawing, reads};
use super::points::{Credit, Points};
use super::question::Question;
use super::set::{Puzzle, Set};
use super::verdict::{Judgement, Suggestion, Verdict};
use crate::diagnostics::Span;
use crate::engine::Engine;
use crate::i18n::message;
use crate::lower::{self, Scope};
use crate::position::Graph;
use crate::support::{BudgetLimits, limits};
use crate::syntax::Snippet;
use crate::value::Notation;

pub struct VerifiedSet {
    pub set: Set,
    asked: Vec<ScoredQuestion>,
}

/// A question that is worth points.
pub struct ScoredQuestion {
    pub id: String,
    pub puzzle_name: String,
    pub kind: Kind,
    pub points: Points,
    /// The author's answer as written; an essay's without its quotes.
    pub stated: String,
    /// That answer as a drawing, for a `build` question.
    pub model: Option<Graph>,
    /// Its puzzle's place in the set, and its own place in the puzzle.
    place: (usize, usize),
    checker: Box<dyn AnswerChecker>,
}

impl VerifiedSet {
    pub fn new(set: Set, source: &str, checkers: Vec<Box<dyn AnswerChecker>>) -> Self {
        let places =
            set.puzzles.iter().enumerate().flat_map(|(p, puzzle)| (0..puzzle.questions.len()).map(move |q| (p, q)));
        let asked = places.zip(checkers).map(|(place, checker)| {
            let puzzle = &set.puzzles[place.0];
            let Question { id, kind, points, stated, .. } = &puzzle.questions[place.1];
            let read = || lower::read(Snippet::by_author(source, *stated), Scope::of_author(&set.definitions)).ok();
            let model =
                (kind.answer == AnswerType::Drawing).then(read).flatten().map(|lowered| lowered.expression.graph);
            let stated = crate::syntax::file::string(source, *stated)
                .unwrap_or_else(|_| Snippet::by_author(source, *stated).plain_text());
            ScoredQuestion {
                id: id.clone(),
                puzzle_name: puzzle.name.clone(),
                kind: *kind,
                points: *points,
                stated,
                model,
                place,
                checker,
            }
        });
        let asked = asked.filter(|asked| asked.points > Points::ZERO).collect();
        Self { set, asked }
    }

    pub fn asked(&self) -> &[ScoredQuestion] {
        &self.asked
    }

    /// What the questions are worth together.
    pub fn total(&self) -> Points {
        self.asked.iter().map(|asked| asked.points).sum()
    }

    /// For an index into [`VerifiedSet::asked`], as in the methods below.
    pub fn question(&self, question: usize) -> (&Puzzle, &Question) {
        let (puzzle, question) = self.asked[question].place;
        (&self.set.puzzles[puzzle], &self.set.puzzles[puzzle].questions[question])
    }

    pub fn judge(&self, question: usize, answer: &str, budget_limits: &BudgetLimits) -> Judgement {
        let (assessment, language) = (self.assess(question, answer, budget_limits), self.set.language);
        let (errors, feedback): (Vec<&Feedback>, Vec<&Feedback>) = assessment
            .feedback
            .iter()
            .partition(|remark| assessment.verdict == Verdict::Review && matches!(remark, Feedback::Unreadable { .. }));
        let suggestion = assessment.best_reading.as_ref().map(|(reading, would_get)| Suggestion {
            reading: reading.text(language),
            points: self.points(question, would_get),
            notation_error: errors.first().map(|error| error.text(language)),
        });
        Judgement {
            verdict: assessment.verdict,
            points: self.points(question, &assessment),
            feedback: feedback.iter().map(|remark| remark.text(language)).collect::<Vec<_>>().join(" "),
            suggestion: suggestion.map(Box::new),
        }
    }

    fn points(&self, question: usize, assessment: &Assessment) -> Points {
        self.asked[question].points.times(match assessment.verdict {
            Verdict::Correct => Credit::FULL,
            Verdict::Unsimplified => self.set.unsimplified,
            Verdict::Partial => assessment.credit,
            _ => Credit::NONE,
        })
    }

    fn assess(&self, index: usize, answer: &str, budget_limits: &BudgetLimits) -> Assessment {
        if answer.len() > limits::ANSWER_BYTES {
            return Assessment::new(Verdict::Review, [Feedback::TooLarge]);
        }
        let (puzzle, question) = self.question(index);
        let Some(snippet) = proper_answer(answer, question.kind) else {
            return Assessment::new(Verdict::Blank, [Feedback::Blank]);
        };
        let (checker, engine) = (&*self.asked[index].checker, &mut Engine::new(budget_limits));
        match question.kind.answer {
            AnswerType::Working | AnswerType::Essay => checker
                .judge(snippet, puzzle, question, engine)
                .unwrap_or_else(|unjudged| assess_failure(unjudged, answer, question.kind.answer)),
            _ => assess_short_answer(checker, snippet, puzzle, question, engine),
        }
    }

    /// Whether the text has the look of an answer to this question. Nothing is solved.
    pub fn reads(&self, question: usize, answer: &str) -> bool {
        let kind = self.asked[question].kind;
        answer.len() <= limits::ANSWER_BYTES
            && proper_answer(answer, kind).is_some_and(|answer| reads(kind.answer, answer))
    }

    /// A student's answer to a `build` question, if it is a drawing in our notation.
    pub fn drawing(answer: &str) -> Option<Graph> {
        read_drawing(proper_answer(answer, kind_of_key("build")?).filter(|_| answer.len() <= limits::ANSWER_BYTES)?)
            .ok()
    }

    /// The drawing for which a student's answer to a `build` question was marked, even if it is in words.
    pub fn marked_drawing(&self, question: usize, answer: &str, budget_limits: &BudgetLimits) -> Option<Graph> {
        let assessment = self.assess(question, answer, budget_limits);
        match assessment.feedback.first() {
            Some(Feedback::TakenAs(claim)) => Self::drawing(claim),
            _ => Self::drawing(answer).filter(|_| assessment.best_reading.is_none()),
        }
    }

    /// The answer, with the reduction of the position where that is its working.
    pub fn reveal(&self, question: usize, budget_limits: &BudgetLimits) -> String {
        let (language, asked) = (self.set.language, &self.asked[question]);
        let stated = asked.stated.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut parts = vec![match asked.kind.answer {
            AnswerType::Drawing | AnswerType::Working | AnswerType::Essay => {
                message!(language, "reveal-model", stated)
            }
            _ => message!(language, "reveal-answer", stated),
        }];
        let worked = self.question(question).0.position.as_ref().filter(|_| !asked.kind.answer.is_open_ended());
        if let Some(trace) = worked.and_then(|graph| Engine::new(budget_limits).trace(graph).ok()) {
            parts.extend(trace.steps.iter().map(|step| step.rule.text(language, Notation::Ascii)));
            parts.extend(trace.conclusion(language, Notation::Ascii));
        }
        parts.join(" ")
    }
}

/// The answer without what spreadsheets and habit put around it. `None` if it is blank.
fn proper_answer(answer: &str, kind: Kind) -> Option<Snippet<'_>> {
    let mut rest = answer.trim_start();
    rest = rest.strip_prefix(['\'', '’', '‘']).unwrap_or(rest).trim_start();
    let snippet = |rest: &str| Snippet::by_student(answer, Span::new(answer.len() - rest.len(), answer.len()));
    if matches!(snippet(rest).plain_text().as_str(), "" | "-") {
        return None;
    }
    if let Some((label, value)) = rest.split_once(['=', '＝']) {
        let label = label.trim().to_lowercase();
        let names_it = match kind.answer {
            AnswerType::Working | AnswerType::Essay => false,
            // `= 0` is an outcome, and `G = H` a comparison.
            AnswerType::Outcome | AnswerType::Comparison => {
                ["g", "value", kind.key].contains(&label.as_str()) && reads(kind.answer, snippet(value))
            }
            _ => ["", "g", "value", "valeur", kind.key].contains(&label.as_str()),
        };
        rest = if names_it { value } else { rest };
    }
    let sentence = rest.trim_end().strip_suffix('.').filter(|words| !words.is_empty());
    let start = answer.len() - rest.len();
    Some(Snippet::by_student(answer, Span::new(start, start + sentence.unwrap_or(rest).len())))
}
