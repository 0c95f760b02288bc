//! The pieces of HTML that the web page asks for one at a time.

use super::figure::{FigureContent, PageFigure};
use super::prose::Prose;
use super::solution::{IllustratedSolution, Panel};
use super::{html, wording};
use crate::engine::trace::StepPicture;
use crate::game::Rules;
use crate::i18n::Language;
use crate::position::Play;
use crate::puzzle::{AnswerType, Puzzle, VerifiedSet};
use crate::render::picture::{OriginalLayout, Picture};
use crate::support::BudgetLimits;
use crate::value::Notation;

/// A message, with what stands between its backticks set as notation.
pub fn sentence(text: &str) -> String {
    Prose::with_backticks(text).html().0
}

/// The pictures of a puzzle, with edge numbers.
pub fn givens(puzzle: &Puzzle, language: Language, budget_limits: &BudgetLimits) -> String {
    html::figures(&PageFigure::givens(puzzle, true, language, budget_limits)).0
}

/// The wording of a question, after the prompt of its puzzle.
pub fn question(verified: &VerifiedSet, index: usize) -> String {
    let ((puzzle, question), language) = (verified.question(index), verified.set.language);
    let prompt = wording::prompt(puzzle, puzzle.rules != Rules::Normal, language).unwrap_or_default();
    prompt.followed_by(wording::question_text(puzzle, question, language)).html().0
}

/// The sentence that gives the right answer, or a model one.
pub fn right_answer(verified: &VerifiedSet, index: usize) -> Prose {
    match verified.question(index).1.kind.answer {
        AnswerType::Essay => Prose::with_maths(&verified.reveal_answer(index)),
        _ => Prose::with_backticks(&verified.reveal_answer(index)),
    }
}

/// The illustrated solution of one question.
pub fn solution(verified: &VerifiedSet, index: usize, budget_limits: &BudgetLimits) -> String {
    html::panels(&Panel::of_questions(verified, &[index], Notation::Unicode, budget_limits)).0
}

/// The steps as a fragment of HTML, after a numbered picture of the position. All keep the shape of `layout`.
pub fn solution_in_shape(solution: &IllustratedSolution, layout: OriginalLayout) -> String {
    let whole = StepPicture::of(&Play::new(solution.graph)).map(|view| StepPicture { numbers: true, ..view });
    let picture = whole.map(|view| FigureContent::Picture(Picture::of_step(&view, Some(&layout), solution.language)));
    let position = html::figures(&Vec::from_iter(picture.map(PageFigure::from)));
    position.0 + &html::panels(&solution.panels_in_shape(Some(layout))).0
}
