//! Marks the questions whose answer is an outcome. A comparison of G with H is marked as the outcome of `G - H`.

use super::assessment::Assessment;
use super::checker::{AnswerChecker, JudgeResult};
use super::feedback::Feedback;
use super::misconceptions::Misconception;
use super::proof::subject_of;
use super::words;
use crate::engine::Engine;
use crate::game::{Outcome, Player, Rules};
use crate::puzzle::kind::AnswerType;
use crate::puzzle::question::Question;
use crate::puzzle::set::Puzzle;
use crate::support::BudgetResult;
use crate::support::budget::Budgeted;
use crate::syntax::Snippet;

/// Marks answers against the right outcome.
pub struct ExpectedOutcome(pub Outcome);

impl AnswerChecker for ExpectedOutcome {
    fn judge(&self, answer: Snippet, puzzle: &Puzzle, question: &Question, engine: &mut Engine) -> JudgeResult {
        let given = words::read(question.kind.answer, answer)?;
        if given == self.0 {
            return Ok(Assessment::correct());
        }
        let (reading, mirrored, n_p_swapped) = match question.kind.answer {
            AnswerType::Comparison => {
                (Feedback::ReadSign(given), Misconception::SidesSwapped, Misconception::EqualIsNotConfused)
            }
            _ => (Feedback::ReadOutcome(given), Misconception::ColoursSwapped, Misconception::NextAndPreviousSwapped),
        };
        let is_n_or_p = |outcome: Outcome| outcome == outcome.negated();
        // The verdict is settled, so the search for its cause gets just a quarter of the budget.
        let budget_share = engine.budget().remaining() / 4;
        let in_context = engine.with_work_limit(budget_share, |engine| diagnose(given, puzzle, question, engine));
        let misconception = in_context.ok().flatten().or(Misconception::first_of([
            (given == self.0.negated(), mirrored),
            (is_n_or_p(given) && is_n_or_p(self.0), n_p_swapped),
        ]));
        Ok(Assessment::wrong([reading].into_iter().chain(misconception.map(Feedback::Misconception))))
    }
}

/// Finds whether the wrong outcome `given` comes from overlooking the puzzle's rules, or the cut that `after` makes.
fn diagnose(
    given: Outcome,
    puzzle: &Puzzle,
    question: &Question,
    engine: &mut Engine,
) -> BudgetResult<Option<Misconception>> {
    let Some(subject) = subject_of(puzzle, question) else { return Ok(None) };
    if let Some(ignored_rules) = Misconception::of_ignoring(puzzle.rules) {
        let versus = Vec::from_iter(puzzle.versus.as_ref().filter(|_| question.kind.answer == AnswerType::Comparison));
        let normal = engine.under_normal_rules(|engine| engine.outcome_of_difference(&[&subject], &versus))?;
        let [left_loses, right_loses] = Player::BOTH.map(|player| !normal.wins_first(player));
        let is_swapped = puzzle.rules == Rules::Misere && given == Outcome::from_first_moves(left_loses, right_loses);
        if given == normal || is_swapped {
            return Ok(Some(if is_swapped { Misconception::WinnersSwapped } else { ignored_rules }));
        }
    }
    let before = puzzle.position().filter(|_| question.after.is_some()).map(|position| engine.outcome(position));
    Ok((before.transpose()? == Some(given)).then_some(Misconception::BeforeTheCut))
}
