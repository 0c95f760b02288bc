//! One puzzle as a worksheet or a key shows it.

use crate::game::Rules;
use crate::i18n::message;
use crate::puzzle::{AnswerType, VerifiedSet};
use crate::render::pages::figure::PageFigure;
use crate::render::pages::prose::Prose;
use crate::render::pages::solution::Panel;
use crate::render::pages::wording;
use crate::render::picture::Annotations;
use crate::support::BudgetLimits;
use crate::value::Notation;

/// The most pixels that the figures of a small puzzle take across, and that any of them takes upward.
const SMALL_FIGURES: (f64, f64) = (380.0, 420.0);
/// The most questions of a small puzzle.
const SMALL_QUESTIONS: usize = 4;
/// The most characters in the texts of a small puzzle.
const SMALL_CHARS: usize = 700;
/// The fewest and the most lines that are left for a working or an essay.
const LINES: (usize, usize) = (3, 12);
/// About this many characters of a model answer take a line when a student writes them out.
const CHARS_PER_LINE: usize = 25;

pub struct SheetPuzzle {
    pub heading: String,
    pub prompt: Option<Prose>,
    pub hint: Option<Prose>,
    pub figures: Vec<PageFigure>,
    pub questions: Vec<SheetQuestion>,
    /// The worked solution. Empty except in a key.
    pub solution: Vec<Panel>,
    /// Whether the puzzle fits in half the width of a page.
    pub is_small: bool,
}

pub struct SheetQuestion {
    pub id: String,
    pub points: String,
    pub wording: Prose,
    pub space: AnswerSpace,
}

/// What is printed after a question.
pub enum AnswerSpace {
    /// Room for a number or a few words, on the last line of the question if that has room.
    Blank,
    /// This many lines to write on.
    Lines(usize),
    /// An empty area with a ground line, for a drawing.
    Canvas,
    /// In a key, the answer and the picture of a model drawing, if there is one.
    Answered(Prose, Vec<PageFigure>),
}

/// Builds the puzzles of one sheet. Its methods identify a question by its index in [`VerifiedSet::scored_questions`].
pub struct PuzzleBuilder<'a> {
    pub verified: &'a VerifiedSet,
    pub is_key: bool,
    pub shows_hints: bool,
    /// Whether the puzzles differ in their rules, so that any but the normal rules are stated with the puzzle.
    pub has_mixed_rules: bool,
    pub notation: Notation,
    pub budget_limits: &'a BudgetLimits,
}

impl PuzzleBuilder<'_> {
    /// Builds the puzzle that has the questions in `group`. `number` is shown in its heading.
    pub fn puzzle(&self, number: usize, group: &[usize]) -> SheetPuzzle {
        let (puzzle, language) = (self.verified.question(group[0]).0, self.verified.set.language);
        // Edge numbers are shown only if an answer or a worked solution refers to them.
        let numbers = self.is_key || group.iter().any(|&index| self.verified.question(index).1.uses_edge_numbers());
        let mut shown = SheetPuzzle {
            heading: format!("{number}. {}", puzzle.heading()),
            prompt: wording::prompt(puzzle, self.has_mixed_rules && puzzle.rules != Rules::Normal, language),
            hint: wording::hint(puzzle, language).filter(|_| self.shows_hints),
            figures: PageFigure::givens(puzzle, numbers, language, self.budget_limits),
            questions: group.iter().map(|&index| self.question(index)).collect(),
            solution: match self.is_key {
                true => Panel::of_questions(self.verified, group, self.notation, self.budget_limits),
                false => Vec::new(),
            },
            is_small: false,
        };
        shown.is_small = !self.is_key && shown.fits_half_page();
        shown
    }

    fn question(&self, index: usize) -> SheetQuestion {
        let ((puzzle, question), language) = (self.verified.question(index), self.verified.set.language);
        let model_chars = self.verified.scored_questions()[index].stated.chars().count();
        SheetQuestion {
            id: question.id.clone(),
            points: wording::points(question.points, language),
            wording: wording::question_text(puzzle, question, language),
            space: match question.kind.answer {
                _ if self.is_key => self.answer(index),
                AnswerType::Drawing => AnswerSpace::Canvas,
                AnswerType::Working | AnswerType::Essay => AnswerSpace::Lines(
                    (model_chars / CHARS_PER_LINE + 1).max(question.min_steps).clamp(LINES.0, LINES.1),
                ),
                AnswerType::Options => AnswerSpace::Lines(1),
                _ => AnswerSpace::Blank,
            },
        }
    }

    /// The answer to a question, as the key shows it.
    fn answer(&self, index: usize) -> AnswerSpace {
        let (language, asked) = (self.verified.set.language, &self.verified.scored_questions()[index]);
        let stated = match (asked.kind.answer, self.verified.answer_in_words(index)) {
            (AnswerType::Essay, _) => Prose::with_maths(&asked.stated),
            (_, Some(words)) => Prose::with_backticks(&words),
            _ => answer_in_notation(self.verified, index, self.notation, self.budget_limits),
        };
        let label = match asked.kind.answer {
            answer_type if answer_type.is_open_ended() => message!(language, "sheet-model-answer"),
            _ => message!(language, "sheet-answer"),
        };
        let model =
            asked.model.as_ref().map(|model| PageFigure::of_drawing(model, &[], &Annotations::default(), language));
        AnswerSpace::Answered(Prose::with_backticks(&label).followed_by(stated), model.into_iter().collect())
    }
}

/// The author's answer, with its values in this notation. LaTeX is typeset, where that is possible.
pub fn answer_in_notation(
    verified: &VerifiedSet,
    index: usize,
    notation: Notation,
    budget_limits: &BudgetLimits,
) -> Prose {
    let restated = |notation: Notation| verified.answer_in(notation, index, budget_limits);
    let typeset = (notation == Notation::Latex).then(|| Prose::formula(&restated(notation)?)).flatten();
    typeset.unwrap_or_else(|| {
        let as_typed =
            || verified.scored_questions()[index].stated.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        Prose::code(
            &restated(if notation == Notation::Latex { Notation::Unicode } else { notation }).unwrap_or_else(as_typed),
        )
    })
}

impl SheetPuzzle {
    /// The width of the row of figures, in pixels.
    pub fn figures_width(&self) -> f64 {
        self.figures.iter().map(PageFigure::width).sum()
    }

    fn fits_half_page(&self) -> bool {
        let texts = self.prompt.iter().chain(&self.hint).chain(self.questions.iter().map(|question| &question.wording));
        // A working, an essay and a drawing beside a position need more width than a half page leaves.
        let needs_width = |question: &SheetQuestion| match question.space {
            AnswerSpace::Lines(count) => count > 1,
            AnswerSpace::Canvas => !self.figures.is_empty(),
            _ => false,
        };
        self.figures_width() <= SMALL_FIGURES.0
            && self.figures.iter().all(|figure| figure.height() <= SMALL_FIGURES.1)
            && self.questions.len() <= SMALL_QUESTIONS
            && texts.map(Prose::length).sum::<usize>() + self.heading.len() <= SMALL_CHARS
            && !self.questions.iter().any(needs_width)
    }
}
