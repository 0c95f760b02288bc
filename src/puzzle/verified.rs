//! A set whose stated answers are all proved, and which can therefore judge students' answers.

use super::kind::{AnswerType, Kind};
use super::kinds::kind_of_key;
use super::marking::{
    AnswerChecker, AnswerForm, Assessment, Feedback, Preview, assess_failure, assess_short_answer, read_drawing, reads,
};
use super::points::{Credit, Points};
use super::question::Question;
use super::set::{Puzzle, Set};
use super::verdict::{Judgement, Suggestion, Verdict};
use crate::diagnostics::Span;
use crate::game::Colour;
use crate::i18n::Language;
use crate::lower::Expression;
use crate::position::Drawing;
use crate::support::{BudgetLimits, limits};
use crate::syntax::Snippet;

/// A set that passed `check`. The methods identify a question by its index in [`VerifiedSet::scored_questions`].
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
    /// The author's answer as written, without the quotes if it is an essay.
    pub stated: String,
    /// The author's answer as a drawing, for a `build` question.
    pub model: Option<Drawing>,
    /// The index of the puzzle in the set, and the index of the question in that puzzle.
    indices: (usize, usize),
    checker: Box<dyn AnswerChecker>,
}

impl VerifiedSet {
    /// Pairs the questions with `checkers`, which are in file order, and drops the questions worth no points.
    pub fn new(set: Set, source: &str, checkers: Vec<Box<dyn AnswerChecker>>) -> Self {
        let all_indices =
            set.puzzles.iter().enumerate().flat_map(|(p, puzzle)| (0..puzzle.questions.len()).map(move |q| (p, q)));
        let asked = all_indices.zip(checkers).map(|(indices, checker)| {
            let puzzle = &set.puzzles[indices.0];
            let question = &puzzle.questions[indices.1];
            let (Question { id, kind, points, stated, .. }, model) =
                (question, question.model(source, &set.definitions));
            let stated = crate::syntax::file::string(source, *stated)
                .unwrap_or_else(|_| Snippet::by_author(source, *stated).plain_text());
            ScoredQuestion {
                id: id.clone(),
                puzzle_name: puzzle.name.clone(),
                kind: *kind,
                points: *points,
                stated,
                model,
                indices,
                checker,
            }
        });
        let asked = asked.filter(|scored| scored.points > Points::ZERO).collect();
        Self { set, asked }
    }

    /// The questions that are worth points, in file order.
    pub fn scored_questions(&self) -> &[ScoredQuestion] {
        &self.asked
    }

    /// The sum of the points of all the questions.
    pub fn total(&self) -> Points {
        self.asked.iter().map(|scored| scored.points).sum()
    }

    /// The compiled puzzle and question for an index into [`VerifiedSet::scored_questions`].
    pub fn question(&self, question: usize) -> (&Puzzle, &Question) {
        let (puzzle, question) = self.asked[question].indices;
        (&self.set.puzzles[puzzle], &self.set.puzzles[puzzle].questions[question])
    }

    /// Marks a student's answer, and words the feedback in the set's language.
    pub fn judge(&self, question: usize, answer: &str, budget_limits: &BudgetLimits) -> Judgement {
        let (assessment, language) = (self.assess(question, answer, budget_limits), self.set.language);
        let (errors, feedback): (Vec<&Feedback>, Vec<&Feedback>) = assessment
            .feedback
            .iter()
            .partition(|item| assessment.verdict == Verdict::Review && matches!(item, Feedback::Unreadable { .. }));
        let suggestion = assessment.best_reading.as_ref().map(|(reading, suggested)| Suggestion {
            reading: reading.text(language),
            points: self.points(question, suggested),
            notation_error: errors.first().map(|error| error.text(language)),
        });
        Judgement {
            verdict: assessment.verdict,
            points: self.points(question, &assessment),
            feedback: feedback.iter().map(|item| item.text(language)).collect::<Vec<_>>().join(" "),
            suggestion: suggestion.map(Box::new),
            is_of_kind: assessment.is_of_kind(),
        }
    }

    /// The points that an assessment earns on this question.
    fn points(&self, question: usize, assessment: &Assessment) -> Points {
        self.asked[question].points.times(match assessment.verdict {
            Verdict::Correct => Credit::FULL,
            Verdict::Unsimplified => self.set.unsimplified,
            Verdict::Partial => assessment.credit,
            _ => Credit::NONE,
        })
    }

    /// Decides the verdict and feedback for an answer, before points and language are applied.
    fn assess(&self, index: usize, answer: &str, budget_limits: &BudgetLimits) -> Assessment {
        if answer.len() > limits::ANSWER_BYTES {
            return Assessment::new(Verdict::Review, [Feedback::TooLarge]);
        }
        let (puzzle, question) = self.question(index);
        let (checker, engine) = (&*self.asked[index].checker, &mut puzzle.engine(budget_limits));
        let Some(snippet) = trim_answer(answer, question.kind, self.takes_infinite(index)) else {
            return Assessment::new(Verdict::Blank, [Feedback::Blank]);
        };
        match question.kind.answer {
            AnswerType::Working | AnswerType::Essay => checker
                .judge(snippet, puzzle, question, engine)
                .unwrap_or_else(|failure| assess_failure(failure, answer, question.kind.answer)),
            _ => assess_short_answer(checker, snippet, puzzle, question, engine),
        }
    }

    /// Whether the text parses as the type of answer that this question takes. Nothing is solved.
    pub fn parses_as_answer(&self, question: usize, answer: &str) -> bool {
        let kind = self.asked[question].kind;
        answer.len() <= limits::ANSWER_BYTES
            && trim_answer(answer, kind, self.takes_infinite(question)).is_some_and(|answer| reads(kind.answer, answer))
    }

    /// What [`preview`] needs to know about this question.
    pub fn answer_form(&self, index: usize) -> AnswerForm {
        let (puzzle, question) = self.question(index);
        let is_used = |colour: &Colour| puzzle.position().is_some_and(|graph| graph.has_colour(*colour));
        AnswerForm {
            key: question.kind.key.into(),
            rules: puzzle.rules,
            infinite: self.takes_infinite(index),
            colours: Colour::ALL.into_iter().filter(is_used).collect(),
            best: question.best_cuts,
            after: question.after.map(|(edge, _)| edge),
            added: question.build.is_added,
        }
    }

    /// Whether the answer to this question may be an infinite value or drawing.
    pub fn takes_infinite(&self, question: usize) -> bool {
        self.asked[question].checker.takes_infinite(self.question(question).0)
    }

    /// Parses a student's answer to a `build` question. Returns `None` unless it is a drawing in Hackenbush notation.
    pub fn drawing(answer: &str, may_be_infinite: bool) -> Option<Drawing> {
        let answer = trim_answer(answer, kind_of_key("build")?, may_be_infinite)
            .filter(|_| answer.len() <= limits::ANSWER_BYTES)?;
        read_drawing(answer, may_be_infinite).ok().map(Expression::into_drawing)
    }

    /// The drawing that an answer to a `build` question was marked as, even if the student described it in words.
    pub fn marked_drawing(&self, question: usize, answer: &str, budget_limits: &BudgetLimits) -> Option<Drawing> {
        let (assessment, may_be_infinite) =
            (self.assess(question, answer, budget_limits), self.takes_infinite(question));
        match assessment.feedback.first() {
            Some(Feedback::TakenAs(claim)) => Self::drawing(claim, may_be_infinite),
            _ => Self::drawing(answer, may_be_infinite).filter(|_| assessment.best_reading.is_none()),
        }
    }
}

/// Says how an answer reads, and never whether it is right. Returns `None` for a blank.
pub fn preview(form: &AnswerForm, answer: &str, language: Language) -> Option<Preview> {
    if answer.len() > limits::ANSWER_BYTES {
        return Some(Preview { note: Feedback::TooLarge.text(language), is_clear: false, claim: None });
    }
    let kind = kind_of_key(&form.key)?;
    Some(form.preview(kind, trim_answer(answer, kind, form.infinite)?, language))
}

/// Strips a spreadsheet's leading apostrophe, a label such as `G =` and a final full stop from an answer. With
/// `keeps_dots`, a final `...` stays. Returns `None` if the answer is blank.
fn trim_answer(answer: &str, kind: Kind, keeps_dots: bool) -> Option<Snippet<'_>> {
    let mut rest = answer.trim_start();
    rest = rest.strip_prefix(['\'', '’', '‘']).unwrap_or(rest).trim_start();
    let snippet = |rest: &str| Snippet::by_student(answer, Span::new(answer.len() - rest.len(), answer.len()));
    if matches!(snippet(rest).plain_text().as_str(), "" | "-") {
        return None;
    }
    if let Some((label, value)) = rest.split_once(['=', '＝']) {
        let label = label.trim().to_lowercase();
        let is_label = match kind.answer {
            AnswerType::Working | AnswerType::Essay => false,
            // `= 0` is an outcome, and `G = H` a comparison.
            AnswerType::Outcome | AnswerType::Comparison => {
                ["g", "value", kind.key].contains(&label.as_str()) && reads(kind.answer, snippet(value))
            }
            _ => ["", "g", "value", "valeur", kind.key].contains(&label.as_str()),
        };
        rest = if is_label { value } else { rest };
    }
    let without_full_stop = rest
        .trim_end()
        .strip_suffix('.')
        .filter(|words| !(words.is_empty() || keeps_dots && words.ends_with(['.', ' '])));
    let start = answer.len() - rest.len();
    Some(Snippet::by_student(answer, Span::new(start, start + without_full_stop.unwrap_or(rest).len())))
}
